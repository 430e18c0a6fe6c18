#include "storage/mail/shared_dice.hpp"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

namespace thorns::storage {
namespace {

/// 160 bits, so that nobody finds two values for one commitment, and a line stays short.
constexpr qsizetype valueBytes = 20;

QByteArray sha256(const std::string& text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256);
}

std::string shortHash(const std::string& text) {
    return sha256(text).left(valueBytes).toHex().toStdString();
}

} // namespace

std::string freshSecret() {
    std::string secret;
    for (int part = 0; part < 4; ++part) {
        secret += QByteArray::number(QRandomGenerator::system()->generate64(), 16).toStdString();
    }
    return secret;
}

std::string valueOfMessage(const std::string& secret, std::size_t number) {
    return shortHash("value " + std::to_string(number) + " " + secret);
}

std::string commitmentTo(const std::string& value) {
    return shortHash("commitment " + value);
}

SharedDice::SharedDice(const Campaign& campaign,
                       std::span<const Correspondence::Message> messages) {
    for (const Correspondence::Message& message : messages) {
        add(campaign, message);
    }
}

void SharedDice::add(const Campaign& campaign, const Correspondence::Message& message) {
    latest_[message.from] = {++count_, message.commitment};
    haveBegun_ = haveBegun_ || !message.commitment.empty();
    // A second message in a row must not bring other dice.
    if (owed_ && owed_->sender == message.from) {
        return;
    }
    owed_.reset();
    for (const auto& [seat, latest] : latest_) {
        if (seat != message.from && !latest.commitment.empty() && !message.commitment.empty() &&
            campaign.rules().mail->awaitsDice(campaign.gameAfter(message.end))) {
            owed_ = {message.from, message.commitment, latest.number, latest.commitment};
        }
    }
}

std::string SharedDice::valueFor(const Correspondence& mail) const {
    if (!owed_ || owed_->sender == mail.seat) {
        return {};
    }
    const std::string value = valueOfMessage(mail.secret, owed_->rollersMessage);
    return commitmentTo(value) == owed_->rollersCommitment ? value : "";
}

Seed SharedDice::seedWith(const std::string& value) const {
    return Seed{qFromBigEndian<quint64>(
        sha256("dice " + owed_->sendersCommitment + " " + value).constData())};
}

} // namespace thorns::storage
