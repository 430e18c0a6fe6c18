#include "field_of_glory/editor/map_pages.hpp"

#include "core/refusal.hpp"
#include "field_of_glory/editor/editor_page.hpp"
#include "field_of_glory/editor/map_image.hpp"
#include "rules/field_of_glory/model/overview.hpp"
#include "shell/forecast/forecast_panel.hpp"
#include "shell/qt_text.hpp"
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
    page->addRow(page->text(
        EditorPage::tr("Note in the legend"),
        [](Draft& draft) -> std::string& { return draft.scenario.mapNote; },
        longestScenarioSentence));
    page->addHeading(EditorPage::tr("Your own map"));
    const bool hasPlaces = !goodAnchors(page->draft()).empty();
    page->add(label(
        hasPlaces ? EditorPage::tr(
                        "Load a PNG or JPEG. Then drag two or three Strongholds to their places, "
                        "and the rest come along. The picture is kept inside the campaign's file.")
                  : EditorPage::tr("Load a PNG or JPEG, and then put the Strongholds on it. The "
                                   "picture is kept inside the campaign's file."),
        Look::Muted));
    page->add(button(EditorPage::tr("Load a map image…"), load, Look::Primary));
    if (!hasPlaces) {
        return page;
    }
    page->add(row(
        {button(EditorPage::tr("Line up again"), [&map] { map.use(EditorMap::Tool::Align); }),
         button(EditorPage::tr("Stop lining up"), [&map] { map.use(EditorMap::Tool::Draw); })}));
    if (page->draft().scenario.rounds) {
        return page;
    }
    const auto restore = [&session, &map] {
        const Campaign standard =
            storage::standardCampaign(storage::ruleSetNamed(session.draft().scenario.rules));
        map.use(EditorMap::Tool::Draw);
        session.edit(
            [&](Draft& draft) { draft.takeLooksOf(overviewOf(standard.game()).board.scenario()); });
    };
    page->add(
        row({button(EditorPage::tr("Go back to the program's own picture"), restore, Look::Link),
             nullptr}));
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
