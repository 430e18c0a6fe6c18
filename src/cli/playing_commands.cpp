#include "cli/campaign_access.hpp"
#include "cli/commands.hpp"
#include "core/campaign/script.hpp"
#include "core/post/formats.hpp"
#include "core/text/wording.hpp"
#include "storage/decoding.hpp"

#include <nlohmann/json.hpp>

namespace thorns::cli {
namespace {

QByteArray ordersGiven(const Invocation& call) {
    if (call.has("order") && call.secondArgument()) {
        throw UsageError("Give the orders with --order or in a file, not both.");
    }
    return call.has("order") ? call.texts("order").join(u'\n').toUtf8() : inputOf(call);
}

/// The remarks on it and on the program's answers to it, a line each.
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
    if (campaign.rules().hasSecrets() && viewerAskedFor(call, campaign) != Viewer::referee()) {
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
        throw Refusal(campaign.rules().advice != nullptr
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

} // namespace

std::vector<Command> commandsForPlaying() {
    return {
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

} // namespace thorns::cli
