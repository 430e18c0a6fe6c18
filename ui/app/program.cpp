#include "app/program.hpp"

#include "chronopia/chronopia_ui.hpp"
#include "core/drawing/map_drawing.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "crown/crown_ui.hpp"
#include "proxy/proxy_ui.hpp"
#include "rounds/rounds_ui.hpp"
#include "rules/rule_sets.hpp"
#include "shell/map/picture_file.hpp"
#include "shell/window/main_window.hpp"
#include "storage/assets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/console.hpp"
#include "storage/known_rules.hpp"
#include "storage/saving.hpp"

#include <QApplication>
#include <QCommandLineParser>

#include <algorithm>
#include <array>
#include <iostream>
#include <span>

namespace thorns {
namespace {

constexpr int refused = 1;
constexpr int wrongUsage = 2;

constexpr std::string_view usage = R"(Usage: thorns [FILE]
       thorns --export-map OUT.png FILE [--year Y] [--for PLAYER] [--halos]
       thorns --export-chart OUT.png FILE [--year Y]
       thorns --export-finale OUT.png FILE

Opens a campaign in the window. With no FILE, the last one opened.

  --export-map OUT.png    Save the campaign's map as a picture. Needs no display.
  --export-chart OUT.png  The same for the chart of the score.
  --export-finale OUT.png The same for a finished campaign, in small maps.
                          OUT.svg gives SVG, and OUT.jpg a forum size under 256 KiB.
  --year Y                As that year ended. --turn N and --round N do the same.
  --for PLAYER            What this player may know, or "referee" for all. Default: the public.
  --halos                 Mark each place that is at stake now.
  --help, --version

thorns-cli does the rest of the window's work for scripts.
)";

struct Request {
    bool help = false;
    bool version = false;
    QString file;
    std::optional<QString> picture;
    bool chart = false;
    std::optional<int> period;
    std::optional<QString> reader;
    bool halos = false;
    bool finale = false;
};

/// Holds the console only while writing: on Windows, closing it would close the window too.
void writeToConsole(std::ostream& stream, std::string_view text) {
    [[maybe_unused]] const storage::Console console;
    stream << text;
}

/// Throws Refusal for wrong usage.
Request readArguments(const QStringList& arguments) {
    const QCommandLineOption help(QStringList{QStringLiteral("h"), QStringLiteral("help")});
    const QCommandLineOption version(QStringLiteral("version"));
    const QCommandLineOption picture(QStringLiteral("export-map"), {}, QStringLiteral("OUT.png"));
    const QCommandLineOption chart(QStringLiteral("export-chart"), {}, QStringLiteral("OUT.png"));
    const QCommandLineOption finale(QStringLiteral("export-finale"), {}, QStringLiteral("OUT.png"));
    const QCommandLineOption period(
        QStringList{QStringLiteral("year"), QStringLiteral("turn"), QStringLiteral("round")}, {},
        QStringLiteral("Y"));
    const QCommandLineOption reader(QStringLiteral("for"), {}, QStringLiteral("PLAYER"));
    const QCommandLineOption halos(QStringLiteral("halos"));
    QCommandLineParser parser;
    parser.addOptions({help, version, picture, chart, finale, period, reader, halos});
    if (!parser.parse(arguments)) {
        throw Refusal(parser.errorText().toStdString());
    }
    const auto valueOf = [&](const QCommandLineOption& option) {
        return parser.isSet(option) ? std::optional(parser.value(option)) : std::nullopt;
    };
    Request request{
        parser.isSet(help),
        parser.isSet(version),
        parser.positionalArguments().value(0),
        valueOf(parser.isSet(chart) ? chart : (parser.isSet(finale) ? finale : picture)),
        parser.isSet(chart),
        wholeNumber(parser.value(period).toStdString()),
        valueOf(reader),
        parser.isSet(halos),
        parser.isSet(finale)};
    if (parser.isSet(period) && !request.period) {
        throw Refusal("--year takes a year, not " + inQuotes(parser.value(period).toStdString()) +
                      ".");
    }
    if (parser.positionalArguments().size() > 1 || (request.picture && request.file.isEmpty())) {
        throw Refusal("Name one campaign file.");
    }
    if (request.chart && parser.isSet(picture)) {
        throw Refusal("Export the map and the chart one at a time.");
    }
    if (request.finale && (request.chart || parser.isSet(picture) || request.period)) {
        throw Refusal("--export-finale goes with no other picture, and shows every year.");
    }
    if (!request.picture && (request.period || request.reader)) {
        throw Refusal("--year and --for go with --export-map or --export-chart.");
    }
    if (request.halos && (!parser.isSet(picture) || request.period)) {
        throw Refusal("--halos goes with --export-map, for the present map.");
    }
    return request;
}

void exportPicture(const Request& request) {
    const storage::Opened opened = storage::openCampaign(request.file);
    const Campaign& campaign = opened.campaign;
    const PictureKind kind = pictureKindOf(*request.picture);
    const Viewer viewer =
        request.reader ? viewerNamed(campaign.game(), request.reader->toStdString()) : Viewer{};
    if (const std::string notice = opened.noticeFor(viewer); !notice.empty()) {
        writeToConsole(std::cerr, "thorns: warning: " + notice + "\n");
    }
    const std::optional<HistoryEntry> past =
        request.period ? std::optional(lastEntryOf(campaign.game(), *request.period,
                                                   campaign.rules().periodKind))
                       : std::nullopt;
    const Drawing drawing =
        request.finale ? campaign.pictureOfFinale()
        : request.chart
            ? drawingOf((past ? *past->game : campaign.game()).chart(), campaign.title())
            : drawingOf(request.halos ? campaign.mapOfOptions() : campaign.map(viewer, past));
    storage::saveExport(*request.picture,
                        pictureFile(drawing, campaign.title(), kind, storage::bundledAsset));
}

int showWindow(const Request& request) {
    Preferences preferences;
    applyTheme(preferences.theme());
    MainWindow window({preferences, dialogPrompts()}, ruleSetUis());
    window.start(request.file);
    window.show();
    return QApplication::exec();
}

/// Qt chooses its platform before it can parse arguments, and on Linux aborts where that needs a
/// display and finds none. Returns whether a window can be shown.
bool choosePlatform([[maybe_unused]] std::span<char*> arguments) {
#ifdef Q_OS_LINUX
    const bool windowless = std::ranges::any_of(arguments, [](std::string_view argument) {
        return argument.starts_with("--export-") || argument == "--help" || argument == "-h" ||
               argument == "--version";
    });
    if (windowless ||
        std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        return false;
    }
#endif
    return true;
}

} // namespace

