#include "proxy/scenario_editor.hpp"

#include "core/refusal.hpp"
#include "rules/proxy/proxy_game.hpp"
#include "shell/file_names.hpp"
#include "shell/qt_text.hpp"

#include <QDir>
#include <QStackedWidget>
#include <nlohmann/json.hpp>

namespace thorns::proxy {

void ScenarioEditor::editScenario(const Campaign& like, const Services& services, QWidget* parent,
                                  std::function<void(Campaign)> start) {
    (new ScenarioEditor(like, services, parent, std::move(start)))->open();
}

ScenarioEditor::ScenarioEditor(const Campaign& like, const Services& services, QWidget* parent,
                               std::function<void(Campaign)> start)
    : FormDialog(parent, tr("Scenario editor"), tr("Start a campaign on it")), services_(services),
      scenario_(std::make_shared<Json>(like.scenario())), kept_(scenario_->dump()),
      message_(label({})) {
    body().add(
        label(tr("Shaded values are assumed: no source gives them. If you own the game, put them "
                 "right. Whatever you change is shaded too. Changes are for a new campaign; in "
                 "one that has begun, use Organiser > Make a Ruling.")));
    auto* pages = new QStackedWidget;
    const std::vector<ScenarioTable*> tables = makeTables();
    pages->addWidget(tables[0]);
    pages->addWidget(tables[1]);
    auto* others = new Column;
    for (ScenarioTable* table : {tables[3], tables[2]}) {
        table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
        table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        others->add(named(table));
    }
    others->box().addStretch(1);
    pages->addWidget(others);
    body()
        .add(tabRow({tr("Leaders"), tr("Areas"), tr("Other numbers")},
                    [pages](int page) { pages->setCurrentIndex(page); }))
        ->addStretch(1);
    body().add(pages, 1);
    body().add(row({button(tr("Save as a file…"), [this] { saveAsFile(); }), message_}));
    apply = [this, begin = std::move(start)] { begin(campaign()); };
    resize((parent->size() * 0.92).boundedTo({1040, 900}));
}

std::vector<Json*> ScenarioEditor::objectsOf(const char* key) const {
    std::vector<Json*> objects;
    if (scenario_->contains(key)) {
        for (Json& object : scenario_->at(key)) {
            objects.push_back(&object);
        }
    }
    return objects;
}

std::vector<ScenarioTable*> ScenarioEditor::makeTables() const {
    const auto number = [](const char* key, const QString& heading, int least, int most) {
        return Field{key, heading, Field::Kind::Number, least, most};
    };
    const auto flag = [](const char* key, const QString& heading) {
        return Field{key, heading, Field::Kind::Flag};
    };
    const auto side = [](const char* key, const QString& heading, const QString& neither) {
        return Field{key,
                     heading,
                     Field::Kind::Choice,
                     0,
                     0,
                     {{"", neither},
                      {sideWords[0], qt(adjective(Side::English))},
                      {sideWords[1], qt(adjective(Side::French))}}};
    };
    Field home{"home", tr("Home"), Field::Kind::Choice};
    for (const Json* area : objectsOf("areas")) {
        home.options.push_back(
            {area->at("id").get<std::string>(), qt(area->at("name").get<std::string>())});
    }
    Field points = number("points", tr("VP (by value:\n1, 1 or 2)"), 0, mostCounters);
    points.isOptional = true;
    return {new ScenarioTable(tr("Leaders"), objectsOf("leaders"),
                              {side("side", tr("Side"), tr("Non-aligned")),
                               number("arrives", tr("Arrives\nin turn"), 0, mostTurns),
                               number("rank", tr("Rank"), 1, highestRank),
                               number("bravery", tr("Bravery"), 0, highestRating),
                               number("battle_rating", tr("Battle\nrating"), 1, highestRating),
                               home, number("troops", tr("Troops at\nthe start"), 0, mostCounters),
                               flag("king", tr("King")), flag("admiral", tr("Admiral")),
                               flag("longbow", tr("Longbow\nleader"))}),
            new ScenarioTable(
                tr("Areas"), objectsOf("areas"),
                {number("value", tr("Value"), 0, 3), points,
                 side("control", tr("Control at\nthe start"), tr("Nobody")),
                 flag("coastal", tr("Coast")),
                 number("mercenaries", tr("Mercenaries"), 0, mostCounters),
                 number("knights", tr("Knight\ncounters"), 0, mostCounters),
                 number("longbows", tr("Longbow\ncounters"), 0, mostCounters),
                 number("fleets", tr("Fleet\ncounters"), 0, mostCounters),
                 number("fleet_at_start", tr("Fleet SP at\nthe start"), 0, 2 * mostCounters)}),
            new ScenarioTable(tr("Independents"), objectsOf("independents"),
                              {number("counters", tr("Counters"), 1, mostCounters),
                               number("counter_strength", tr("SP of each"), 1, 2),
                               flag("longbow", tr("Longbows"))}),
            new ScenarioTable(
                tr("Numbers"), {&scenario_->at("numbers")},
                {number("turns", tr("Turns"), 1, mostTurns),
                 number("winning_lead", tr("Lead that wins"), 1, 999),
                 number("gunners", tr("Gunner counters"), 0, mostCounters),
                 number("least_impulse_roll",
                        tr("For impulses, the lower\nroll counts as at least"), 0, dieSides)})};
}

Campaign ScenarioEditor::campaign() const {
    const JsonReader scenario(*scenario_);
    try {
        return {ruleSet(), scenario, std::nullopt, services_.store.standard(ruleSet()).seed(),
                scenario["name"].text()};
    } catch (const Refusal& refusal) {
        // The sentence names the leader or the area, so its place in the file is of no use here.
        throw Refusal(qt(refusal.what()).section(QStringLiteral("]: "), -1).toStdString());
    }
}

void ScenarioEditor::saveAsFile() {
    try {
        const QString name = tr("%1 scenario.json").arg(fileNameFor(qt(campaign().title())));
        const QString path = services_.prompts.fileToSave(
            this, {tr("Save the scenario"),
                   QDir(folderLike(services_.preferences.campaignFolder())).filePath(name),
                   tr("Scenarios (*.json)")});
        if (!path.isEmpty()) {
            services_.store.saveExport(path, QByteArray::fromStdString(readableJson(*scenario_)));
            kept_ = scenario_->dump();
            setLook(message_, Look::Plain);
            showText(message_, tr("Saved %1").arg(QDir::toNativeSeparators(path)));
        }
    } catch (const Refusal& refusal) {
        setLook(message_, Look::Problem);
        showText(message_, qt(refusal.what()));
    }
}

void ScenarioEditor::reject() {
    if (std::exchange(kept_, scenario_->dump()) == scenario_->dump()) {
        FormDialog::reject();
        return;
    }
    setLook(message_, Look::Problem);
    showText(message_, tr("Your changes are not saved. Cancel once more to throw them away."));
}

} // namespace thorns::proxy
