#include "cli/commands.hpp"

#include "cli/campaign_access.hpp"
#include "core/enum_map.hpp"
#include "core/text/strings.hpp"
#include "storage/decoding.hpp"
#include "storage/mail/receiving.hpp"
#include "storage/mail/sending.hpp"

#include <QFileInfo>

namespace thorns::cli {
namespace {

/// The seat of --for, or else the one whose copy this is.
std::string seatAskedFor(const Invocation& call, const Campaign& campaign) {
    if (const Viewer viewer = viewerAskedFor(call, campaign); viewer.role == Viewer::Role::Player) {
        return viewer.seat;
    }
    if (campaign.correspondence()) {
        return campaign.correspondence()->seat;
    }
    throw UsageError("Name a side, as in --for " + campaign.game().seats().front().id + ".");
}

void runSend(const Invocation& call) {
    if (const auto number = call.number("message", 1, limits::steps)) {
        call.streams().out << storage::messageAgain(campaignOf(call), *number);
        return;
    }
    if (call.has("take-back")) {
        changeCampaign(call, [](Campaign& campaign) {
            storage::takeBackLastMessage(campaign);
            return true;
        });
        call.streams().err << "Your last message counts as unsent, and its moves can be undone.\n";
        return;
    }
    std::string message;
    bool isNew = false;
    const Campaign sent = changeCampaign(call, [&](Campaign& campaign) {
        const std::optional<Correspondence> before = campaign.correspondence();
        message = storage::sendMoves(campaign, seatAskedFor(call, campaign));
        return isNew = campaign.correspondence() != before;
    });
    call.streams().out << message;
    call.streams().err << (isNew ? "" : "There is no new move, so this is the last message again. ")
                       << sent.game().whoseMove() << '\n';
}

Campaign received(const Invocation& call, const Campaign* campaign, const std::string& text) {
    try {
        Campaign after = storage::withMovesReceived(campaign, text, call.has("agree"));
        if (seatAskedFor(call, after) != after.correspondence()->seat) {
            throw Refusal("Those moves are for the copy of the other side.");
        }
        return after;
    } catch (const NeedsConsent& cause) {
        throw Refusal(std::string(cause.what()) +
                      "\nNothing was played. To play it all the same, add --agree.");
    } catch (const Refusal& refusal) {
        throw Refusal(std::string(refusal.what()) + " Nothing was played.");
    }
}

/// Returns whether the campaign takes order sheets, and then has held this one.
bool holdSheet(const Invocation& call, Campaign& campaign, const std::string& text,
               std::string& report) {
    if (campaign.rules().sheets == nullptr) {
        return false;
    }
    const Viewer viewer = viewerAskedFor(call, campaign);
    const Reply reply =
        campaign.rules().sheets->readReply(campaign.game(), {text, viewer.seat, call.has("add")});
    constexpr std::array words{
        "Held: ", "Doubtful: ", "Unreadable: ", "Not understood: ", "Left out: "};
    report = reply.doubt.empty() ? "" : reply.doubt + "\n";
    for (const Reply::Line& line : reply.lines) {
        report += joined({words[indexOf(line.verdict)], line.text,
                          line.reason.empty() ? "" : "\n    ", line.reason, "\n"},
                         "");
    }
    if (viewer.role == Viewer::Role::Public) {
        report = "Its lines are secret. To see how they are read, add --for referee.\n";
    }
    if (!reply.isCertain() && !call.has("agree")) {
        throw Refusal(
            "The sheet is not held. Correct it, or add --agree to hold all that can be read.\n" +
            std::string(trimmed(report)));
    }
    campaign.play(reply.order);
    const std::string held = "The sheet of " +
                             nameOf(campaign.game(), {Viewer::Role::Player, reply.seat}) +
                             " is held.\n";
    report = viewer.role == Viewer::Role::Public ? held + report : report + held;
    return true;
}

void runReceive(const Invocation& call) {
    const std::string text = storage::decodeText(inputOf(call));
    const bool exists = QFileInfo::exists(call.file());
    std::string sheetReport;
    const Campaign after =
        !exists ? received(call, nullptr, text) : changeCampaign(call, [&](Campaign& campaign) {
            if (!holdSheet(call, campaign, text, sheetReport)) {
                campaign = received(call, &campaign, text);
            }
            return true;
        });
    if (!exists) {
        createCampaign(call, after);
    }
    if (!sheetReport.empty()) {
        call.streams().out << sheetReport;
        return;
    }
    Post account{{Post::Title{"Since your last move"}}};
    for (const HistoryEntry& move : after.sinceLastSent()) {
        account.add(Post::Paragraph{typed(move.title)});
        Post::List lines;
        for (const std::string_view line : split(move.detail, '\n')) {
            lines.items.emplace_back(typed(std::string(line)));
        }
        account.add(std::move(lines));
    }
    account.add(Post::Paragraph{typed(after.game().whoseMove())});
    if ((after.awaitsOtherCopy() || after.game().isOver()) && storage::hasMessageToSend(after)) {
        account.add(Post::Paragraph{"There is nothing for you to choose. Send your answer."});
    }
    call.streams().out << textWriter().write(account);
}

} // namespace

std::vector<Command> commandsForMail() {
    return {{"send",
             {"FILE"},
             "Print your moves for the other player's copy.",
             {{"for", "PLAYER", "The side whose copy this is. Needed the first time."},
              {"message", "N", "Print that earlier message again."},
              {"take-back", "", "Take back your last message, which the other player refused."},
              toFile},
             runSend},
            {"receive",
             {"FILE", "[MOVES.txt]"},
             "Play the other player's moves, or hold a player's order sheet.",
             {{"for", "PLAYER", "The side whose copy this is, who sent the sheet, or referee."},
              {"add", "", "Add the orders to the sheet that is held."},
              {"agree", "", "Go ahead although the text needs your consent."},
              toFile},
             runReceive}};
}

} // namespace thorns::cli
