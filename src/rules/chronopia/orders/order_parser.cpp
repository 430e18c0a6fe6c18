#include "core/campaign/order_text.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/model/tables.hpp"
#include "rules/chronopia/orders/orders.hpp"
#include "rules/chronopia/orders/sheet_line.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

template <class Enum, std::size_t Count>
Enum wordNamed(std::string_view text, const std::string& what,
               const std::array<const char*, Count>& words) {
    std::vector<KnownName> known;
    for (const char* word : words) {
        known.push_back({word, word});
    }
    return static_cast<Enum>(indexOfName(text, what, known));
}

/// Reads what follows one verb.
class Reader : OrderReader {
public:
    Reader(const Scenario& scenario, std::string_view text, std::string_view example)
        : OrderReader(example), scenario_(scenario), text_(text) {}

    template <Closing What>
    [[nodiscard]] Order closing() const {
        expect(text_.empty());
        return What;
    }
    [[nodiscard]] Order option() const {
        const auto [name, word] = cutLastWord(text_);
        expect(folded(word) == "on" || folded(word) == "off");
        return OptionOrder{wordNamed<Option>(given(name), "optional rule", optionWords),
                           folded(word) == "on"};
    }
    [[nodiscard]] Order muster() const {
        const auto [who, units] = atColon(text_);
        return MusterOrder{player(who), parseRoster(units)};
    }
    template <class PlayerInHex>
    [[nodiscard]] Order agent() const {
        const auto [who, where] =
            beforeHex(withoutFirstWord("for", withoutFirstWord("spy", text_)), "in");
        return PlayerInHex{player(who), where};
    }
    [[nodiscard]] Order choose() const {
        return ChooseOrder{
            wordNamed<Insight>(given(text_), "choice of ambush, list or pin", insightWords)};
    }
    [[nodiscard]] Order roll() const {
        const std::optional<Halves> cut = cutAt(text_, "in");
        return RollOrder{cut ? std::optional(hex(cut->after)) : std::nullopt,
                         facesIn(cut ? cut->before : text_, d20)};
    }

    [[nodiscard]] Order splitArmy() const {
        const auto [who, units] = atColon(text_);
        SplitOrder order{army(who), {}};
        for (const std::string_view name : split(units, ',')) {
            order.units.push_back(checkedName(given(name), "A unit's name"));
        }
        return order;
    }
    [[nodiscard]] Order move() const {
        const auto [who, where] = beforeHex(text_, "to");
        return MoveOrder{army(who), where};
    }
    [[nodiscard]] Order join() const {
        const auto [rest, number] = cutLastWord(text_);
        const auto [first, link] = cutLastWord(rest);
        expect(folded(link) == "and");
        const ArmyId one = army(first);
        return JoinOrder{one, {one.player, amount(number, mostArmies)}};
    }

    template <MeetingOrder::Verb What>
    [[nodiscard]] Order meet() const {
        return MeetingOrder{What, hex(withoutFirstWord("from", withoutFirstWord("in", text_)))};
    }
    template <ImprovementOrder::Verb What>
    [[nodiscard]] Order works() const {
        const auto [name, where] = beforeHex(text_, "in");
        return ImprovementOrder{What, improvement(name), where};
    }
    [[nodiscard]] Order retreat() const {
        const auto [from, to] = beforeHex(withoutFirstWord("from", text_), "to");
        return RetreatOrder{hex(from), to};
    }
    [[nodiscard]] Order result() const {
        const std::vector<std::string_view> parts = split(text_, ';');
        const auto [where, what] = atColon(withoutFirstWord("in", parts.front()));
        ResultOrder order{hex(where), outcome(what)};
        std::for_each(parts.begin() + 1, parts.end(),
                      [&](std::string_view it) { order.losses.push_back(loss(it)); });
        return order;
    }

    [[nodiscard]] Order claim() const {
        return ClaimOrder{scenario_.world.grid.allNamed(given(text_))};
    }
    [[nodiscard]] Order explore() const { return ExploreOrder{hex(text_)}; }
    [[nodiscard]] Order keep() const { return KeepOrder{amount(text_, mostPoints)}; }

