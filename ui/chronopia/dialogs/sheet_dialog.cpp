#include "chronopia/cards/panel.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/post/writer.hpp"
#include "rules/chronopia/record/battle_sheet.hpp"
#include "rules/chronopia/record/explain.hpp"
#include "rules/chronopia/record/secrets.hpp"

#include <QDialog>
#include <QTextBrowser>

namespace thorns::chronopia {

namespace {

class BattleSheetDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    BattleSheetDialog(const Workbench& workbench, HexId hex)
        : QDialog(&workbench.page), title_(workbench.document.campaign().title()),
          state_(asChronopia(workbench.document.campaign().game()).state()), hex_(hex),
          version_(dropDown(tr("Version for"), {tr("The referee, with both forces")})),
          notice_(label({}, Look::Muted)),
          publisher_(workbench.document, workbench.services, *this,
                     [this](const QString& text) { notice_->setText(breakable(text)); }) {
        setWindowTitle(tr("Battle sheet"));
        setAttribute(Qt::WA_DeleteOnClose);
        std::vector readers{Viewer::referee()};
        for (const PlayerId player :
             {state_.meetingIn(hex)->attacker, state_.meetingIn(hex)->defender}) {
            readers.push_back({Viewer::Role::Player, (*state_.scenario)[player].id});
            version_->addItem(tr("%1, with only their own").arg(qt(withPlayer(state_, player))));
        }
        auto* page = new QTextBrowser;
        page->setAccessibleName(windowTitle());
        page->document()->setDocumentMargin(16);
        const auto turnTo = [this, page, readers](int index) {
            publisher_.setReader(readers[static_cast<std::size_t>(index)]);
            page->setHtml(qt(htmlWriter().write(sheet())));
        };
        connect(version_, &QComboBox::currentIndexChanged, this, turnTo);
        turnTo(0);
        const QString name = tr("turn %1, battle in %2").arg(state_.turn).arg(qt(state_.name(hex)));
        auto* box = new QVBoxLayout(this);
        box->addLayout(row({shortLabel(version_->accessibleName()), version_}));
        version_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        box->addWidget(page, 1);
        box->addWidget(notice_);
        box->addLayout(
            row({button(
                     tr("Save as a PDF, to print…"),
                     [this, name] { publisher_.savePdf(sheet(), name); }, Look::Primary),
                 button(tr("Copy as text"),
                        [this] { publisher_.copy(sheet(), *findPostFormat("text"), {}); }),
                 nullptr, button(tr("Close"), [this] { reject(); })}));
        resize((workbench.map.window()->size() * 0.94).boundedTo({760, 940}));
    }

private:
    [[nodiscard]] Post sheet() const {
        const State seen = seenBy(state_, publisher_.reader());
        Post post{{Post::Title{typed(title_)}}};
        addBattleSheet(post, seen, *seen.meetingIn(hex_));
        return post;
    }

    std::string title_;
    State state_;
    HexId hex_;
    QComboBox* version_;
    QLabel* notice_;
    Publisher publisher_;
};

} // namespace

void showBattleSheet(const Workbench& workbench, HexId hex) {
    (new BattleSheetDialog(workbench, hex))->open();
}

} // namespace thorns::chronopia
