#include "chronopia/cards/panel.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"
#include "rules/chronopia/record/chronicle.hpp"
#include "rules/chronopia/record/secrets.hpp"

#include <QDialog>
#include <QHeaderView>
#include <QTableWidget>

namespace thorns::chronopia {
namespace {

class LedgerDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    explicit LedgerDialog(const Workbench& workbench)
        : QDialog(&workbench.page), game_(asChronopia(workbench.document.shown()).self()),
          table_(new QTableWidget(0, 6)), summary_(label({})) {
        setWindowTitle(tr("Ledger"));
        setAttribute(Qt::WA_DeleteOnClose);
        QComboBox* whose = dropDown(tr("Player"));
        const State seen = seenBy(game_->state(), workbench.document.viewer());
        for (const PlayerId player : seen.scenario->allPlayers()) {
            if (seen.shows(player)) {
                whose->addItem(emblemOf(seen, player), qt(withPlayer(seen, player)),
                               static_cast<int>(player));
            }
        }
        whose->setMinimumContentsLength(24);
        table_->setAccessibleName(tr("Ledger"));
        table_->setHorizontalHeaderLabels(
            {tr("Turn"), tr("For"), tr("Points"), tr("To spend"), tr("Troops"), tr("In armies")});
        table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        table_->setSelectionBehavior(QAbstractItemView::SelectRows);
        table_->setTabKeyNavigation(false);
        table_->verticalHeader()->hide();
        table_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0') *
                                                          11);
        table_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
        auto* box = new QVBoxLayout(this);
        box->addLayout(row({whose, nullptr}));
        box->addWidget(table_, 1);
        box->addLayout(row({summary_, button(tr("Close"), [this] { reject(); })}));
        const auto follow = [this, whose] {
            showPlayer(static_cast<PlayerId>(whose->currentData().toInt()));
        };
        connect(whose, &QComboBox::currentIndexChanged, this, follow);
        whose->count() > 0 ? follow() : summary_->setText(tr("The public sees no ledger."));
        resize((parentWidget()->window()->size() * 0.85).boundedTo({1000, 700}));
    }

private:
    void showPlayer(PlayerId player) {
        const std::vector<LedgerRow> rows = ledgerOf(*game_, player);
        const auto change = [](int points) {
            return points == 0 ? QString() : qt(withSign(points));
        };
        table_->setRowCount(0);
        table_->setRowCount(static_cast<int>(rows.size()));
        int line = 0;
        for (const LedgerRow& entry : rows) {
            int column = 0;
            for (const QString& text :
                 {QString::number(entry.turn), qt(entry.booking.text),
                  change(entry.booking.treasury), QString::number(entry.treasury),
                  change(entry.booking.armies), QString::number(entry.armies)}) {
                auto* cell = new QTableWidgetItem(text);
                cell->setTextAlignment((column == 1 ? Qt::AlignLeft : Qt::AlignRight) |
                                       Qt::AlignVCenter);
                cell->setToolTip(column == 1 ? QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped())
                                             : QString());
                table_->setItem(line, column++, cell);
            }
            ++line;
        }
        table_->scrollToBottom();
        const State& state = game_->state();
        summary_->setText(tr("They have %1, and %2 in armies. As things stand, this "
                             "turn's income is %3.")
                              .arg(qt(spendingText(state, player)))
                              .arg(state.points(player))
                              .arg(incomeDue(state, player)));
    }

    ChronopiaGame::Pointer game_;
    QTableWidget* table_;
    QLabel* summary_;
};

} // namespace

void showLedger(const Workbench& workbench) {
    (new LedgerDialog(workbench))->open();
}

} // namespace thorns::chronopia