    [[nodiscard]] Order recruit() const {
        const auto [where, units] = atColon(text_);
        RecruitOrder order{ArmyId{}, parseRoster(units)};
        if (folded(firstWord(where).word) == "in") {
            order.where = hex(firstWord(where).rest);
        } else {
            order.where = army(where);
        }
        return order;
    }
    [[nodiscard]] Order replace() const {
        const auto [id, traits] = unit(text_);
        ReplaceOrder order{id};
        for (const std::string_view trait : traits) {
            if (const std::string_view count = firstWord(trait).word; wholeNumber(count)) {
                expect(folded(firstWord(trait).rest).starts_with("model"));
                order.models = amount(count, mostModels);
            } else {
                order.bearers.set(wordNamed<Bearer>(trait, "standard or musician", bearerWords));
            }
        }
        return order;
    }
    [[nodiscard]] Order temple() const {
        const auto [id, what] = unitAndOne();
        return TempleOrder{id, wordNamed<Bearer>(what, "standard or musician", bearerWords)};
    }
    [[nodiscard]] Order train() const {
        const auto [id, traits] = unit(text_);
        TrainOrder order{id};
        std::vector<KnownName> stats;
        for (const std::string& stat : scenario_.stats) {
            stats.push_back({stat, stat});
        }
        for (const std::string_view trait : traits) {
            if (folded(firstWord(trait).word) == "ability") {
                expect(order.ability.empty());
                order.ability = checkedName(firstWord(trait).rest, "An ability");
            } else {
                const auto [stat, points] = cutLastWord(trait);
                order.gains.push_back(
                    {scenario_.stats[indexOfName(given(stat), "stat", stats)],
                     amount(points.substr(points.starts_with('+') ? 1 : 0), mostModels)});
            }
        }
        return order;
    }
    [[nodiscard]] Order study() const {
        const auto [id, what] = unitAndOne();
        return StudyOrder{id, parseSpell(what)};
    }
    [[nodiscard]] Order give() const {
        const auto [id, what] = unitAndOne();
        return GiveOrder{id, checkedName(what, "An item's name")};
    }

    [[nodiscard]] Order seat() const {
        const auto [who, name] = firstWord(text_);
        return PlayerOrder{player(who), checkedLine(name, "A player's name", limits::playerName)};
    }
    [[nodiscard]] Order note() const {
        return NoteOrder{checkedLine(text_, "A note", limits::remark)};
    }
    [[nodiscard]] Order sheet() const {
        const auto [who, text] = atColon(text_);
        SheetOrder order{player(who), std::nullopt};
        if (folded(text) != "none") {
            order.lines.emplace();
            for (const std::string_view line : split(text, '#')) {
                if (line.starts_with('?')) {
                    order.unread.push_back(
                        checkedLine(line.substr(1), "A line of a sheet", longestUnread));
                } else if (folded(line) != "no orders") {
                    order.lines->push_back(
                        formatSheetLine(scenario_, parseSheetLine(scenario_, order.player, line)));
                }
            }
        }
        return order;
    }
    [[nodiscard]] Order table() const {
        const bool isLater = folded(firstWord(text_).word) == "from";
        const Halves cut = isLater ? atColon(withoutFirstWord("turn", firstWord(text_).rest))
                                   : Halves{{}, given(text_)};
        Scenario trial = scenario_;
        return TableOrder{isLater ? std::optional(amount(cut.before, mostTurns)) : std::nullopt,
                          changeTable(trial, cut.after).text};
    }
    [[nodiscard]] Order enter() const {
        if (folded(cutLastWord(cutLastWord(text_).before).after) != "in") {
            return EnterOrder{scenario_.peopleNamed(given(text_)), std::nullopt};
        }
        const auto [who, where] = beforeHex(text_, "in");
        return EnterOrder{scenario_.peopleNamed(given(who)), where};
    }
    [[nodiscard]] Order leave() const { return LeaveOrder{player(text_)}; }
    [[nodiscard]] Order deadline() const {
        const std::optional<Due> due = parseDue(text_);
        expect(due || folded(text_) == "none");
        return DeadlineOrder{due};
    }
    [[nodiscard]] Order ruling() const {
        const auto [change, reason] = halves(text_, "because");
        return RulingOrder{changeOf(change),
                           checkedLine(reason, "A ruling's reason", limits::remark)};
    }

private:
    using Traits = std::vector<std::string_view>;

