#include "proxy/cards/impulse_card.hpp"

#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/crew.hpp"
#include "rules/proxy/play/phases/movement.hpp"

#include <QCheckBox>

namespace thorns::proxy {

ImpulseCard::ImpulseCard(const Workbench& workbench)
    : Panel(workbench), hint_(label({})), destinations_(new Slot) {
    addHeading();
    add(row({orderButton(tr("Pass"), Answer::Pass),
             orderButton(tr("Pass all that are left"), Answer::PassAll)}));
    addOtherActions();
    add(hint_);
    addLeaders();
    add(destinations_);
    showChosen();
    onMapClick([this](AreaId area) { clickArea(area); },
               [this](LeaderId leader) { clickLeader(leader); });
}

void ImpulseCard::addLeaders() {
    auto* list = add(new Column);
    list->box().setSpacing(1);
    Leaders leaders = state().leadersOf(state().actor);
    std::ranges::stable_sort(leaders, {}, [this](LeaderId leader) { return state()[leader].at; });
    for (const LeaderId leader : leaders) {
        QCheckBox* box = boxes_[leader] = list->add(
            checkBox(tr("%1, in %2").arg(nameOf(leader), nameOf(state()[leader].at)), false));
        connect(box, &QCheckBox::clicked, this, [this, leader] { toggle(leader); });
        if (leader == leaders.front()) {
            firstControl(box);
        }
    }
}

void ImpulseCard::addOtherActions() {
    for (const Order& order : impulseOrders(state())) {
        if (const auto* removal = std::get_if<RemoveControlOrder>(&order)) {
            add(orderButton(
                tr("Remove enemy control of %1").arg(withoutMnemonic(nameOf(removal->area))),
                order));
        } else if (const auto* attack = std::get_if<AttackOrder>(&order)) {
            add(orderButton(tr("Attack the %1").arg(withoutMnemonic(nameOf(attack->independents))),
                            order));
        }
    }
}

void ImpulseCard::toggle(LeaderId leader) {
    if (std::erase(chosen_, leader) == 0) {
        std::erase_if(chosen_,
                      [&](LeaderId other) { return state()[other].at != state()[leader].at; });
        chosen_.push_back(leader);
    }
    showChosen();
    if (const Objection objection = chosen_.empty() ? Objection() : whyNotLeave(state(), chosen_)) {
        workbench().map.refuse(qt(*objection));
    }
}

void ImpulseCard::clickLeader(LeaderId leader) {
    if (state()[leader].side == state().actor) {
        toggle(leader);
    } else if (chosen_.empty()) {
        workbench().map.refuse(qt(whyNotLeave(state(), {leader}).value()));
    } else {
        clickArea(state()[leader].at);
    }
}

void ImpulseCard::clickArea(AreaId area) {
    if (!chosen_.empty()) {
        play(moveTo(area));
    } else if (const Leaders here = state().leadersIn(area, state().actor); !here.empty()) {
        toggle(here.front());
    } else {
        workbench().map.refuse(tr("First click one of the %1 leaders, and then where to go.")
                                   .arg(qt(adjective(state().actor))));
    }
}

void ImpulseCard::showChosen() {
    for (const auto& [leader, box] : boxes_) {
        box->setChecked(std::ranges::count(chosen_, leader) > 0);
    }

    Areas open =
        chosen_.empty() ? Areas{} : state().scenario->neighboursOf(state()[chosen_.front()].at);
    std::erase_if(open, [this](AreaId area) {
        return whyNotMove(state(), {chosen_, area}).has_value();
    });
    markOnMap(open, chosen_);
    showText(hint_, chosen_.empty() ? tr("To move, click leaders on the map or here.")
                                    : (open.empty() ? tr("They can go nowhere.")
                                                    : tr("Now click a glowing area.")));
    destinations_->fill(destinations());
}

QString ImpulseCard::prospectIn(AreaId area) const {
    const Side enemy = enemyOf(state().actor);
    const Border& border = *state().scenario->borderBetween(state()[chosen_.front()].at, area);
    const std::string foes = forceText(state(), area, enemy);
    QStringList parts;
    if (border.kind == Border::Kind::Sea && !border.landFor) {
        parts << qt(capitalised(crossingOf(state(), state().actor, border).why) + ".");
    }
    if (!foes.empty()) {
        parts << tr("A battle against %1.").arg(qt(foes));
    }
    State trial = state();
    (void)marchOff(trial, {{chosen_, area}});
    if (whyNotLeave(trial, {chosen_.front()})) {
        parts << tr("They would be pinned there.");
    }
    return parts.join(u' ');
}

MoveOrder ImpulseCard::moveTo(AreaId area) const {
    MoveOrder order{{chosen_, area}};
    for (const auto& [fleet, box] : fleets_) {
        if (box->isChecked()) {
            order.fleetsLeft.push_back(fleet);
        }
    }
    return order;
}

QWidget* ImpulseCard::destinations() {
    fleets_.clear();
    auto* all = new Column;
    all->box().setSpacing(3);
    if (chosen_.empty()) {
        return all;
    }
    if (const Objection pinned = whyNotLeave(state(), chosen_)) {
        all->add(label(qt(*pinned), Look::Problem));
    } else {
        for (const LeaderId leader : chosen_) {
            for (const Unit& unit : state()[leader].troops) {
                if (unit.kind == Kind::Fleet) {
                    const QString text =
                        tr("Leave %1 behind").arg(qt(unitText(*state().scenario, unit)));
                    fleets_.emplace_back(Piece{leader, unit}, all->add(checkBox(text, false)));
                }
            }
        }
        std::vector<Choice> open;
        QStringList closed;
        for (const AreaId area : state().scenario->neighboursOf(state()[chosen_.front()].at)) {
            if (const Objection objection = whyNotMove(state(), {chosen_, area})) {
                closed << qt(*objection);
            } else {
                if (const std::string warning = navalWarning(state(), {{chosen_, area}});
                    !warning.empty()) {
                    all->add(label(qt(warning), Look::Problem));
                }
                open.push_back(
                    {tr("To %1").arg(nameOf(area)), prospectIn(area), MoveOrder{{chosen_, area}}});
            }
        }
        if (!open.empty()) {
            all->add(choiceList(tr("Where they may go"), open, [this](const Order& order) {
                play(moveTo(std::get<MoveOrder>(order).march.to));
            }));
        }
        if (!closed.isEmpty()) {
            all->add(label(closed.join(u'\n'), Look::Small));
        }
    }
    return all;
}

} // namespace thorns::proxy
