#include "core/text/strings.hpp"
#include "field_of_glory/dialogs/lines_field.hpp"
#include "field_of_glory/dialogs/owner_list.hpp"
#include "field_of_glory/editor/editor_page.hpp"
#include "field_of_glory/editor/map_pages.hpp"
#include "rules/field_of_glory/art/board_map.hpp"
#include "rules/field_of_glory/editing/place_list.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

namespace thorns::field_of_glory {
namespace {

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

void askForPlaceList(EditSession& session, QWidget* parent) {
    auto* form = new FormDialog(parent, EditorPage::tr("Paste a list of places"),
                                EditorPage::tr("Use the list"), 90);
    form->body().add(label(EditorPage::tr("Copy the rows from a spreadsheet: a name, its Shields, "
                                          "its owner and its neighbours. Write "
                                          "(sea) after a neighbour that is reached by sea. Each "
                                          "place then takes one click on the map.")));
    if (session.draft().scenario.rounds) {
        form->body().add(
            label(EditorPage::tr("A place with no owner is neutral. With a row of headings, "
                                 "there can also be a Region and an Army."),
                  Look::Muted));
    }
    QPlainTextEdit* text = form->addNamed(firstControl(linesField(
        EditorPage::tr("Places"), {}, EditorPage::tr("Dover, 2, York, London, Calais (sea)"))));
    text->setFixedHeight(text->fontMetrics().lineSpacing() * 18);
    form->apply = [&session, text] {
        const Draft listed = withPlaceList(session.draft(), fromKeyboard(text->toPlainText()));
        session.edit([&](Draft& draft) { draft = listed; });
    };
    form->open();
}

void addDrawingTools(EditorPage& page, EditorMap& map) {
    EditSession& session = page.session();
    QComboBox* owner = ownerList(EditorPage::tr("New Strongholds go to"), page.draft().scenario,
                                 session.ownerInHand());
    QObject::connect(owner, &QComboBox::activated, &page,
                     [&session, owner] { session.takeInHand(ownerIn(*owner)); });
    page.add(row({shortLabel(owner->accessibleName()), owner}))->setStretch(1, 1);
    if (const std::optional<RoundRules>& rounds = page.draft().scenario.rounds;
        rounds && rounds->deal > 0) {
        page.add(label(EditorPage::tr("Each new campaign deals the Strongholds anew. To give them "
                                      "fixed owners, set the deal to 0 under Rules."),
                       Look::Muted));
    }
    page.add(button(EditorPage::tr("Paste a list of places…"),
                    [&session, &map] { askForPlaceList(session, map.window()); }));
}

void addRegionAndArmy(EditorPage& page, StrongholdId id) {
    QStringList names{EditorPage::tr("None")};
    for (const Region& region : page.draft().scenario.regions) {
        names << qt(region.name);
    }
    const std::optional<std::size_t> region = page.draft()[id].region;
    page.addRow(page.choice(
        EditorPage::tr("Region"), names, region ? static_cast<int>(*region) + 1 : 0,
        [id](Draft& draft, int index) {
            draft[id].region =
                index > 0 ? std::optional(static_cast<std::size_t>(index - 1)) : std::nullopt;
        }));
    QLineEdit* army = page.text(EditorPage::tr("Neutral army"),
                                [id](Draft& draft) -> std::string& { return draft[id].army; });
    army->setPlaceholderText(EditorPage::tr("Its army list while neutral (optional)"));
    page.addRow(army);
}

/// What only a scenario for new campaigns can change.
void addStartingValues(EditorPage& page, StrongholdId id) {
    const auto stronghold = [id](Draft& draft) -> Stronghold& { return draft[id]; };
    const Scenario& scenario = page.draft().scenario;
    QComboBox* owner =
        ownerList(EditorPage::tr("First owner"), scenario, page.draft()[id].firstOwner);
    QObject::connect(owner, &QComboBox::activated, &page, [&page, owner, id] {
        page.session().edit([&](Draft& draft) { draft[id].firstOwner = ownerIn(*owner); }, owner);
        page.session().endStep();
    });
    page.addRow(owner);
    if (scenario.rounds) {
        owner->setEnabled(scenario.rounds->deal == 0);
        addRegionAndArmy(page, id);
    }
    QLineEdit* terrain =
        page.text(EditorPage::tr("Map type"), partOf(stronghold, &Stronghold::terrain));
    terrain->setPlaceholderText(EditorPage::tr("Rolled for each battle"));
    page.addRow(terrain);
    addSpellings(page, id);
    for (std::size_t ally = 0; ally < scenario.allies.size(); ++ally) {
        page.addRow(page.number(
            EditorPage::tr("Counts for %1").arg(qt(scenario.allies[ally].name)),
            [id, ally](Draft& draft) -> int& { return draft[id].allyWeights[ally]; }, 0,
            heaviestAllyWeight));
    }
}

void addRoadsOf(EditorPage& page, StrongholdId id) {
    const Draft& draft = page.draft();
    for (const StrongholdId other : draft.all()) {
        if (!draft.hasRoad(id, other)) {
            continue;
        }
        const Road& road = *std::ranges::find_if(
            draft.scenario.roads, [&](const Road& it) { return it.joins(id, other); });
        const QString name = qt(draft[other].name);
        auto* card = page.add(new Column(Look::Inset));
        card->box().setSpacing(0);
        card->box().setContentsMargins(10, 3, 10, 4);
        QWidget* bySea = page.flag(EditorPage::tr("By sea"), [id, other](Draft& it) -> bool& {
            return it.roadBetween(id, other)->isBySea;
        });
        bySea->setAccessibleName(EditorPage::tr("By sea to %1").arg(name));
        QPushButton* remove = page.action(
            EditorPage::tr("Remove"), [id, other](Draft& it) { it.toggleRoad(id, other); },
            Look::Link);
        remove->setAccessibleName(EditorPage::tr("Remove the Road to %1").arg(name));
        card->add(row({label(EditorPage::tr("Road to %1").arg(name)), bySea, remove}))
            ->setStretch(0, 1);
        if (road.evidence != Road::Evidence::Organiser) {
            card->add(label(qt(evidenceFor(road)), Look::Small));
        }
    }
}

void addStrongholdForm(EditorPage& page, StrongholdId id, QComboBox& which, bool isRunning) {
    const auto stronghold = [id](Draft& draft) -> Stronghold& { return draft[id]; };
    // The steps of a running campaign know it by its id.
    QLineEdit* name = firstControl(
        isRunning ? page.text(EditorPage::tr("Name"), partOf(stronghold, &Stronghold::name))
                  : page.nameAndId(EditorPage::tr("Name"), partOf(stronghold, &Stronghold::name),
                                   partOf(stronghold, &Stronghold::id)));
    name->selectAll();
    QObject::connect(name, &QLineEdit::textEdited, &which, [&which](const QString& text) {
        which.setItemText(which.currentIndex(), text);
    });
    page.addRow(name);
    page.addRow(page.number(EditorPage::tr("Shields"),
                            partOf(partOf(stronghold, &Stronghold::shields), &Shields::count), 1,
                            mostShields));
    QHBoxLayout* links = row({nullptr});
    if (page.draft()[id].label) {
        links->insertWidget(0, page.action(
                                   EditorPage::tr("Let its name find a place"),
                                   [id](Draft& draft) { draft[id].label.reset(); }, Look::Link));
    }
    if (!isRunning) {
        addStartingValues(page, id);
        links->addWidget(page.action(EditorPage::tr("Remove it"),
                                     [id](Draft& draft) { draft.removeStronghold(id); }));
    }
    page.add(links);
    addRoadsOf(page, id);
}

} // namespace

QWidget* strongholdPage(EditSession& session, EditorMap& map) {
    auto* page = new EditorPage(session);
    if (!session.selected()) {
        if (!map.isRunning()) {
            page->add(label(
                EditorPage::tr("Click the map to add a Stronghold, and type its name there.")));
        }
        page->add(
            label(EditorPage::tr("Drag one Stronghold onto another to add a Road, or to remove "
                                 "it. Drag a Stronghold, a name or the legend to move it.")));
        if (!map.isRunning()) {
            addDrawingTools(*page, map);
        }
    }
    QComboBox* which =
        page->add(dropDown(EditorPage::tr("Stronghold"), strongholdNames(page->draft())));
    which->setPlaceholderText(EditorPage::tr("To change a Stronghold, click it or choose it here"));
    which->setCurrentIndex(session.selected() ? static_cast<int>(*session.selected()) : -1);
    setShown(which, which->count() > 0);
    QObject::connect(which, &QComboBox::activated, page,
                     [&session](int index) { session.select(static_cast<StrongholdId>(index)); });
    if (const std::optional<StrongholdId> id = session.selected()) {
        addStrongholdForm(*page, *id, *which, map.isRunning());
    }
    return page;
}

} // namespace thorns::field_of_glory
