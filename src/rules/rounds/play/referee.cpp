#include "rules/rounds/play/referee.hpp"

#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/rounds/model/standings.hpp"
#include "rules/rounds/play/fighters.hpp"
#include "rules/rounds/play/objections.hpp"
#include "rules/rounds/play/sequence.hpp"

#include <utility>

namespace thorns::rounds {
namespace {

class RoundsReferee {
public:
    RoundsReferee(const State& state, Dice& dice, const Calendar& calendar)
        : applied_{state}, state_(applied_.state), board_(*state.board), dice_(dice),
          calendar_(calendar) {}

    Applied finish() {
        findNextToDeclare(state_);
        return std::move(applied_);
    }

    void operator()(const SequenceOrder& order) {
        refuseIfAny(whyNoNewOrder(state_));
        const bool isByLot = order.factions.empty();
        const std::vector<Faction> factions = isByLot ? lot() : checkedSequence(order.factions);
        if (isByLot || state_.phase != Phase::Order) {
            log(isByLot ? "The order was drawn by lot." : "The organiser set the order.");
        }
        beginDeclaring(state_, factions);
    }

    void operator()(const AttackOrder& order) {
        refuseIfAny(whyNotAttack(state_, order.attack, order.reason.empty()));
        const Faction attacker = *state_.toAct();
        const int number = static_cast<int>(state_.battles.size()) + 1;
        Battle battle{
            number,
            order.attack,
            {},
            battlefieldFor(board_.scenario(), order.attack.target, dice_, wordsForDice(number)),
            order.reason};
        battle.sides[attacking] = takeTurnToFight(state_, attacker, attacker);
        battle.sides[defending] =
            takeTurnToFight(state_, ownerOf(state_.held, order.attack.target), attacker);
        battle.declared = calendar_.today;
        state_.battles.push_back(std::make_shared<const Battle>(std::move(battle)));
        state_.toDeclare.erase(state_.toDeclare.begin());
        endWaitForAttack();
        giveUsualDeadline();
    }

    void operator()(const PassOrder& /*order*/) {
        refuseIfAny(whyNoAttack(state_));
        state_.passed.push_back(*state_.toAct());
        log(board_[*state_.toAct()].name + " passes.");
        endWaitForAttack();
    }

    void operator()(const ResultOrder& order) {
        Battle& battle = changed(order.target);
        battle.result =
            decisionByScore(duelOf(board_, battle), Score::of(sideOf(board_, battle, order.faction),
                                                              order.numbers[0], order.numbers[1]));
        battle.decided = calendar_.today;
    }

    void operator()(const RuleOrder& order) {
        Battle& battle = changed(order.target);
        battle.result = decisionByRuling(
            duelOf(board_, battle),
            order.victor ? std::optional(sideOf(board_, battle, *order.victor)) : std::nullopt,
            order.numbers, order.reason);
        battle.decided = calendar_.today;
    }

    void operator()(const ReportOrder& /*order*/) {}

    void operator()(const FighterOrder& order) {
        Battle& battle = changed(order.target);
        const Faction faction = order.field.faction;
        Combatant& side = battle.sides[sideOf(board_, battle, faction)];
        if (faction == Faction::Neutral) {
            const Combatant standIn = standInNamed(battle, order.field.name);
            side = {faction, standIn.player, standIn.playsFor, side.army};
            return;
        }
        side.player = memberNamed(board_, state_.arranged(), order.field);
        const bool isLatest = std::ranges::none_of(state_.battles, [&](const auto& it) {
            return it->number > battle.number &&
                   std::ranges::count(it->sides.values, faction, &Combatant::faction) > 0;
        });
        if (isLatest) {
            state_.players[faction] = nextInTeam(state_.arranged().teams[faction], side.player);
        }
    }

    void operator()(const TerrainOrder& order) {
        changed(order.target).field = {order.name, Battlefield::Source::Named};
    }

    void operator()(const ArmyOrder& order) {
        Battle& battle = changed(order.target);
        battle.sides[sideOf(board_, battle, order.faction)].army = order.name;
    }

    void operator()(const CountOrder& order) {
        int& count = state_.counters[real(order.faction)][order.counter];
        const std::string& name = board_.scenario().counters[order.counter];
        if (order.change == 0 || std::abs(std::int64_t{count} + order.change) > greatestCount) {
            throw Refusal(order.change == 0
                              ? "A change of 0 leaves " + name + " as it is."
                              : name + " cannot pass " + grouped(greatestCount) + ".");
        }
        count += order.change;
        log(board_[order.faction].name + ": " + name + " " + withSign(order.change) + ", now " +
            std::to_string(count) + " (" + order.reason + ").");
    }

