#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace thorns {

/// A player's e-mail to the referee.
struct ReplyToRead {
    std::string_view text;
    /// If it is empty, the seat is looked for in the text.
    std::string seat{};
    /// Its orders are added to the sheet that is held, instead of replacing it.
    bool isPostscript = false;
};

/// What that was taken for.
struct Reply {
    struct Line {
        /// Unread is for a line outside a filled form that does not look like an order.
        enum class Verdict : std::uint8_t { Held, Doubtful, Unreadable, Unread, LeftOut };
        Verdict verdict{};
        std::string text;
        /// Why it is not simply held.
        std::string reason{};
    };

    std::string seat;
    /// Holds the lines that are held or doubtful.
    std::string order{};
    std::vector<Line> lines{};
    /// Why the text as a whole may not mean what it was taken for, if it may not.
    std::string doubt{};

    /// Whether it can be held without the referee's agreement.
    [[nodiscard]] bool isCertain() const {
        return doubt.empty() && std::ranges::none_of(lines, [](const Line& it) {
                   return it.verdict == Line::Verdict::Doubtful ||
                          it.verdict == Line::Verdict::Unreadable;
               });
    }
};

} // namespace thorns
