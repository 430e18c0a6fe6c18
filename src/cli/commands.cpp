#include "cli/commands.hpp"

#include "cli/campaign_access.hpp"
#include "cli/forecast_options.hpp"
#include "cli/mail_commands.hpp"
#include "core/campaign/script.hpp"
#include "core/campaign/thread_import.hpp"
#include "core/post/formats.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/known_rules.hpp"
#include "storage/saving.hpp"
#include "storage/scenario_warnings.hpp"
#include "storage/text_file.hpp"

#include <nlohmann/json.hpp>

#include <limits>
#include <utility>

namespace thorns::cli {
namespace {

const RuleSet* rulesAskedFor(const Invocation& call) {
    const std::optional<QString> id = call.text("rules");
    try {
        return id ? &storage::ruleSetNamed(id->toStdString()) : nullptr;
    } catch (const Refusal& refusal) {
        throw UsageError(refusal.what());
    }
}

Campaign campaignFromScenario(const Invocation& call, const QString& path, const RuleSet* rules,
                              Seed seed) {
    const QByteArray bytes = storage::readBytes(path);
    return storage::inFile(path, [&] {
        storage::Loaded loaded = storage::parseFile(bytes, seed);
        if (loaded.kind == storage::FileKind::Campaign) {
            throw Refusal("this is a campaign, not a scenario. To go on from one of its years, "
                          "save that year with thorns-cli snapshot.");
        }
        if (rules != nullptr && rules != &loaded.campaign.rules()) {
            throw Refusal("this is for " + std::string(loaded.campaign.rules().name) + ", not " +
                          std::string(rules->name) + ".");
        }
        for (const std::string& warning : storage::scenarioWarnings(loaded.campaign, loaded.kind)) {
            warn(call, storage::shownPath(path) + ": " + warning);
        }
        return std::move(loaded.campaign);
    });
}

/// What `new` and `import` start from.
Campaign freshCampaign(const Invocation& call) {
    const RuleSet* rules = rulesAskedFor(call);
    const auto number = call.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
    const Seed seed = number ? Seed{*number} : storage::freshSeed();
    storage::refuseToOverwrite(call.file());
    const std::optional<QString> scenario = call.text("scenario");
    return scenario
               ? campaignFromScenario(call, *scenario, rules, seed)
               : storage::standardCampaign(rules != nullptr ? *rules : *ruleSets().front(), seed);
}

void create(const Invocation& call, Campaign campaign) {
    if (const std::optional<QString> title = call.text("title")) {
        campaign.retitle(storage::decodeText(title->toUtf8()));
    }
    createCampaign(call, campaign);
}

void runNew(const Invocation& call) {
    Campaign campaign = freshCampaign(call);
    if (const std::optional<QString> path = call.text("roads-from")) {
        const Campaign earlier = storage::openCampaign(*path).campaign;
        if (&earlier.rules() != &campaign.rules() || campaign.rules().roadsAsIn == nullptr) {
            throw Refusal("--roads-from needs two campaigns of one game that has Roads.");
        }
        const std::vector<std::string> orders =
            campaign.rules().roadsAsIn(earlier.game(), campaign.game());
        for (const std::string& order : orders) {
            campaign.setUp(order);
        }
        call.streams().err << "Corrected " << counted(static_cast<int>(orders.size()), "Road")
                           << ".\n";
    }
    create(call, std::move(campaign));
}

void runTry(const Invocation& call) {
    const auto number = call.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
    const Campaign copy =
        campaignOf(call).scratchCopy(number ? Seed{*number} : storage::freshSeed());
    warn(call, storage::saveNew(*call.secondArgument(), storage::campaignFile(copy)));
    call.streams().err << "Created " << storage::shownPath(*call.secondArgument()) << ".\n";
}

void runImport(const Invocation& call) {
    const Campaign start = freshCampaign(call);
    if (start.rules().importThread == nullptr) {
        throw Refusal("A campaign of " + std::string(start.rules().name) +
                      " cannot be imported from a thread.");
    }
    const QByteArray bytes = inputOf(call);
    const std::string thread =
        storage::inFile(*call.secondArgument() == u"-" ? QString() : *call.secondArgument(),
                        [&] { return storage::decodeText(bytes); });
    std::vector<std::string> agreed;
    ThreadImport read = start.rules().importThread(start, thread, agreed);
    while (call.has("add-roads") && !read.remedies.empty()) {
        agreed.push_back(read.remedies.front().order);
        read = start.rules().importThread(start, thread, agreed);
    }
    for (const Finding& finding : read.findings) {
        call.streams().err << finding.withPlace() << '\n';
    }
    if (read.stopped && (!call.has("partial") || read.battles == 0)) {
        throw Refusal("Nothing was imported." +
                      (read.remedies.empty()
                           ? ""
                           : " " + read.remedies.front().offer + " with --add-roads.") +
                      (read.battles == 0 ? "" : " --partial keeps what comes before the stop."));
    }
    call.streams().err << "Imported " << counted(read.battles, "battle") << ".\n";
    create(call, std::move(read.campaign));
}

QByteArray ordersGiven(const Invocation& call) {
    if (call.has("order") && call.secondArgument()) {
        throw UsageError("Give the orders with --order or in a file, not both.");
    }
    return call.has("order") ? call.texts("order").join(u'\n').toUtf8() : inputOf(call);
}

/// With the answers that the program gave to it, a line each.
std::string remarksOnLastOrder(const Campaign& campaign, const Viewer& viewer) {
    std::string remarks;
    for (const Step& step : std::span(&campaign.stepToUndo(), &campaign.steps().back() + 1)) {
        if (!campaign.rules().shows(step.order, viewer)) {
            remarks +=
                step.corrected ? "To see what the correction changes, add --for referee.\n" : "";
            continue;
        }
        remarks += step.automatic ? "The program plays: " + step.order + "\n" : "";
        for (const std::string& remark : step.remarks) {
            remarks += remark + "\n";
        }
    }
    return remarks;
}

void runPlay(const Invocation& call) {
    if (call.has("output") && !call.has("json")) {
        throw UsageError("play prints nothing without --json, so --output needs that too.");
    }
    // Input first: it may be slow in coming, and the campaign must be the latest one.
    const QByteArray orders = ordersGiven(call);
    std::string statuses;
    std::string remarks;
    Viewer viewer;
    const auto noteStatus = [&](const Campaign& now) {
        remarks += remarksOnLastOrder(now, viewer);
        if (call.has("json")) {
            statuses += now.game().status(viewer).dump() + "\n";
        }
    };
    int played = 0;
    changeCampaign(call, [&](Campaign& campaign) {
        statuses.clear();
        remarks.clear();
        viewer = viewerAskedFor(call, campaign);
        try {
            played = playScript(campaign, storage::decodeText(orders), noteStatus);
        } catch (const Refusal& refusal) {
            throw Refusal(std::string(refusal.what()) + " Nothing was played.");
        }
        return played > 0 && !call.has("preview");
    });
    call.streams().out << statuses;
    call.streams().err << remarks;
    if (call.has("preview")) {
        call.streams().err << "That was a preview, and nothing was saved.\n";
    } else if (!call.has("json")) {
        call.streams().err << "Played " << counted(played, "order") << ".\n";
    }
}

void runOrders(const Invocation& call) {
    const Campaign campaign = campaignOf(call);
    if (campaign.rules().hasSecrets && viewerAskedFor(call, campaign) != Viewer::referee()) {
        throw Refusal("These orders would give away the players' secrets, so they are only for "
                      "the referee. Add --for referee.");
    }
    for (const std::string& order : campaign.orders()) {
        call.streams().out << order << '\n';
    }
}

void runSteps(const Invocation& call) {
    const Campaign campaign = campaignOf(call);
    const Game* before = &campaign.start();
    const Viewer viewer = viewerAskedFor(call, campaign);
    int number = 0;
    bool isWhole = true;
    for (const Step& step : campaign.record()) {
        ++number;
        const std::string moment = std::exchange(before, step.game.get())->moment();
        if (!campaign.rules().shows(step.order, viewer)) {
            isWhole = false;
            continue;
        }
        call.streams().out << number << '\t' << moment << '\t' << step.order;
        for (std::size_t die = 0; die < step.dice.size(); ++die) {
            call.streams().out << (die == 0 ? '\t' : ' ') << step.dice[die];
        }
        call.streams().out << '\n';
    }
    if (!isWhole) {
        call.streams().err << "Secret steps are left out. To see them, add --for referee.\n";
    }
}

void runSuggest(const Invocation& call) {
    const Campaign campaign = campaignOf(call);
    const std::optional<Suggestion> suggestion = campaign.game().suggestion();
    if (!suggestion) {
        throw Refusal(campaign.rules().advises
                          ? "The program has no order to give. " + campaign.game().whoseMove()
                          : "The program gives no orders in " + std::string(campaign.rules().name) +
                                ".");
    }
    call.streams().out << suggestion->order << '\n';
    call.streams().err << suggestion->reason << '\n';
}

void runStatus(const Invocation& call) {
    const Campaign campaign = campaignOf(call);
    const Game& game = campaign.game();
    const Viewer viewer = viewerAskedFor(call, campaign);
    call.streams().out << (call.has("json") ? game.status(viewer).dump() + "\n"
                                            : textWriter().write(game.summary(viewer)));
}

std::string orderToShow(const Campaign& campaign, const Step& step, const Viewer& viewer) {
    return campaign.rules().shows(step.order, viewer) ? step.order : "a secret step";
}

void runUndo(const Invocation& call) {
    std::string undone;
    changeCampaign(call, [&](Campaign& changed) {
        const Viewer viewer = viewerAskedFor(call, changed);
        changed.undo();
        undone = orderToShow(changed, changed.steps()[changed.cursor()], viewer);
        return true;
    });
    call.streams().err << "Undid: " << undone << '\n';
}

void runRedo(const Invocation& call) {
    std::string redone;
    changeCampaign(call, [&](Campaign& changed) {
        const Viewer viewer = viewerAskedFor(call, changed);
        changed.redo();
        redone = orderToShow(changed, changed.stepToUndo(), viewer);
        return true;
    });
    call.streams().err << "Redid: " << redone << '\n';
}

void runSnapshot(const Invocation& call) {
    const std::optional<int> year = call.year();
    if (!year) {
        throw UsageError("Say which year or turn, as in --year 1163 or --turn 1.");
    }
    const Campaign campaign = campaignOf(call);
    call.streams().out
        << storage::savedYearFile(campaign, *year, viewerAskedFor(call, campaign)).toStdString();
    if (campaign.rules().hasSecrets) {
        call.streams().err << "A snapshot holds every secret. Do not send it to a player.\n";
    }
}

/// Null leaves it to the campaign.
const PostFormat* formatAskedFor(const Invocation& call) {
    const std::optional<QString> id = call.text("format");
    if (!id || findPostFormat(id->toStdString()) != nullptr) {
        return id ? findPostFormat(id->toStdString()) : nullptr;
    }
    std::vector<std::string> known;
    for (const PostFormat& format : postFormats()) {
        known.emplace_back(format.id);
    }
    throw UsageError("--format takes " + inWords(known, "or") + ", not " +
                     inQuotes(id->toStdString()) + ".");
}

PostKind kindAskedFor(const Invocation& call) {
    const std::string kind =
        folded(call.text("kind").value_or(QStringLiteral("campaign")).toStdString());
    const bool oneYear = kind == "year" || kind == "turn";
    if (kind == "campaign" || (oneYear && call.year())) {
        return PostKind::Campaign;
    }
    if (call.year() || oneYear) {
        throw UsageError("One year's post takes --year Y, and no other --kind.");
    }
    for (const auto& [word, meant] : {std::pair("latest", PostKind::Latest),
                                      {"set up", PostKind::SetUp},
                                      {"setup", PostKind::SetUp},
                                      {"options", PostKind::Options},
                                      {"reminder", PostKind::Reminder},
                                      {"receipt", PostKind::Receipt}}) {
        if (kind == word) {
            return meant;
        }
    }
    throw UsageError("--kind takes campaign, latest, set-up, options, reminder or receipt, not " +
                     inQuotes(kind) + ".");
}

void runExport(const Invocation& call) {
    const PostFormat* asked = formatAskedFor(call);
    const PostKind kind = kindAskedFor(call);
    const std::optional<int> year = call.year();
    const Campaign campaign = campaignOf(call);
    const Viewer viewer = viewerAskedFor(call, campaign);
    const PostFormat& format = asked != nullptr ? *asked : campaign.postFormat();
    Post post = campaign.post(format, kind, year, viewer);
    if (call.has("forecast")) {
        addForecast(post, forecastFor(campaign.game(), {}));
    }
    call.streams().out << written(post, format, storage::bundledAsset);
}

void runForecast(const Invocation& call) {
    const ForecastRequest request = forecastAskedFor(call);
    const Forecast forecast = forecastFor(campaignOf(call).game(), request);
    Post post;
    addForecast(post, forecast);
    call.streams().out << (call.has("json") ? forecastJson(forecast).dump() + "\n"
                                            : textWriter().write(post));
}

std::vector<Command> commandsForPlaying() {
    return {
        {"new",
         {"FILE"},
         "Start a campaign. Never overwrites a file.",
         {{"rules", "ID", "crown-of-thorns (the default), war-by-proxy or chronopia."},
          {"scenario", "S.json", "A scenario, or a saved year to go on from."},
          {"seed", "N", "Fixes the dice. Default: a random seed."},
          {"title", "TEXT", "The campaign's title."},
          {"roads-from", "CAMPAIGN", "Take the Roads as that campaign has corrected them."}},
         runNew},
        {"import",
         {"FILE", "THREAD.txt"},
         "Start a campaign from a forum thread's log. Never overwrites a file.",
         {{"add-roads", "", "Add any Road that the log uses and the map lacks."},
          {"partial", "", "Keep what comes before a line that breaks the rules."},
          {"rules", "ID", "As for new."},
          {"scenario", "S.json", "As for new."},
          {"seed", "N", "As for new."},
          {"title", "TEXT", "Default: the title of the thread's post."}},
         runImport},
        {"play",
         {"FILE", "[ORDERS]"},
         "Play orders from a file or standard input, all or none.",
         {{"order", "TEXT", "An order to play, in place of a file. May be repeated."},
          {"preview", "", "Say what the orders would do, and save nothing."},
          {"json", "", "Print the status after each order, one object a line."},
          toFile},
         runPlay},
        {"orders", {"FILE"}, "List orders that can be played now.", {toFile}, runOrders},
        {"suggest",
         {"FILE"},
         "Print the order that the program would give now.",
         {toFile},
         runSuggest},
        {"try",
         {"FILE", "COPY"},
         "Make a scratch copy with other dice. Never overwrites a file.",
         {{"seed", "N", "As for new."}},
         runTry},
        {"status",
         {"FILE"},
         "Show the standings and whose move it is.",
         {{"json", "", "Print one JSON object."}, toFile},
         runStatus},
    };
}

std::vector<Command> commandsForGoingBack() {
    return {
        {"steps",
         {"FILE"},
         "List the steps, with the numbers that a correction takes.",
         {toFile},
         runSteps},
        {"undo", {"FILE"}, "Take back the last step.", {}, runUndo},
        {"redo", {"FILE"}, "Play the step last undone.", {}, runRedo},
        {"backups",
         {"FILE"},
         "List the campaign's backups, the newest first.",
         {toFile},
         listBackups},
        {"restore",
         {"FILE", "[NUMBER]"},
         "Go back to a backup, by default the newest good one. The file is kept too.",
         {},
         restoreBackup},
    };
}

std::vector<Command> commandsForPublishing() {
    return {
        {"snapshot",
         {"FILE"},
         "Print a finished year or turn as JSON, for new --scenario.",
         {{"year", "Y", "The year. Required."},
          {"turn", "N", "The same, for a game of turns."},
          toFile},
         runSnapshot},
        {"export",
         {"FILE"},
         "Print a forum post with the standings and the log.",
         {{"format", "F",
           "phpbb, xenforo, discord, markdown, html, text or csv. Default: the campaign's own."},
          {"kind", "K", "campaign (the default), latest, set-up, options, reminder or receipt."},
          {"year", "Y", "One year only."},
          {"turn", "N", "One turn only."},
          {"forecast", "", "Add each side's chance of winning."},
          toFile},
         runExport},
        {"forecast",
         {"FILE"},
         "Give each side's chance of winning, by simulated campaigns.",
         {{"policy", "P", "greedy (the default) or random. One for each side: greedy,random."},
          {"edge", "PERCENT", "How often the first side's player does better. Default: 50."},
          {"campaigns", "N", "Default: 100000."},
          {"seed", "N", "Default: 1."},
          {"threads", "N", "Default: all cores. The answer is the same on any number."},
          {"json", "", "Print one JSON object."},
          toFile},
         runForecast},
    };
}

} // namespace

const std::vector<Command>& commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> list = commandsForPlaying();
        std::ranges::move(commandsForGoingBack(), std::back_inserter(list));
        std::ranges::move(commandsForMail(), std::back_inserter(list));
        std::ranges::move(commandsForPublishing(), std::back_inserter(list));
        return list;
    }();
    return all;
}

} // namespace thorns::cli
