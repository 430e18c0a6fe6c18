#pragma once

#include <QByteArray>
#include <QThread>

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace thorns::test {

/// Stands in for one webhook on loopback, and keeps to Discord's documented limits.
class DiscordStandIn {
public:
    struct Message {
        std::string text;
        bool hasPicture = false;
        int edits = 0;
    };
    static constexpr const char* token = "Secret-T0ken_x";

    DiscordStandIn();
    DiscordStandIn(const DiscordStandIn&) = delete;
    DiscordStandIn& operator=(const DiscordStandIn&) = delete;
    ~DiscordStandIn();

    [[nodiscard]] std::string address() const;
    /// In the channel's order.
    [[nodiscard]] std::vector<Message> messages() const;
    [[nodiscard]] std::string allText() const;
    [[nodiscard]] int requests() const { return requests_; }
    void deleteFirstMessage();
    /// The request of that number, from 1, gets this answer. Status 0 carries it out in silence.
    void answerWith(int request, int status, const std::string& body = "{}");

private:
    using Answer = std::pair<int, std::string>;
    void serve();
    Answer answerTo(const QByteArray& head, const QByteArray& body);
    Answer carryOut(const QByteArray& head, const QByteArray& body);

    mutable std::mutex mutex_;
    std::map<int, Message> messages_;
    std::map<int, Answer> planned_;
    std::atomic<int> requests_ = 0;
    std::atomic<int> port_ = 0;
    std::unique_ptr<QThread> thread_;
};

} // namespace thorns::test
