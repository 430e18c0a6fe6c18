#include "field_of_glory/editor/map_pages.hpp"

#include "core/refusal.hpp"
#include "field_of_glory/editor/editor_page.hpp"
#include "field_of_glory/editor/map_image.hpp"
#include "rules/field_of_glory/art/board_map.hpp"
#include "rules/field_of_glory/model/overview.hpp"
#include "shell/forecast/forecast_panel.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/entry_list.hpp"
#include "storage/campaign_file.hpp"
#include "storage/known_rules.hpp"
#include "storage/reading.hpp"

#include <QDir>

namespace thorns::field_of_glory {

QWidget* picturePage(EditSession& session, EditorMap& map, const Services& services) {
    auto* page = new EditorPage(session);
    const auto load = [&session, &map, &services] {
        const QString path = services.prompts.fileToOpen(
            &map, {EditorPage::tr("Open a map image"), QDir::homePath(),
                   EditorPage::tr("Pictures (*.png *.jpg *.jpeg);;All files (*)")});
        if (path.isEmpty()) {
            return;
        }
        bool loaded = false;
        session.edit([&](Draft& draft) {
            const MapImage image = mapImageFrom(storage::readBytes(path));
            draft.setImage(image.dataUri, image.pixels);
            loaded = true;
        });
        if (loaded) {
            map.use(EditorMap::Tool::Align);
        }
    };
    page->add(label(EditorPage::tr("Drag any Stronghold, any name or the legend to move it.")));
    page->addRow(page->text(
        EditorPage::tr("Note in the legend"),
        [](Draft& draft) -> std::string& { return draft.scenario.mapNote; },
        longestScenarioSentence));
    page->addHeading(EditorPage::tr("Your own map"));
    page->add(label(EditorPage::tr("Load a PNG or JPEG. Then drag two or three Strongholds to "
                                   "their places, and the rest come along. "
                                   "The picture is kept inside the campaign's file."),
                    Look::Muted));
    page->add(button(EditorPage::tr("Load a map image…"), load, Look::Primary));
    page->add(row(
        {button(EditorPage::tr("Line up again"), [&map] { map.use(EditorMap::Tool::Align); }),
         button(EditorPage::tr("Stop lining up"), [&map] { map.use(EditorMap::Tool::Move); })}));
    const auto restore = [&session, &map] {
        const Campaign standard =
            storage::standardCampaign(storage::ruleSetNamed(session.draft().scenario.rules));
        map.use(EditorMap::Tool::Move);
        session.edit(
            [&](Draft& draft) { draft.takeLooksOf(overviewOf(standard.game()).board.scenario()); });
    };
    page->add(row({button(EditorPage::tr("Go back to the program's map of the Holy Land"), restore,
                          Look::Link),
                   nullptr}));
    return page;
}

QWidget* roadsPage(EditSession& session, EditorMap& map) {
    auto* page = new EditorPage(session);
    const Draft& draft = page->draft();
    page->add(label(EditorPage::tr(
        "Click two Strongholds to add a Road between them, or to remove the one that is there.")));
    auto* list = page->add(new EntryList(EditorPage::tr("Roads")), 100);
    // With one end chosen, only its own Roads.
    std::vector<std::size_t> listed;
    for (std::size_t index = 0; index < draft.scenario.roads.size(); ++index) {
        const Road& road = draft.scenario.roads[index];
        if (!session.selected() || session.selected() == road.from ||
            session.selected() == road.to) {
            listed.push_back(index);
            list->addEntry(
                EditorPage::tr("%1 – %2").arg(qt(draft[road.from].name), qt(draft[road.to].name)),
                qt(evidenceFor(road)));
        }
    }
    const auto roadIn = [listed](int line) {
        return line < 0 ? std::nullopt : std::optional(listed[static_cast<std::size_t>(line)]);
    };
    QPushButton* remove = page->add(
        page->action(EditorPage::tr("Remove the selected Road"), [list, roadIn](Draft& edited) {
            const Road road = edited.scenario.roads[*roadIn(list->currentRow())];
            edited.toggleRoad(road.from, road.to);
        }));
    remove->setEnabled(false);
    QObject::connect(list, &EntryList::pointedAt, &map, [&map, list, roadIn](int line) {
        map.pointAtRoad(roadIn(line < 0 ? list->currentRow() : line));
    });
    QObject::connect(list, &QListWidget::currentRowChanged, remove,
                     [&map, remove, roadIn](int line) {
                         remove->setEnabled(line >= 0);
                         map.pointAtRoad(roadIn(line));
                     });
    return page;
}

QWidget* balancePage(const Campaign& start) {
    auto* page = new Column;
    QLabel* verdict = page->add(label({}, Look::Heading));
    auto* panel = page->add(new ForecastPanel(*start.rules().advice));
    panel->answerChanged = [panel, verdict] {
        if (!panel->answer() || !panel->isEvenlyMatched()) {
            verdict->setText(panel->isEvenlyMatched() ? EditorPage::tr("Is it balanced?")
                                                      : EditorPage::tr("With one player stronger"));
            return;
        }
        const std::vector<Forecast::Share>& shares = panel->answer()->shares;
        const double gap = shares[0].chance - shares[1].chance;
        constexpr double slight = 0.1;
        constexpr double strong = 0.3;
        const QString favoured = qt(shares[gap > 0 ? 0 : 1].name);
        showText(verdict, std::abs(gap) <= slight ? EditorPage::tr("Balanced: within 10 points")
                          : std::abs(gap) <= strong
                              ? EditorPage::tr("It favours %1").arg(favoured)
                              : EditorPage::tr("It strongly favours %1").arg(favoured));
    };
    panel->forecast(start.game().shared_from_this(), false);
    return page;
}

} // namespace thorns::field_of_glory
