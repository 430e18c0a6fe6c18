#include "rules/rounds/play/fighters.hpp"

#include "core/text/matching.hpp"

#include <map>

namespace thorns::rounds {
namespace {

bool isAmong(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::count(names, foldedLatin(name), foldedLatin) > 0;
}

int battlesFoughtBy(const State& state, const Combatant& player) {
    int fought = 0;
    const auto isSame = [&](Faction faction, const std::string& name) {
        return faction == player.playsFor && foldedLatin(name) == foldedLatin(player.player);
    };
    for (const PlayerRecord& record : state.arranged().earlierRecords) {
        fought += isSame(record.faction, record.name) ? record.played() : 0;
    }
    for (const auto& battle : state.battles) {
        for (const Combatant& side : battle->sides.values) {
            fought += isSame(side.playsFor, side.player) ? 1 : 0;
        }
    }
    return fought;
}

} // namespace

std::vector<std::string> playersOf(const State& state, Faction faction) {
    const std::vector<std::string>& team = state.arranged().teams[faction];
    return team.empty() && !state.players[faction].empty() ? std::vector{state.players[faction]}
                                                           : team;
}

std::vector<Combatant> standInsAgainst(const State& state, Faction attacker) {
    const std::vector<std::string> attackers = playersOf(state, attacker);
    std::multimap<int, Combatant> byBattles;
    for (const Faction faction : state.board->factions()) {
        for (const std::string& name : playersOf(state, faction)) {
            if (const Combatant standIn{Faction::Neutral, name, faction};
                !isAmong(attackers, name)) {
                byBattles.emplace(battlesFoughtBy(state, standIn), standIn);
            }
        }
    }
    std::vector<Combatant> all;
    for (auto& [fought, standIn] : byBattles) {
        all.push_back(std::move(standIn));
    }
    return all;
}

Combatant takeTurnToFight(State& state, Faction faction, Faction attacker) {
    if (faction == Faction::Neutral) {
        const std::vector<Combatant> all = standInsAgainst(state, attacker);
        return all.empty() ? Combatant{faction, {}, faction} : all.front();
    }
    Combatant fighter{faction, state.players[faction], faction};
    if (const std::vector<std::string>& team = state.arranged().teams[faction]; !team.empty()) {
        state.players[faction] = nextInTeam(team, fighter.player);
    }
    return fighter;
}

void replaceThoseWhoLeft(State& state) {
    for (std::shared_ptr<const Battle>& place : state.battles) {
        for (const Faction side : bothSides) {
            const Combatant was = place->sides[side];
            const bool isGuest = was.playsFor == Faction::Neutral && !was.player.empty();
            if (!place->result && !isGuest &&
                !isAmong(playersOf(state, was.playsFor), was.player)) {
                Battle battle = *place;
                battle.sides[side] =
                    takeTurnToFight(state, was.faction, battle.sides[attacking].faction);
                battle.sides[side].army = was.army;
                place = std::make_shared<const Battle>(std::move(battle));
            }
        }
    }
}

std::string armyOf(const Board& board, const Battle& battle, Faction side) {
    const Combatant& combatant = battle.sides[side];
    if (!combatant.army.empty()) {
        return combatant.army;
    }
    return combatant.faction == Faction::Neutral ? board[battle.attack.target].army
                                                 : board[combatant.faction].army;
}

} // namespace thorns::rounds
