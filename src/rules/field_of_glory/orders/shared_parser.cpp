#include "core/post/links.hpp"
#include "core/text/name_list.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/orders/names.hpp"
#include "rules/field_of_glory/orders/words_reader.hpp"

namespace thorns::field_of_glory {
namespace {

class SharedReader : WordsReader {
public:
    using WordsReader::WordsReader;

    [[nodiscard]] SharedOrder pass() const {
        expect(text().empty());
        return PassOrder{};
    }
    [[nodiscard]] SharedOrder player() const {
        const auto [faction, name] = leadingFaction(text());
        return PlayerOrder{faction, checkedLine(name, "A player's name", PlayerOrder::longestName)};
    }
    [[nodiscard]] SharedOrder report() const { return ReportOrder{std::string(given(text()))}; }
    [[nodiscard]] SharedOrder note() const {
        return NoteOrder{checkedLine(text(), "A note", longestRemark)};
    }
    [[nodiscard]] SharedOrder annotate() const {
        const auto [battle, words] = leadingBattle();
        return NoteOrder{checkedLine(words, "A note", longestRemark), battle};
    }
    [[nodiscard]] SharedOrder link() const {
        LinkOrder order{std::string(given(text()))};
        if (wholeNumber(firstWord(text()).word)) {
            const auto [battle, address] = leadingBattle();
            order = {std::string(address), battle};
        }
        const std::optional<std::string> address = webAddressOf(order.address);
        expect(address.has_value());
        order.address = checkedLine(*address, "An address", longestRemark);
        return order;
    }
    [[nodiscard]] SharedOrder deadline() const {
        std::string plain = replaced(replaced(std::string(text()), "–", "-"), "−", "-");
        const auto [when, what] = cutAt(plain, "for").value_or(Halves{plain, "result"});
        const auto wait = std::ranges::find(waitWords, folded(withoutFirstWord("the", what)));
        expect(wait != waitWords.end());
        plain = std::string(trimmed(when));
        constexpr std::size_t dateLength = 10;
        if (plain.size() > dateLength && plain[dateLength] == 'T') {
            plain[dateLength] = ' ';
        }
        const auto [first, rest] = firstWord(plain);
        if (folded(first) == "usually") {
            expect(wait == waitWords.begin());
            return usualLength(rest);
        }
        const std::optional<Date> date = parseDate(first);
        expect(date || folded(text()) == "none");
        const std::optional<ClockTime> time = parseClockTime(withoutFirstWord("at", rest));
        expectTime(time.has_value(), rest);
        return DeadlineOrder{date, time, static_cast<Wait>(wait - waitWords.begin())};
    }
    [[nodiscard]] SharedOrder set() const {
        for (std::size_t index = 0; index < settingWords.size(); ++index) {
            const std::string_view words = settingWords[index];
            const std::string_view rest = text().substr(std::min(words.size(), text().size()));
            if (folded(text().substr(0, words.size())) == words && rest != trimmed(rest)) {
                const auto setting = static_cast<Setting>(index);
                return SetOrder{setting,
                                trimmed(rest) == "none" ? "" : checkedSetting(setting, rest)};
            }
        }
        throw Refusal("Write it as: set WHAT TEXT, or: set WHAT none. WHAT can be " +
                      inWords({settingWords.begin(), settingWords.end()}, "or") + ".");
    }
    [[nodiscard]] SharedOrder team() const {
        const auto [faction, names] = leadingFaction(text());
        return TeamOrder{faction, checkedTeam(namesIn(names))};
    }
    [[nodiscard]] SharedOrder field() const {
        const auto [faction, name] = leadingFaction(text());
        return FieldOrder{faction, checkedLine(name, "A player's name", PlayerOrder::longestName)};
    }
    [[nodiscard]] SharedOrder give() const {
        const auto [gift, reason] = halves(text(), "because");
        // The Stronghold has at least one word, which may itself be "to".
        const std::string_view to = given(halves(firstWord(gift).rest, "to").after);
        const std::string_view what = cutLastWord(trimmed({gift.data(), to.data()})).before;
        return GiveOrder{strongholdNamed(board(), trimmed(what)), factionNamed(board(), to),
                         checkedLine(reason, "The reason for a gift", longestRemark)};
    }
    [[nodiscard]] SharedOrder road() const {
        const auto [verb, ends] = firstWord(text());
        expect(folded(verb) == "add" || folded(verb) == "remove");
        const Halves last = cutLastWord(ends);
        const Halves before = cutLastWord(last.before);
        const bool isBySea = folded(before.after) == "by" && folded(last.after) == "sea";
        const auto [from, to] = twoStrongholdsNamed(board(), given(isBySea ? before.before : ends));
        return RoadOrder{{folded(verb) == "add", from, to, isBySea && folded(verb) == "add"}};
    }
    [[nodiscard]] SharedOrder stronghold() const {
        // The Stronghold has at least one word, which may itself be a keyword.
        const std::optional<Halves> name = cutAt(firstWord(text()).rest, "name");
        const Halves count = cutLastWord(withoutComment(text()));
        const Halves which =
            cutLastWord(name ? trimmed({text().data(), given(name->after).data()}) : count.before);
        expect(name || folded(which.after) == "shields");
        const StrongholdId id = strongholdNamed(board(), given(which.before));
        if (name) {
            return StrongholdOrder{{id, checkedLine(name->after, "A name", longestScenarioName)}};
        }
        return StrongholdOrder{{id, Shields{number(count.after)}}};
    }

private:
    void expectTime(bool wasRead, std::string_view words) const {
        if (!wasRead && parseClockTime(std::string(withoutFirstWord("at", words)) + "Z")) {
            throw Refusal("A time needs its zone, as in 20:00 Europe/London or 19:00 UTC.");
        }
        expect(wasRead || words.empty());
    }
    [[nodiscard]] SharedOrder usualLength(std::string_view words) const {
        if (folded(words) == "none") {
            return UsualLengthOrder{};
        }
        const FirstWord days = firstWord(words);
        const FirstWord unit = firstWord(days.rest);
        expect(folded(unit.word) == "days" || folded(unit.word) == "day");
        if (number(days.word) < 1 || number(days.word) > UsualLength::mostDays) {
            throw Refusal("A battle can have from 1 to " + counted(UsualLength::mostDays, "day") +
                          ".");
        }
        const std::optional<TimeOfDay> time = parseTimeOfDay(withoutFirstWord("at", unit.rest));
        expectTime(time.has_value(), unit.rest);
        return UsualLengthOrder{UsualLength{number(days.word), time}};
    }
};

using SharedGrammar = OrderGrammar<SharedReader, SharedOrder>;

constexpr std::array<SharedGrammar, 13> sharedGrammars{{
    {"player", &SharedReader::player, "player FACTION NAME", true},
    {"pass", &SharedReader::pass, "pass"},
    {"report", &SharedReader::report, "report TEXT, as in: report Amalric wins 62-47", true},
    {"note", &SharedReader::note, "note TEXT", true},
    {"deadline", &SharedReader::deadline,
     "deadline 2027-01-31, with a real year, month and day, and perhaps a time such as "
     "20:00 Europe/London, and: for the attack, or: for the prize. Or: deadline usually 14 "
     "days, or: deadline none"},
    {"annotate", &SharedReader::annotate, "annotate YEAR BATTLE TEXT", true},
    {"link", &SharedReader::link,
     "link https://ADDRESS, or for an earlier battle: link YEAR BATTLE https://ADDRESS", true},
    {"set", &SharedReader::set, "set WHAT TEXT", true},
    {"team", &SharedReader::team, "team FACTION NAME, NAME, NAME", true},
    {"field", &SharedReader::field, "field FACTION NAME", true},
    {"give", &SharedReader::give, "give STRONGHOLD to FACTION because REASON", true},
    {"road", &SharedReader::road,
     "road add STRONGHOLD STRONGHOLD, perhaps with: by sea. Or: road remove STRONGHOLD STRONGHOLD"},
    {"stronghold", &SharedReader::stronghold,
     "stronghold STRONGHOLD name NAME, or: stronghold STRONGHOLD shields 3", true},
}};

} // namespace

SharedOrder parseShared(const Board& board, std::string_view text,
                        std::vector<std::string> otherVerbs) {
    if (const SharedGrammar* grammar = grammarOf(sharedGrammars, text)) {
        return parseByShape(*grammar, board, text);
    }
    std::ranges::move(verbsOf(sharedGrammars), std::back_inserter(otherVerbs));
    otherVerbs.emplace_back("rename");
    const std::string_view word = firstWord(text).word;
    const auto nearest = nearestName(word, otherVerbs);
    throw Refusal(inQuotes(word) + " is not an order. " +
                  (nearest ? "Did you mean " + otherVerbs[*nearest] + "?"
                           : "The orders are " + inWords(otherVerbs) + "."));
}

} // namespace thorns::field_of_glory
