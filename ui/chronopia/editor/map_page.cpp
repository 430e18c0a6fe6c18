#include "chronopia/editor/map_page.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/art/map.hpp"
#include "rules/chronopia/record/explain.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <QCheckBox>
#include <QHeaderView>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <nlohmann/json.hpp>

namespace thorns::chronopia {
namespace {

constexpr std::array editedKeys{"players", "options", "map"};

Seed anySeed() {
    return Seed{QRandomGenerator::system()->generate64()};
}

} // namespace

std::vector<CellTable::Option> surfaceOptions() {
    std::vector<CellTable::Option> options;
    for (const Terrain terrain : surfaceTerrains) {
        options.push_back({nameOf(terrain), qt(capitalised(nameOf(terrain)))});
    }
    return options;
}

MapPage::MapPage(Json& scenario)
    : scenario_(scenario), draft_(scenario), map_(new MapView),
      count_(numberField(tr("Players"), leastPlayers, mostPlayers, leastPlayers)),
      columns_(numberField(tr("Columns"), Grid::leastSide, Grid::longestSide, 0)),
      rows_(numberField(tr("Rows"), Grid::leastSide, Grid::longestSide, 0)),
      tool_(dropDown(tr("A click on the map will"))), undo_(button(tr("Undo"), [this] { undo(); })),
      flaw_(label({}, Look::Problem)) {
    scenario_["options"] =
        optionsJson(scenario_.contains("options") ? readOptions(JsonReader(scenario_["options"]))
                                                  : EnumSet<Option>{});
    map_->setAccessibleName(tr("Scenario map"));
    auto* side = new Column;
    side->box().setSpacing(6);
    side->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 47);
    addPlayers(*side);
    addOptions(*side);
    addMapControls(*side);
    side->add(flaw_);
    side->box().addStretch();
    QHBoxLayout* both = row({side, map_});
    both->setContentsMargins({});
    both->setSpacing(14);
    setLayout(both);
    const auto click = [this](std::size_t place) {
        edit([&] {
            tools_[static_cast<std::size_t>(tool_->currentIndex())](static_cast<HexId>(place));
        });
    };
    connect(map_, &MapView::placeClicked, this, click);
    follow();
}

void MapPage::addPlayers(Column& side) {
    count_->setKeyboardTracking(false);
    side.add(row({shortLabel(tr("Players"), Look::Strong), firstControl(count_),
                  label(tr("Another number draws a new map."), Look::Small)}));
    connect(count_, &QSpinBox::valueChanged, this, [this](int count) {
        edit([&] { draft_.setPlayerCount(static_cast<std::size_t>(count), anySeed()); });
    });
    std::vector<CellTable::Option> peoples;
    // Not from the whole scenario, which a draft's errors may keep from being read.
    for (const JsonReader& people : JsonReader(scenario_)["peoples"].items()) {
        peoples.push_back({people["id"].text(), qt(people["name"].text())});
    }
    players_ = side.add(new CellTable(
        tr("Peoples"), {CellTable::choice("", tr("People (click to change)"), peoples),
                        CellTable::choice("", tr("Their chosen hex"), surfaceOptions())}));
    players_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    players_->verticalHeader()->setMinimumSectionSize(1);
    players_->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() + 7);
    players_->setToolTip(
        tr("Each player starts with a home, one hex of a chosen terrain, and two at random."));
    connect(players_, &QTableWidget::cellChanged, this, [this](int line) {
        edit([&] {
            const Json chosen = players_->chosenAt(line, 1);
            draft_.setPlayer(static_cast<PlayerId>(line), players_->chosenAt(line, 0),
                             readWord<Terrain>(JsonReader(chosen), terrainWords));
        });
    });
}

void MapPage::addOptions(Column& side) {
    side.add(label(tr("Optional rules"), Look::Strong));
    auto* grid = side.add(new QGridLayout);
    grid->setVerticalSpacing(2);
    for (const Option option : authorsOptions) {
        QCheckBox* box = options_.emplace_back(checkBox(qt(capitalised(nameOf(option))), false));
        box->setToolTip(qt(optionText(option)));
        connect(box, &QCheckBox::clicked, this,
                [this, option](bool on) { edit([&] { draft_.setOption(option, on); }); });
        grid->addWidget(box, grid->count() / 3, grid->count() % 3);
    }
}

