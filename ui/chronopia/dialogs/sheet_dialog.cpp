#include "chronopia/cards/panel.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/post/writer.hpp"
#include "rules/chronopia/record/battle_sheet.hpp"

#include <QDialog>
#include <QTextBrowser>

namespace thorns::chronopia {

void showBattleSheet(const Workbench& bench, HexId hex) {
    const Campaign& campaign = bench.document.campaign();
    const State& state = asChronopia(campaign.game()).state();
    Post sheet{{Post::Title{typed(campaign.title())}}};
    addBattleSheet(sheet, state, *state.meetingIn(hex));

    auto* dialog = new QDialog(&bench.page);
    dialog->setWindowTitle(Panel::tr("Battle sheet"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* page = new QTextBrowser;
    page->setAccessibleName(dialog->windowTitle());
    page->document()->setDocumentMargin(16);
    page->setHtml(qt(htmlWriter().write(sheet)));
    QLabel* notice =
        label(Panel::tr("It has both sides' forces. For one side's only, use the forum desk."),
              Look::Muted);
    Publisher publisher(bench.document, bench.services, *dialog,
                        [notice](const QString& text) { notice->setText(breakable(text)); });
    publisher.setReader(Viewer::referee());
    const QString name =
        Panel::tr("turn %1, battle in %2").arg(state.turn).arg(qt(state.name(hex)));

    auto* box = new QVBoxLayout(dialog);
    box->addWidget(page, 1);
    box->addWidget(notice);
    box->addLayout(
        row({button(
                 Panel::tr("Save as a PDF, to print…"),
                 [publisher, sheet, name] { publisher.savePdf(sheet, name); }, Look::Primary),
             button(Panel::tr("Copy as text"),
                    [publisher, sheet] { publisher.copy(sheet, *findPostFormat("text"), {}); }),
             nullptr, button(Panel::tr("Close"), [dialog] { dialog->reject(); })}));
    dialog->resize((bench.map.window()->size() * 0.94).boundedTo({760, 940}));
    dialog->open();
}

} // namespace thorns::chronopia
