#include "cli/campaign_access.hpp"
#include "cli/commands.hpp"
#include "core/campaign/thread_import.hpp"
#include "core/text/matching.hpp"
#include "core/text/name_list.hpp"
#include "core/text/wording.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/decoding.hpp"
#include "storage/known_rules.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/saving.hpp"
#include "storage/scenario_warnings.hpp"

#include <limits>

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
                              std::optional<Seed> seed) {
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

Campaign campaignWithLineUp(const Invocation& call, const RuleSet* rules,
                            std::optional<Seed> seed) {
    if (rules == nullptr || rules->lineUp == nullptr || (call.has("map") && call.has("scenario"))) {
        throw UsageError(
            "--map and --factions go with --rules rounds, and --map with no --scenario.");
    }
    const std::span maps = rules->lineUp->maps;
    const auto map = call.has("map")
                         ? findByName(maps, call.text("map")->toStdString(), &LineUp::Map::id)
                         : maps.begin();
    if (map == maps.end()) {
        std::vector<std::string> ids;
        for (const LineUp::Map& known : maps) {
            ids.emplace_back(known.id);
        }
        throw UsageError("--map takes " + inWords(ids, "or") + ".");
    }
    const std::optional<QString> path = call.text("scenario");
    Json scenario = path ? campaignFromScenario(call, *path, rules, seed).scenario()
                         : storage::bundledScenario(*map);
    if (const std::optional<QString> names = call.text("factions")) {
        scenario = rules->lineUp->withFactions(JsonReader(scenario),
                                               namesIn(storage::decodeText(names->toUtf8())));
    }
    return storage::parseFile(QByteArray::fromStdString(scenario.dump()), seed).campaign;
}

/// What `new` and `import` start from.
Campaign freshCampaign(const Invocation& call) {
    const RuleSet* rules = rulesAskedFor(call);
    const auto number = call.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
    const std::optional<Seed> seed = number ? std::optional(Seed{*number}) : std::nullopt;
    storage::refuseToOverwrite(call.file());
    const std::optional<QString> scenario = call.text("scenario");
    if (call.has("map") || call.has("factions")) {
        return campaignWithLineUp(call, rules, seed);
    }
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
        if (&earlier.rules() != &campaign.rules() || campaign.rules().threads == nullptr) {
            throw Refusal("--roads-from needs two campaigns of one game that has Roads.");
        }
        const std::vector<std::string> orders =
            campaign.rules().threads->roadsAsIn(earlier.game(), campaign.game());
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
    if (start.rules().threads == nullptr) {
        throw Refusal("A campaign of " + std::string(start.rules().name) +
                      " cannot be imported from a thread.");
    }
    const QByteArray bytes = inputOf(call);
    const std::string thread =
        storage::inFile(*call.secondArgument() == u"-" ? QString() : *call.secondArgument(),
                        [&] { return storage::decodeText(bytes); });
    std::vector<std::string> agreed;
    ThreadImport read = start.rules().threads->import(start, thread, agreed);
    while (call.has("add-roads") && !read.remedies.empty()) {
        agreed.push_back(read.remedies.front().order);
        read = start.rules().threads->import(start, thread, agreed);
    }
    for (const Finding& finding : read.findings) {
        call.streams().err << finding.withPlace() << '\n';
    }
    if (read.stopped && (!call.has("partial") || read.battles == 0)) {
        throw Refusal(
            "Nothing was imported." +
            (read.remedies.empty() ? ""
                                   : " " + read.remedies.front().offer + " with --add-roads.") +
            (read.battles == 0
                 ? " To go on from today's position instead, use thorns-cli new, and play: start "
                   "YEAR; FACTION holds STRONGHOLD, STRONGHOLD; FACTION attacks"
                 : " --partial keeps what comes before the stop."));
    }
    call.streams().err << "Imported " << counted(read.battles, "battle") << ".\n";
    create(call, std::move(read.campaign));
}

} // namespace

std::vector<Command> commandsForStarting() {
    return {
        {"new",
         {"FILE"},
         "Start a campaign. Never overwrites a file.",
         {{"rules", "ID", "crown-of-thorns (the default), rounds, war-by-proxy or chronopia."},
          {"map", "ID", "For rounds: western-europe (the default) or holy-land."},
          {"factions", "NAMES", "For rounds: 2 to 9 names with commas, to deal the map among."},
          {"scenario", "S.json", "A scenario, or a saved year to go on from."},
          {"seed", "N", "Takes the dice from this number. Default: dice that anybody can check."},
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
        {"try",
         {"FILE", "COPY"},
         "Make a scratch copy with other dice. Never overwrites a file.",
         {{"seed", "N", "As for new."}},
         runTry},
    };
}

} // namespace thorns::cli
