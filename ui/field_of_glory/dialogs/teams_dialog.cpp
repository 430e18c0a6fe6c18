#include "field_of_glory/dialogs/teams_dialog.hpp"

#include "core/campaign/renaming.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "field_of_glory/dialogs/lines_field.hpp"
#include "field_of_glory/dialogs/shared_dialog.hpp"
#include "shell/qt_text.hpp"

#include <QCheckBox>
#include <QGridLayout>

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

/// One side's roster, and who of it fights next.
class TeamFields : public Column {
    Q_DECLARE_TR_FUNCTIONS(FieldOfGlory)

public:
    TeamFields(const Game& game, Faction faction)
        : faction_(faction), seat_(game.seats()[static_cast<std::size_t>(faction)]),
          hasFought_(overviewOf(game).hasHadBattles), remarks_(new Slot) {
        const QString side = qt(seat_.name);
        names_ = linesField(tr("%1 team").arg(qt(possessive(seat_.name))), seat_.everybody(),
                            tr("One name on each line"));
        next_ = dropDown(
            (overviewOf(game).areFighting ? tr("Fights now for %1") : tr("Fights next for %1"))
                .arg(side));
        add(FormDialog::named(names_));
        add(FormDialog::named(next_));
        add(remarks_);
        box().addStretch();
        connect(names_, &QPlainTextEdit::textChanged, this, &TeamFields::followNames);
        followNames();
        next_->setCurrentText(qt(overviewOf(game).fighters[faction]));
    }

    /// Plays the orders that it takes. Throws Refusal.
    void applyTo(Campaign& campaign) const {
        const auto present = [&] { return overviewOf(campaign.game()); };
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
            (typed.empty() ||
             typed == std::vector{campaign.game().seats()[indexOf(faction_)].player})) {
            return;
        }
        if (typed != present().arranged.teams[faction_]) {
            campaign.play(formatShared(present().board, TeamOrder{faction_, checkedTeam(typed)}));
        }
        if (const std::string chosen = fromKeyboard(next_->currentText());
            chosen != present().fighters[faction_]) {
            campaign.play(formatShared(present().board, FieldOrder{faction_, chosen}));
        }
    }

private:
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
    const auto tr = [](const char* text) { return SharedDialog::tr(text); };
    auto* form = new SharedDialog(workbench, tr("Teams"), tr("Set the teams"), 80);
    form->body().add(label(
        tr("A team's players fight in turn, from the top. The post gives each one's record.")));
    const std::vector<Faction> factions = form->board().factions();
    const int columns = factions.size() == 2 || factions.size() == 4 ? 2 : 3;
    auto* grid = form->body().add(new QGridLayout);
    grid->setSpacing(16);
    std::vector<const TeamFields*> teams;
    for (const Faction faction : factions) {
        const auto place = static_cast<int>(faction);
        auto* team = new TeamFields(form->game(), faction);
        team->findChild<QPlainTextEdit*>()->setProperty("firstControl", place == 0);
        grid->addWidget(team, place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
        teams.push_back(team);
    }
    form->apply = [&workbench, tr, teams] {
        workbench.document.show(std::nullopt);
        workbench.document.edit([&](Campaign& campaign) {
            for (const TeamFields* team : teams) {
                team->applyTo(campaign);
            }
        });
        workbench.map.say(tr("The teams are set."));
    };
    form->open();
}

} // namespace thorns::field_of_glory
