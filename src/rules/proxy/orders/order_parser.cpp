#include "core/campaign/order_text.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/orders/names.hpp"
#include "rules/proxy/orders/orders.hpp"
#include "rules/proxy/orders/standing_text.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

constexpr int mostOfAKind = 99;

/// The place of a word, singular or plural, in a list.
template <class Enum, std::size_t Count>
std::optional<Enum> among(const std::array<const char*, Count>& words, std::string_view text) {
    const std::string word = replaced(folded(text), "mercenaries", "mercenary");
    const auto found = std::ranges::find_if(
        words, [&](const std::string& it) { return word == it || word == it + "s"; });
    return found == words.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - words.begin()));
}

/// Reads what follows one verb.
class Reader : OrderReader {
public:
    Reader(const Scenario& scenario, std::string_view text, std::string_view example)
        : OrderReader(example), scenario_(scenario), text_(text) {}

    [[nodiscard]] Order roll() const {
        const std::optional<Halves> counting = cutAt(text_, "counting");
        expect(!counting || folded(counting->after) == "mercenaries");
        return RollOrder{facesIn(counting ? counting->before : text_, dieSides),
                         counting.has_value()};
    }
    [[nodiscard]] Order move() const {
        const std::optional<Halves> leaving = cutAt(text_, "leaving");
        MoveOrder order{march(leaving ? leaving->before : text_, "to")};
        order.leavingFleets = leaving && among<Kind>(kindWords, leaving->after) == Kind::Fleet;
        if (leaving && !order.leavingFleets) {
            order.fleetsLeft = Reader(scenario_, leaving->after, example()).pieces();
        }
        return order;
    }
    [[nodiscard]] Order remove() const {
        const std::string_view rest = halves(text_, "control").after;
        return RemoveControlOrder{area(withoutFirstWord("in", withoutFirstWord("of", rest)))};
    }
    [[nodiscard]] Order attack() const {
        return AttackOrder{independentsNamed(scenario_, withoutFirstWord("the", given(text_)))};
    }
    [[nodiscard]] Order fight() const { return FightOrder{area(withoutFirstWord("in", text_))}; }
    [[nodiscard]] Order embark() const {
        const std::optional<Halves> without = cutAt(text_, "without");
        const bool ashore =
            without && folded(withoutFirstWord("the", without->after)) == "commander";
        const std::string_view crew = ashore ? without->before : text_;
        return EmbarkOrder{folded(crew) == "nobody" ? Pieces{}
                                                    : Reader(scenario_, crew, example()).pieces(),
                           ashore};
    }
    [[nodiscard]] Order lose() const { return LoseOrder{pieces()}; }
    [[nodiscard]] Order retreat() const {
        return RetreatOrder{folded(text_) == "nobody" ? std::vector<March>{} : marches("to")};
    }
    [[nodiscard]] Order place() const { return PlaceOrder{marches("in")}; }
    [[nodiscard]] Order exchange() const { return ExchangeOrder{leaders(text_)}; }

    [[nodiscard]] Order raise() const {
        RaiseOrder order;
        for (const std::string_view item :
             folded(text_) == "troops only" ? Parts{} : split(text_, ',')) {
            const auto [what, where] = halves(item, "in");
            const auto [count, name] = takeCount(what);
            const std::optional<Levy::Arm> arm = among<Levy::Arm>(armWords, name);
            expect(arm.has_value());
            order.levies.insert(order.levies.end(), count, {area(where), *arm});
        }
        return order;
    }
    [[nodiscard]] Order deploy() const {
        Parts items = split(text_, ';');
        DeployOrder order{{}, items.size() > 1 && folded(items.back()) == "done"};
        items.resize(items.size() - (order.done ? 1 : 0));
        for (const std::string_view item : items) {
            const auto [what, route] = halves(item, "from");
            const auto [from, to] = halves(route, "to");
            for (const Unit& unit : units(what)) {
                order.transfers.push_back({unit, area(from), holderNamed(scenario_, given(to))});
            }
        }
        return order;
    }
    [[nodiscard]] Order ransom() const {
        const auto [who, price] = halves(text_, "with");
        RansomOrder order{leader(who)};
        for (const std::string_view name : split(price, ',')) {
            order.areas.push_back(area(name));
        }
        return order;
    }
    [[nodiscard]] Order player() const {
        const auto [side, name] = firstWord(text_);
        return PlayerOrder{sideNamed(given(side)),
                           checkedLine(name, "A player's name", limits::playerName)};
    }
    [[nodiscard]] Order note() const {
        return NoteOrder{checkedLine(text_, "A note", limits::remark)};
    }
    [[nodiscard]] Order ruling() const {
        const auto [change, reason] = halves(text_, "because");
        return RulingOrder{changeOf(change),
                           checkedLine(reason, "A ruling's reason", limits::remark)};
    }
    [[nodiscard]] Order standing() const {
        const auto [side, clauses] = firstWord(withoutFirstWord("orders", text_));
        return standingOrderOf(scenario_, sideNamed(given(side)), given(clauses));
    }
    [[nodiscard]] Order option() const {
        const auto [name, value] = cutLastWord(text_);
        expect(folded(name) == "outside dice" && (folded(value) == "on" || folded(value) == "off"));
        return OutsideDiceOrder{folded(value) == "on"};
    }
    [[nodiscard]] LeaderId leader(std::string_view name) const {
        return leaderNamed(scenario_, given(name));
    }

private:
    using Parts = std::vector<std::string_view>;

