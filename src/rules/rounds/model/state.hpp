#pragma once

#include "core/campaign/date.hpp"
#include "rules/field_of_glory/model/arrangements.hpp"
#include "rules/field_of_glory/model/board.hpp"
#include "rules/field_of_glory/model/duel.hpp"
#include "rules/field_of_glory/model/map_type.hpp"

#include <memory>

namespace thorns::rounds {

using namespace field_of_glory;

/// The two sides of a battle, as its score and its verdict know them.
inline constexpr Faction attacking = Faction::First;
inline constexpr Faction defending = Faction::Second;

struct Combatant {
    Faction faction{};
    /// Empty until somebody is named.
    std::string player{};
    /// That of the player, which differs for a stand-in. It is Neutral for a guest.
    Faction playsFor{};
    /// One that was typed for this battle.
    std::string army{};
};

struct Battle {
    /// Counts from 1 in each round.
    int number = 0;
    Attack attack;
    PerSide<Combatant> sides;
    Battlefield field;
    /// Why the attack needed no Road.
    std::string reason{};
    std::optional<Decision> result{};
    /// The days on which the attack and the result were entered.
    std::optional<Date> declared{};
    std::optional<Date> decided{};

    /// Nothing for a draw, or until the result is in.
    [[nodiscard]] std::optional<Faction> victor() const {
        return result && result->verdict.victor
                   ? std::optional(sides[*result->verdict.victor].faction)
                   : std::nullopt;
    }
    [[nodiscard]] bool isCapture() const { return result && result->verdict.victor == attacking; }
};

[[nodiscard]] inline Duel duelOf(const Board& board, const Battle& battle) {
    return {board,
            {{battle.sides[attacking].faction, battle.sides[defending].faction}},
            attacking,
            {{battle.sides[attacking].player, battle.sides[defending].player}}};
}

/// No order is played in Closed, which is the moment that a round ends with.
enum class Phase : std::uint8_t { Order, Declare, Battles, Closed, Over };
inline constexpr std::array<const char*, 5> phaseWords{"order", "declare", "battles", "closed",
                                                       "over"};

inline constexpr int greatestCount = 1'000'000'000;

struct State {
    std::shared_ptr<const Board> board;
    /// Shared between moments, as the battles are. Its records reach to the last round's close.
    std::shared_ptr<const Arrangements> arrangements;
    Owners held;
    int round = 1;
    Phase phase = Phase::Order;
    std::vector<Faction> order{};
    /// An entry for each attack that is still to be declared, the next one first.
    std::vector<Faction> toDeclare{};
    std::vector<Faction> passed{};
    std::vector<std::shared_ptr<const Battle>> battles{};
    /// Of a team, whoever gets its next battle.
    PerFaction<std::string> players{};
    PerFaction<std::array<int, mostCounters>> counters{};
    std::optional<Due> deadline{};
    Wait deadlineFor = Wait::Result;
    /// One that was typed stands. The usual one moves with each attack.
    bool deadlineIsUsual = false;
    /// What the last round's attackers and defenders inflicted, added up. Open dice depend on it.
    std::optional<Score> lastScores{};

    [[nodiscard]] const Arrangements& arranged() const { return *arrangements; }
    [[nodiscard]] const RoundRules& rules() const { return *board->scenario().rounds; }
    [[nodiscard]] std::optional<Faction> toAct() const {
        return phase == Phase::Declare ? std::optional(toDeclare.front()) : std::nullopt;
    }
    /// Null unless it is a target in this round.
    [[nodiscard]] const Battle* battleFor(StrongholdId target) const {
        const auto found =
            std::ranges::find(battles, target, [](const auto& it) { return it->attack.target; });
        return found == battles.end() ? nullptr : found->get();
    }
    /// Those that await their result.
    [[nodiscard]] std::vector<const Battle*> openBattles() const {
        std::vector<const Battle*> open;
        for (const auto& battle : battles) {
            if (!battle->result) {
                open.push_back(battle.get());
            }
        }
        return open;
    }
};

/// A line of the log that is no battle.
struct Remark {
    enum class Kind : std::uint8_t { Note, Link, Event, Player };
    static constexpr std::array<const char*, 4> kindWords{"note", "link", "event", "player"};

    Kind kind{};
    /// The battle that it stands under, or number 0 for its round.
    BattleKey place;
    /// For a Player, the name.
    std::string text;
    /// For a Player, what they take over.
    Faction faction{};
};

} // namespace thorns::rounds
