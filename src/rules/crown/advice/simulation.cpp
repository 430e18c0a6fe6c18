#include "rules/crown/advice/simulation.hpp"

#include "rules/crown/advice/greedy.hpp"
#include "rules/crown/play/battle.hpp"
#include "rules/crown/play/sequence.hpp"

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

StrongholdId anyOf(StrongholdSet set, Chance& chance) {
    return *std::next(set.begin(), chance.below(set.size()));
}

class PlayOut {
public:
    PlayOut(const State& state, const ForecastRequest& request)
        : board_(state.board), start_(state.position), greedy_(*board_), edge_(request.edge) {
        for (const Faction faction : bothSides) {
            isGreedy_[faction] =
                request.policies[static_cast<std::size_t>(faction)] == Policy::Greedy;
        }
        std::ranges::transform(observedScores, isVictory_.begin(), [this](const auto& score) {
            return judge(board_->scenario().rout, Score::of(Faction::First, score[0], score[1]))
                .victor.has_value();
        });
    }

    std::size_t operator()(std::uint64_t bits) const {
        Chance chance(bits);
        for (Position position = start_;;) {
            if (const auto* turn = position.in<AttackPhase>()) {
                chooseAttack(position, turn->attacker, chance);
            }
            if (position.in<BattlePhase>() != nullptr) {
                fight(position, chance);
            }
            while (const auto* prize = position.in<PrizePhase>()) {
                takeStronghold(*board_, position,
                               isGreedy_[prize->victor]
                                   ? greedy_.choice(position)
                                   : anyOf(prizeChoices(*board_, position), chance));
            }
            if (position.in<InitiativePhase>() != nullptr) {
                position = withFirstAttacker(position, static_cast<Faction>(chance.below(2)));
            } else if (const auto* over = position.in<OverPhase>()) {
                return over->outcome.winner ? static_cast<std::size_t>(*over->outcome.winner)
                                            : bothSides.size();
            }
        }
    }

private:
    void chooseAttack(Position& position, Faction attacker, Chance& chance) const {
        if (isGreedy_[attacker] && greedy_.passes(position)) {
            position = afterPass(*board_, position);
        } else {
            position = afterAttack(position, isGreedy_[attacker]
                                                 ? greedy_.attack(position.held, attacker)
                                                 : anyAttack(position.held, attacker, chance));
        }
    }

    /// Every legal pair of source and target is as likely as any other.
    [[nodiscard]] Attack anyAttack(const Holdings& held, Faction attacker, Chance& chance) const {
        const StrongholdSet targets = targetsOf(*board_, held, attacker);
        const auto sourcesOf = [&](StrongholdId target) {
            return board_->neighbours(target) & held[attacker];
        };
        int pairs = 0;
        for (const StrongholdId target : targets) {
            pairs += sourcesOf(target).size();
        }
        int place = chance.below(pairs);
        for (auto target = targets.begin();; ++target) {
            for (const StrongholdId source : sourcesOf(*target)) {
                if (place-- == 0) {
                    return {*target, source};
                }
            }
        }
    }

    void fight(Position& position, Chance& chance) const {
        const auto result = static_cast<std::size_t>(chance.below(int{observedScores.size()}));
        const Faction better = chance.below(100) < edge_ ? Faction::First : Faction::Second;
        endBattle(*board_, position, isVictory_[result] ? std::optional(better) : std::nullopt,
                  observedScores[result][0] - observedScores[result][1]);
    }

    std::shared_ptr<const Board> board_;
    Position start_;
    Greedy greedy_;
    PerSide<bool> isGreedy_;
    std::array<bool, observedScores.size()> isVictory_{};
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
