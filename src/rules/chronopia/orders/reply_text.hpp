#pragma once

#include "rules/chronopia/model/scenario.hpp"

// The lines of a player's e-mail, and where each stands. Nothing here guesses which of them a mail
// program has quoted.
namespace thorns::chronopia {

inline constexpr std::string_view formOpening = "BEGIN ORDERS";
inline constexpr std::string_view formClosing = "END ORDERS";

/// The lines of the form, with ? for what is to be filled in, and # for an army's number.
[[nodiscard]] const std::vector<std::string>& blankLines();

struct ReplyText {
    /// What the first line of a form says.
    struct Form {
        std::optional<PlayerId> sender{};
        std::optional<int> turn{};
    };
    struct Line {
        /// The line without its markup, its bullet and its full stop.
        std::string text;
        /// The place in `forms` of the one that it stands in.
        std::optional<std::size_t> form{};
        /// The blank line of the form above it, if that has just one thing to fill in.
        std::string under{};
        bool hasQuoteMark = false;
        /// It has a PS before it, or stands below one.
        bool isPostscript = false;
    };

    std::vector<Form> forms;
    /// None is empty, or a line of the form that was left blank.
    std::vector<Line> lines;

    /// The player whom the first form with a name is for.
    [[nodiscard]] std::optional<PlayerId> sender() const;
};

/// Throws Refusal.
[[nodiscard]] ReplyText readReplyText(const Scenario& scenario, std::string_view text);

/// "Hi Sam," or "Cheers, Ann", and nothing more.
[[nodiscard]] bool isGreeting(std::string_view line);
/// One or two words that could be somebody's name.
[[nodiscard]] bool isBareName(std::string_view line);
/// Whether a line that is no order may have been meant as one: it has a verb of the orders with a
/// figure, a hex, or a number that is no date or time.
[[nodiscard]] bool looksLikeOrder(std::string_view line);
/// In which form a line is compared with our own report: its letters and digits alone.
[[nodiscard]] std::string lettersOf(std::string_view text);

} // namespace thorns::chronopia
