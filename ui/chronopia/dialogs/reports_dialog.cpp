#include "chronopia/cards/panel.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "rules/chronopia/record/secrets.hpp"

#include <QDialog>

namespace thorns::chronopia {
namespace {

class ReportsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    ReportsDialog(const Workbench& workbench, int turn)
        : QDialog(&workbench.page), workbench_(workbench), turn_(turn),
          turns_(dropDown(tr("Turn"))), notice_(label({}, Look::Strong)) {
        setWindowTitle(tr("Reports"));
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 84);
        auto* box = new QVBoxLayout(this);
        box->setContentsMargins(16, 14, 16, 14);
        box->setSpacing(10);
        box->addWidget(
            label(tr("Each holds only what its reader may know. A player's report ends with the "
                     "form for the next "
                     "orders, and is copied for an e-mail. The public's is copied for %1.")
                      .arg(qt(workbench.document.campaign().postFormat().name))));
        const Game& game = workbench.document.campaign().game();
        const int latest = asChronopia(game).state().turn;
        for (int each = latest; each >= game.history().front().period; --each) {
            turns_->addItem((each == latest && !game.isOver() ? tr("Turn %1, so far")
                                                              : tr("Turn %1, as it ended"))
                                .arg(each));
        }
        turns_->setCurrentIndex(latest - turn);
        turns_->setMinimumContentsLength(20);
        connect(turns_, &QComboBox::currentIndexChanged, this,
                [this, latest](int index) { turn_ = latest - index; });
        const auto saveAll = [this] {
            Publisher(workbench_.document, workbench_.services, *this, [this](const QString& text) {
                notice_->setText(breakable(text));
            }).saveReports(turn_, past());
        };
        box->addLayout(row(
            {turns_, nullptr, button(tr("Save all reports and maps…"), saveAll, Look::Primary)}));
        auto* grid = new QGridLayout;
        grid->setColumnStretch(1, 1);
        box->addLayout(grid);
        for (const Viewer& reader : viewersOf(game)) {
            if (reader != Viewer::referee()) {
                addReader(*grid, reader);
            }
        }
        notice_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        box->addLayout(row({notice_, button(tr("Close"), [this] { reject(); })}));
    }

private:
    [[nodiscard]] std::optional<HistoryEntry> past() const {
        const Game& game = workbench_.document.campaign().game();
        return turn_ != asChronopia(game).state().turn
                   ? std::optional(lastEntryOf(game, turn_, PeriodKind::Turn))
                   : std::nullopt;
    }

    void addReader(QGridLayout& grid, const Viewer& reader) {
        Document& document = workbench_.document;
        const Game& game = document.campaign().game();
        const State& state = asChronopia(game).state();
        const QString name = qt(nameOf(game, reader));
        Publisher publisher(document, workbench_.services, *this,
                            [this](const QString& text) { notice_->setText(breakable(text)); });
        publisher.setReader(reader);
        const int line = grid.rowCount();
        if (const PlayerId player = readerFor(*state.scenario, reader).value();
            player != thePublic) {
            grid.addWidget(picture(emblemOf(state, player, 20)), line, 0);
        }
        grid.addWidget(label(name), line, 1);
        int column = 2;
        const auto addAct = [&](const QString& text, std::function<void()> act) {
            QPushButton* made = button(text, std::move(act));
            made->setAccessibleName(tr("%1: %2").arg(name, text));
            made->setAutoDefault(false);
            // So that the referee can see who has had theirs.
            connect(made, &QPushButton::clicked, made,
                    [made, text] { made->setText(QStringLiteral("✓ ") + text); });
            connect(turns_, &QComboBox::currentIndexChanged, made,
                    [made, text] { made->setText(text); });
            made->setMinimumWidth(made->sizeHint().width() + 22);
            grid.addWidget(made, line, column++);
        };
        addAct(tr("Copy report"), [this, publisher, &document] {
            if (publisher.reader() == Viewer{}) {
                publisher.publish(PostKind::Campaign, turn_);
            } else {
                publisher.copyForMail(document.post(*findPostFormat("text"), PostKind::Campaign,
                                                    turn_, publisher.reader()));
            }
        });
        addAct(tr("Copy map"),
               [this, publisher] { publisher.copyPicture(publisher.reportPicture(past())); });
        addAct(tr("Save as a page…"), [this, publisher, &document] {
            const PostFormat& page = *findPostFormat("html");
            publisher.savePost(document.post(page, PostKind::Campaign, turn_, publisher.reader()),
                               page, tr("turn %1").arg(turn_));
        });
    }

    const Workbench& workbench_;
    int turn_;
    QComboBox* turns_;
    QLabel* notice_;
};

} // namespace

void showReports(const Workbench& workbench, std::optional<int> turn) {
    (new ReportsDialog(workbench,
                       turn.value_or(workbench.document.campaign().usualPostPeriod().value())))
        ->open();
}

} // namespace thorns::chronopia
