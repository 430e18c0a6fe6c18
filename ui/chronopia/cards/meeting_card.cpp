#include "chronopia/cards/cards.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/text/strings.hpp"
#include "rules/chronopia/play/battle/meeting.hpp"
#include "rules/chronopia/play/checklist.hpp"
#include "rules/chronopia/record/battle_sheet.hpp"

namespace thorns::chronopia {
namespace {

class MeetingCard : public Panel {
public:
    MeetingCard(const Workbench& workbench, const Meeting& meeting)
        : Panel(workbench), meeting_(meeting) {
        addHeading(std::nullopt, tr("Meeting in %1, %2")
                                     .arg(qt(state().name(meeting.hex)),
                                          qt(nameOf(state()[meeting.hex].terrain))));
        const bool isPaired = meeting.stage != Meeting::Stage::Lot;
        std::vector<PlayerId> players;
        if (isPaired) {
            players = {meeting.attacker, meeting.defender};
        }
        std::ranges::copy_if(
            state().playersIn(meeting.hex), std::back_inserter(players),
            [&](PlayerId it) { return !isPaired || !meeting.parties().contains(it); });
        for (const PlayerId player : players) {
            const bool waits = isPaired && !meeting.parties().contains(player);
            add(pictureRow(
                emblemOf(state(), player),
                label((waits ? tr("%1: %2, waiting to meet whoever stays") : tr("%1: %2"))
                          .arg(qt(withPlayer(state(), player)),
                               pointsText(state().points(player, meeting.hex))))));
        }
        if (meeting.stage == Meeting::Stage::Table) {
            addTable();
            return;
        }
        for (const std::string& line : meeting.stage < Meeting::Stage::Table
                                           ? insightLines(state(), meeting)
                                           : std::vector<std::string>{}) {
            add(label(tr("Secret: %1").arg(qt(line)), Look::Muted));
        }
        add(label(qt(waitText(state(), meeting)), Look::Strong));
        if (throwDue(state(), meeting.hex)) {
            addRoll(meeting.hex);
            return;
        }
        std::vector<Choice> choices;
        for (const Order& order : choicesIn(state(), meeting)) {
            choices.push_back(choiceOf(order));
        }
        addChoices(tr("Choices"), choices);
    }

private:
    void addTable() {
        add(label(qt(battleText(state(), meeting_)), Look::Strong));
        add(label(qt(joined(objectiveOf(state(), meeting_), " "))));
        add(button(tr("Battle sheet for the table…"),
                   [this] { showBattleSheet(workbench(), meeting_.hex); }));
        add(firstControl(button(
            tr("Enter the result…"), [this] { askForResult(workbench(), meeting_.hex); },
            Look::Primary)));
    }

    [[nodiscard]] Choice choiceOf(const Order& order) const {
        if (const auto* retreat = std::get_if<RetreatOrder>(&order)) {
            return orderChoice(order, tr("Fall back to %1").arg(qt(state().name(retreat->to))),
                               qt(hexLines(state(), retreat->to).front()));
        }
        if (const auto* works = std::get_if<ImprovementOrder>(&order)) {
            const QString target = qt(nameOf(works->improvement));
            return works->verb == ImprovementOrder::Verb::Raid
                       ? orderChoice(order, tr("Raid the %1").arg(target),
                                     tr("A third of the force must get through"))
                       : orderChoice(order, tr("Destroy the %1, and withdraw").arg(target), {});
        }
        const bool goesBack =
            chooserIn(meeting_) == meeting_.attacker &&
            state()[state().armiesOf(meeting_.attacker, meeting_.hex).front()].cameFrom;
        const std::array<std::pair<QString, QString>, meetingVerbs.size()> words{
            {{tr("Fight"), meeting_.kind == Meeting::Kind::Raid
                               ? tr("Against a raid")
                               : (state().playersIn(meeting_.hex).size() > 2
                                      ? tr("A battle, and then another army to face")
                                      : tr("A battle for the hex"))},
             {tr("Withdraw"),
              goesBack ? tr("To where they came from") : tr("Toward their nearest hex or army")},
             {tr("Stay inside the fortifications"),
              tr("The enemy may then assault, destroy or contest")},
             {tr("Assault the fortifications"), tr("A battle for the hex, against the walls")},
             {tr("Contest the hex"), tr("No income, supply or benefits for either side")}}};
        const auto& [title, detail] = words[indexOf(std::get<MeetingOrder>(order).verb)];
        return orderChoice(order, title, detail);
    }

    const Meeting& meeting_;
};

} // namespace

QWidget* meetingCard(const Workbench& workbench, const Meeting& meeting) {
    return new MeetingCard(workbench, meeting);
}

} // namespace thorns::chronopia
