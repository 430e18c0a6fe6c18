#include "crown/dialogs/teams_dialog.hpp"

#include "core/campaign/renaming.hpp"
#include "core/text/matching.hpp"
#include "crown/dialogs/lines_field.hpp"
#include "crown/dialogs/order_dialog.hpp"
#include "rules/crown/play/arranging.hpp"
#include "shell/qt_text.hpp"

#include <QCheckBox>

#include <algorithm>

namespace thorns::crown {
namespace {

/// One side's roster, and who of it fights next.
class TeamFields : public Column {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    TeamFields(const CrownGame& game, Faction faction)
        : faction_(faction), seat_(game.seats()[static_cast<std::size_t>(faction)]),
          hasFought_(game.state().battle.has_value()), remarks_(new Slot) {
        const QString side = qt(seat_.name);
        names_ =
            linesField(tr("%1's team").arg(side), seat_.everybody(), tr("One name on each line"));
        next_ =
            dropDown((game.state().position.in<BattlePhase>() != nullptr ? tr("Fights now for %1")
                                                                         : tr("Fights next for %1"))
                         .arg(side));
        add(FormDialog::named(firstControl(names_)));
        add(FormDialog::named(next_));
        add(remarks_);
        box().addStretch();
        connect(names_, &QPlainTextEdit::textChanged, this, &TeamFields::followNames);
        followNames();
        next_->setCurrentText(qt(dueIn(game.state())));
    }

    /// Plays the orders that it takes. Throws Refusal.
    void applyTo(Campaign& campaign) const {
        const auto present = [&]() -> const CrownGame& { return asCrown(campaign.game()); };
        const std::vector<std::string> typed = names();
        if (typed.empty() && !seat_.team.empty()) {
            throw Refusal(tr("A team needs a name. To end it, use Organiser > Replace a Player.")
                              .toStdString());
        }
        for (const auto& [place, isSame] : respellings_) {
            if (isSame->isChecked()) {
                campaign.play(renamingOrder(seat_, seat_.everybody()[place], typed[place]));
            }
        }
        if (seat_.team.empty() &&
            (typed.empty() || typed == std::vector{present().state().players[faction_]})) {
            return;
        }
        if (typed != present().state().arranged().teams[faction_]) {
            campaign.play(present().textOf(TeamOrder{faction_, checkedTeam(typed)}));
        }
        if (const std::string chosen = fromKeyboard(next_->currentText());
            chosen != dueIn(present().state())) {
            campaign.play(present().textOf(FieldOrder{faction_, chosen}));
        }
    }

private:
    [[nodiscard]] std::string dueIn(const State& state) const {
        return state.position.in<PrizePhase>() != nullptr ? nextToFight(state, faction_)
                                                          : state.players[faction_];
    }
    [[nodiscard]] std::vector<std::string> names() const { return linesIn(names_->toPlainText()); }

    void followNames() {
        const std::vector<std::string> typed = names();
        const QString chosen = next_->currentText();
        const int place = next_->currentIndex();
        next_->clear();
        for (const std::string& name : typed) {
            next_->addItem(qt(name));
        }
        // A name that is being retyped keeps its turn.
        const int same = next_->findText(chosen);
        next_->setCurrentIndex(same >= 0 || place >= next_->count() ? std::max(same, 0)
                                                                    : std::max(place, 0));

        auto* remarks = new Column;
        if (std::ranges::any_of(typed,
                                [](const std::string& it) { return it.find(',') != it.npos; })) {
            remarks->add(
                label(tr("A line with a comma is one player, such as Smith, John."), Look::Muted));
        }
        offerRespellings(typed, *remarks);
        remarks_->fill(remarks);
    }

    /// A new name in an old one's place is either a new player, or the same one spelt right.
    void offerRespellings(const std::vector<std::string>& typed, Column& remarks) {
        const std::vector<std::string> was = seat_.everybody();
        respellings_.clear();
        for (std::size_t place = 0; hasFought_ && place < std::min(was.size(), typed.size());
             ++place) {
            if (std::ranges::count(typed, was[place]) + std::ranges::count(was, typed[place]) ==
                0) {
                respellings_.emplace_back(
                    place,
                    remarks.add(checkBox(tr("Correct “%1” in past battles too").arg(qt(was[place])),
                                         nearestName(typed[place], {was[place]}).has_value())));
            }
        }
    }

    Faction faction_;
    Seat seat_;
    bool hasFought_;
    Slot* remarks_;
    QPlainTextEdit* names_ = nullptr;
    QComboBox* next_ = nullptr;
    /// Each box goes with its player's place in the team.
    std::vector<std::pair<std::size_t, const QCheckBox*>> respellings_;
};

} // namespace

void askForTeams(const Workbench& workbench) {
    const auto tr = [](const char* text) { return OrderDialog::tr(text); };
    auto* form = new OrderDialog(workbench, tr("Teams"), tr("Set the teams"), 80);
    form->body().add(label(
        tr("A team's players fight in turn, from the top. The post gives each one's record.")));
    auto* first = new TeamFields(form->game(), Faction::First);
    auto* second = new TeamFields(form->game(), Faction::Second);
    second->findChild<QPlainTextEdit*>()->setProperty("firstControl", false);
    QHBoxLayout* sides = form->body().add(row({first, second}));
    sides->setSpacing(16);
    sides->setStretch(0, 1);
    sides->setStretch(1, 1);
    form->apply = [&workbench, tr, first, second] {
        workbench.document.show(std::nullopt);
        workbench.document.edit([&](Campaign& campaign) {
            first->applyTo(campaign);
            second->applyTo(campaign);
        });
        workbench.map.say(tr("The teams are set."));
    };
    form->open();
}

} // namespace thorns::crown
