#include "proxy/troop_cards.hpp"

#include "core/scenario_reading.hpp"
#include "core/text.hpp"
#include "rules/proxy/deployment.hpp"
#include "rules/proxy/raising.hpp"
#include "rules/proxy/troops.hpp"

#include <QSpinBox>

namespace thorns::proxy {

RaiseCard::RaiseCard(const Workbench& bench) : Panel(bench) {
    addHeading();
    const auto raiseThem = [this] {
        RaiseOrder order;
        for (const Slot& slot : slots_) {
            if (slot.list->currentIndex() > 0) {
                order.levies.push_back(
                    slot.levies[static_cast<std::size_t>(slot.list->currentIndex() - 1)]);
            }
        }
        std::ranges::sort(order.levies);
        play(order);
    };
    add(firstControl(button(tr("Raise these troops"), raiseThem, Look::Primary)));
    const std::vector<Levy> choices = levyChoices(state());
    const RaiseOrder suggested = suggestedLevies(state());
    std::vector<std::string> plain;
    for (const AreaId area : state().areasOf(state().actor)) {
        const auto ofArea = [area](std::vector<Levy> levies) {
            std::erase_if(levies, [area](const Levy& levy) { return levy.area != area; });
            return levies;
        };
        if (ofArea(choices).empty()) {
            plain.push_back(std::to_string(state().info(area).value) + " in " + state().name(area));
        } else {
            addArea(area, ofArea(choices), ofArea(suggested.levies));
        }
    }
    if (!plain.empty()) {
        add(label(tr("And plain troops: %1.").arg(qt(inWords(plain)))));
    }
    add(label(tr("Knights absorb 2 hits. Longbows add dice. Gunners help in sieges, and fleets in "
                 "sieges and at sea."),
              Look::Small));
    markOnMap(state().areasOf(state().actor));
    explainMapClicks();
}

void RaiseCard::addArea(AreaId area, const std::vector<Levy>& levies, std::vector<Levy> suggested) {
    add(label(tr("%1 gives %2 SP").arg(nameOf(area)).arg(state().info(area).value), Look::Strong));
    QStringList entries{tr("Troop")};
    for (const Levy& levy : levies) {
        entries << qt(capitalised(wordFor(levy.arm, armWords)));
    }
    QHBoxLayout* line = add(row({}));
    for (int place = 0; place < state().info(area).value; ++place) {
        QComboBox* list = dropDown(tr("%1, SP %2").arg(nameOf(area)).arg(place + 1), entries);
        list->setMinimumContentsLength(5);
        if (!suggested.empty()) {
            list->setCurrentIndex(
                static_cast<int>(std::ranges::find(levies, suggested.front()) - levies.begin()) +
                1);
            suggested.erase(suggested.begin());
        }
        line->addWidget(list, 1);
        slots_.push_back({list, levies});
    }
}

DeployCard::DeployCard(const Workbench& bench)
    : Panel(bench), what_(dropDown(tr("Troops"))), count_(new QSpinBox),
      whither_(dropDown(tr("Send to"))) {
    addHeading();
    addSuggestion();
    for (const Transfer& transfer : transferChoices(state())) {
        if (sources_.empty() || sources_.back().front().unit != transfer.unit ||
            sources_.back().front().from != transfer.from) {
            sources_.emplace_back();
            const auto count = static_cast<int>(
                std::ranges::count(state()[transfer.from].unassigned, transfer.unit));
            what_->addItem(tr("%1: %2").arg(nameOf(transfer.from),
                                            qt(unitText(*state().scenario, transfer.unit, count))),
                           count);
        }
        sources_.back().push_back(transfer);
    }
    add(label(tr("Or send troops yourself"), Look::Strong));
    add(what_);
    count_->setAccessibleName(tr("How many"));
    add(row({count_, shortLabel(tr("to")), whither_,
             button(tr("Send"),
                    [this] {
                        send(transfersOfChosen()[static_cast<std::size_t>(whither_->currentIndex())]
                                 .to);
                    })}))
        ->setStretch(2, 1);
    add(label(tr("A click on a marked leader or a glowing area sends them too."), Look::Small));
    connect(what_, &QComboBox::currentIndexChanged, this, &DeployCard::showDestinations);
    showDestinations();
    onMapClick([this](AreaId area) { send(area); }, [this](LeaderId leader) { send(leader); });
}

void DeployCard::addSuggestion() {
    const DeployOrder suggested = suggestedDeployment(state());
    const bool isLast = state().phase == Phase::Gathering;
    if (suggested.transfers.empty()) {
        add(orderButton(tr("Done"), Answer::Done, Look::Primary));
        add(label(
            isLast ? tr("Only mercenaries can still be taken up. They hinder the roll for control.")
                   : tr("No leader within reach can take more, unless you hire mercenaries. "
                        "Leaders who "
                        "arrive in this turn can take up what is left in their area."),
            Look::Small));
        return;
    }
    add(row({orderButton(isLast ? tr("Take up as suggested") : tr("Deploy as suggested"), suggested,
                         Look::Primary),
             orderButton(tr("Done"), Answer::Done)}))
        ->setStretch(0, 1);
    State trial = state();
    Log log;
    deploy(trial, suggested.transfers, log);
    add(label(qt(joined(log.lines, "\n")), Look::Small));
}

const std::vector<Transfer>& DeployCard::transfersOfChosen() const {
    return sources_[static_cast<std::size_t>(what_->currentIndex())];
}

void DeployCard::showDestinations() {
    count_->setRange(1, what_->currentData().toInt());
    whither_->clear();
    Areas areas;
    Leaders leaders;
    for (const Transfer& transfer : transfersOfChosen()) {
        whither_->addItem(qt(proxy::nameOf(state(), transfer.to)));
        if (const auto* leader = std::get_if<LeaderId>(&transfer.to)) {
            leaders.push_back(*leader);
        } else {
            areas.push_back(std::get<AreaId>(transfer.to));
        }
    }
    markOnMap(areas, leaders);
}

void DeployCard::send(const Holder& to) const {
    const Transfer& source = transfersOfChosen().front();
    play(DeployOrder{std::vector<Transfer>(static_cast<std::size_t>(count_->value()),
                                           {source.unit, source.from, to})});
}

} // namespace thorns::proxy
