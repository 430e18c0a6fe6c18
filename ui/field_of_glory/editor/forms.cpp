#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "field_of_glory/editor/editor_page.hpp"
#include "shell/map/symbols.hpp"
#include "shell/qt_text.hpp"

#include <QGridLayout>

namespace thorns::field_of_glory {
namespace {

template <class Value>
EditorPage::Place<Value> inScenario(Value Scenario::*member) {
    return [member](Draft& draft) -> Value& { return draft.scenario.*member; };
}

QLineEdit* armyField(EditorPage& page, const QString& name,
                     const EditorPage::Place<std::string>& place) {
    QLineEdit* line = page.text(name, place);
    line->setPlaceholderText(EditorPage::tr("Its army list in the game (optional)"));
    return line;
}

void addFactionForm(EditorPage& page, Faction faction) {
    const auto info = [faction](Draft& draft) -> FactionInfo& {
        return draft.scenario.factions[faction];
    };
    const bool isOneOfMany = page.draft().scenario.rounds.has_value();
    const QString which = isOneOfMany
                              ? EditorPage::tr("Faction %1").arg(indexOf(faction) + 1)
                              : (faction == Faction::First ? EditorPage::tr("First faction")
                                                           : EditorPage::tr("Second faction"));
    const auto addPart = [&](QWidget* control) {
        const QString part = control->accessibleName();
        control->setAccessibleName(EditorPage::tr("%1: %2").arg(which, part));
        page.addRow(control, part);
    };
    page.addHeading(which);
    addPart(page.nameAndId(EditorPage::tr("Name"), partOf(info, &FactionInfo::name),
                           partOf(info, &FactionInfo::id)));
    if (const std::optional<StrongholdId> capital = page.draft().scenario.factions[faction].capital;
        !isOneOfMany) {
        addPart(page.choice(
            EditorPage::tr("Capital"), strongholdNames(page.draft()),
            capital ? static_cast<int>(*capital) : -1, [faction](Draft& draft, int index) {
                draft.scenario.factions[faction].capital = static_cast<StrongholdId>(index);
            }));
    }
    const Emblem worn = page.draft().scenario.factions[faction].emblem;
    QComboBox* emblem =
        page.choice(EditorPage::tr("Emblem"), {}, -1, [info](Draft& draft, int shape) {
            info(draft).emblem.shape = static_cast<Emblem::Shape>(shape);
        });
    for (const auto shape : enumerators<Emblem::Shape, emblemWords.size()>()) {
        emblem->addItem(emblemPicture({shape, worn.colour}, 22),
                        qt(capitalised(replaced(wordFor(shape, emblemWords), "-", " "))));
    }
    emblem->setIconSize({22, 22});
    emblem->setMaxVisibleItems(emblem->count());
    emblem->setCurrentIndex(static_cast<int>(worn.shape));
    addPart(emblem);
    addPart(page.colour(EditorPage::tr("Colour"),
                        partOf(partOf(info, &FactionInfo::emblem), &Emblem::colour)));
    addPart(armyField(page, EditorPage::tr("Army list"), partOf(info, &FactionInfo::army)));
    if (isOneOfMany) {
        page.add(row(
            {nullptr, page.action(
                          EditorPage::tr("Remove faction %1").arg(indexOf(faction) + 1),
                          [faction](Draft& draft) { draft.removeFaction(faction); }, Look::Link)}));
    }
}

void addAllyForm(EditorPage& page, std::size_t index) {
    const auto ally = [index](Draft& draft) -> Ally& { return draft.scenario.allies[index]; };
    const QString which = EditorPage::tr("Ally %1").arg(index + 1);
    QWidget* colour = page.colour(EditorPage::tr("%1: Colour").arg(which),
                                  partOf(partOf(ally, &Ally::ring), &Ring::colour));
    auto* card = page.add(new Column(Look::Inset));
    QLineEdit* name = page.nameAndId(EditorPage::tr("%1: Name").arg(which),
                                     partOf(ally, &Ally::name), partOf(ally, &Ally::id));
    // One that has just been added is still to be named.
    if (name->text() == which) {
        firstControl(name)->selectAll();
    }
    card->add(
        row({name, page.action(
                       EditorPage::tr("Remove"),
                       [index](Draft& draft) { draft.removeAlly(static_cast<AllyId>(index)); },
                       Look::Link)}));
    card->add(row({page.choice(EditorPage::tr("%1: Ring").arg(which),
                               {EditorPage::tr("Smooth ring"), EditorPage::tr("Rayed ring"),
                                EditorPage::tr("Beaded ring")},
                               static_cast<int>(page.draft().scenario.allies[index].ring.shape),
                               [ally](Draft& draft, int shape) {
                                   ally(draft).ring.shape = static_cast<Ring::Shape>(shape);
                               }),
                   colour}));
    card->add(
        armyField(page, EditorPage::tr("%1: Army list").arg(which), partOf(ally, &Ally::army)));
}

void addTable(EditorPage& page, const QString& die, std::vector<MapTypeRow> MapTypeTables::*table) {
    const auto rows = partOf(inScenario(&Scenario::mapTypes), table);
    const bool firstDie = table == &MapTypeTables::firstDie;
    page.addHeading(die);
    auto* grid = page.add(new QGridLayout);
    grid->setColumnStretch(2, 1);
    grid->setSpacing(4);
    grid->addWidget(shortLabel(EditorPage::tr("From"), Look::Small), 0, 0);
    grid->addWidget(shortLabel(EditorPage::tr("To"), Look::Small), 0, 1);
    grid->addWidget(shortLabel(EditorPage::tr("Gives"), Look::Small), 0, 2);
    for (std::size_t index = 0; index < (page.draft().scenario.mapTypes.*table).size(); ++index) {
        const auto entry = [rows, index](Draft& draft) -> MapTypeRow& {
            return rows(draft)[index];
        };
        const auto named = [&](const QString& part) {
            return EditorPage::tr("%1, row %2: %3").arg(die).arg(index + 1).arg(part);
        };
        const int line = static_cast<int>(index) + 1;
        grid->addWidget(page.number(named(EditorPage::tr("from")), partOf(entry, &MapTypeRow::from),
                                    1, MapTypeTables::dieSides),
                        line, 0);
        grid->addWidget(page.number(named(EditorPage::tr("to")), partOf(entry, &MapTypeRow::to), 1,
                                    MapTypeTables::dieSides),
                        line, 1);
        grid->addWidget(page.text(named(EditorPage::tr("name")), partOf(entry, &MapTypeRow::name)),
                        line, 2);
        if (firstDie) {
            grid->addWidget(page.flag(EditorPage::tr("Final"), partOf(entry, &MapTypeRow::final)),
                            line, 3);
        }
        QPushButton* remove = page.action(
            EditorPage::tr("Remove"),
            [rows, index](Draft& draft) {
                rows(draft).erase(rows(draft).begin() + static_cast<std::ptrdiff_t>(index));
            },
            Look::Link);
        remove->setAccessibleName(named(EditorPage::tr("remove")));
        grid->addWidget(remove, line, 4);
    }
    const auto append = [rows](Draft& draft) {
        rows(draft).push_back({MapTypeTables::dieSides, MapTypeTables::dieSides, {}, false});
    };
    page.add(row({page.action(EditorPage::tr("Add a row"), append, Look::Link), nullptr}));
}

} // namespace

QWidget* sidesPage(EditSession& session) {
    auto* page = new EditorPage(session);
    for (const Faction faction : page->draft().scenario.factions.keys()) {
        addFactionForm(*page, faction);
    }
    if (page->draft().scenario.rounds) {
        page->add(
            row({page->action(EditorPage::tr("Add a faction"), &Draft::addFaction), nullptr}));
        return page;
    }
    page->addHeading(EditorPage::tr("Allies"));
    for (std::size_t index = 0; index < page->draft().scenario.allies.size(); ++index) {
        addAllyForm(*page, index);
    }
    page->add(
        label(EditorPage::tr("Each Stronghold says what it counts for an ally."), Look::Small));
    page->add(row({page->action(EditorPage::tr("Add an ally"), &Draft::addAlly), nullptr}));
    page->addRow(page->text(EditorPage::tr("Note on the allies"), inScenario(&Scenario::allyNote),
                            longestScenarioSentence));
    return page;
}

QWidget* rulesPage(EditSession& session) {
    auto* page = new EditorPage(session);
    page->addRow(page->text(EditorPage::tr("Scenario's name"), inScenario(&Scenario::name)));
    page->addRow(page->text(EditorPage::tr("Credit"), inScenario(&Scenario::credit),
                            longestScenarioSentence));

    const bool isInRounds = page->draft().scenario.rounds.has_value();
    if (isInRounds) {
        addRoundRules(*page);
    } else {
        page->addRow(page->number(EditorPage::tr("First year"), inScenario(&Scenario::firstYear), 1,
                                  latestYear));
        page->addRow(page->number(EditorPage::tr("Last year"), inScenario(&Scenario::lastYear), 1,
                                  latestYear));
    }
    page->addHeading(EditorPage::tr("An army is routed"));
    const auto rout = inScenario(&Scenario::rout);
    page->addRow(page->number(EditorPage::tr("At this %"), partOf(rout, &RoutRule::outright), 1,
                              Score::most));
    page->addRow(page->number(EditorPage::tr("Or at this %"), partOf(rout, &RoutRule::withLead), 1,
                              Score::most));
    page->addRow(page->number(EditorPage::tr("with a difference of"), partOf(rout, &RoutRule::lead),
                              1, Score::most));

    page->addHeading(EditorPage::tr("The game's lobby"));
    const auto lobby = inScenario(&Scenario::lobby);
    page->addRow(page->text(EditorPage::tr("Module"), partOf(lobby, &Lobby::module)));
    page->addRow(page->text(EditorPage::tr("Map size"), partOf(lobby, &Lobby::mapSize)));
    page->addRow(page->text(EditorPage::tr("Force size"), partOf(lobby, &Lobby::forceSize)));

    page->addHeading(EditorPage::tr("Optional rulings"));
    const auto options = inScenario(&Scenario::options);
    if (!isInRounds) {
        page->add(page->flag(EditorPage::tr("A faction may decline to attack"),
                             partOf(options, &Options::mayPass)));
    }
    for (const std::size_t place : {0U, 1U}) {
        page->addRow(page->number(
            place == 0 ? EditorPage::tr("Forfeit: victor's score")
                       : EditorPage::tr("Forfeit: loser's score"),
            [options, place](Draft& draft) -> int& { return options(draft).forfeitScore[place]; },
            0, Score::most));
    }
    return page;
}

QWidget* dicePage(EditSession& session) {
    auto* page = new EditorPage(session);
    page->add(label(EditorPage::tr("Two ten-sided dice give each battle its map type. After a "
                                   "final row, the second is not rolled."),
                    Look::Muted));
    if (page->draft().scenario.rounds) {
        page->add(label(EditorPage::tr("With no rows for the first die, the map type is pot luck."),
                        Look::Muted));
    }
    addTable(*page, EditorPage::tr("First die"), &MapTypeTables::firstDie);
    addTable(*page, EditorPage::tr("Second die"), &MapTypeTables::secondDie);
    return page;
}

} // namespace thorns::field_of_glory