    void operator()(const PlayerOrder& order) {
        if (state_.phase != Phase::Order && !state_.players[real(order.faction)].empty()) {
            applied_.remark = {Remark::Kind::Player, {state_.round, 0}, order.name, order.faction};
        }
        rearranged().teams[real(order.faction)].clear();
        state_.players[order.faction] = order.name;
        replaceThoseWhoLeft(state_);
    }

    void operator()(const TeamOrder& order) {
        const bool goesOn = !state_.arranged().teams[real(order.faction)].empty();
        Arrangements& arranged = rearranged();
        arranged.teams[order.faction] = order.names;
        arranged.hasHadTeams = true;
        const auto next = findByName(order.names, state_.players[order.faction], std::identity{});
        state_.players[order.faction] =
            goesOn && next != order.names.end() ? *next : order.names.front();
        replaceThoseWhoLeft(state_);
    }

    void operator()(const FieldOrder& order) {
        state_.players[real(order.faction)] = memberNamed(board_, state_.arranged(), order);
    }

    void operator()(const NoteOrder& order) {
        applied_.remark = {Remark::Kind::Note, *order.battle, order.text};
    }

    void operator()(const LinkOrder& order) {
        applied_.remark = {Remark::Kind::Link, *order.battle, order.address};
    }

    void operator()(const SetOrder& order) { rearranged()[order.setting] = order.text; }

    void operator()(const DeadlineOrder& order) {
        refuseIfOver();
        if (order.wait == Wait::Prize) {
            throw Refusal(
                "This game has no Prizes. A deadline is for the results, or for the attack.");
        }
        refuseIfAny(order.wait == Wait::Attack ? whyNoAttack(state_) : std::nullopt);
        state_.deadline = order.date ? std::optional(Due{*order.date, order.time}) : std::nullopt;
        state_.deadlineFor = order.wait;
        state_.deadlineIsUsual = false;
    }

    void operator()(const UsualLengthOrder& order) {
        calendar_.check(order.length ? order.length->time : std::nullopt);
        rearranged().usualLength = order.length;
        if (!state_.deadline && !state_.openBattles().empty()) {
            giveUsualDeadline();
        }
    }

    void operator()(const GiveOrder& order) {
        refuseIfOver();
        const std::string& name = board_[order.stronghold].name;
        const Faction owner = ownerOf(state_.held, order.stronghold);
        if (owner == order.to) {
            throw Refusal(board_[owner].name + " already holds " + name + ".");
        }
        refuseIfInUse(name + " cannot be handed over", [&](const Battle& it) {
            return it.attack.target == order.stronghold || it.attack.source == order.stronghold;
        });
        state_.held[owner].erase(order.stronghold);
        state_.held[order.to].insert(order.stronghold);
        if (factionsIn(state_).empty()) {
            throw Refusal(name + " is the last Stronghold that any faction holds.");
        }
        if (order.to != Faction::Neutral && state_.phase != Phase::Order &&
            std::ranges::count(state_.order, order.to) == 0) {
            state_.order.push_back(order.to); // it was out, and attacks again in the next round
        }
        log(name +
            (order.to == Faction::Neutral ? " is made neutral"
                                          : " is handed over to " + board_[order.to].name) +
            " (" + order.reason + ").");
    }

    void operator()(const RoadOrder& order) {
        const Road road{order.change.from, order.change.to};
        refuseIfInUse("That Road cannot be removed", [&](const Battle& it) {
            return !order.change.added && it.reason.empty() &&
                   road.joins(it.attack.source, it.attack.target);
        });
        state_.board = std::make_shared<const Board>(board_.with(order.change));
        log((order.change.added ? "Road added: " : "Road removed: ") +
            roadChangeText(board_, order.change).plain());
    }

    void operator()(const StrongholdOrder& order) {
        if (std::holds_alternative<Shields>(order.change.to)) {
            refuseIfOver();
        }
        state_.board = std::make_shared<const Board>(board_.with(order.change));
        log(strongholdChangeLabel(order.change) + ": " +
            strongholdChangeText(order.change, board_[order.change.id].name).plain());
    }

private:
    void log(std::string text) {
        applied_.remark = {Remark::Kind::Event, {state_.round, 0}, std::move(text)};
    }