    [[nodiscard]] static std::pair<std::size_t, std::string_view> takeCount(std::string_view text) {
        const std::optional<int> count = wholeNumber(firstWord(text).word);
        if (count && (*count < 1 || *count > mostOfAKind)) {
            throw Refusal("A number of counters is from 1 to " + std::to_string(mostOfAKind) + ".");
        }
        return {static_cast<std::size_t>(count.value_or(1)), count ? firstWord(text).rest : text};
    }
    [[nodiscard]] AreaId area(std::string_view name) const {
        return areaNamed(scenario_, given(name));
    }

    [[nodiscard]] Leaders leaders(std::string_view text) const {
        Leaders all;
        for (const std::string_view name : split(text, ',')) {
            all.push_back(leader(name));
        }
        return all;
    }
    [[nodiscard]] March march(std::string_view text, std::string_view link) const {
        const auto [who, where] = halves(text, link);
        return {leaders(who), area(where)};
    }
    [[nodiscard]] std::vector<March> marches(std::string_view link) const {
        std::vector<March> all;
        for (const std::string_view part : split(text_, ';')) {
            all.push_back(march(part, link));
        }
        return all;
    }

    /// "2 troops, 1 double england fleet".
    [[nodiscard]] Troops units(std::string_view text) const {
        Troops all;
        for (const std::string_view item : split(text, ',')) {
            const auto [count, counter] = takeCount(item);
            const std::string_view name = withoutFirstWord("double", counter);
            auto [origin, word] = cutLastWord(name);
            const bool doubleFollows = folded(cutLastWord(origin).after) == "double";
            origin = doubleFollows ? cutLastWord(origin).before : origin;
            const std::optional<Kind> kind = among<Kind>(kindWords, given(word));
            if (!kind) {
                throw Refusal(inQuotes(word) + " is no kind of troops. It can be " +
                              inWords({kindWords.begin(), kindWords.end()}, "or") + ".");
            }
            const bool isDouble = doubleFollows || name.size() != counter.size();
            expect((origin.empty() || hasOrigin(*kind)) && (!isDouble || kind == Kind::Fleet));
            all.insert(all.end(), count,
                       {*kind, origin.empty() ? std::nullopt : std::optional(area(origin)),
                        isDouble ? 2 : 1});
        }
        return all;
    }
    [[nodiscard]] Pieces pieces() const {
        Pieces all;
        for (const std::string_view item : split(text_, ',')) {
            // A leader's own name may have "of" in it.
            const std::optional<Halves> cut = cutAt(item, "of");
            if (cut && among<Kind>(kindWords, cutLastWord(cut->before).after)) {
                for (const Unit& unit : units(cut->before)) {
                    all.push_back({leader(cut->after), unit});
                }
            } else {
                all.push_back({leader(item)});
            }
        }
        return all;
    }

