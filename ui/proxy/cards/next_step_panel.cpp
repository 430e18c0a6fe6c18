#include "proxy/cards/next_step_panel.hpp"

#include "proxy/cards/battle_card.hpp"
#include "proxy/cards/impulse_card.hpp"
#include "proxy/cards/leader_cards.hpp"
#include "proxy/cards/mail_cards.hpp"
#include "proxy/cards/phase_track.hpp"
#include "proxy/cards/troop_cards.hpp"
#include "rules/proxy/play/battle/battle.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/phases/movement.hpp"
#include "rules/proxy/play/phases/score.hpp"
#include "rules/proxy/play/sequence.hpp"
#include "rules/proxy/play/standing.hpp"
#include "rules/proxy/record/chronicle.hpp"
#include "shell/widgets/clear_default.hpp"

namespace thorns::proxy {
namespace {

/// For the steps that are one roll, or one click in a list.
class PlainCard : public Panel {
public:
    explicit PlainCard(const Workbench& workbench) : Panel(workbench) {
        addHeading();
        if (state().phase == Phase::Battles) {
            addBattles();
            return;
        }
        explainMapClicks();
        if (throwsDue(state())) {
            addDice(tr("Roll the dice"));
            addThrows();
        } else if (state().phase == Phase::Crowning) {
            add(firstControl(
                choiceList(tr("Heirs"), leaderChoices(heirs(state()), LeaderOrder::Verb::Crown))));
        } else {
            add(label(tr("Click one. The sides pick in turn.")));
            add(firstControl(
                choiceList(tr("Non-aligned leaders"),
                           leaderChoices(leadersToPick(state()), LeaderOrder::Verb::Pick))));
        }
    }

private:
    void addBattles() {
        std::vector<Choice> choices;
        for (const AreaId area : battlefields(state())) {
            QStringList forces;
            for (const Side side : sides) {
                if (const std::string force = forceText(state(), area, side); !force.empty()) {
                    forces << tr("%1: %2").arg(qt(adjective(side)), qt(force));
                }
            }
            for (const IndependentId id : state().scenario->allIndependents()) {
                if (state().info(id).area == area && state()[id].attacker) {
                    forces << tr("The %1 attack %2 SP of %3")
                                  .arg(qt(adjective(*state()[id].attacker)))
                                  .arg(state()[id].strength)
                                  .arg(nameOf(id));
                }
            }
            choices.push_back({nameOf(area), forces.join(u'\n'), FightOrder{area}});
        }
        add(label(tr("Click a glowing area, or choose here.")));
        add(firstControl(choiceList(tr("Battles to fight"), choices)));
        markOnMap(battlefields(state()));
        onMapClick([this](AreaId area) { play(FightOrder{area}); });
    }
};

class OutcomeCard : public Panel {
public:
    explicit OutcomeCard(const Workbench& workbench) : Panel(workbench, Look::Hero) {
        const std::optional<Side> winner = sideAhead(state());
        QHBoxLayout* emblems = add(row({nullptr}));
        for (const Side side : sides) {
            if (winner != enemyOf(side)) {
                emblems->addWidget(picture(emblemPicture(side, 72)));
            }
        }
        emblems->addStretch(1);
        add(label(winner ? tr("%1 wins").arg(qt(withPlayer(state(), *winner))) : tr("A draw"),
                  Look::Title))
            ->setAlignment(Qt::AlignCenter);
        add(label(qt(outcomeText(state()))))->setAlignment(Qt::AlignCenter);
        explainMapClicks();
    }
};

} // namespace

NextStepPanel::NextStepPanel(const Workbench& workbench) : Panel(workbench, Look::Plain) {
    setAccessibleName(tr("Next step"));
    const Campaign& campaign = workbench.document.campaign();
    const std::vector<HistoryEntry> news = campaign.sinceLastSent();
    if (const std::optional<HistoryEntry>& past = workbench.document.past()) {
        addPast(*past, news);
        return;
    }
    if (state().phase != Phase::Over) {
        add(new PhaseTrack(workbench));
    }
    const std::optional<Correspondence>& mail = campaign.correspondence();
    const bool waits = campaign.awaitsOtherCopy();
    if (!news.empty()) {
        add(new NewsCard(workbench, news));
    }
    keepDefaultOffLastButton(*add(waits ? new WaitingCard(workbench) : cardOfStep()),
                             workbench.page);
    if (mail && !waits) {
        add(new MailLinks(workbench));
    }
    if (state().phase == Phase::Over) {
        addTurnLinks(state().turn);
    } else if (state().phase == Phase::Initiative && !finishedPeriods(game()).empty()) {
        addTurnLinks(state().turn - 1);
    }
    if (!waits) {
        addFleetLinks();
    }
    if (const std::vector<std::string> lines = latestLines(game()); !lines.empty()) {
        addAccount(tr("What just happened"), lines, Look::Inset);
    }
}

Column* NextStepPanel::cardOfStep() const {
    if (state().battle) {
        return new BattleCard(workbench());
    }
    switch (state().phase) {
    case Phase::Impulses:
        return new ImpulseCard(workbench());
    case Phase::Raising:
        return new RaiseCard(workbench());
    case Phase::Deploying:
    case Phase::Gathering:
        return new DeployCard(workbench());
    case Phase::Exchanging:
        return new ExchangeCard(workbench());
    case Phase::Ransoming:
        return new RansomCard(workbench());
    case Phase::Placing:
        return new PlaceCard(workbench());
    case Phase::Over:
        return new OutcomeCard(workbench());
    default:
        return new PlainCard(workbench());
    }
}

void NextStepPanel::addFleetLinks() {
    using enum LeaderOrder::Verb;
    const std::optional<Side> side = sideToAct(state());
    for (const LeaderId leader : side ? state().leadersOf(*side) : Leaders{}) {
        for (const LeaderOrder::Verb verb : {Combine, Split}) {
            if (!whyNotRegroupFleets(state(), leader, verb == Combine)) {
                const QString text =
                    verb == Combine ? tr("Combine the fleets of %1") : tr("Split the fleet of %1");
                add(row({orderButton(text.arg(withoutMnemonic(nameOf(leader))),
                                     LeaderOrder{verb, leader}, Look::Link),
                         nullptr}));
            }
        }
    }
}

void NextStepPanel::addPast(const HistoryEntry& entry, const std::vector<HistoryEntry>& news) {
    const auto move = std::ranges::find_if(news, [&](const HistoryEntry& it) {
        return it.game == entry.game && it.detail == entry.detail;
    });
    if (move != news.end()) {
        add(new MoveCard(workbench(), news, static_cast<std::size_t>(move - news.begin())));
        return;
    }
    explainMapClicks();
    if (entry.kind == HistoryEntry::Kind::Start) {
        addAccount(qt(state().scenario->name), {state().scenario->credit, whatComesNext(state())},
                   Look::Card);
        return;
    }
    addAccount(qt(entry.title), chaptersOf(game()).back().lines(), Look::Card);
    addCorrectionLink();
    if (entry.kind == HistoryEntry::Kind::PeriodEnd) {
        addTurnLinks(entry.period);
    }
}

} // namespace thorns::proxy
