#include "rules/crown/import/omissions.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/import/own_lines.hpp"
#include "rules/crown/record/report_arrangements.hpp"
#include "rules/crown/record/report_log.hpp"

#include <span>

namespace thorns::crown {
namespace {

/// phpBB shows a link to its own board without the host, and a long one without its middle.
bool hasShortenedAddress(std::string_view text) {
    for (FirstWord cut = firstWord(text); !cut.word.empty(); cut = firstWord(cut.rest)) {
        const auto has = [&](std::string_view part) {
            return cut.word.find(part) != cut.word.npos;
        };
        const bool hasHost = has("://") || has("www.");
        if (hasHost ? cut.rest.starts_with("... ") || cut.word.ends_with("…") : has(".php?")) {
            return true;
        }
    }
    return false;
}

std::string linesInWords(const std::vector<int>& lines) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> numbers;
    for (const int line : std::span(lines).first(std::min(lines.size(), mostNamed))) {
        numbers.push_back(std::to_string(line));
    }
    if (lines.size() > mostNamed) {
        numbers.emplace_back("others");
    }
    return (lines.size() == 1 ? "line " : "lines ") + inWords(numbers);
}

} // namespace

bool Omissions::noteIfLink(const ThreadLine& line) {
    if (!following(line.text, logWords::report) &&
        !following(line.text, arrangementWords::picture)) {
        return false;
    }
    const bool isShortened = hasShortenedAddress(line.text);
    (isShortened ? shortenedLinks_ : otherLinks_).push_back(line.line);
    return isShortened;
}

void Omissions::noteIfDeadline(const ThreadLine& line, const Tokens& tokens) {
    const int due = tokens.find("due");
    if (tokens.find("deadline deadlines") < tokens.size() ||
        (due < tokens.size() && !tokens[due + 1].is("to")) ||
        following(line.text, arrangementWords::usualLength)) {
        deadline_ = line;
    }
}

void Omissions::noteIfShortened(int line, std::string_view text) {
    if (hasShortenedAddress(text)) {
        shortenedInText_.push_back(line);
    }
}

std::vector<Finding> Omissions::findings(bool isOver) const {
    const std::string remedy =
        " For whole addresses, copy the post's source, which Edit or Quote shows.";
    std::vector<Finding> found;
    const auto add = [&](int line, std::string text) {
        found.push_back({Finding::Kind::Disagreement, line, std::move(text)});
    };
    if (const auto count = static_cast<int>(shortenedLinks_.size()); count > 0) {
        add(shortenedLinks_.front(),
            counted(count, "link") + (count == 1 ? " was" : " were") +
                " shortened by the forum for display, and had to be dropped (" +
                linesInWords(shortenedLinks_) + ")." + remedy);
    }
    if (!otherLinks_.empty()) {
        add(otherLinks_.front(), "There is no web address to keep in " + linesInWords(otherLinks_) +
                                     ", so that link is dropped." + remedy);
    }
    if (!shortenedInText_.empty()) {
        add(shortenedInText_.front(),
            "The text from " + linesInWords(shortenedInText_) +
                " is kept, but the forum has cut an address in it short." + remedy);
    }
    if (deadline_ && !isOver) {
        add(deadline_->line,
            inQuotes(deadline_->text) +
                " may give a deadline, which is dropped, since it is not in the form \"Deadline: "
                "2027-01-31\". If it still holds, set it again.");
    }
    return found;
}

} // namespace thorns::crown
