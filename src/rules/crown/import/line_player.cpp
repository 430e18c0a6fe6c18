#include "rules/crown/import/line_player.hpp"

#include "core/drawing/drawing.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/crown_game.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/field_of_glory/orders/names.hpp"

#include <algorithm>

namespace thorns::crown {

const State& LinePlayer::state() const {
    return asCrown(result_.campaign.game()).state();
}

void LinePlayer::say(Finding::Kind kind, std::string text) {
    result_.findings.push_back({kind, line_, std::move(text)});
}

void LinePlayer::play(int line, const Order& order, std::optional<Date> day) {
    try {
        result_.campaign.setToday(day);
        result_.campaign.play(formatOrder(board(), order));
    } catch (const Refusal& refusal) {
        throw Stop{line, refusal.what(), {}};
    }
}

bool LinePlayer::couldDeclare(const LoggedBattle& battle) const {
    ThreadImport trial{result_.campaign, {}, {}, 0, false};
    LinePlayer ahead(trial, agreed_);
    ahead.battle_ = battle_;
    try {
        ahead.finishBattle();
        ahead.declare(0, battle);
        return true;
    } catch (const Stop&) {
        return false;
    }
}

Attack LinePlayer::attackOf(const LoggedBattle& battle) {
    const Holdings held = state().position.held;
    const StrongholdId target = battle.route.target;
    if (!battle.route.source) {
        if (const std::optional<std::string> objection = whyNotTarget(state(), target)) {
            throw Stop{line_, *objection, {}};
        }
        const StrongholdSet sources = sourcesFor(board(), held, target);
        if (sources.size() > 1) {
            throw Stop{line_,
                       "It does not say where the attack comes from: " +
                           inWords(board().names(sources), "or") + ".",
                       {}};
        }
        return {target, *sources.begin()};
    }
    const Attack attack{target, *battle.route.source};
    const std::optional<std::string> objection = whyNotAttack(state(), attack);
    if (objection && held[battle.attacker].contains(attack.source) &&
        !held[battle.attacker].contains(target)) {
        needRoad(target, {attack.source}, *objection);
    }
    return attack;
}

void LinePlayer::declare(int line, const LoggedBattle& battle) {
    if (state().battleUnderWay()) {
        throw Stop{line,
                   "It declares an attack, but the battle of line " + std::to_string(line_) +
                       " has no result.",
                   {}};
    }
    line_ = line;
    if (state().position.in<InitiativePhase>() != nullptr) {
        play(line, FirstOrder{battle.attacker});
        say(Finding::Kind::Note,
            "Shields are level, and " + board()[battle.attacker].name + " is taken to go first.");
    }
    if (factionToAct(state().position) != battle.attacker) {
        const bool over = state().position.in<OverPhase>() != nullptr;
        throw Stop{line,
                   board()[battle.attacker].name + " attacks, but by the rules " +
                       (over ? "the campaign is over. "
                             : "it is not " + board()[battle.attacker].name + "'s turn. ") +
                       whatComesNext(state()).plain(),
                   {}};
    }
    const Attack attack = attackOf(battle);

    play(line, AttackOrder{attack}, battle.declared);
    battle_ = battle;
    checkAllies();
    for (const std::string& doubt : battle.doubts) {
        say(Finding::Kind::Disagreement, doubt);
    }
    if (const auto* named = battle.field ? std::get_if<TerrainOrder>(&*battle.field) : nullptr;
        state().battle->field.source == Battlefield::Source::Fixed &&
        (!battle.field || (named != nullptr && named->asLogged))) {
        return;
    }
    if (battle.field) {
        play(line, *battle.field);
    } else if (battle.result) {
        play(line, TerrainOrder{});
        say(Finding::Kind::Note, "It names no map type, so none is recorded.");
    } else {
        say(Finding::Kind::Note, "It names no map type, so one is rolled: " +
                                     mapTypeName(state().battle->field).plain() + ".");
    }
}

void LinePlayer::revise(int line, const LoggedBattle& battle) {
    line_ = line;
    if (state().position.in<BattlePhase>() != nullptr && battle.field &&
        (!battle_ || battle.field != battle_->field)) {
        play(line, *battle.field);
    }
    battle_ = battle;
}

void LinePlayer::checkAllies() {
    for (const auto& [faction, name] : battle_->allies) {
        const StrongholdSet held = state().position.held[faction];
        const std::optional<AllyId> ally = allyOf(board(), held);
        if (battle_->alliesStand) {
            play(line_, AlliesOrder{faction, findAlly(board(), name)});
        } else if (ally ? !nearestName(name, {board()[*ally].name}) : !name.empty()) {
            say(Finding::Kind::Disagreement,
                "It has " + board()[faction].name + (name.empty() ? " without" : " with " + name) +
                    " allies. By the rules " + board()[faction].name + " is " +
                    alliesPhrase(board(), held).plain() + " (" +
                    allyTallyText(board(), held).plain() + "), and new posts will say so.");
        }
    }
}

void LinePlayer::namePlayers() {
    for (const Faction faction : bothSides) {
        const std::string& player =
            faction == battle_->attacker ? battle_->player : battle_->defender;
        if (player.empty() || folded(player) == folded(state().players[faction])) {
            continue;
        }
        // The post gives only today's team, which is named after the log.
        if (hasTeams_) {
            play(line_, TeamOrder{faction, {player}});
        } else {
            say(Finding::Kind::Note,
                board()[faction].name + " is played by " + player + " from here on.");
            play(line_, PlayerOrder{faction, player});
        }
    }
}

void LinePlayer::playResult() {
    // Only now, since a line under the battle may have named a new player already.
    namePlayers();
    if (!battle_->result) {
        return;
    }
    Order order = *battle_->result;
    if (auto* ruling = std::get_if<RuleOrder>(&order);
        ruling != nullptr && ruling->reason.empty()) {
        ruling->reason = "as logged on the forum";
        say(Finding::Kind::Note, "It is entered as a ruling, since it was not fought to a score.");
    }
    std::visit(
        [this](auto& it) {
            if constexpr (requires { it.keptPrize; }) {
                it.keptPrize = battle_->keptPrize;
            }
        },
        order);
    play(line_, order, battle_->decided);
    const BattleResult& result = *state().battle->result;
    if (result.prize && battle_->margin.value_or(result.prize->lead) != result.prize->lead) {
        say(Finding::Kind::Disagreement,
            "It says +" + std::to_string(*battle_->margin) + ", but the score gives +" +
                std::to_string(result.prize->lead) + ". The score stands.");
    }
    if (!result.prize && !battle_->gains.empty()) {
        throw Stop{line_, "It names gains, but nothing is gained in a draw.", {}};
    }
    if (result.prize &&
        std::ranges::find(battle_->gains, result.prize->first) == battle_->gains.end()) {
        say(Finding::Kind::Disagreement,
            "It does not name " + board()[result.prize->first].name +
                " as gained, but the victor of this battle always gains it.");
    }
}

void LinePlayer::playUpTo(std::optional<StrongholdId> gain) {
    if (!battle_) {
        return;
    }
    if (!state().battle->result) {
        playResult();
    }
    while (state().battle->result && (!gain || state().battle->result->gains.back() != *gain)) {
        std::vector<StrongholdId> wanted = battle_->gains;
        const std::vector<StrongholdId>& gained = state().battle->result->gains;
        std::erase_if(
            wanted, [&](StrongholdId id) { return std::ranges::find(gained, id) != gained.end(); });
        if (wanted.empty()) {
            return;
        }
        takeOneOf(wanted);
    }
}

void LinePlayer::takeOneOf(const std::vector<StrongholdId>& wanted) {
    // Logs do not always give the gains in the order of their taking.
    for (const StrongholdId id : wanted) {
        if (!whyNotTake(state(), id)) {
            play(line_, TakeOrder{{id}});
            return;
        }
    }
    const Battle& battle = *state().battle;
    const Faction victor = *battle.result->verdict.victor;
    const Shields total = battle.result->prize->total();
    StrongholdSet all;
    for (const StrongholdId id : battle_->gains) {
        if (battle.before[victor].contains(id)) {
            throw Stop{line_,
                       "It names " + board()[id].name + " as gained, but " + board()[victor].name +
                           " already holds it.",
                       {}};
        }
        all.insert(id);
    }
    all.insert(battle.result->prize->first);
    if (board().shields(all) > total) {
        throw Stop{line_,
                   inWords(board().names(all)) + " come to " + inShields(board().shields(all)) +
                       ", but the Prize is " + std::to_string(total.count) + ": " +
                       prizeArithmetic(board(), victor, *battle.result->prize),
                   {}};
    }
    const std::vector<StrongholdId> chain = prizeChain(battle);
    const std::string reason = board()[wanted.front()].name +
                               " is gained, but no Road joins it to " +
                               inWords(board().names(chain), "or") + ".";
    // The Prize may have closed for want of this Road, so the Road goes in before the step that
    // closed it.
    if (state().position.in<PrizePhase>() == nullptr) {
        const Order closing = asCrown(result_.campaign.game()).lastMove()->order;
        const Campaign closed = result_.campaign;
        result_.campaign.undo();
        try {
            needRoad(wanted.front(), chain, reason);
        } catch (const Stop&) {
            result_.campaign = closed;
            throw;
        }
        play(line_, closing);
    } else {
        needRoad(wanted.front(), chain, reason);
    }
    play(line_, TakeOrder{{wanted.front()}});
}

void LinePlayer::needRoad(StrongholdId to, std::vector<StrongholdId> from,
                          const std::string& reason) {
    std::ranges::stable_sort(
        from, {}, [&](StrongholdId id) { return distance(board()[id].at, board()[to].at); });
    Stop stop{line_, reason, {}};
    for (const StrongholdId end : from) {
        const RoadOrder order{{true, end, to}};
        const std::string road = "Road between " + roadEnds(board(), order.change).plain();
        stop.remedies.push_back({formatOrder(board(), order), "Add a " + road});
        if (std::ranges::find(agreed_, stop.remedies.back().order) != agreed_.end()) {
            play(line_, order);
            say(Finding::Kind::Note, "A " + road + " is added.");
            return;
        }
    }
    throw Stop(std::move(stop));
}

void LinePlayer::finishBattle() {
    playUpTo(std::nullopt);
    if (battle_ && state().position.in<PrizePhase>() != nullptr && !battle_->stillChoosing) {
        const Shields left = state().position.in<PrizePhase>()->left;
        play(line_, DoneOrder{});
        say(Finding::Kind::Note,
            "The Prize closes with " + inShields(left) + " unspent, though more could be taken.");
    }
    if (!state().battleUnderWay()) {
        battle_.reset();
    }
}

} // namespace thorns::crown
