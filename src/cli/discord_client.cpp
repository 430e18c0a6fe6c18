#include "cli/discord_client.hpp"

#include "core/text/wording.hpp"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QThread>
#include <QUuid>

#include <cmath>

namespace thorns::cli {
namespace {

constexpr int tooManyRequests = 429;
constexpr int notFound = 404;
constexpr int unknownMessageCode = 10008;
constexpr int needsThreadCode = 220001;

QJsonValue memberOf(const QByteArray& body, QStringView key) {
    return QJsonDocument::fromJson(body).object().value(key);
}

QByteArray payloadOf(const std::string& text) {
    const QJsonObject nobody{{QStringLiteral("parse"), QJsonArray()}};
    return QJsonDocument({{QStringLiteral("content"), QString::fromStdString(text)},
                          {QStringLiteral("allowed_mentions"), nobody}})
        .toJson(QJsonDocument::Compact);
}

/// A request's body that cannot be read twice. If a connection drops, Qt would otherwise send the
/// request again, and Discord would show the message twice.
class OneWayBody : public QIODevice {
public:
    explicit OneWayBody(QByteArray bytes) : left_(std::move(bytes)) { open(ReadOnly); }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override {
        return left_.size() + QIODevice::bytesAvailable();
    }
    bool reset() override { return false; }

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 count = std::min(most, qint64{left_.size()});
        std::copy_n(left_.cbegin(), count, data);
        left_.remove(0, count);
        return count > 0 ? count : -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*count*/) override { return -1; }

private:
    QByteArray left_;
};

/// Returns the content type too.
std::pair<QByteArray, QByteArray> bodyOf(const std::string& text, const QByteArray& map) {
    if (map.isEmpty()) {
        return {"application/json", text.empty() ? QByteArray() : payloadOf(text)};
    }
    const QByteArray boundary = QUuid::createUuid().toByteArray(QUuid::Id128);
    const QByteArray part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
    return {"multipart/form-data; boundary=" + boundary,
            part + "\"payload_json\"\r\nContent-Type: application/json\r\n\r\n" + payloadOf(text) +
                "\r\n" + part +
                "\"files[0]\"; filename=\"map.png\"\r\nContent-Type: image/png\r\n\r\n" + map +
                "\r\n--" + boundary + "--\r\n"};
}

/// In our own words, since Qt's quote the address.
[[noreturn]] void refuseForSilence(QNetworkReply::NetworkError error, bool wasSent) {
    if (wasSent) {
        throw Unanswered("Discord did not answer.");
    }
    throw Refusal(
        error == QNetworkReply::SslHandshakeFailedError
            ? "No secure connection to Discord could be made. Check this computer's clock."
            : "Discord could not be reached. Check the internet connection.");
}

} // namespace

std::string DiscordClient::send(const std::string& text, const QByteArray& map) {
    const qulonglong id =
        memberOf(ask({"POST", {}, text, map}).body, u"id").toString().toULongLong();
    if (id == 0) {
        throw Unanswered("Discord's answer names no message.");
    }
    return std::to_string(id);
}

bool DiscordClient::edit(const std::string& id, const std::string& text) {
    return ask({"PATCH", id, text}).status != notFound;
}

void DiscordClient::remove(const std::string& id) {
    (void)ask({"DELETE", id, {}});
}

DiscordClient::Answer DiscordClient::ask(const Request& request) {
    constexpr std::chrono::seconds longestPause{60};
    constexpr int mostTries = 6;
    Answer answer{tooManyRequests, {}};
    for (int tries = 0; answer.status == tooManyRequests; ++tries) {
        if (pause_ > longestPause || tries == mostTries) {
            throw Refusal(
                "Discord asks for a pause. Try again in " +
                counted(static_cast<int>(std::clamp(std::ceil(pause_.count() / 60), 1.0, 1e6)),
                        "minute") +
                ".");
        }
        QThread::msleep(
            static_cast<unsigned long>(std::ceil(std::max(pause_.count(), 0.0) * 1000)));
        answer = askOnce(request);
    }
    const int code = memberOf(answer.body, u"code").toInt();
    if (answer.status / 100 == 2 ||
        (answer.status == notFound && !request.id.empty() && code == unknownMessageCode)) {
        return answer;
    }
    if (answer.status == notFound) {
        throw WebhookGone(
            "Discord no longer has this webhook. Make a new one, and use its address.");
    }
    if (code == needsThreadCode) {
        throw Refusal("This is a forum channel. Open a post in it, and add ?thread_id= and that "
                      "post's ID to the address.");
    }
    throw Refusal(answer.status == 401
                      ? "Discord does not accept the address. Copy all of it again."
                      : "Discord refused it, with status " + std::to_string(answer.status) + ".");
}

DiscordClient::Answer DiscordClient::askOnce(const Request& request) {
    constexpr int patienceMilliseconds = 30'000;
    QNetworkRequest head(webhook_.urlFor(QString::fromStdString(request.id)));
    head.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                      QNetworkRequest::ManualRedirectPolicy);
    head.setRawHeader("User-Agent", "CrownOfThorns/" THORNS_VERSION);
    head.setTransferTimeout(patienceMilliseconds);
    if (head.url().scheme() == u"http") {
        network_.setProxy(QNetworkProxy::NoProxy);
    }
    // A connection that was left open may since have been closed.
    network_.clearConnectionCache();
    const auto [type, bytes] = bodyOf(request.text, request.map);
    OneWayBody body(bytes);
    head.setHeader(QNetworkRequest::ContentTypeHeader, type);
    head.setHeader(QNetworkRequest::ContentLengthHeader, bytes.size());
    head.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    const std::unique_ptr<QNetworkReply> reply(
        network_.sendCustomRequest(head, request.verb, bytes.isEmpty() ? nullptr : &body));
    QEventLoop waiting;
    bool wasSent = false;
    QObject::connect(
        reply.get(), &QNetworkReply::uploadProgress, &waiting,
        [&](qint64 sent, qint64 all) { wasSent = wasSent || (sent > 0 && sent == all); });
    QObject::connect(reply.get(), &QNetworkReply::finished, &waiting, &QEventLoop::quit);
    waiting.exec();
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0) {
        refuseForSilence(reply->error(), wasSent);
    }
    Answer answer{status, reply->isOpen() ? reply->readAll() : QByteArray()};
    const double reset = reply->rawHeader("X-RateLimit-Remaining") == "0"
                             ? reply->rawHeader("X-RateLimit-Reset-After").toDouble()
                             : 0;
    pause_ = std::chrono::duration<double>(
        status == tooManyRequests
            ? memberOf(answer.body, u"retry_after")
                  .toDouble(std::max(1.0, reply->rawHeader("Retry-After").toDouble()))
            : reset);
    return answer;
}

} // namespace thorns::cli