    [[nodiscard]] RulingOrder::LeaderFate fateOf(std::string_view text) const {
        const std::optional<Halves> whose = cutAt(text, "for");
        const std::optional<Side> side =
            whose ? std::optional(sideNamed(withoutFirstWord("the", whose->after))) : std::nullopt;
        const std::string_view rest = whose ? whose->before : text;
        if (const std::optional<Halves> where = cutAt(rest, "in")) {
            return {leader(where->before), Fate::InPlay, area(where->after), side};
        }
        const auto [who, word] = cutLastWord(rest);
        const std::optional<Fate> fate = among<Fate>(fateWords, word);
        expect(fate >= Fate::Routed);
        return {leader(who), *fate, std::nullopt, side};
    }
    [[nodiscard]] RulingOrder::Change changeOf(std::string_view text) const {
        const auto [first, rest] = firstWord(text);
        const std::string kind = folded(first);
        const auto [name, last] = cutLastWord(rest);
        if (kind == "control") {
            return RulingOrder::Control{
                area(name), folded(last) == "none" ? std::nullopt : std::optional(sideNamed(last))};
        }
        if (kind == "leader") {
            return fateOf(rest);
        }
        if (kind == "add" || kind == "remove") {
            const auto [what, whose] = halves(rest, kind == "add" ? "to" : "from");
            return RulingOrder::TroopChange{kind == "add", units(what),
                                            holderNamed(scenario_, given(whose))};
        }
        const bool isSigned = kind == "score" && (last.starts_with('+') || last.starts_with('-'));
        const std::optional<int> number = wholeNumber(last.substr(isSigned ? 1 : 0));
        expect(number && *number <= mostOfAKind &&
               (kind == "independents" || (kind == "score" && *number > 0)));
        if (kind == "score") {
            return RulingOrder::Score{sideNamed(name), last.starts_with('-') ? -*number : *number};
        }
        return RulingOrder::Strength{independentsNamed(scenario_, given(name)), *number};
    }

    const Scenario& scenario_;
    std::string_view text_;
};

using Grammar = OrderGrammar<Reader, Order>;

constexpr std::array grammars{
    Grammar{"roll", &Reader::roll, "roll 3 5"},
    Grammar{"move", &Reader::move,
            "move Edward I, Balliol to Normandy, and perhaps: leaving 1 fleet of Edward I"},
    Grammar{"remove", &Reader::remove, "remove control Scotland"},
    Grammar{"attack", &Reader::attack, "attack Frisians"},
    Grammar{"fight", &Reader::fight, "fight in Flanders"},
    Grammar{"embark", &Reader::embark, "embark 1 longbow of Edward I, Balliol"},
    Grammar{"lose", &Reader::lose, "lose 2 troops of Edward I, Balliol"},
    Grammar{"retreat", &Reader::retreat, "retreat Edward I to Anjou; Balliol to Brittany"},
    Grammar{"raise", &Reader::raise,
            "raise 1 knight in England, 1 fleet in Flanders, or: raise troops only"},
    Grammar{"deploy", &Reader::deploy,
            "deploy 2 troops from Wales to Edward I; 1 knight from England to Scotland; done"},
    Grammar{"exchange", &Reader::exchange, "exchange Balliol, Floris V, Wallace"},
    Grammar{"ransom", &Reader::ransom, "ransom Edward I with Wales, Scotland"},
    Grammar{"place", &Reader::place, "place Balliol in Scotland; Gulik in Flanders"},
    Grammar{"standing", &Reader::standing,
            "standing english siege; stand until 3 SP; losses as suggested"},
    Grammar{"option", &Reader::option, "option outside dice on"},
    Grammar{"player", &Reader::player, "player english Alice", true},
    Grammar{"note", &Reader::note, "note TEXT", true},
    Grammar{"ruling", &Reader::ruling,
            "ruling CHANGE because TEXT. The change is like one of these: control Anjou french | "
            "leader Wallace in "
            "Scotland | leader Wallace captive | add 2 troops to Edward I | remove 1 fleet from "
            "Flanders | "
            "independents Welsh 1 | score english +2",
            true},
};

std::vector<std::string> allVerbs() {
    std::vector<std::string> known(leaderVerbs.begin(), leaderVerbs.end());
    known.insert(known.end(), answerWords.begin(), answerWords.end());
    std::ranges::move(verbsOf(grammars), std::back_inserter(known));
    return known;
}

} // namespace

Order parseOrder(const Scenario& scenario, std::string_view text) {
    const std::string_view plain = withoutComment(text);
    if (const auto answer = std::ranges::find(answerWords, folded(plain));
        answer != answerWords.end()) {
        return static_cast<Answer>(answer - answerWords.begin());
    }
    const auto [first, rest] = firstWord(plain);
    const std::string verb = folded(first);
    if (const auto found = std::ranges::find(leaderVerbs, verb); found != leaderVerbs.end()) {
        const std::string example = verb + " Edward I";
        return LeaderOrder{static_cast<LeaderOrder::Verb>(found - leaderVerbs.begin()),
                           Reader(scenario, rest, example).leader(rest)};
    }
    if (const Grammar* grammar = grammarOf(grammars, text)) {
        return grammar->parse(scenario, text);
    }
    refuseVerb(std::ranges::count(answerWords, verb) > 0 ? plain : first, "War by Proxy",
               allVerbs());
}

} // namespace thorns::proxy
