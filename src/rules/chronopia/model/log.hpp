#pragma once

#include "rules/chronopia/model/types.hpp"

#include <string>

namespace thorns::chronopia {

/// Lines that share this are one chapter of a turn.
struct Chapter {
    enum class Topic : std::uint8_t {
        SetUp,
        Income,
        Spying,
        Armies,
        Battle,
        Claims,
        Spending,
        Referee,
        End
    };

    Topic topic{};
    /// For a battle.
    std::optional<HexId> hex{};
    bool operator==(const Chapter&) const = default;
};
inline constexpr std::array<const char*, 9> topicWords{
    "set-up", "income", "spying", "armies", "battle", "claims", "spending", "referee", "end"};

struct LogLine {
    Chapter chapter;
    Audience audience;
    std::string text;
};

/// A line of a player's ledger: a change in the points to spend, in the armies' points, or in both.
struct Booking {
    PlayerId player{};
    std::string text;
    int treasury = 0;
    int armies = 0;
};

/// What one step writes into the record. Every sentence says who may read it.
struct Log {
    /// That of the next line.
    Chapter chapter{};
    std::vector<LogLine> lines{};
    std::vector<Booking> ledger{};

    void tell(Audience audience, std::string text) {
        lines.push_back({chapter, audience, std::move(text)});
    }
    void book(PlayerId player, std::string text, int treasury, int armies) {
        if (treasury != 0 || armies != 0) {
            ledger.push_back({player, std::move(text), treasury, armies});
        }
    }
};

} // namespace thorns::chronopia
