#include "core/text/strings.hpp"
#include "field_of_glory/editor/editor_page.hpp"
#include "shell/qt_text.hpp"

#include <QGridLayout>

namespace thorns::field_of_glory {
namespace {

QStringList strongholdNames(const Draft& draft) {
    QStringList names;
    for (const Stronghold& stronghold : draft.scenario.strongholds) {
        names << qt(stronghold.name);
    }
    return names;
}

/// The way to a member of something that is found in a draft.
template <class Find, class Whole, class Value>
EditorPage::Place<Value> partOf(Find find, Value Whole::*member) {
    return [find, member](Draft& draft) -> Value& { return find(draft).*member; };
}

template <class Value>
EditorPage::Place<Value> inScenario(Value Scenario::*member) {
    return [member](Draft& draft) -> Value& { return draft.scenario.*member; };
}

void addSpellings(EditorPage& page, StrongholdId id) {
    QLineEdit* line = field(EditorPage::tr("Other spellings"));
    line->setText(qt(joined(page.draft()[id].alsoWritten, ", ")));
    line->setPlaceholderText(EditorPage::tr("With commas between them"));
    QObject::connect(line, &QLineEdit::textEdited, &page, [&page, line, id] {
        std::vector<std::string> spellings;
        for (const QString& spelling : line->text().split(u',')) {
            if (!spelling.trimmed().isEmpty()) {
                spellings.push_back(fromKeyboard(spelling.simplified()));
            }
        }
        page.session().edit([&](Draft& draft) { draft[id].alsoWritten = spellings; }, line);
    });
    page.addRow(line);
}

void addFactionForm(EditorPage& page, Faction faction) {
    const auto info = [faction](Draft& draft) -> FactionInfo& {
        return draft.scenario.factions[faction];
    };
    const QString which = faction == Faction::First ? EditorPage::tr("First faction")
                                                    : EditorPage::tr("Second faction");
    const auto addPart = [&](QWidget* control) {
        const QString part = control->accessibleName();
        control->setAccessibleName(EditorPage::tr("%1: %2").arg(which, part));
        page.addRow(control, part);
    };
    page.addHeading(which);
    addPart(page.nameAndId(EditorPage::tr("Name"), partOf(info, &FactionInfo::name),
                           partOf(info, &FactionInfo::id)));
    const std::optional<StrongholdId> capital = page.draft().scenario.factions[faction].capital;
    addPart(
        page.choice(EditorPage::tr("Capital"), strongholdNames(page.draft()),
                    capital ? static_cast<int>(*capital) : -1, [faction](Draft& draft, int index) {
                        draft.scenario.factions[faction].capital = static_cast<StrongholdId>(index);
                    }));
    addPart(page.colour(EditorPage::tr("Colour"),
                        partOf(partOf(info, &FactionInfo::emblem), &Emblem::colour)));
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

QWidget* strongholdPage(EditSession& session) {
    auto* page = new EditorPage(session);
    QComboBox* which =
        page->add(dropDown(EditorPage::tr("Stronghold"), strongholdNames(page->draft())));
    which->setPlaceholderText(EditorPage::tr("Click a Stronghold, or choose it here"));
    which->setCurrentIndex(session.selected() ? static_cast<int>(*session.selected()) : -1);
    QObject::connect(which, &QComboBox::activated, page,
                     [&session](int index) { session.select(static_cast<StrongholdId>(index)); });
    if (!session.selected()) {
        return page;
    }
    const StrongholdId id = *session.selected();
    const auto stronghold = [id](Draft& draft) -> Stronghold& { return draft[id]; };
    const Scenario& scenario = page->draft().scenario;
    QLineEdit* name =
        firstControl(page->nameAndId(EditorPage::tr("Name"), partOf(stronghold, &Stronghold::name),
                                     partOf(stronghold, &Stronghold::id)));
    name->selectAll();
    QObject::connect(name, &QLineEdit::textEdited, which, [which](const QString& text) {
        which->setItemText(which->currentIndex(), text);
    });
    page->addRow(name);
    addSpellings(*page, id);
    page->addRow(page->number(EditorPage::tr("Shields"),
                              partOf(partOf(stronghold, &Stronghold::shields), &Shields::count), 1,
                              mostShields));
    page->addRow(page->choice(
        EditorPage::tr("First owner"),
        {qt(scenario.factions[Faction::First].name), qt(scenario.factions[Faction::Second].name)},
        static_cast<int>(page->draft()[id].firstOwner),
        [id](Draft& draft, int index) { draft[id].firstOwner = static_cast<Faction>(index); }));
    for (std::size_t ally = 0; ally < scenario.allies.size(); ++ally) {
        page->addRow(page->number(
            EditorPage::tr("Counts for %1").arg(qt(scenario.allies[ally].name)),
            [id, ally](Draft& draft) -> int& { return draft[id].allyWeights[ally]; }, 0,
            heaviestAllyWeight));
    }
    const auto remove = [&session, id] {
        session.select(std::nullopt);
        session.edit([id](Draft& draft) { draft.removeStronghold(id); });
    };
    page->add(row({page->flag(EditorPage::tr("Shields under the name"),
                              partOf(partOf(stronghold, &Stronghold::label), &MapLabel::stacked)),
                   nullptr, button(EditorPage::tr("Remove it"), remove)}));
    return page;
}

QWidget* sidesPage(EditSession& session) {
    auto* page = new EditorPage(session);
    for (const Faction faction : bothSides) {
        addFactionForm(*page, faction);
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

    page->addRow(page->number(EditorPage::tr("First year"), inScenario(&Scenario::firstYear), 1,
                              latestYear));
    page->addRow(
        page->number(EditorPage::tr("Last year"), inScenario(&Scenario::lastYear), 1, latestYear));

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
    page->add(page->flag(EditorPage::tr("A faction may decline to attack"),
                         partOf(options, &Options::mayPass)));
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
    addTable(*page, EditorPage::tr("First die"), &MapTypeTables::firstDie);
    addTable(*page, EditorPage::tr("Second die"), &MapTypeTables::secondDie);
    return page;
}

} // namespace thorns::field_of_glory
