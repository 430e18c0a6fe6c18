#include "crown/dialogs/position_dialog.hpp"

#include "rules/crown/art/map.hpp"
#include "rules/crown/crown_game.hpp"
#include "rules/crown/play/referee.hpp"
#include "shell/map/symbols.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <QCheckBox>
#include <QListWidget>
#include <QSpinBox>

namespace thorns::crown {
namespace {

/// The year, who holds what, and whose attack it is.
class PositionDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    PositionDialog(State start, QWidget* parent)
        : FormDialog(parent, tr("Start from today's position"), tr("Go on from here")),
          start_(std::move(start)), board_(*start_.board), map_(new MapView),
          year_(numberField(tr("Year"), board_.scenario().firstYear, board_.scenario().lastYear,
                            board_.scenario().firstYear)),
          attacker_(dropDown(tr("Whose attack it is"))), hasFailed_(checkBox({}, false)),
          holdings_(new QListWidget) {
        map_->setAccessibleName(tr("Scenario map"));
        holdings_->setAccessibleName(tr("Held by %1").arg(qt(board_[Faction::Second].name)));
        for (const StrongholdId id : board_.all()) {
            (new QListWidgetItem(qt(board_[id].name), holdings_))
                ->setCheckState(start_.position.held[Faction::Second].contains(id) ? Qt::Checked
                                                                                   : Qt::Unchecked);
        }
        for (const Faction faction : bothSides) {
            attacker_->addItem(emblemPicture(board_[faction].emblem, 18), qt(board_[faction].name));
        }
        auto* side = new Column;
        side->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 44);
        side->add(label(tr("Click each Stronghold that has changed hands since the start."),
                        Look::Strong));
        side->add(named(firstControl(year_)));
        side->add(named(attacker_));
        side->add(hasFailed_);
        side->add(named(holdings_), 1);
        body().add(row({map_, side}), 1)->setSpacing(14);

        connect(map_, &MapView::placeClicked, this, [this](std::size_t place) {
            QListWidgetItem* item = holdings_->item(static_cast<int>(place));
            item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        });
        connect(holdings_, &QListWidget::itemChanged, this, [this] {
            noteWorkIn(holdings_);
            showPosition();
        });
        connect(year_, &QSpinBox::valueChanged, this, &PositionDialog::showPosition);
        connect(attacker_, &QComboBox::currentIndexChanged, this, &PositionDialog::showPosition);
        resize((parent->window()->size() * 0.94).boundedTo({1300, 960}));
        showPosition();
    }

    /// Throws Refusal.
    [[nodiscard]] std::string order() const {
        refuseIfAny(whyNotStart(start_, chosen()));
        return formatOrder(board_, chosen());
    }

private:
    [[nodiscard]] StartOrder chosen() const {
        StartOrder order{year_->value(),
                         Faction::Second,
                         {},
                         static_cast<Faction>(attacker_->currentIndex()),
                         hasFailed_->isChecked()};
        for (const StrongholdId id : board_.all()) {
            if (holdings_->item(static_cast<int>(id))->checkState() == Qt::Checked) {
                order.held.insert(id);
            }
        }
        return order;
    }

    void showPosition() {
        State state = start_;
        state.position = positionAt(board_, chosen());
        map_->showMap(mapOf(state));
        hasFailed_->setText(withoutMnemonic(tr("%1 has already failed this year")
                                                .arg(qt(board_[enemyOf(chosen().attacker)].name))));
    }

    State start_;
    const Board& board_;
    MapView* map_;
    QSpinBox* year_;
    QComboBox* attacker_;
    QCheckBox* hasFailed_;
    QListWidget* holdings_;
};

} // namespace

void askForPosition(const Game& start, QWidget* parent,
                    const std::function<void(const std::string& order)>& play) {
    auto* form = new PositionDialog(asCrown(start).state(), parent);
    form->apply = [form, play] { play(form->order()); };
    form->open();
}

} // namespace thorns::crown