    [[nodiscard]] int amount(std::string_view text, int most, int least = 1) const {
        const std::optional<int> number = wholeNumber(text);
        expect(number.has_value());
        if (*number < least || *number > most) {
            throw Refusal("Expected a number from " + std::to_string(least) + " to " +
                          std::to_string(most) + ", not " + inQuotes(text) + ".");
        }
        return *number;
    }
    [[nodiscard]] Halves atColon(std::string_view text) const {
        const std::size_t colon = text.find(':');
        expect(colon != std::string_view::npos);
        return {trimmed(text.substr(0, colon)), given(trimmed(text.substr(colon + 1)))};
    }
    [[nodiscard]] HexId hex(std::string_view name) const {
        expect(firstWord(folded(name)).rest.empty());
        return scenario_.world.grid.named(given(name));
    }
    /// It searches from the end, since a people's name may hold the linking word.
    [[nodiscard]] std::pair<std::string_view, HexId> beforeHex(std::string_view text,
                                                               std::string_view link) const {
        const auto [rest, name] = cutLastWord(text);
        expect(folded(cutLastWord(rest).after) == link);
        return {cutLastWord(rest).before, hex(name)};
    }
    [[nodiscard]] PlayerId player(std::string_view name) const {
        return scenario_.playerNamed(given(name));
    }
    [[nodiscard]] ArmyId army(std::string_view text) const {
        const auto [who, number] = cutLastWord(text);
        const int checked = amount(number, mostArmies);
        return {player(who), checked};
    }
    [[nodiscard]] Improvement improvement(std::string_view name) const {
        const std::string_view bare = given(withoutFirstWord("a", withoutFirstWord("the", name)));
        return folded(bare) == "road"
                   ? Improvement::Roads
                   : wordNamed<Improvement>(bare, "improvement", improvementWords);
    }
    [[nodiscard]] std::pair<UnitId, Traits> unit(std::string_view text) const {
        const auto [who, rest] = atColon(text);
        const Traits parts = split(rest, ',');
        expect(parts.size() > 1);
        return {{player(who), checkedName(parts.front(), "A unit's name")},
                {parts.begin() + 1, parts.end()}};
    }
    [[nodiscard]] std::pair<UnitId, std::string_view> unitAndOne() const {
        const auto [id, traits] = unit(text_);
        expect(traits.size() == 1);
        return {id, given(traits.front())};
    }

    [[nodiscard]] ResultOrder::Outcome outcome(std::string_view text) const {
        using enum ResultOrder::Outcome::Kind;
        const auto [rest, word] = cutLastWord(text);
        const std::string last = folded(word);
        if (last == "through") {
            return {Through, {}, amount(rest, mostInTreasury, 0)};
        }
        if (last == "off") {
            expect(folded(cutLastWord(rest).after).starts_with("break"));
            return {BreaksOff, player(cutLastWord(rest).before)};
        }
        expect(last == "win" || last == "wins" || folded(text) == "draw");
        return last == "draw" ? ResultOrder::Outcome{Draw}
                              : ResultOrder::Outcome{Wins, player(rest)};
    }
    [[nodiscard]] Loss loss(std::string_view text) const {
        const auto [id, traits] = unit(text);
        Loss made{id};
        for (const std::string_view trait : traits) {
            const std::string plain = folded(trait);
            if (firstWord(plain).word == "lost") {
                made.models = amount(firstWord(trait).rest, mostModels, 0);
            } else if (plain == "standard lost" || plain == "musician lost") {
                made.bearers.set(plain == "standard lost" ? Bearer::Standard : Bearer::Musician);
            } else if (plain == "temple lost" || plain == "temple survives") {
                made.templeSurvives = plain == "temple survives";
            } else {
                expect(plain == "routed on 20");
                made.routedOnTwenty = true;
            }
        }
        return made;
    }

