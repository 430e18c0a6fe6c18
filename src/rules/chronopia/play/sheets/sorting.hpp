#pragma once

#include "core/campaign/game.hpp"
#include "rules/chronopia/orders/reply_text.hpp"
#include "rules/chronopia/orders/sheet_line.hpp"

// What each line of a reply is, and whether that is certain. It is certain in two cases: the reply
// is this turn's form and nothing outside it looks like an order, or every line is an order or a
// greeting.
namespace thorns::chronopia {

struct SortedReply {
    struct Line {
        Reply::Line shown;
        /// Set for a line that is to be held.
        std::optional<SheetLine> order{};
    };

    std::vector<Line> lines;
    std::string doubt{};
    /// Every order stands below a PS.
    bool isPostscript = false;
};

/// `ownWords` are the lettersOf the reports that the player may be quoting. Throws Refusal.
[[nodiscard]] SortedReply sortReply(const State& state, PlayerId player, const ReplyText& text,
                                    std::string_view ownWords);

} // namespace thorns::chronopia
