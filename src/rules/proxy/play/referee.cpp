#include "rules/proxy/play/referee.hpp"

#include "core/refusal.hpp"
#include "core/text/direction.hpp"
#include "rules/proxy/play/battle/battle.hpp"
#include "rules/proxy/play/battle/losses.hpp"
#include "rules/proxy/play/battle/retreat.hpp"
#include "rules/proxy/play/phases/deployment.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/phases/movement.hpp"
#include "rules/proxy/play/phases/prisoners.hpp"
#include "rules/proxy/play/ruling.hpp"
#include "rules/proxy/play/sequence.hpp"
#include "rules/proxy/play/standing.hpp"
#include "rules/proxy/record/explain.hpp"

namespace thorns::proxy {
namespace {

/// A visitor of orders.
struct Referee {
    using Stage = Battle::Stage;

    State& state;
    Dice& dice;
    Log& log;

    void require(bool isTime, const std::string& what) const {
        if (!isTime) {
            throw Refusal("This is not the time to " + what + ". " + whatComesNext(state));
        }
    }
    [[nodiscard]] bool isIn(Phase phase) const { return state.phase == phase; }
    [[nodiscard]] bool isDeploying() const {
        return isIn(Phase::Deploying) || isIn(Phase::Gathering);
    }

    void operator()(const RollOrder& order) const {
        const std::optional<std::vector<Throw>> throws = throwsDue(state);
        require(throws.has_value(), "roll");
        const int due = diceIn(*throws);
        std::vector<int> faces = order.faces;
        if (!faces.empty() && std::ssize(faces) != due) {
            throw Refusal("This roll takes " + diceText(*throws) + ". That was " +
                          std::to_string(faces.size()) + ".");
        }
        if (state.outsideDiceOnly && std::ssize(faces) < due) {
            throw Refusal("This game takes only dice that were rolled elsewhere. Type in " +
                          diceText(*throws) + ".");
        }
        while (std::ssize(faces) < due) {
            faces.push_back(dice.roll(dieSides));
        }
        require(!order.countsMercenaries || state.isAt(Stage::Fates), "count mercenaries");
        const AreaId where = state.battle ? state.battle->area : AreaId{};
        resolveRoll(state, Faces(faces), log);
        if (order.countsMercenaries) {
            state[where].leaderless = 0;
        }
        if (!order.faces.empty()) {
            log.lines.insert(log.lines.begin(), due == 1 ? "The next die was rolled elsewhere."
                                                         : "The next " + std::to_string(due) +
                                                               " dice were rolled elsewhere.");
        }
    }

    void operator()(const LeaderOrder& order) const {
        using enum LeaderOrder::Verb;
        if (order.verb == Pick) {
            require(isIn(Phase::OpeningPick) || isIn(Phase::Picking), "pick a leader");
            pick(state, order.leader, log);
        } else if (order.verb == Command) {
            require(state.isAt(Stage::Command), "name a commander");
            nameCommander(state, order.leader, log);
        } else if (order.verb == Crown) {
            require(isIn(Phase::Crowning), "crown a king");
            crown(state, order.leader, log);
        } else {
            require(!isIn(Phase::Over), "regroup fleets");
            regroupFleets(state, order.leader, order.verb == Combine, log);
        }
    }

    void operator()(Answer answer) const {
        switch (answer) {
        case Answer::Pass:
        case Answer::PassAll:
            require(isIn(Phase::Impulses), "pass");
            return pass(state, answer == Answer::PassAll, log);
        case Answer::Done:
            require(isDeploying() || isIn(Phase::Ransoming), "say done");
            return state.finishPart();
        case Answer::AsSuggested:
            throw Refusal("There is no suggestion for this step. " + whatComesNext(state));
        case Answer::Siege:
        case Answer::Field:
            require(state.isAt(Stage::SiegeOrField), "choose between siege and field");
            break;
        case Answer::PressOn:
        case Answer::BreakOff:
            require(state.isAt(Stage::PressOn) && !state.battle->pressesOn,
                    "press on against independents, or break off");
            break;
        default:
            require(state.isAt(Stage::StandOrRun), "stand, run or force a retreat");
        }
        answerInBattle(state, answer, log);
    }

    void operator()(const MoveOrder& order) const {
        require(isIn(Phase::Impulses), "move");
        move(state, order, log);
    }
    void operator()(const RemoveControlOrder& order) const {
        require(isIn(Phase::Impulses), "remove control");
        removeControl(state, order.area, log);
    }
    void operator()(const AttackOrder& order) const {
        require(isIn(Phase::Impulses), "attack independents");
        attack(state, order.independents, log);
    }
    void operator()(const FightOrder& order) const {
        require(isIn(Phase::Battles) && !state.battle, "choose a battle");
        beginBattle(state, order.area);
    }
    void operator()(const EmbarkOrder& order) const {
        if (sideWithOpenCrew(state)) {
            return changeCrew(state, order, log);
        }
        require(state.isAt(Stage::Embark), "embark");
        embark(state, order, log);
        finishStage(state, log);
    }
    void operator()(const LoseOrder& order) const {
        require(state.isAt(Stage::Losses), "take losses");
        lose(state, order, log);
    }
    void operator()(const RetreatOrder& order) const {
        require(state.isAt(Stage::Retreat), "retreat");
        retreat(state, order, log);
        finishStage(state, log);
    }
    void operator()(const RaiseOrder& order) const {
        require(isIn(Phase::Raising), "raise troops");
        raiseAndGoOn(state, order, log);
    }
    void operator()(const DeployOrder& order) const {
        require(isDeploying(), "deploy troops");
        deploy(state, order.transfers, log);
        if (order.done) {
            state.finishPart();
        }
    }
    void operator()(const ExchangeOrder& order) const {
        require(isIn(Phase::Exchanging), "exchange prisoners");
        exchange(state, order, log);
    }
    void operator()(const RansomOrder& order) const {
        require(isIn(Phase::Ransoming), "pay a ransom");
        ransom(state, order, log);
    }
    void operator()(const PlaceOrder& order) const {
        require(isIn(Phase::Placing), "place leaders");
        place(state, order, log);
    }
    void operator()(const PlayerOrder& order) const {
        state.players[order.side] = order.name;
        log.addHeadline(isolated(order.name) + afterPlayersName(order.side));
    }
    void operator()(const NoteOrder& order) const { log.addHeadline(order.text); }
    void operator()(const StandingOrder& order) const { giveStandingOrders(state, order, log); }
    void operator()(const OutsideDiceOrder& order) const {
        state.outsideDiceOnly = order.only;
        log.addHeadline(order.only ? "From here on, all dice are rolled elsewhere."
                                   : "From here on, the program may roll the dice.");
    }
    void operator()(const RulingOrder& order) const { rule(state, order, log); }
};

} // namespace

std::string afterPlayersName(Side side) {
    return " plays the " + adjective(side) + ".";
}

void apply(State& state, const Order& order, Dice& dice, Log& log) {
    std::visit(Referee{state, dice, log}, order);
}

} // namespace thorns::proxy