    /// For spies, items and exploration.
    [[nodiscard]] std::optional<RulingOrder::Change> hiddenChangeOf(const std::string& kind,
                                                                    std::string_view rest) const {
        const auto [subject, last] = cutLastWord(rest);
        if (kind == "spies") {
            const auto [who, where] = beforeHex(subject, "in");
            return RulingOrder::Spies{player(who), where, amount(last, mostSpies, 0)};
        }
        if (kind == "item") {
            const auto [how, what] = firstWord(rest);
            const auto [who, name] = atColon(what);
            expect(folded(how) == "add" || folded(how) == "remove");
            return RulingOrder::Item{folded(how) == "add", player(who),
                                     checkedName(name, "An item's name")};
        }
        const auto word = std::ranges::find(factWords, kind);
        if (word == factWords.end()) {
            return std::nullopt;
        }
        const auto fact = static_cast<RulingOrder::Exploration::Fact>(word - factWords.begin());
        const bool isAmount = fact == RulingOrder::Exploration::Fact::Bonus;
        expect(isAmount || folded(last) == "yes" || folded(last) == "no");
        return RulingOrder::Exploration{fact, hex(subject),
                                        isAmount ? amount(last, mostPoints, 0)
                                                 : (folded(last) == "yes" ? 1 : 0)};
    }

    [[nodiscard]] RulingOrder::Change changeOf(std::string_view text) const {
        const auto [first, rest] = firstWord(text);
        const std::string kind = folded(first);
        if (const std::optional<RulingOrder::Change> change = hiddenChangeOf(kind, rest)) {
            return *change;
        }
        if (kind == "points") {
            const auto [who, number] = cutLastWord(rest);
            expect(number.starts_with('+') || number.starts_with('-'));
            return RulingOrder::Points{player(who), amount(number.substr(1), mostPoints) *
                                                        (number.starts_with('-') ? -1 : 1)};
        }
        if (kind == "holder") {
            const auto [where, who] = firstWord(rest);
            return RulingOrder::Holder{
                hex(where), folded(who) == "nobody" ? std::nullopt : std::optional(player(who))};
        }
        if (kind == "terrain") {
            const auto [where, what] = firstWord(rest);
            return RulingOrder::Ground{hex(where),
                                       wordNamed<Terrain>(given(what), "terrain", terrainWords)};
        }
        if (kind == "add" || kind == "remove") {
            const auto [name, where] = beforeHex(rest, "in");
            return RulingOrder::Works{kind == "add", improvement(name), where};
        }
        if (kind == "move") {
            const auto [who, where] = beforeHex(rest, "to");
            return RulingOrder::Place{army(who), where};
        }
        if (kind == "disband") {
            return RulingOrder::Units{army(rest), {}};
        }
        expect(kind == "roster" || kind == "army");
        const auto [whose, units] = atColon(rest);
        if (kind == "roster") {
            return RulingOrder::Units{army(whose), parseRoster(units)};
        }
        const auto [who, where] = beforeHex(whose, "in");
        return RulingOrder::NewArmy{player(who), where, parseRoster(units)};
    }

    const Scenario& scenario_;
    std::string_view text_;
};

using Grammar = OrderGrammar<Reader, Order>;

