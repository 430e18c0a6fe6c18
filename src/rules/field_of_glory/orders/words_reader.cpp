#include "rules/field_of_glory/orders/words_reader.hpp"

#include "core/text/unicode.hpp"
#include "rules/field_of_glory/orders/names.hpp"

namespace thorns::field_of_glory {

int WordsReader::number(std::string_view word) const {
    const std::optional<int> read = wholeNumber(word);
    expect(read.has_value());
    return *read;
}

std::array<int, 2> WordsReader::twoNumbers(std::string_view numbers) const {
    // Word and phones turn a typed hyphen into a dash.
    const std::string plain =
        replaced(replaced(replaced(std::string(numbers), "–", "-"), "—", "-"), "%", "");
    const std::vector<std::string_view> parts = split(plain, '-');
    expect(parts.size() == 2);
    return {number(parts[0]), number(parts[1])};
}

Attack WordsReader::route(std::string_view words) const {
    // The target has at least one word, which may itself be "from".
    const std::string_view source = given(halves(firstWord(words).rest, "from").after);
    const std::string_view target = cutLastWord(trimmed({words.data(), source.data()})).before;
    return {strongholdNamed(board_, trimmed(target)), strongholdNamed(board_, source)};
}

WordsReader::RulingWords WordsReader::ruling(std::string_view words) const {
    const auto [decision, reason] = halves(words, "because");
    RulingWords read{std::nullopt, firstWord(decision).rest,
                     checkedLine(reason, "The reason for a ruling", longestRemark)};
    if (folded(firstWord(decision).word) != "draw") {
        const auto [victor, rest] = leadingFaction(decision);
        expect(folded(firstWord(rest).word) == "wins");
        read.victor = victor;
        read.numbers = firstWord(rest).rest;
    }
    return read;
}

std::pair<BattleKey, std::string_view> WordsReader::leadingBattle() const {
    const FirstWord year = firstWord(text_);
    const FirstWord battle = firstWord(year.rest);
    return {{number(year.word), number(battle.word)}, given(battle.rest)};
}

std::pair<Faction, std::string_view> WordsReader::leadingFaction(std::string_view words) const {
    constexpr std::ptrdiff_t longestFactionName = 240;
    for (FirstWord cut = firstWord(given(words));
         !cut.rest.empty() && cut.word.data() - words.data() <= longestFactionName;
         cut = firstWord(cut.rest)) {
        if (const auto faction = findFaction(board_, {words.data(), cut.rest.data()})) {
            return {*faction, cut.rest};
        }
    }
    const FirstWord cut = firstWord(words);
    expect(!cut.rest.empty() && !findFaction(board_, words));
    return {factionNamed(board_, cut.word), cut.rest};
}

} // namespace thorns::field_of_glory
