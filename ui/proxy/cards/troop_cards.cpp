#include "proxy/cards/troop_cards.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/phases/deployment.hpp"
#include "rules/proxy/play/phases/raising.hpp"

#include <QCheckBox>
#include <QSpinBox>

namespace thorns::proxy {

RaiseCard::RaiseCard(const Workbench& workbench) : Panel(workbench) {
    addHeading();
    add(firstControl(button(
        tr("Raise these troops"), [this] { play(ticked()); }, Look::Primary)));
    add(label(tr("Each SP is a plain troop, unless you tick something else.")));
    const std::vector<Levy> choices = levyChoices(state());
    const RaiseOrder suggested = suggestedLevies(state());
    std::vector<std::string> plain;
    for (const AreaId area : state().areasOf(state().actor)) {
        if (std::ranges::count(choices, area, &Levy::area) == 0) {
            plain.push_back(std::to_string(state().info(area).value) + " in " + state().name(area));
        } else {
            addArea(area, choices, suggested);
        }
    }
    if (!plain.empty()) {
        add(label(tr("And plain troops: %1.").arg(qt(inWords(plain)))));
    }
    follow();
    add(label(
        tr("Knights absorb 2 hits, and need a 3-star leader. Longbows add dice. Gunners help in "
           "sieges. Fleets do too, and open the sea, but need a king, an admiral, or a 2-star "
           "leader of Flanders or Holland."),
        Look::Small));
    markOnMap(state().areasOf(state().actor));
    explainMapClicks();
}

void RaiseCard::addArea(AreaId area, const std::vector<Levy>& choices,
                        const RaiseOrder& suggested) {
    add(label(tr("%1 gives %2 SP").arg(nameOf(area)).arg(state().info(area).value), Look::Strong));
    constexpr int columns = 3;
    auto* grid = add(new QGridLayout);
    grid->setVerticalSpacing(2);
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    for (const Levy& levy : choices) {
        for (RaiseOrder some{{levy}}; levy.area == area && !whyNotRaise(state(), some);
             some.levies.push_back(levy)) {
            QCheckBox* box =
                checkBox(qt(capitalised(wordFor(levy.arm, armWords))),
                         std::ranges::count(suggested.levies, levy) >= std::ssize(some.levies));
            box->setAccessibleName(tr("%1 in %2").arg(box->text(), nameOf(area)));
            connect(box, &QCheckBox::toggled, this, &RaiseCard::follow);
            grid->addWidget(box, grid->count() / columns, grid->count() % columns);
            boxes_.emplace_back(levy, box);
        }
    }
}

RaiseOrder RaiseCard::ticked() const {
    RaiseOrder order;
    for (const auto& [levy, box] : boxes_) {
        if (box->isChecked()) {
            order.levies.push_back(levy);
        }
    }
    return order;
}

void RaiseCard::follow() {
    for (const auto& [levy, box] : boxes_) {
        RaiseOrder more = ticked();
        more.levies.push_back(levy);
        const Objection objection = box->isChecked() ? std::nullopt : whyNotRaise(state(), more);
        box->setEnabled(!objection);
        setTip(box, qt(objection.value_or("")));
    }
}

DeployCard::DeployCard(const Workbench& workbench)
    : Panel(workbench), what_(dropDown(tr("Troops"))), count_(new QSpinBox),
      whither_(dropDown(tr("Send to"))) {
    addHeading();
    addSuggestion();
    for (const Transfer& transfer : transferChoices(state())) {
        if (sources_.empty() || sources_.back().front().unit != transfer.unit ||
            sources_.back().front().from != transfer.from) {
            sources_.emplace_back();
            const auto count = static_cast<int>(
                std::ranges::count(state()[transfer.from].unassigned, transfer.unit));
            Unit named = transfer.unit;
            named.origin = named.origin == transfer.from ? std::nullopt : named.origin;
            what_->addItem(tr("%1: %2").arg(nameOf(transfer.from),
                                            qt(unitText(*state().scenario, named, count))),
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
    add(label(tr("A click on a marked leader or a glowing area sends them too. Troops that can go "
                 "nowhere are not listed."),
              Look::Small));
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
