#include "crown/cards/result_card.hpp"

#include "crown/cards/parts/verdict_text.hpp"
#include "crown/dialogs/organiser_commands.hpp"
#include "field_of_glory/cards/result_entry.hpp"
#include "rules/crown/import/report_reader.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/record/rulings.hpp"

namespace thorns::crown {
namespace {

std::optional<Score> undoneScore(const Campaign& campaign) {
    if (!campaign.canRedo()) {
        return std::nullopt;
    }
    const auto& undone = asCrown(*campaign.steps()[campaign.cursor()].game);
    const auto* result = std::get_if<ResultOrder>(&undone.lastMove()->order);
    return result != nullptr ? std::optional(result->score) : std::nullopt;
}

} // namespace

bool ResultCard::takesUpUndoneResult(const Campaign& campaign) {
    return undoneScore(campaign).has_value();
}

ResultCard::ResultCard(const Workbench& workbench, std::function<void()> toSetUp)
    : Panel(workbench) {
    const Battle& battle = *state().battle;
    add(label(tr("How did the battle for %1 end?").arg(nameOf(battle.attack.target)),
              Look::Heading));
    add(label(tr("Type each army's own losses. The loser has the higher number."), Look::Muted));
    auto* entry = add(new ResultEntry(
        duelOf(board(), battle),
        {[this](const std::string& text) { return readReport(state(), text); },
         [this](Column& box, const Decision& decision) { explain(box, *decision.score); },
         [this](Score score) { play(ResultOrder{score}); },
         tr("The verdict and the Prize appear here as you type.")},
        button(tr("Back to the set-up"), std::move(toSetUp))));
    add(row({button(
                 tr("Forfeit or stalled game? Make a ruling…"),
                 [this, entry] { askForRuling(this->workbench(), entry->score()); }, Look::Link),
             nullptr}));
    entry->setScore(undoneScore(workbench.document.campaign()));
    workbench.unsent.keep(*this, resultQuestion());
}

void ResultCard::explain(Column& box, Score score) const {
    const Battle& battle = *state().battle;
    const BattleResult result = resultOf(board(), battle, score);
    box.add(new VerdictText(board(), result));
    if (result.verdict.ground == Verdict::Ground::BothBroken) {
        box.add(label(qt(rulings::bothBroken), Look::Small));
    }
    box.add(label(qt(attackersFate(board(), battle, result.verdict)), Look::Muted));
}

} // namespace thorns::crown
