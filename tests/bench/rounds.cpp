#include "bench/sitting.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/rounds/rounds_game.hpp"
#include "storage/campaign_file.hpp"
#include "storage/writing.hpp"
#include "support/factions.hpp"

#include <QLineEdit>
#include <nlohmann/json.hpp>

namespace thorns::bench {
namespace {

class RoundSitting : public Sitting {
public:
    using Sitting::Sitting;

    void play(const std::string& text) {
        using namespace rounds;
        const Board& board = *asRounds(campaign().game()).state().board;
        const Order order = parseOrder(board, text);
        if (const auto* attack = std::get_if<AttackOrder>(&order)) {
            clickPlace("Rounds: choose a target", folded(board[attack->attack.target].name));
            press("Rounds: declare an attack", "Declare the attack");
            return;
        }
        const auto& result = std::get<ResultOrder>(order);
        const Battle& battle = *asRounds(campaign().game()).state().battleFor(result.target);
        clickPlace("Rounds: open a battle", folded(board[result.target].name));
        for (const Combatant& side : battle.sides.values) {
            const std::string& name = board[side.faction].name;
            named<QLineEdit>(possessive(name) + " army: % routed")
                ->insert(QString::number(result.numbers[side.faction == result.faction ? 1 : 0]));
        }
        catchUp();
        press("Rounds: record a result", "Record the result");
    }

    void undoAndRedo() {
        for (const char* name : {"Undo", "Undo", "Undo", "Redo", "Redo", "Redo"}) {
            press("Rounds: Undo or Redo", name);
        }
    }
};

/// Every attack is made, and few are won, so that all nine factions last.
void playUntilRound(Campaign& campaign, int round) {
    for (Chance chance(1); !campaign.game().isOver();) {
        const rounds::State& state = rounds::asRounds(campaign.game()).state();
        if (state.round == round) {
            return;
        }
        const std::vector<std::string> orders = campaign.game().orders();
        const bool isResult = state.phase == rounds::Phase::Battles;
        campaign.play(orders[isResult && chance.below(8) > 0 ? 1 : 0]);
    }
}

} // namespace

Figures measureRounds(const QDir& folder) {
    const Figures crown = measureFrames(folder);
    Campaign before =
        storage::parseFile(QByteArray::fromStdString(test::largestRoundsScenario().dump()), Seed{1})
            .campaign;
    for (const Seat& seat : before.game().seats()) {
        before.nameFirstPlayer(seat, "Player of " + seat.name);
    }
    playUntilRound(before, 30);
    Campaign whole = before;
    playUntilRound(whole, 31);
    std::vector<Times> sittings;
    for (int run = 0; run < 3; ++run) {
        const QString file = folder.filePath(QStringLiteral("rounds-%1.json").arg(run));
        storage::writeWithoutWaiting(file, storage::campaignFile(before));
        RoundSitting sitting(folder, file, "Rounds: the longest stall");
        for (std::size_t step = before.cursor(); step < whole.cursor(); ++step) {
            sitting.play(whole.steps()[step].order);
        }
        sitting.undoAndRedo();
        if (sitting.campaign().game().status({})["factions"] !=
            whole.game().status({})["factions"]) {
            throw Refusal("The clicks did not play the round.");
        }
        sittings.push_back(sitting.times());
    }
    Figures figures = slowestOf(sittings);
    for (Figure& figure : figures) {
        const auto same =
            std::ranges::find(crown, replaced(figure.name, "Rounds", "Click"), &Figure::name);
        if (same != crown.end()) {
            figure.baseline = same->measured;
            figure.target = 2;
        }
    }
    return figures;
}

} // namespace thorns::bench
