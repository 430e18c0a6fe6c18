#include "cli/commands.hpp"

#include "core/post/formats.hpp"
#include "core/script.hpp"
#include "core/text.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/text_file.hpp"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <iterator>
#include <limits>

namespace thorns::cli {
namespace {

Viewer referee() {
    return {Viewer::Role::Referee, {}};
}

void save(const Invocation& call, const Campaign& campaign) {
    storage::writeAtomically(call.file(), storage::campaignFile(campaign));
}

void refuseToOverwrite(const QString& path) {
    if (const QFileInfo info(path); info.exists() || info.isSymLink()) {
        throw Refusal(storage::shownPath(path) + " already exists, and is left as it is.");
    }
}

const RuleSet* rulesAskedFor(const Invocation& call) {
    const std::optional<QString> id = call.text("rules");
    try {
        return id ? &ruleSetNamed(id->toStdString()) : nullptr;
    } catch (const Refusal& refusal) {
        throw UsageError(refusal.what());
    }
}

Campaign campaignFromScenario(const QString& path, const RuleSet* rules, Seed seed) {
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
        return std::move(loaded.campaign);
    });
}

void runNew(const Invocation& call) {
    const RuleSet* rules = rulesAskedFor(call);
    const auto number = call.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
    const Seed seed = number ? Seed{*number} : storage::freshSeed();
    refuseToOverwrite(call.file());
    const std::optional<QString> scenario = call.text("scenario");
    Campaign campaign =
        scenario ? campaignFromScenario(*scenario, rules, seed)
                 : storage::standardCampaign(rules != nullptr ? *rules : *ruleSets().front(), seed);
    if (const std::optional<QString> title = call.text("title")) {
        campaign.retitle(storage::decodeText(title->toUtf8()));
    }
    save(call, campaign);
    call.streams().err << "Created " << storage::shownPath(call.file()) << ".\n";
}

/// The bytes of the second argument's file or, where that is "-" or missing, of standard input.
QByteArray readInput(const Invocation& call) {
    if (const std::optional<QString> path = call.secondArgument(); path && *path != u"-") {
        return storage::readBytes(*path);
    }
    return QByteArray::fromStdString(std::string(std::istreambuf_iterator(call.streams().in), {}));
}

void runPlay(const Invocation& call) {
    // Input first: it may be slow in coming, and the campaign must be the latest one.
    const QByteArray orders = readInput(call);
    Campaign campaign = storage::loadCampaign(call.file());
    std::string statuses;
    const auto noteStatus = [&](const Campaign& now) {
        if (call.has("json")) {
            statuses += now.game().status(referee()).dump() + "\n";
        }
    };
    int played = 0;
    try {
        played = playScript(campaign, storage::decodeText(orders), noteStatus);
    } catch (const Refusal& refusal) {
        throw Refusal(std::string(refusal.what()) + " Nothing was played.");
    }
    if (played > 0) {
        save(call, campaign);
    }
    call.streams().out << statuses;
    if (!call.has("json")) {
        call.streams().err << "Played " << counted(played, "order") << ".\n";
    }
}

void runOrders(const Invocation& call) {
    for (const std::string& order : storage::loadCampaign(call.file()).game().orders()) {
        call.streams().out << order << '\n';
    }
}

void runStatus(const Invocation& call) {
    const Campaign campaign = storage::loadCampaign(call.file());
    call.streams().out << (call.has("json")
                               ? campaign.game().status(referee()).dump() + "\n"
                               : textWriter().write(campaign.game().summary(referee())));
}

void runUndo(const Invocation& call) {
    Campaign campaign = storage::loadCampaign(call.file());
    campaign.undo();
    save(call, campaign);
    call.streams().err << "Undid: " << campaign.steps()[campaign.cursor()].order << '\n';
}

void runRedo(const Invocation& call) {
    Campaign campaign = storage::loadCampaign(call.file());
    campaign.redo();
    save(call, campaign);
    call.streams().err << "Redid: " << campaign.steps()[campaign.cursor() - 1].order << '\n';
}

void runSnapshot(const Invocation& call) {
    const std::optional<int> year = call.year();
    if (!year) {
        throw UsageError("Say which year, as in --year 1163.");
    }
    call.streams().out
        << storage::savedYearFile(storage::loadCampaign(call.file()), *year).toStdString();
}

const PostFormat& formatAskedFor(const Invocation& call) {
    const std::optional<QString> id = call.text("format");
    if (const PostFormat* format =
            id ? findPostFormat(id->toStdString()) : &postFormats().front()) {
        return *format;
    }
    std::vector<std::string> known;
    for (const PostFormat& format : postFormats()) {
        known.emplace_back(format.id);
    }
    throw UsageError("--format takes " + inWords(known, "or") + ", not " +
                     inQuotes(id->toStdString()) + ".");
}

void runExport(const Invocation& call) {
    const PostFormat& format = formatAskedFor(call);
    const std::optional<int> year = call.year();
    const Campaign campaign = storage::loadCampaign(call.file());
    const std::optional<QString> reader = call.text("for");
    const Viewer viewer = reader ? viewerNamed(campaign.game(), reader->toStdString()) : Viewer{};
    call.streams().out << format.writer->write(
        campaign.game().report({campaign.title(), viewer, year}));
}

} // namespace

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        {"new",
         {"FILE"},
         "Start a campaign. Never overwrites a file.",
         {{"rules", "ID", "The rule set. Default: crown-of-thorns."},
          {"scenario", "S.json", "A scenario, or a saved year to go on from."},
          {"seed", "N", "Fixes the dice. Default: a random seed."},
          {"title", "TEXT", "The campaign's title."}},
         runNew},
        {"play",
         {"FILE", "[ORDERS]"},
         "Play orders from a file or standard input, all or none.",
         {{"json", "", "Print the status after each order, one object a line."}},
         runPlay},
        {"orders", {"FILE"}, "List orders that can be played now.", {}, runOrders},
        {"status",
         {"FILE"},
         "Show the standings and whose move it is.",
         {{"json", "", "Print one JSON object."}},
         runStatus},
        {"undo", {"FILE"}, "Take back the last step.", {}, runUndo},
        {"redo", {"FILE"}, "Play the step last undone.", {}, runRedo},
        {"snapshot",
         {"FILE"},
         "Print a finished year as JSON, for new --scenario.",
         {{"year", "Y", "The year. Required."}},
         runSnapshot},
        {"export",
         {"FILE"},
         "Print a forum post with the standings and the log.",
         {{"format", "F", "phpbb (the default) or text."},
          {"year", "Y", "One year only."},
          {"for", "PLAYER", "Only what this player may know."}},
         runExport},
    };
    return all;
}

} // namespace thorns::cli