    /// Earlier moments keep the battle that they had.
    Battle& changed(StrongholdId target) {
        const auto copy = std::make_shared<Battle>(battleIn(state_, target));
        state_.battles[static_cast<std::size_t>(copy->number - 1)] = copy;
        return *copy;
    }

    Arrangements& rearranged() {
        const auto copy = std::make_shared<Arrangements>(state_.arranged());
        state_.arrangements = copy;
        return *copy;
    }

    static Faction real(Faction faction) {
        if (faction == Faction::Neutral) {
            throw Refusal("The neutrals are no faction. To choose a stand-in, write: field in "
                          "TARGET neutral NAME.");
        }
        return faction;
    }

    void refuseIfOver() const {
        refuseIfAny(state_.phase == Phase::Over ? whyNoAttack(state_) : std::nullopt);
    }

    template <class Uses>
    void refuseIfInUse(const std::string& what, Uses uses) const {
        for (const auto& battle : state_.battles) {
            if (uses(*battle)) {
                throw Refusal(what + " until the round closes, because of the attack on " +
                              attackRoute(board_, battle->attack).plain() + ".");
            }
        }
    }

    std::vector<Faction> lot() {
        std::vector<Faction> factions = factionsIn(state_);
        for (std::size_t left = factions.size(); left > 1; --left) {
            const int face = dice_.roll(static_cast<int>(left));
            std::swap(factions[left - 1], factions[static_cast<std::size_t>(face - 1)]);
        }
        return factions;
    }

    [[nodiscard]] std::vector<Faction> checkedSequence(std::vector<Faction> factions) const {
        for (const Faction faction : factions) {
            if (state_.held[real(faction)].empty()) {
                throw Refusal(board_[faction].name + " is out, and so has no place in the order.");
            }
        }
        for (const Faction faction : factionsIn(state_)) {
            if (const auto times = std::ranges::count(factions, faction); times != 1) {
                throw Refusal(board_[faction].name + (times == 0 ? " is missing from the order."
                                                                 : " is in the order twice."));
            }
        }
        return factions;
    }

    /// Anybody outside the campaign can stand in too.
    [[nodiscard]] Combatant standInNamed(const Battle& battle, const std::string& name) const {
        const Faction attacker = battle.sides[attacking].faction;
        const std::vector<std::string> attackers = playersOf(state_, attacker);
        if (findByName(attackers, name, std::identity{}) != attackers.end()) {
            throw Refusal(name + " plays for " + board_[attacker].name +
                          ", and so cannot stand in against that faction.");
        }
        const std::vector<Combatant> all = standInsAgainst(state_, attacker);
        const auto found = findByName(all, name, &Combatant::player);
        return found != all.end() ? *found : Combatant{Faction::Neutral, name, Faction::Neutral};
    }

    /// Nothing in them depends on the attack, and nobody knew the scores beforehand.
    [[nodiscard]] std::string wordsForDice(int number) const {
        const std::string words =
            "round " + std::to_string(state_.round) + " battle " + std::to_string(number);
        if (state_.lastScores) {
            return words + " after " + pairText(*state_.lastScores, attacking);
        }
        return calendar_.today ? words + " on " + isoDate(*calendar_.today) : words;
    }

    void endWaitForAttack() {
        if (std::exchange(state_.deadlineFor, Wait::Result) == Wait::Attack) {
            state_.deadline.reset();
        }
    }

    void giveUsualDeadline() {
        const std::optional<UsualLength>& usual = state_.arranged().usualLength;
        const bool isZoned =
            usual && usual->time && std::holds_alternative<ZonedTime>(*usual->time);
        // A step that a correction put in has no instant of its own.
        if (isZoned && calendar_.zones == nullptr && !calendar_.resolved) {
            return;
        }
        if (const std::optional<Due> due = usualDeadline(state_.arranged(), calendar_)) {
            applied_.due = isZoned ? due->instant() : std::nullopt;
            state_.deadlineIsUsual = state_.deadlineIsUsual || !state_.deadline;
            state_.deadline = state_.deadlineIsUsual ? due : state_.deadline;
        }
    }

    Applied applied_;
    State& state_;
    const Board& board_;
    Dice& dice_;
    const Calendar& calendar_;
};

} // namespace

Applied apply(const State& state, const Order& order, Dice& dice, const Calendar& calendar) {
    RoundsReferee referee(state, dice, calendar);
    std::visit(referee, order);
    return referee.finish();
}

} // namespace thorns::rounds
