#include "rounds/dialogs/line_up_dialog.hpp"

#include "core/text/strings.hpp"
#include "field_of_glory/dialogs/lines_field.hpp"
#include "field_of_glory/editor/editor_page.hpp"
#include "rules/field_of_glory/art/board_map.hpp"
#include "rules/field_of_glory/editing/deal.hpp"
#include "rules/field_of_glory/editing/draft.hpp"
#include "rules/field_of_glory/editing/scenario_writer.hpp"
#include "rules/rounds/rounds_game.hpp"
#include "shell/document/scenario_file.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"
#include "storage/campaign_file.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <nlohmann/json.hpp>

namespace thorns::rounds {
namespace {

class LineUpDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(Rounds)

public:
    explicit LineUpDialog(const ScenarioToEdit& request)
        : FormDialog(request.parent, tr("The map and the factions"), tr("Use this deal"), 132),
          present_(overviewOf(request.like.game()).board.scenario()), view_(new MapView),
          maps_(dropDown(tr("Map"))), credit_(label({}, Look::Small)),
          names_(textBox(tr("Factions, one on each line"))),
          deal_(numberField(tr("Strongholds for each"), 0, mostStrongholds / 2, 0)),
          rounds_(numberField(tr("Rounds"), 1, mostYears, 1)),
          attacks_(numberField(tr("Attacks in a round"), 1, RoundRules::mostAttacks, 1)),
          order_(dropDown(tr("Order of a round"), orderRuleNames())),
          counters_(field(tr("Counters"))) {
        layOut();
        scenarios_.push_back(present_);
        for (const LineUp::Map& map : ruleSet().lineUp->maps) {
            if (Scenario ours = readScenario(JsonReader(storage::bundledScenario(map)));
                ours.name != present_.name) {
                scenarios_.push_back(std::move(ours));
            }
        }
        for (const Scenario& scenario : scenarios_) {
            maps_->addItem(qt(scenario.name));
        }
        takeMap();
        connect(maps_, &QComboBox::activated, this, &LineUpDialog::takeMap);
        connect(names_, &QPlainTextEdit::textChanged, this, [this] {
            namesAreTyped_ = true;
            suggestDeal();
        });
        connect(deal_, &QSpinBox::valueChanged, this, &LineUpDialog::showDeal);
        apply = [this, start = request.start] {
            start(campaignOn(scenarioJson(dealt())), namesAreTyped_);
        };
    }

private:
    void layOut() {
        auto* side = new Column;
        side->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 44);
        side->add(named(maps_));
        side->add(credit_);
        side->add(named(firstControl(names_)), 1);
        names_->setMinimumHeight(fontMetrics().lineSpacing() * 10 + 4);
        auto* rows = side->add(new QFormLayout);
        for (QWidget* control :
             std::initializer_list<QWidget*>{deal_, rounds_, attacks_, order_, counters_}) {
            rows->addRow(shortLabel(control->accessibleName()), control);
        }
        deal_->setSpecialValueText(tr("As on the map"));
        counters_->setPlaceholderText(tr("Such as: Gold, Fleets"));
        side->add(button(tr("Deal again"), [this] {
            seed_ = storage::freshSeed();
            if (deal_->value() == 0) {
                deal_->setValue(usualDeal(chosenMap(), names().size()));
            }
            showDeal();
        }));
        view_->setAccessibleName(tr("Scenario map"));
        view_->setMinimumHeight(fontMetrics().lineSpacing() * 35);
        body().add(row({side, view_}), 1)->setStretch(1, 1);
    }

    [[nodiscard]] const Scenario& chosenMap() const {
        return scenarios_[static_cast<std::size_t>(maps_->currentIndex())];
    }

    [[nodiscard]] std::vector<std::string> names() const {
        return linesIn(names_->toPlainText().replace(u',', u'\n'));
    }

    void takeMap() {
        const Scenario& scenario = chosenMap();
        showText(credit_, qt(scenario.credit));
        rounds_->setValue(scenario.rounds->count);
        attacks_->setValue(scenario.rounds->attacks);
        order_->setCurrentIndex(static_cast<int>(scenario.rounds->order));
        if (!counters_->isModified()) {
            counters_->setText(qt(joined(scenario.counters, ", ")));
        }
        if (namesAreTyped_) {
            suggestDeal();
            return;
        }
        QStringList lines;
        for (const FactionInfo& faction : scenario.factions.values) {
            lines << qt(faction.name);
        }
        const QSignalBlocker blocker(names_);
        names_->setPlainText(lines.join(u'\n'));
        names_->selectAll();
        deal_->setValue(scenario.rounds->deal);
        showDeal();
    }

    /// A map with fixed owners keeps them while it has as many factions.
    void suggestDeal() {
        const std::size_t count = names().size();
        const Scenario& scenario = chosenMap();
        deal_->setValue(count == scenario.factions.values.size() ? scenario.rounds->deal
                                                                 : usualDeal(scenario, count));
        showDeal();
    }

    /// Who gets the land of one of the map's factions: its namesake, or a new name in its place.
    [[nodiscard]] Faction heirOf(Faction owner, const Scenario& named) const {
        if (owner == Faction::Neutral) {
            return owner;
        }
        const std::vector<FactionInfo>& old = chosenMap().factions.values;
        const std::vector<FactionInfo>& factions = named.factions.values;
        if (const auto same = std::ranges::find(factions, old[indexOf(owner)].id, &FactionInfo::id);
            same != factions.end()) {
            return static_cast<Faction>(same - factions.begin());
        }
        const bool isNew = indexOf(owner) < factions.size() &&
                           std::ranges::count(old, named.factions[owner].id, &FactionInfo::id) == 0;
        return isNew ? owner : Faction::Neutral;
    }

    /// Throws Refusal.
    [[nodiscard]] Scenario dealt() const {
        const Scenario& map = chosenMap();
        Draft draft(withFactions(map, names()));
        draft.setCounters(fromKeyboard(counters_->text().simplified()));
        Scenario& scenario = draft.scenario;
        scenario.rounds = {rounds_->value(), attacks_->value(),
                           static_cast<RoundRules::Order>(order_->currentIndex()), deal_->value()};
        const std::vector<Faction> owners = dealtOwners(scenario, seed_);
        for (const StrongholdId id : draft.all()) {
            draft[id].firstOwner = deal_->value() > 0
                                       ? owners[indexOf(id)]
                                       : heirOf(map.strongholds[indexOf(id)].firstOwner, scenario);
        }
        scenario.rounds->deal = 0; // or the campaign would deal once more
        return scenario;
    }

    void showDeal() {
        try {
            const Board board(dealt());
            MapModel map = boardMap(board, board.firstOwners());
            map.moment = tr("The deal").toStdString();
            view_->showMap(std::move(map));
            showProblem({});
        } catch (const Refusal& refusal) {
            // Whoever is still typing the first name has made no mistake.
            showProblem(names().size() < 2 ? QString() : qt(refusal.what()));
        }
    }

    Scenario present_;
    std::vector<Scenario> scenarios_;
    Seed seed_ = storage::freshSeed();
    bool namesAreTyped_ = false;
    MapView* view_;
    QComboBox* maps_;
    QLabel* credit_;
    QPlainTextEdit* names_;
    QSpinBox* deal_;
    QSpinBox* rounds_;
    QSpinBox* attacks_;
    QComboBox* order_;
    QLineEdit* counters_;
};

} // namespace

void askForLineUp(const ScenarioToEdit& request) {
    (new LineUpDialog(request))->open();
}

} // namespace thorns::rounds