constexpr std::array grammars{
    Grammar{"done", &Reader::closing<Closing::Done>, "done"},
    Grammar{"end", &Reader::closing<Closing::End>, "end"},
    Grammar{"run", &Reader::closing<Closing::Run>, "run"},
    Grammar{
        "sheet", &Reader::sheet,
        "sheet elves: move 1 to C4 # claim C4, or: sheet elves: no orders, or: sheet elves: none",
        true},
    Grammar{"table", &Reader::table,
            "table temple cost 300, or: table from turn 4: woods income 45", true},
    Grammar{"enter", &Reader::enter, "enter stygians, or: enter stygians in C4"},
    Grammar{"leave", &Reader::leave, "leave elves"},
    Grammar{"deadline", &Reader::deadline, "deadline 2027-01-31 20:00 +01:00, or: deadline none"},
    Grammar{"option", &Reader::option, "option rivers on"},
    Grammar{"muster", &Reader::muster,
            "muster elves: Archers, 8 models, cost 20; Hero, individual, cost 70"},
    Grammar{"spy", &Reader::agent<SpyOrder>, "spy for elves in C4"},
    Grammar{"choose", &Reader::choose, "choose ambush"},
    Grammar{"roll", &Reader::roll, "roll, or: roll 3 5, or for a meeting: roll 12 7 in C4"},
    Grammar{"split", &Reader::splitArmy, "split elves 1: Archers, Champion"},
    Grammar{"move", &Reader::move, "move elves 1 to C4"},
    Grammar{"join", &Reader::join, "join elves 1 and 2"},
    Grammar{"fight", &Reader::meet<MeetingOrder::Verb::Fight>, "fight in C4"},
    Grammar{"withdraw", &Reader::meet<MeetingOrder::Verb::Withdraw>, "withdraw from C4"},
    Grammar{"shelter", &Reader::meet<MeetingOrder::Verb::Shelter>, "shelter in C4"},
    Grammar{"assault", &Reader::meet<MeetingOrder::Verb::Assault>, "assault C4"},
    Grammar{"contest", &Reader::meet<MeetingOrder::Verb::Contest>, "contest C4"},
    Grammar{"raid", &Reader::works<ImprovementOrder::Verb::Raid>, "raid temple in C4"},
    Grammar{"destroy", &Reader::works<ImprovementOrder::Verb::Destroy>, "destroy market in C4"},
    Grammar{"build", &Reader::works<ImprovementOrder::Verb::Build>, "build roads in C4"},
    Grammar{"retreat", &Reader::retreat, "retreat from C4 to C5"},
    Grammar{"result", &Reader::result,
            "result C4: elves win; elves: Archers, lost 3; dwarves: Axemen, lost 2, standard lost. "
            "Other outcomes: elves break off | draw | 350 through"},
    Grammar{"claim", &Reader::claim, "claim C4"},
    Grammar{"explore", &Reader::explore, "explore C4"},
    Grammar{"keep", &Reader::keep, "keep 9"},
    Grammar{"recruit", &Reader::recruit,
            "recruit elves 1: Archers, 8 models, cost 20, or for a new army: recruit in C4: "
            "Archers, 8 models, cost 20"},
    Grammar{"replace", &Reader::replace, "replace elves: Archers, 3 models, standard"},
    Grammar{"temple", &Reader::temple, "temple elves: Archers, standard"},
    Grammar{"train", &Reader::train,
            "train elves: Archers, MW 2, LD 1, or: train elves: Archers, ability Eagle eye"},
    Grammar{"study", &Reader::study, "study elves: Wizard, Lightning 20"},
    Grammar{"give", &Reader::give, "give elves: Champion, Keen Blade"},
    Grammar{"hire", &Reader::agent<HireOrder>, "hire spy for elves in C4"},
    Grammar{"player", &Reader::seat, "player elves Alice", true},
    Grammar{"note", &Reader::note, "note TEXT", true},
    Grammar{"ruling", &Reader::ruling,
            "ruling CHANGE because TEXT. The change is like one of these: points elves +50 | "
            "holder C4 elves | "
            "terrain C4 woods | add mine in C4 | remove temple in C4 | move elves 1 to C4 | "
            "disband elves 1 | "
            "roster elves 1: UNITS | army elves in C4: UNITS | spies elves in C4 2 | item add "
            "elves: Keen Blade | explored C4 no | entrance C4 yes | bonus C4 20",
            true},
};

} // namespace

Order parseOrder(const Scenario& scenario, std::string_view text) {
    if (const Grammar* grammar = grammarOf(grammars, text)) {
        return grammar->parse(scenario, text);
    }
    refuseVerb(firstWord(withoutComment(text)).word, "Chronopia", verbsOf(grammars));
}

} // namespace thorns::chronopia
