#pragma once

#include <QUrl>

namespace thorns::storage {

/// The address of a Discord channel's webhook. Whoever has it can post there, so no message, file
/// or log may quote it.
class Webhook {
public:
    /// Refuses all but Discord's own https addresses, and plain http on this computer.
    explicit Webhook(const QString& address);

    /// Where messages are sent or, with its id, where one is changed.
    [[nodiscard]] QUrl urlFor(const QString& message = {}) const;
    /// Tells one channel or thread from another, and gives nothing away.
    [[nodiscard]] std::string fingerprint() const;

private:
    QUrl url_;
    QString thread_;
};

} // namespace thorns::storage
