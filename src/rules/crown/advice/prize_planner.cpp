#include "rules/crown/advice/prize_planner.hpp"

#include "core/text/wording.hpp"
#include "rules/crown/advice/greedy.hpp"
#include "rules/crown/advice/stakes.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/play/victory.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

class ChoiceSearch {
public:
    ChoiceSearch(const Board& board, const ChoiceVisitor& visit) : board_(board), visit_(visit) {}

    /// Once a choice has been tried it is barred from its later branches, so no set comes twice.
    bool search(const Position& position, StrongholdSet barred) {
        if (position.in<PrizePhase>() == nullptr) {
            visit_(picks_, position.held);
            stepsLeft_ -= 8;
            return true;
        }
        for (const StrongholdId id : prizeChoices(board_, position) - barred) {
            picks_.push_back(id);
            if (--stepsLeft_ < 0 || !search(afterTaking(board_, position, id), barred)) {
                return false;
            }
            picks_.pop_back();
            barred.insert(id);
        }
        return true;
    }

private:
    const Board& board_;
    const ChoiceVisitor& visit_;
    int stepsLeft_ = longestSearch;
    std::vector<StrongholdId> picks_;
};

enum class Goal : std::uint8_t {
    MakeLink,
    CutLink,
    MostShields,
    NearestLink,
    OwnAlly,
    EnemysAlly,
    ShortestFront
};
constexpr std::array goals{Goal::MakeLink, Goal::CutLink,    Goal::MostShields,  Goal::NearestLink,
                           Goal::OwnAlly,  Goal::EnemysAlly, Goal::ShortestFront};

class Planner {
public:
    Planner(const Board& board, const Position& position)
        : board_(board), now_(position.held), victor_(position.in<PrizePhase>()->victor),
          loser_(enemyOf(victor_)), link_(linkHolder(board, now_)), fromLink_(fromLink(now_)) {
        for (const Faction faction : bothSides) {
            allies_[faction] = allyOf(board, now_[faction]);
        }
    }

    void consider(std::span<const StrongholdId> picks, const Holdings& after) {
        const int shields = board_.shields(after[victor_]).count;
        const int conquered = conqueredShields(board_, after, victor_).count;
        const int front = frontLength(board_, after);
        const int distance = fromLink(after);
        for (const Goal goal : goals) {
            Merit merit{shields, conquered, -front};
            if (goal == Goal::ShortestFront || goal == Goal::NearestLink) {
                merit = {goal == Goal::ShortestFront ? -front : -distance, shields, -front};
            }
            std::optional<Candidate>& best = best_[static_cast<std::size_t>(goal)];
            if ((!best || merit > best->merit) && meets(goal, after)) {
                best = {merit, {picks.begin(), picks.end()}, after};
            }
        }
    }

    [[nodiscard]] std::vector<PrizePlan> plans() const {
        std::vector<PrizePlan> found;
        for (const Goal goal : goals) {
            const Candidate* best = bestAt(goal);
            if (best == nullptr || std::ranges::any_of(found, [&](const PrizePlan& plan) {
                    return std::ranges::is_permutation(plan.picks, best->picks);
                })) {
                continue;
            }
            PrizePlan& plan = found.emplace_back(PrizePlan{best->picks, {}});
            for (const Goal other : goals) {
                if (isBestAt(other, *best)) {
                    plan.reasons.push_back(reasonFor(other, best->after));
                }
            }
            addCosts(plan, best->after);
        }
        return found;
    }

private:
    using Merit = std::array<int, 3>;
    struct Candidate {
        Merit merit;
        std::vector<StrongholdId> picks;
        Holdings after;
    };

    [[nodiscard]] const Candidate* bestAt(Goal goal) const {
        const std::optional<Candidate>& best = best_[static_cast<std::size_t>(goal)];
        // Making the link has a reason of its own.
        return best && (goal != Goal::NearestLink || fromLink(best->after) > 0) ? &*best : nullptr;
    }

