#include "proxy/dialogs/standing_dialog.hpp"

#include "rules/proxy/play/standing.hpp"
#include "rules/proxy/proxy_game.hpp"
#include "rules/proxy/record/explain.hpp"
#include "shell/panels/for_game.hpp"
#include "shell/panels/referee_dialog.hpp"
#include "shell/qt_text.hpp"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace thorns::proxy {
namespace {

using ProxyDialog = ForGame<RefereeDialog, ProxyGame, Order>;

class StandingDialog : public ProxyDialog {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

public:
    explicit StandingDialog(const Workbench& workbench)
        : ProxyDialog(workbench, tr("Standing orders"), tr("Give these orders"), 72) {
        body().add(label(tr("The program answers these for you from now on, so that a game by mail "
                            "needs fewer messages. Both players can read them.")));
        const std::optional<Correspondence>& mail = workbench.document.campaign().correspondence();
        std::vector<Variant> variants;
        for (const Side side : sides) {
            if (!mail || mail->seat == sideWords[indexOf(side)]) {
                variants.push_back(
                    {qt(withPlayer(state(), side)), [this, side] { showOrdersOf(side); }});
            }
        }
        addVariants(tr("For"), variants);
    }

private:
    using Read = std::function<void(StandingOrders&)>;

    void showOrdersOf(Side side) {
        const std::vector<Read> parts{addCommander(side), addBattle(state().standing[side]),
                                      addChores(state().standing[side])};
        apply = [this, side, parts] {
            StandingOrder order{side, true};
            for (const Read& read : parts) {
                read(order.orders);
            }
            if (order.orders != state().standing[side]) {
                play(order);
            }
        };
    }

    Read addCommander(Side side) {
        const std::optional<Leaders> was = state().standing[side].commanders;
        std::vector<std::optional<Leaders>> choices{std::nullopt, Leaders{}};
        for (const LeaderId leader : state().leadersOf(side)) {
            choices.emplace_back(Leaders{leader});
        }
        if (std::ranges::count(choices, was) == 0) {
            choices.push_back(was);
        }
        QComboBox* list = addList(tr("Who commands, where rank leaves a choice"),
                                  {tr("Ask me"), tr("The best by bravery and battle rating")});
        for (std::size_t index = 2; index < choices.size(); ++index) {
            list->addItem(tr("%1 if possible, or else the best")
                              .arg(qt(state().name(choices[index]->front()))));
        }
        list->setCurrentIndex(static_cast<int>(std::ranges::find(choices, was) - choices.begin()));
        return [list, choices](StandingOrders& orders) {
            orders.commanders = choices[static_cast<std::size_t>(list->currentIndex())];
        };
    }

    Read addBattle(const StandingOrders& was) {
        QComboBox* walls = addList(tr("In an area that you control"),
                                   {tr("Ask me"), tr("Stand a siege"), tr("Fight in the field")});
        walls->setCurrentIndex(!was.siege ? 0 : (*was.siege ? 1 : 2));
        QCheckBox* stands =
            checkBox(tr("Stand, and run away when down to"), was.standUntil.has_value());
        QSpinBox* strength = numberField(tr("SP to run at"), 0, 999, was.standUntil.value_or(2));
        fields().add(row({stands, strength, shortLabel(tr("SP"))}))->setStretch(0, 1);
        QCheckBox* presses = checkBox(tr("Press on against independents, until down to"),
                                      was.pressOnUntil.has_value());
        QSpinBox* least =
            numberField(tr("SP to break off at"), 0, 999, was.pressOnUntil.value_or(0));
        fields().add(row({presses, least, shortLabel(tr("SP"))}))->setStretch(0, 1);
        return [=](StandingOrders& orders) {
            orders.siege = walls->currentIndex() == 0 ? std::nullopt
                                                      : std::optional(walls->currentIndex() == 1);
            orders.standUntil =
                stands->isChecked() ? std::optional(strength->value()) : std::nullopt;
            orders.pressOnUntil =
                presses->isChecked() ? std::optional(least->value()) : std::nullopt;
        };
    }

    Read addChores(const StandingOrders& was) {
        const std::array texts{
            tr("The order of battles"), tr("Who goes aboard"), tr("Losses"),
            tr("Where to retreat"),     tr("Raising troops"),  tr("Deploying troops"),
            tr("Exchanging prisoners"), tr("Placing leaders")};
        static_assert(std::tuple_size_v<decltype(texts)> == choreWords.size());
        fields().add(label(tr("As suggested"), Look::Strong));
        auto* grid = fields().add(new QGridLayout);
        std::vector<QCheckBox*> boxes;
        for (const Chore chore : idsUpTo<Chore>(choreWords.size())) {
            const auto place = static_cast<int>(chore);
            grid->addWidget(boxes.emplace_back(
                                checkBox(texts[indexOf(chore)], was.asSuggested.contains(chore))),
                            place % 4, place / 4);
        }
        const QCheckBox* plain =
            fields().add(checkBox(tr("Raise plain troops only"), was.raisesTroopsOnly));
        const QCheckBox* noRansom = fields().add(checkBox(tr("Never pay a ransom"), was.noRansom));
        return [boxes, plain, noRansom](StandingOrders& orders) {
            for (const Chore chore : idsUpTo<Chore>(choreWords.size())) {
                orders.asSuggested.set(chore, boxes[indexOf(chore)]->isChecked());
            }
            orders.raisesTroopsOnly = plain->isChecked();
            orders.noRansom = noRansom->isChecked();
        };
    }
};

} // namespace

void askForStandingOrders(const Workbench& workbench) {
    (new StandingDialog(workbench))->open();
}

void askAboutDice(const Workbench& workbench) {
    const auto tr = [](const char* text) { return StandingDialog::tr(text); };
    auto* form = new ProxyDialog(workbench, tr("Dice"), tr("OK"));
    const bool was = form->state().outsideDiceOnly;
    const QCheckBox* only =
        form->body().add(checkBox(tr("Accept only dice that were rolled elsewhere"), was));
    form->body().add(label(
        tr("That is for players who like real dice, or a roller that both can see. By mail, the "
           "program's own dice are already fair, and the other player is asked to agree to the "
           "change.")));
    form->apply = [=] {
        if (only->isChecked() != was) {
            form->play(OutsideDiceOrder{!was});
        }
    };
    form->open();
}

} // namespace thorns::proxy
