#include "storage/discord/webhook.hpp"

#include "core/refusal.hpp"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUrlQuery>

namespace thorns::storage {

Webhook::Webhook(const QString& address) {
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(QStringLiteral(
        R"(((?:https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com|http://(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?))"
        R"(/api(?:/v\d+)?/webhooks/\d+/[\w-]+)/?(?:\?(?:wait=\w+&?|thread_id=(\d+)&?)*)?)")));
    const QRegularExpressionMatch parts = pattern.match(address.trimmed());
    url_ = QUrl(parts.captured(1), QUrl::StrictMode);
    if (!parts.hasMatch() || !url_.isValid()) {
        throw Refusal("That is not the address of a Discord webhook, which begins with "
                      "https://discord.com/api/webhooks/. In Discord, copy it from the channel's "
                      "settings, under Integrations and Webhooks.");
    }
    thread_ = parts.captured(2);
}

QUrl Webhook::urlFor(const QString& message) const {
    QUrl url = url_;
    QUrlQuery query;
    if (message.isEmpty()) {
        query.addQueryItem(QStringLiteral("wait"), QStringLiteral("true"));
    } else {
        url.setPath(url.path() + QStringLiteral("/messages/") + message);
    }
    if (!thread_.isEmpty()) {
        query.addQueryItem(QStringLiteral("thread_id"), thread_);
    }
    url.setQuery(query);
    return url;
}

std::string Webhook::fingerprint() const {
    const QString channel = url_.path().section(u'/', -2) + u'/' + thread_;
    return QCryptographicHash::hash(channel.toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .left(16)
        .toStdString();
}

} // namespace thorns::storage