std::vector<RuleSetUi> ruleSetUis() {
    return {crown::ruleSetUi(), rounds::ruleSetUi(), proxy::ruleSetUi(), chronopia::ruleSetUi()};
}

void nameApplication() {
    QApplication::setOrganizationName(QStringLiteral("crown-of-thorns"));
    QApplication::setApplicationName(QStringLiteral("thorns"));
    QApplication::setApplicationDisplayName(QStringLiteral("Crown of Thorns"));
    QApplication::setDesktopFileName(QStringLiteral("crown-of-thorns"));
}

int runProgram(int argc, char** argv) {
    storage::useRuleSets(ruleSets());
    const bool hasDisplay = choosePlatform({argv, static_cast<std::size_t>(argc)});
    const QApplication application(argc, argv);
    nameApplication();
    Request request;
    try {
        request = readArguments(QApplication::arguments());
    } catch (const Refusal& refusal) {
        writeToConsole(std::cerr,
                       "thorns: " + std::string(refusal.what()) + "\nSee thorns --help.\n");
        return wrongUsage;
    }
    try {
        if (request.help || request.version) {
            writeToConsole(std::cout, request.help ? usage : "thorns " THORNS_VERSION "\n");
        } else if (request.picture) {
            exportPicture(request);
        } else if (!hasDisplay) {
            throw Refusal("There is no display to open the window on. thorns-cli needs none.");
        } else {
            return showWindow(request);
        }
        return 0;
    } catch (const Refusal& refusal) {
        writeToConsole(std::cerr, "thorns: " + std::string(refusal.what()) + "\n");
        return refused;
    }
}

} // namespace thorns
