#include "support/discord.hpp"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <nlohmann/json.hpp>

namespace thorns::test {

DiscordStandIn::DiscordStandIn() : thread_(QThread::create([this] { serve(); })) {
    thread_->start();
    port_.wait(0);
}

DiscordStandIn::~DiscordStandIn() {
    thread_->requestInterruption();
    thread_->wait();
}

std::string DiscordStandIn::address() const {
    return "http://127.0.0.1:" + std::to_string(port_) + "/api/webhooks/42/" + token;
}

std::vector<DiscordStandIn::Message> DiscordStandIn::messages() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Message> all;
    for (const auto& [id, message] : messages_) {
        all.push_back(message);
    }
    return all;
}

std::string DiscordStandIn::allText() const {
    std::string text;
    for (const Message& message : messages()) {
        text += message.text;
    }
    return text;
}

void DiscordStandIn::deleteFirstMessage() {
    const std::scoped_lock lock(mutex_);
    messages_.erase(messages_.begin());
}

void DiscordStandIn::answerWith(int request, int status, const std::string& body) {
    const std::scoped_lock lock(mutex_);
    planned_[request] = {status, body};
}

void DiscordStandIn::serve() {
    QTcpServer server;
    port_ = server.listen(QHostAddress::LocalHost) ? server.serverPort() : -1;
    port_.notify_one();
    while (!QThread::currentThread()->isInterruptionRequested()) {
        if (!server.waitForNewConnection(20)) {
            continue;
        }
        const std::unique_ptr<QTcpSocket> socket(server.nextPendingConnection());
        QByteArray bytes;
        while (!bytes.contains("\r\n\r\n") && socket->waitForReadyRead(5000)) {
            bytes += socket->readAll();
        }
        const QByteArray head = bytes.left(bytes.indexOf("\r\n\r\n") + 4);
        const qsizetype length = QRegularExpression(QStringLiteral(R"((?i)content-length: (\d+))"))
                                     .match(QString::fromLatin1(head))
                                     .captured(1)
                                     .toInt();
        while (bytes.size() < head.size() + length && socket->waitForReadyRead(5000)) {
            bytes += socket->readAll();
        }
        if (const auto [status, body] = answerTo(head, bytes.mid(head.size())); status != 0) {
            socket->write(QByteArray::fromStdString(
                "HTTP/1.1 " + std::to_string(status) +
                " X\r\nConnection: close\r\nLocation: /elsewhere\r\nContent-Length: " +
                std::to_string(body.size()) + "\r\n\r\n" + body));
            socket->waitForBytesWritten();
        }
    }
}

DiscordStandIn::Answer DiscordStandIn::answerTo(const QByteArray& head, const QByteArray& body) {
    const std::scoped_lock lock(mutex_);
    const auto planned = planned_.find(++requests_);
    if (planned == planned_.end()) {
        return carryOut(head, body);
    }
    if (planned->second.first == 0) {
        carryOut(head, body);
    }
    return planned->second;
}

DiscordStandIn::Answer DiscordStandIn::carryOut(const QByteArray& head, const QByteArray& body) {
    const QRegularExpressionMatch line =
        QRegularExpression(
            QStringLiteral(
                R"(^(POST|PATCH|DELETE) /api/webhooks/42/%1(?:\?wait=true|/messages/(\d+)) )")
                .arg(QLatin1String(token)))
            .match(QString::fromLatin1(head));
    const int id = line.captured(1) == u"POST" ? requests_.load() : line.captured(2).toInt();
    if (!line.hasMatch() || (line.captured(1) != u"POST" && !messages_.contains(id))) {
        return {404, line.hasMatch() ? R"({"code": 10008})" : R"({"code": 10015})"};
    }
    if (line.captured(1) == u"DELETE") {
        messages_.erase(id);
        return {204, ""};
    }
    const bool isForm =
        head.contains("multipart/form-data") && body.contains(R"(name="payload_json")");
    const qsizetype start = isForm ? body.indexOf("\r\n\r\n") + 4 : 0;
    auto payload = nlohmann::json::parse(
        body.mid(start, isForm ? body.indexOf("\r\n--", start) - start : -1).toStdString(), nullptr,
        false);
    const std::string text = payload.is_object() ? payload.value("content", "") : "";
    if (text.empty() || QString::fromStdString(text).size() > 2000 ||
        payload["allowed_mentions"].dump() != R"({"parse":[]})") {
        return {400, R"({"code": 50035})"};
    }
    const int edits = messages_.contains(id) ? messages_[id].edits + 1 : 0;
    messages_[id] = {text, body.contains(R"(name="files[0]")") && body.contains("\x89PNG"), edits};
    return {200, R"({"id": ")" + std::to_string(id) + "\"}"};
}

} // namespace thorns::test
