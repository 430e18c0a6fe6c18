#include "chronopia/cards/cards.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/art/symbols.hpp"
#include "rules/chronopia/play/economy/building.hpp"
#include "shell/map/symbols.hpp"

namespace thorns::chronopia {
namespace {

QPixmap signOf(Improvement improvement) {
    return symbolPicture(18, [improvement](QPainter& painter) {
        paint(painter, *drawn([improvement](const Canvas& canvas) {
                  drawSign(canvas.at({}, 0.95 / signRadius), improvement);
              }));
    });
}

class HexCard : public Panel {
public:
    HexCard(const Workbench& workbench, HexId hex, const Select& select)
        : Panel(workbench), hex_(hex) {
        addHeading(state()[hex].holder, tr("Hex %1").arg(qt(state().name(hex))));
        add(label(qt(joined(hexLines(state(), hex), ". ") + ".")));
        std::vector<Choice> choices;
        for (const Army& army : state().armies) {
            if (army.hex == hex) {
                choices.push_back(
                    {{tr("%1, %2").arg(qt(state().name(army.id)), pointsText(state().points(army))),
                      {},
                      emblemOf(state(), army.id.player)},
                     [select, id = army.id] { select(id); }});
            }
        }
        if (state().phase == Phase::Claiming && !choices.empty()) {
            addClaims(choices);
        }
        addChoices(tr("In the hex"), choices, 6);
        if (state().phase == Phase::Spending) {
            addPurchases();
        } else if (state()[hex].holder && state().phase != Phase::Over) {
            add(label(tr("Building here waits for the spending phase, at the end of the turn."),
                      Look::Small));
        }
    }

private:
    void addClaims(std::vector<Choice>& choices) const {
        const bool isOwn =
            state().playersIn(hex_) == std::vector{state()[hex_].holder.value_or(thePublic)};
        if (!isOwn) {
            choices.push_back(orderChoice(ClaimOrder{{hex_}}, tr("Claim the hex"), {}));
        }
        choices.push_back(orderChoice(ExploreOrder{hex_}, tr("Explore the hex"), {}));
        for (const Improvement target :
             isOwn ? std::vector<Improvement>{} : targetsIn(state(), hex_)) {
            choices.push_back(
                orderChoice(ImprovementOrder{ImprovementOrder::Verb::Destroy, target, hex_},
                            tr("Destroy the %1").arg(qt(nameOf(target))),
                            tr("Instead of claiming or exploring"), signOf(target)));
        }
    }

    void addPurchases() {
        const Hex& hex = state()[hex_];
        QHBoxLayout* buttons = row({});
        const bool serves = hex.holder && !hex.contested;
        if (serves) {
            const Purse purse = purseIn(state(), *hex.holder, hex_);
            add(label((purse.pocket.empty() ? tr("%1 to spend.")
                                            : tr("%1 to spend, in this supply pocket."))
                          .arg(pointsText(purse.points)),
                      Look::Strong));
            buttons->addWidget(
                button(tr("Raise an army…"), [this] { askForRecruits(workbench(), hex_); }));
        } else {
            add(label(qt(whyNot(state(), ImprovementOrder{ImprovementOrder::Verb::Build,
                                                          Improvement::Roads, hex_})
                             .value_or("")),
                      Look::Muted));
        }
        if (state().uses(Option::Spies) && !hex.knownTo.empty()) {
            buttons->addWidget(button(tr("Hire a spy…"), [this] { askForSpy(workbench(), hex_); }));
        }
        add(buttons);
        if (serves) {
            addBuildings();
        }
    }

    void addBuildings() {
        std::vector<Choice> possible;
        std::vector<Choice> barred;
        for (const Improvement kind : improvements) {
            if (!state()[hex_].built.contains(kind)) {
                const std::optional<Improvement> old = std::ranges::count(settlements, kind) > 0
                                                           ? state()[hex_].oneOf(settlements)
                                                           : std::nullopt;
                const QString benefit =
                    qt(benefitText(*state().scenario, kind)) +
                    (old ? tr(" That is in place of what the %1 gives.").arg(qt(nameOf(*old)))
                         : QString());
                const Choice choice = orderChoice(
                    ImprovementOrder{ImprovementOrder::Verb::Build, kind, hex_},
                    tr("%1, %2").arg(qt(capitalised(nameOf(kind))),
                                     pointsText(state().scenario->improvements[kind].cost)),
                    benefit, signOf(kind));
                (choice.entry.detail == benefit ? possible : barred).push_back(choice);
            }
        }
        possible.insert(possible.end(), barred.begin(), barred.end());
        addChoices(tr("Build"), possible, workbench().map.window()->height() > 900 ? 11 : 7);
    }

    HexId hex_;
};

} // namespace

QWidget* hexCard(const Workbench& workbench, HexId hex, const Select& select) {
    return new HexCard(workbench, hex, select);
}

} // namespace thorns::chronopia
