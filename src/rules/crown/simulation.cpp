#include "rules/crown/simulation.hpp"

#include "rules/crown/greedy.hpp"
#include "rules/crown/sequence.hpp"

namespace thorns::crown {
namespace {

/// Results that players posted in Field of Glory II campaigns and leagues: higher, lower.
constexpr std::array<std::array<int, 2>, 19> observedScores{{{61, 53},
                                                             {45, 20},
                                                             {60, 54},
                                                             {41, 15},
                                                             {49, 12},
                                                             {44, 17},
                                                             {66, 51},
                                                             {42, 5},
                                                             {55, 19},
                                                             {48, 16},
                                                             {40, 34},
                                                             {50, 21},
                                                             {61, 40},
                                                             {53, 24},
                                                             {56, 50},
                                                             {54, 14},
                                                             {41, 16},
                                                             {41, 14},
                                                             {60, 36}}};

StrongholdId memberAt(StrongholdSet set, int place) {
    return *std::next(set.begin(), place);
}

class PlayOut {
public:
    PlayOut(const State& state, const ForecastRequest& request)
        : board_(state.board), start_(state.position), greedy_(*board_), edge_(request.edge) {
        for (const Faction faction : factions) {
            isGreedy_[faction] =
                request.policies[static_cast<std::size_t>(faction)] == Policy::Greedy;
        }
    }

    std::size_t operator()(std::uint64_t bits) const {
        const Board& board = *board_;
        Chance chance(bits);
        for (Position position = start_;;) {
            if (const auto* prize = position.in<PrizePhase>()) {
                const StrongholdSet choices = prizeChoices(board, position);
                position = afterTaking(board, position,
                                       isGreedy_[prize->victor]
                                           ? greedy_.choice(position)
                                           : memberAt(choices, chance.below(choices.size())));
            } else if (const auto* turn = position.in<AttackPhase>()) {
                position = afterTurn(position, turn->attacker, chance);
            } else if (position.in<BattlePhase>() != nullptr) {
                position = afterFighting(position, chance);
            } else if (const auto* over = position.in<OverPhase>()) {
                return over->outcome.winner ? static_cast<std::size_t>(*over->outcome.winner)
                                            : factions.size();
            } else {
                position = withFirstAttacker(position, static_cast<Faction>(chance.below(2)));
            }
        }
    }

private:
    [[nodiscard]] Position afterTurn(const Position& position, Faction attacker,
                                     Chance& chance) const {
        if (!isGreedy_[attacker]) {
            return afterAttack(position, anyAttack(position.held, attacker, chance));
        }
        return greedy_.passes(position)
                   ? afterPass(*board_, position)
                   : afterAttack(position, greedy_.attack(position.held, attacker));
    }

    /// Every legal pair of source and target is as likely as any other.
    [[nodiscard]] Attack anyAttack(const Holdings& held, Faction attacker, Chance& chance) const {
        int place = chance.below(frontLength(*board_, held));
        for (auto target = targetsOf(*board_, held, attacker).begin();; ++target) {
            const StrongholdSet sources = sourcesFor(*board_, held, *target);
            if (place < sources.size()) {
                return {*target, memberAt(sources, place)};
            }
            place -= sources.size();
        }
    }

    [[nodiscard]] Position afterFighting(const Position& position, Chance& chance) const {
        const auto [higher, lower] =
            observedScores[static_cast<std::size_t>(chance.below(int{observedScores.size()}))];
        const Faction better = chance.below(100) < edge_ ? Faction::First : Faction::Second;
        const Verdict verdict = judge(board_->scenario().rout, Score::of(better, higher, lower));
        return afterBattle(*board_, position, verdict.victor, higher - lower);
    }

    std::shared_ptr<const Board> board_;
    Position start_;
    Greedy greedy_;
    PerFaction<bool> isGreedy_;
    int edge_;
};

std::vector<Line> assumptionsOf(const Board& board, const ForecastRequest& request) {
    const auto manner = [](Policy policy) {
        return policy == Policy::Greedy ? "greedily, for Shields and the way to the enemy's capital"
                                        : "at random";
    };
    const Line first = typed(board[Faction::First].name);
    const Line second = typed(board[Faction::Second].name);
    const auto [firstPolicy, secondPolicy] = request.policies;
    const bool firstStronger = request.edge > ForecastRequest::even;
    std::vector<Line> lines{
        "Each battle ends as one of " + std::to_string(observedScores.size()) +
            " results that Field of Glory II players have posted. Allies and map types make no "
            "difference.",
        request.edge == ForecastRequest::even
            ? Line("The players are evenly matched.")
            : (firstStronger ? first : second) + " does better in " +
                  std::to_string(firstStronger ? request.edge : 100 - request.edge) +
                  "% of the battles.",
        firstPolicy == secondPolicy
            ? "Both choose attacks and Prizes " + Line(manner(firstPolicy)) + "."
            : first + " chooses " + manner(firstPolicy) + ". " + second + " chooses " +
                  manner(secondPolicy) + "."};
    if (board.scenario().options.mayPass) {
        lines.emplace_back(
            "A greedy player passes only to win at once, and a random one never does.");
    }
    return lines;
}

} // namespace

Simulator simulatorOf(const State& state, const ForecastRequest& request) {
    return {{}, PlayOut(state, request), assumptionsOf(*state.board, request)};
}

} // namespace thorns::crown
