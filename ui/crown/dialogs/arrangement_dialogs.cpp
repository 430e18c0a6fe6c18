#include "crown/dialogs/arrangement_dialogs.hpp"

#include "core/text/strings.hpp"
#include "crown/dialogs/lines_field.hpp"
#include "crown/dialogs/order_dialog.hpp"
#include "rules/crown/record/challenge.hpp"
#include "rules/crown/record/report_arrangements.hpp"
#include "shell/qt_text.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace thorns::crown {
namespace {

/// Who takes a side over when the program starts or stops playing it, so that the log credits
/// nobody with the program's battles. Empty if the side has had no player.
std::string playerWhenSolo(const CrownGame& game, Faction faction, bool programPlays) {
    constexpr const char* program = "the program";
    for (const CrownGame* moment = &game; moment != nullptr; moment = moment->before()) {
        if (const std::string& name = moment->state().players[faction]; name != program) {
            return programPlays && !name.empty() ? program : name;
        }
    }
    return {};
}

/// Throws Refusal.
void addIfChanged(std::vector<Order>& orders, const State& state, Setting setting,
                  const std::string& text) {
    if (text != state.arranged()[setting]) {
        orders.emplace_back(SetOrder{setting, text.empty() ? "" : checkedSetting(setting, text)});
    }
}

} // namespace

void askForWords(const Workbench& workbench) {
    const auto tr = [](const char* text) { return OrderDialog::tr(text); };
    auto* form = new OrderDialog(workbench, tr("Introduction and house rules"),
                                 tr("Put it in the post"), 84);
    const Arrangements& arranged = form->state().arranged();
    form->body().add(label(
        tr("These stand above the post of the whole campaign. A whole web address becomes a link."),
        Look::Muted));
    const auto* introduction = form->addNamed(
        firstControl(linesField(tr("Introduction"), paragraphsOf(arranged[Setting::Introduction]),
                                tr("What the campaign is, and who is welcome"))));
    const auto* rules =
        form->addNamed(linesField(tr("House rules"), paragraphsOf(arranged[Setting::HouseRules]),
                                  tr("One rule on each line")));
    QLineEdit* picture = form->addNamed(field(tr("Address of the map's picture")));
    picture->setText(qt(arranged[Setting::Picture]));
    picture->setPlaceholderText(tr("https://…, where you have uploaded the map"));
    form->apply = [=] {
        // The post numbers the rules itself.
        static const QRegularExpression bullet(QStringLiteral(R"(^\s*(\d{1,3}[.)]|[-*•])\s+)"),
                                               QRegularExpression::MultilineOption);
        std::vector<Order> orders;
        addIfChanged(orders, form->state(), Setting::Introduction,
                     joined(linesIn(introduction->toPlainText()), paragraphBreak));
        addIfChanged(orders, form->state(), Setting::HouseRules,
                     joined(linesIn(rules->toPlainText().remove(bullet)), paragraphBreak));
        addIfChanged(orders, form->state(), Setting::Picture,
                     fromKeyboard(picture->text().trimmed()));
        form->playEach(orders, tr("Your words are in the post."));
    };
    form->open();
}

void askForLobby(const Workbench& workbench) {
    const auto tr = [](const char* text) { return OrderDialog::tr(text); };
    auto* form = new OrderDialog(workbench, tr("The game's lobby"), tr("Use these settings"), 76);
    form->body().add(label(
        tr("Each set-up gives these from here on. An empty field means what it shows in grey.")));
    auto* rows = form->body().add(new QFormLayout);
    std::vector<Setting> settings(lobbySettings.begin(), lobbySettings.end());
    settings.push_back(Setting::Password);
    std::vector<const QLineEdit*> lines;
    for (const Setting setting : settings) {
        QLineEdit* line = field(qt(labelOf(setting)));
        line->setText(qt(form->state().arranged()[setting]));
        line->setPlaceholderText(qt(usualSetting(form->state(), setting)));
        rows->addRow(shortLabel(line->accessibleName()), lines.empty() ? firstControl(line) : line);
        lines.push_back(line);
    }
    form->body().add(
        label(tr("No public post shows the password. The campaign's file holds it."), Look::Muted));
    form->apply = [=] {
        std::vector<Order> orders;
        for (std::size_t index = 0; index < settings.size(); ++index) {
            addIfChanged(orders, form->state(), settings[index],
                         fromKeyboard(lines[index]->text().simplified()));
        }
        form->playEach(orders, tr("The set-up is changed."));
    };
    form->open();
}

void askForSolo(const Workbench& workbench) {
    const auto tr = [](const char* text) { return OrderDialog::tr(text); };
    auto* form = new OrderDialog(workbench, tr("Play solo"), tr("OK"));
    form->body().add(label(
        tr("The program declares a side's attacks and picks its Prizes, and says why. "
           "You fight each battle against Field of Glory II's own AI, and type in the result.")));
    const PerFaction<bool> was = form->state().arranged().playedByProgram;
    PerFaction<const QCheckBox*> boxes{};
    for (const Faction faction : factions) {
        boxes[faction] = form->body().add(checkBox(
            tr("The program plays %1").arg(qt(form->board()[faction].name)), was[faction]));
    }
    form->apply = [=] {
        const ProgramOrder order{
            {{boxes[Faction::First]->isChecked(), boxes[Faction::Second]->isChecked()}}};
        std::vector<Order> orders;
        for (const Faction faction : factions) {
            if (const std::string name =
                    playerWhenSolo(form->game(), faction, order.plays[faction]);
                order.plays[faction] != was[faction] && !name.empty()) {
                orders.emplace_back(PlayerOrder{faction, name});
            }
        }
        if (order.plays != was) {
            orders.emplace_back(order);
        }
        form->playEach(orders, {});
    };
    form->resize(form->minimumWidth(), form->heightForWidth(form->minimumWidth()));
    form->open();
}

} // namespace thorns::crown
