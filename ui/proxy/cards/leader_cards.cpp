#include "proxy/cards/leader_cards.hpp"

#include "core/text/wording.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/phases/prisoners.hpp"

#include <QCheckBox>

#include <map>

namespace thorns::proxy {
namespace {

template <class Id>
std::vector<Id> ticked(const std::map<Id, QCheckBox*>& boxes) {
    std::vector<Id> ids;
    for (const auto& [id, box] : boxes) {
        if (box->isChecked()) {
            ids.push_back(id);
        }
    }
    return ids;
}

} // namespace

ExchangeCard::ExchangeCard(const Workbench& workbench) : Panel(workbench) {
    addHeading();
    add(label(tr("Tick an equal total of stars for each side.")));
    const Leaders suggested = exchangeChoices(state()).front().leaders;
    std::map<LeaderId, QCheckBox*> boxes;
    for (const Side side : sides) {
        add(label(tr("%1 prisoners").arg(qt(adjective(side))), Look::Strong));
        for (const LeaderId leader : state().leadersOf(side, Fate::Captive)) {
            boxes[leader] = add(checkBox(
                tr("%1, %2").arg(nameOf(leader), qt(counted(state().info(leader).rank, "star"))),
                std::ranges::count(suggested, leader) > 0));
        }
    }
    const auto exchangeThem = [this, boxes] {
        const ExchangeOrder order{ticked(boxes)};
        if (const Objection objection = whyNotExchange(state(), order)) {
            this->workbench().map.refuse(qt(*objection));
        } else {
            play(order);
        }
    };
    add(firstControl(button(tr("Exchange them"), exchangeThem, Look::Primary)));
    explainMapClicks();
}

RansomCard::RansomCard(const Workbench& workbench) : Panel(workbench) {
    addHeading();
    add(orderButton(tr("Pay no ransom"), Answer::Done, Look::Primary));
    add(label(tr("A prisoner gives the enemy 1 VP a star in every turn. To free one, give up areas "
                 "worth the "
                 "prisoner's rank: click them on the map, or here.")));
    const std::vector<RansomOrder> choices = ransomChoices(state());
    QComboBox* who = add(dropDown(tr("Prisoner")));
    for (const RansomOrder& choice : choices) {
        who->addItem(tr("%1, %2").arg(nameOf(choice.leader),
                                      qt(counted(state().info(choice.leader).rank, "star"))));
    }
    std::map<AreaId, QCheckBox*> boxes;
    for (const AreaId area : state().areasOf(state().actor)) {
        boxes[area] = add(
            checkBox(tr("%1, worth %2").arg(nameOf(area)).arg(state().info(area).value), false));
    }
    for (const auto& [area, box] : boxes) {
        connect(box, &QCheckBox::toggled, this, [this, boxes] { markOnMap(ticked(boxes)); });
    }
    const auto orderFor = [choices, who](Areas areas) {
        return RansomOrder{choices[static_cast<std::size_t>(who->currentIndex())].leader,
                           std::move(areas)};
    };
    add(button(tr("Pay the ransom"), [this, boxes, orderFor] {
        if (const Objection objection = whyNotRansom(state(), orderFor(ticked(boxes)))) {
            this->workbench().map.refuse(qt(*objection));
        } else {
            play(orderFor(ticked(boxes)));
        }
    }));
    onMapClick([this, boxes, orderFor](AreaId area) {
        if (boxes.contains(area)) {
            boxes.at(area)->toggle();
        } else {
            this->workbench().map.refuse(qt(whyNotRansom(state(), orderFor({area})).value()));
        }
    });
}

PlaceCard::PlaceCard(const Workbench& workbench) : Panel(workbench), hint_(label({}, Look::Small)) {
    addHeading();
    const auto placeThem = [this] {
        PlaceOrder order;
        for (const Row& each : rows_) {
            order.placings.push_back(
                {{each.leader}, each.areas[static_cast<std::size_t>(each.list->currentIndex())]});
        }
        play(order);
    };
    add(firstControl(button(tr("Place them"), placeThem, Look::Primary)));
    for (const LeaderId leader : leadersToPlace(state())) {
        Row& made =
            rows_.emplace_back(Row{leader, {}, dropDown(tr("Where %1 goes").arg(nameOf(leader)))});
        for (const AreaId area : state().scenario->allAreas()) {
            if (whyNotPlace(state(), leader, area)) {
                continue;
            }
            const bool isHome = area == state().info(leader).home;
            const bool isHeld = !state().leadersIn(area, enemyOf(state().actor)).empty();
            made.areas.push_back(area);
            made.list->addItem(nameOf(area) + (isHome ? tr(", home") : QString()) +
                               (isHeld ? tr(", among enemies") : QString()));
            if (isHome) {
                made.list->setCurrentIndex(made.list->count() - 1);
            }
        }
        auto* card = add(new Column);
        card->box().setSpacing(1);
        card->add(label(nameOf(leader), Look::Strong));
        card->add(label(qt(ratingsText(state().info(leader))), Look::Small));
        card->add(made.list);
        connect(made.list, &QComboBox::activated, this,
                [this, index = rows_.size() - 1] { turnTo(index); });
    }
    add(hint_);
    turnTo(0);
    onMapClick([this](AreaId area) {
        const Row& each = rows_[present_];
        if (const Objection objection = whyNotPlace(state(), each.leader, area)) {
            this->workbench().map.refuse(qt(*objection));
            return;
        }
        each.list->setCurrentIndex(
            static_cast<int>(std::ranges::find(each.areas, area) - each.areas.begin()));
        turnTo((present_ + 1) % rows_.size());
    });
}

void PlaceCard::turnTo(std::size_t index) {
    present_ = index;
    markOnMap(rows_[index].areas);
    showText(hint_, tr("At home, a leader gets 1 troop a star. A click on the map chooses for %1.")
                        .arg(nameOf(rows_[index].leader)));
}

} // namespace thorns::proxy
