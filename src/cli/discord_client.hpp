#pragma once

#include "core/refusal.hpp"
#include "storage/discord/webhook.hpp"

#include <QNetworkAccessManager>

#include <chrono>

namespace thorns::cli {

/// Discord does not know the webhook, and must not be asked again.
class WebhookGone : public Refusal {
public:
    using Refusal::Refusal;
};

/// A request went out and no answer came, so it may or may not have been carried out.
class Unanswered : public Refusal {
public:
    using Refusal::Refusal;
};

/// Speaks to one webhook, and waits as its limits ask. Every function throws Refusal.
class DiscordClient {
public:
    explicit DiscordClient(storage::Webhook webhook) : webhook_(std::move(webhook)) {}

    /// Returns the message's id. `map` is a PNG, or empty.
    std::string send(const std::string& text, const QByteArray& map = {});
    /// Returns false if somebody has deleted the message.
    [[nodiscard]] bool edit(const std::string& id, const std::string& text);
    void remove(const std::string& id);

private:
    struct Request {
        QByteArray verb;
        std::string id;
        std::string text;
        QByteArray map{};
    };
    struct Answer {
        int status = 0;
        QByteArray body;
    };

    /// Returns a success, or the news that there is no such message.
    Answer ask(const Request& request);
    Answer askOnce(const Request& request);

    storage::Webhook webhook_;
    QNetworkAccessManager network_;
    /// What the last answer asked for before the next request.
    std::chrono::duration<double> pause_{};
};

} // namespace thorns::cli
