#include "support/mail.hpp"

#include "storage/campaign_file.hpp"

namespace thorns::test {

Table received(const Table& copy, const std::string& text, bool agreed) {
    const Campaign opened =
        storage::parseFile(storage::campaignFile(copy.campaign), Seed{}).campaign;
    return Table(storage::withMovesReceived(&opened, text, agreed));
}

std::string Mail::refusedByFrance(const std::string& text) const {
    return refusalOf([&] { (void)received(french, text); });
}

std::string Mail::toFrance(bool agreed) {
    std::string text = storage::sendMoves(english.campaign, "english");
    french = received(french, text, agreed);
    return text;
}

std::string Mail::toEngland(bool agreed) {
    std::string text = storage::sendMoves(french.campaign, "french");
    english.campaign = received(english, text, agreed).campaign;
    return text;
}

std::string Mail::third(const std::string& orders) {
    french.play("pass");
    toEngland();
    return storage::sendMoves(english.play(orders).campaign, "english");
}

std::string Mail::attackOnTheWelsh() {
    french.play("pass all");
    toEngland();
    return storage::sendMoves(english.play("attack welsh\npass all").campaign, "english");
}

} // namespace thorns::test