void MapPage::addMapControls(Column& side) {
    const auto draw = [this] {
        edit([this] { draft_.drawMap({columns_->value(), rows_->value()}, anySeed()); });
    };
    for (QSpinBox* length : {columns_, rows_}) {
        length->setKeyboardTracking(false);
        connect(length, &QSpinBox::valueChanged, this, draw);
    }
    side.add(row({shortLabel(tr("Map"), Look::Strong), columns_, shortLabel(tr("by")), rows_,
                  nullptr, button(tr("Draw a new map"), draw)}));
    QHBoxLayout* line = side.add(row({FormDialog::named(tool_), undo_}));
    line->setStretch(0, 1);
    line->setAlignment(undo_, Qt::AlignBottom);
    tool_->setFixedHeight(undo_->sizeHint().height());
}

void MapPage::edit(const std::function<void()>& change) {
    if (following_) {
        return;
    }
    Json before;
    for (const char* key : editedKeys) {
        before[key] = scenario_[key];
    }
    try {
        change();
        earlier_.push_back(before.dump());
        follow();
    } catch (const Refusal& refusal) {
        map_->refuse(qt(refusal.what()));
    }
}

void MapPage::undo() {
    scenario_.update(Json::parse(earlier_.back()));
    earlier_.pop_back();
    follow();
}

void MapPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    // The other pages may have changed a home terrain.
    follow();
}

void MapPage::follow() {
    const QScopedValueRollback guard(following_, true);
    undo_->setEnabled(!earlier_.empty());
    try {
        const State preview = draft_.preview();
        const Scenario& read = *preview.scenario;
        const auto players = static_cast<int>(read.players.size());
        count_->setValue(players);
        players_->setRowCount(std::min(players_->rowCount(), players));
        for (int line = 0; line < players; ++line) {
            if (line == players_->rowCount()) {
                players_->appendRow();
            }
            players_->chooseAt(
                line, 0,
                JsonReader(scenario_["players"][static_cast<std::size_t>(line)])["people"].text());
            players_->chooseAt(line, 1, nameOf(read[static_cast<PlayerId>(line)].chosen));
        }
        players_->setFixedHeight(players_->horizontalHeader()->sizeHint().height() +
                                 players * players_->rowHeight(0) + 2 * players_->frameWidth());
        for (const Option option : authorsOptions) {
            options_[indexOf(option)]->setChecked(preview.uses(option));
        }
        columns_->setValue(preview.grid().columns);
        rows_->setValue(preview.grid().rows);
        fillTools(preview);
        MapModel model = mapOf(preview);
        model.moment = hexCount(static_cast<std::size_t>(preview.grid().size()));
        model.footnote =
            tr("Only you see all this. The players start out knowing the hexes inside the borders.")
                .toStdString();
        map_->showMap(std::move(model));
        showText(flaw_, qt(draft_.flaw().value_or("")));
    } catch (const Refusal& refusal) {
        showText(flaw_, qt(refusal.what()));
    }
}

void MapPage::fillTools(const State& preview) {
    const QString chosen = tool_->currentText();
    tool_->clear();
    tools_.clear();
    const auto addTool = [this](const QString& name, Tool tool) {
        tool_->addItem(name);
        tools_.push_back(std::move(tool));
    };
    for (std::size_t kind = 0;
         kind < indexOf(preview.uses(Option::Labyrinth) ? Terrain::Unknown : Terrain::Cavern);
         ++kind) {
        const auto terrain = static_cast<Terrain>(kind);
        addTool(tr("Paint %1").arg(qt(nameOf(terrain))),
                [this, terrain](HexId hex) { draft_.paint(hex, terrain); });
    }
    for (const PlayerId player : preview.scenario->allPlayers()) {
        addTool(tr("Move the home of %1").arg(qt(preview.the(player))),
                [this, player](HexId hex) { draft_.moveHome(player, hex); });
    }
    if (preview.uses(Option::Rivers)) {
        addTool(tr("Draw a river, from its source down"),
                [this](HexId hex) { draft_.extendRiver(hex); });
        addTool(tr("Remove a river"), [this](HexId hex) { draft_.removeRiver(hex); });
    }
    tool_->setCurrentText(chosen);
}

} // namespace thorns::chronopia
