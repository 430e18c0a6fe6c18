#include "field_of_glory/dialogs/arrangement_dialogs.hpp"

#include "core/text/strings.hpp"
#include "field_of_glory/dialogs/lines_field.hpp"
#include "field_of_glory/dialogs/shared_dialog.hpp"
#include "rules/field_of_glory/record/lobby.hpp"
#include "rules/field_of_glory/record/organisers_words.hpp"
#include "shell/qt_text.hpp"

#include <QFormLayout>
#include <QRegularExpression>

namespace thorns::field_of_glory {
namespace {

/// Throws Refusal.
void addIfChanged(std::vector<SharedOrder>& orders, const Arrangements& arranged, Setting setting,
                  const std::string& text) {
    if (text != arranged[setting]) {
        orders.emplace_back(SetOrder{setting, text.empty() ? "" : checkedSetting(setting, text)});
    }
}

} // namespace

void askForWords(const Workbench& workbench) {
    const auto tr = [](const char* text) { return SharedDialog::tr(text); };
    auto* form = new SharedDialog(workbench, tr("Introduction and house rules"),
                                  tr("Put it in the post"), 84);
    const Arrangements& arranged = form->arranged();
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
        std::vector<SharedOrder> orders;
        addIfChanged(orders, form->arranged(), Setting::Introduction,
                     joined(linesIn(introduction->toPlainText()), paragraphBreak));
        addIfChanged(orders, form->arranged(), Setting::HouseRules,
                     joined(linesIn(rules->toPlainText().remove(bullet)), paragraphBreak));
        addIfChanged(orders, form->arranged(), Setting::Picture,
                     fromKeyboard(picture->text().trimmed()));
        form->playEach(orders, tr("Your words are in the post."));
    };
    form->open();
}

void askForLobby(const Workbench& workbench) {
    const auto tr = [](const char* text) { return SharedDialog::tr(text); };
    auto* form = new SharedDialog(workbench, tr("The game's lobby"), tr("Use these settings"), 76);
    form->body().add(label(
        tr("Each set-up gives these from here on. An empty field means what it shows in grey.")));
    auto* rows = form->body().add(new QFormLayout);
    std::vector<Setting> settings(lobbySettings.begin(), lobbySettings.end());
    settings.push_back(Setting::Password);
    std::vector<const QLineEdit*> lines;
    for (const Setting setting : settings) {
        QLineEdit* line = field(qt(labelOf(setting)));
        line->setText(qt(form->arranged()[setting]));
        line->setPlaceholderText(
            qt(usualSetting(form->board(), setting, form->overview().usualMessage)));
        rows->addRow(shortLabel(line->accessibleName()), lines.empty() ? firstControl(line) : line);
        lines.push_back(line);
    }
    form->body().add(
        label(tr("No public post shows the password. The campaign's file holds it."), Look::Muted));
    form->apply = [=] {
        std::vector<SharedOrder> orders;
        for (std::size_t index = 0; index < settings.size(); ++index) {
            addIfChanged(orders, form->arranged(), settings[index],
                         fromKeyboard(lines[index]->text().simplified()));
        }
        form->playEach(orders, tr("The set-up is changed."));
    };
    form->open();
}

} // namespace thorns::field_of_glory
