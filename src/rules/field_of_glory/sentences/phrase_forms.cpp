#include "core/text/strings.hpp"
#include "rules/field_of_glory/sentences/phrases.hpp"
#include "rules/field_of_glory/sentences/words.hpp"

#include <algorithm>
#include <array>

namespace thorns::field_of_glory {
namespace {

constexpr auto wordTerms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"BEATS", word::beats},
    {"WINS", word::wins},
    {"LOSES", word::loses},
    {"VICTORY", word::victory},
    {"DRAW", word::draw},
    {"IS", word::passive},
    {"VERSUS", word::versus},
    {"ATTACKS", word::attacks},
    {"GAINS", word::gains},
    {"INFLICTS", word::inflicts},
    {"SUFFERS", word::suffers},
    {"TOLL", word::toll},
    {"GAME", word::game},
    {"ENDED", "ended ends finished finishes"},
    {"GETS", "gets got scores scored claims claimed takes took earns earned secures secured gains "
             "gained snatches snatched grabs grabbed scrapes scraped records recorded achieves "
             "achieved manages managed"},
    {"DAY", "monday tuesday wednesday thursday friday saturday sunday"},
});

constexpr auto phraseTerms = std::to_array<std::pair<std::string_view, Phrase::Kind>>({
    {"SIDE", Phrase::Kind::Side},
    {"PLACE", Phrase::Kind::Place},
    {"SCORE", Phrase::Kind::Score},
    {"NUMBER", Phrase::Kind::Number},
    {"COUNT", Phrase::Kind::Count},
});

bool fitsTerm(std::string_view term, const Phrase& phrase) {
    if (term == "ARMY") {
        return phrase.army;
    }
    if (term == "FIGURE") {
        return phrase.kind == Phrase::Kind::Side && phrase.figure;
    }
    if (term == "PERCENTAGE") {
        return phrase.kind == Phrase::Kind::Number && phrase.percent;
    }
    if (term == "WORD") {
        return phrase.token.kind == Token::Kind::Word;
    }
    for (const auto& [name, kind] : phraseTerms) {
        if (term == name) {
            return phrase.kind == kind;
        }
    }
    for (const auto& [name, list] : wordTerms) {
        if (term == name) {
            return phrase.is(list);
        }
    }
    return phrase.is(term);
}

} // namespace

std::optional<std::size_t> lengthInForm(std::string_view form, std::span<const Phrase> phrases) {
    auto [term, rest] = firstWord(form);
    if (term.empty()) {
        return 0;
    }
    std::optional<std::size_t> longest;
    if (term.ends_with('?')) {
        term.remove_suffix(1);
        longest = lengthInForm(rest, phrases);
    }
    if (!phrases.empty() && std::ranges::any_of(split(term, '|'), [&](std::string_view choice) {
            return fitsTerm(choice, phrases.front());
        })) {
        if (const std::optional<std::size_t> further = lengthInForm(rest, phrases.subspan(1))) {
            longest = std::max(longest.value_or(0), *further + 1);
        }
    }
    return longest;
}

} // namespace thorns::field_of_glory