    [[nodiscard]] bool isBestAt(Goal goal, const Candidate& candidate) const {
        const Candidate* best = bestAt(goal);
        if (best == nullptr) {
            return false;
        }
        switch (goal) {
        case Goal::MostShields:
            return board_.shields(best->after[victor_]) == board_.shields(candidate.after[victor_]);
        case Goal::NearestLink:
            return fromLink(best->after) == fromLink(candidate.after);
        case Goal::ShortestFront:
            return frontLength(board_, best->after) == frontLength(board_, candidate.after);
        default:
            return meets(goal, candidate.after);
        }
    }

    [[nodiscard]] int fromLink(const Holdings& held) const {
        return shieldsFromLink(board_, held, victor_).value_or(Shields{}).count;
    }

    [[nodiscard]] bool meets(Goal goal, const Holdings& after) const {
        switch (goal) {
        case Goal::NearestLink:
            return fromLink(after) < fromLink_;
        case Goal::MakeLink:
            return link_ != victor_ && linkHolder(board_, after) == victor_;
        case Goal::CutLink:
            return link_ == loser_ && linkHolder(board_, after) != loser_;
        case Goal::OwnAlly: {
            const std::optional<AllyId> ally = allyOf(board_, after[victor_]);
            return ally && ally != allies_[victor_];
        }
        case Goal::EnemysAlly:
            return allies_[loser_] && allyOf(board_, after[loser_]) != allies_[loser_];
        default:
            return true;
        }
    }

    /// The changes of ally that are no goal. A tie in a tally can be made, or broken, on both
    /// sides.
    void addCosts(PrizePlan& plan, const Holdings& after) const {
        if (const std::optional<AllyId> ally = allies_[victor_];
            ally && allyOf(board_, after[victor_]) != ally) {
            plan.reasons.push_back("Costs " + board_[victor_].name + " the " + board_[*ally].name +
                                   " allies.");
        }
        if (const std::optional<AllyId> ally = allyOf(board_, after[loser_]);
            ally && !allies_[loser_]) {
            plan.reasons.push_back("Gives " + board_[loser_].name + " " + board_[*ally].name +
                                   " allies.");
        }
    }

    [[nodiscard]] std::string reasonFor(Goal goal, const Holdings& after) const {
        const std::string link = theChain;
        const auto allyText = [&](Faction faction) {
            return board_[faction].name + " " + alliesPhrase(board_, after[faction]).plain() + ".";
        };
        switch (goal) {
        case Goal::MakeLink:
            return "Completes " + link + ".";
        case Goal::CutLink:
            return "Cuts " + link + ".";
        case Goal::MostShields:
            return "Most Shields (" +
                   std::to_string(conqueredShields(board_, after, victor_).count) + " conquered).";
        case Goal::NearestLink:
            return "Nearest to joining the capitals: " + inShields({fromLink(after)}) + " short.";
        case Goal::OwnAlly:
            return "Changes an ally: " + allyText(victor_);
        case Goal::EnemysAlly:
            return "Leaves " + allyText(loser_);
        case Goal::ShortestFront:
            break;
        }
        return "Fewest Roads to defend: " + std::to_string(frontLength(board_, after)) + ".";
    }

    const Board& board_;
    Holdings now_;
    Faction victor_;
    Faction loser_;
    std::optional<Faction> link_;
    int fromLink_;
    PerSide<std::optional<AllyId>> allies_;
    std::array<std::optional<Candidate>, goals.size()> best_;
};

} // namespace

bool visitCompleteChoices(const Board& board, const Position& position,
                          const ChoiceVisitor& visit) {
    return ChoiceSearch(board, visit).search(position, {});
}

PrizePlans planPrize(const Board& board, const Position& position) {
    Planner planner(board, position);
    const bool exact = visitCompleteChoices(
        board, position, [&](std::span<const StrongholdId> picks, const Holdings& after) {
            planner.consider(picks, after);
        });
    if (!exact) {
        // A search that was cut short has seen one corner only. So try each first choice as well.
        const Greedy greedy(board);
        for (const StrongholdId first : prizeChoices(board, position)) {
            std::vector picks{first};
            Position next = afterTaking(board, position, first);
            while (next.in<PrizePhase>() != nullptr) {
                next = afterTaking(board, next, picks.emplace_back(greedy.choice(next)));
            }
            planner.consider(picks, next.held);
        }
    }
    return {planner.plans(), exact};
}

} // namespace thorns::crown
