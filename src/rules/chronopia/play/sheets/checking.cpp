#include "rules/chronopia/play/sheets/checking.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/orders/reply_text.hpp"
#include "rules/chronopia/play/sheets/following.hpp"

namespace thorns::chronopia {
namespace {

using Verdict = Reply::Line::Verdict;
/// With its place in the reply.
using PlacedLine = std::pair<SheetLine, std::size_t>;

PlayerId senderOf(const State& state, const ReplyText& text, const std::string& seat) {
    if (seat.empty() && !text.sender) {
        throw Refusal("The text does not say whose orders these are. Name the player.");
    }
    const PlayerId player = seat.empty() ? *text.sender : state.scenario->playerNamed(seat);
    if (text.sender.value_or(player) != player) {
        throw Refusal("This is the form of " + state.the(*text.sender) + ", and not of " +
                      state.the(player) + ".");
    }
    if (text.turn.value_or(state.turn) != state.turn) {
        throw Refusal("This is the form for turn " + std::to_string(*text.turn) +
                      ", and the campaign is in turn " + std::to_string(state.turn) +
                      ". If the orders are meant for this turn, correct that number.");
    }
    return player;
}

State aloneOnTheMap(State state, PlayerId player) {
    std::erase_if(state.armies, [player](const Army& it) { return it.id.player != player; });
    std::erase_if(state.agents, [player](const Agents& it) { return it.owner != player; });
    state.meetings.clear();
    state.errand.reset();
    state.isRunning = false;
    return state;
}

/// In the order in which they would be carried out.
void rehearse(const State& present, PlayerId player, std::vector<PlacedLine> lines, Reply& reply) {
    State state = aloneOnTheMap(present, player);
    std::erase_if(lines, [](const PlacedLine& it) { return !it.first.phase(); });
    std::ranges::stable_sort(lines, {}, [](const PlacedLine& it) { return it.first.phase(); });
    for (auto next = lines.begin(); next != lines.end();) {
        const Phase phase = std::max(*next->first.phase(), present.phase);
        const auto& [line, place] = *next;
        State trial = state;
        Dice dice(Seed{}, 0);
        Log unread;
        trial.phase = phase;
        try {
            playLine(trial, player, line, dice, unread);
            // What dice would decide is left open.
            trial.errand.reset();
            state = std::move(trial);
            reply.lines[place] = {Verdict::Held, reply.lines[place].text};
            const auto done = lines.erase(next);
            next = std::find_if(lines.begin(), done,
                                [&](const PlacedLine& it) { return it.first.phase() == phase; });
        } catch (const Refusal& refusal) {
            reply.lines[place].verdict = Verdict::Doubtful;
            reply.lines[place].reason = refusal.what();
            ++next;
        }
    }
}

/// Nothing that the player wrote goes unmentioned.
void addWhatIsLeft(const ReplyText& read, const std::optional<OrderSheet>& held, Reply& reply) {
    const auto add = [&](const std::vector<std::string>& lines, Verdict verdict, const char* why) {
        for (const std::string& line : lines) {
            if (std::ranges::count(reply.lines, line, &Reply::Line::text) == 0) {
                reply.lines.push_back({verdict, line, why});
            }
        }
    };
    add(read.afterthoughts, Verdict::Unreadable,
        "It is no order, but it names a hex and is newer than the orders.");
    add(held ? held->lines : std::vector<std::string>{}, Verdict::LeftOut,
        "It is on the held sheet, which this one replaces.");
    add(read.quotedOrders, Verdict::LeftOut, "It is quoted from an earlier message.");
    add(read.remarks, Verdict::LeftOut, "It is no order.");
}

} // namespace

Reply checkReply(const State& state, std::string_view text, const std::string& seat) {
    if (state.phase == Phase::Over) {
        throw Refusal("The campaign is over.");
    }
    const Scenario& scenario = *state.scenario;
    const PlayerId player = senderOf(state, readReplyText(scenario, text, std::nullopt), seat);
    ReplyText read = readReplyText(scenario, text, player);
    Reply reply{scenario[player].id};
    SheetOrder order{player, std::vector<std::string>{}};
    std::vector<PlacedLine> lines;
    const auto take = [&](const std::string& written) {
        try {
            const SheetLine whole = parseSheetLine(scenario, player, written);
            const auto* claim = std::get_if<ClaimOrder>(&whole.order);
            // A claim that fails should not take the others with it.
            for (std::size_t part = 0; part < (claim != nullptr ? claim->hexes.size() : 1);
                 ++part) {
                const SheetLine line =
                    claim != nullptr ? SheetLine{ClaimOrder{{claim->hexes[part]}}} : whole;
                lines.emplace_back(line, reply.lines.size());
                reply.lines.push_back(
                    {Verdict::Held, order.lines->emplace_back(formatSheetLine(scenario, line))});
            }
        } catch (const Refusal& refusal) {
            reply.lines.push_back({Verdict::Unreadable, written, refusal.what()});
        }
    };
    std::ranges::for_each(read.orders, take);
    const std::size_t newLines = reply.lines.size();
    if (read.quotedFormTurn == state.turn && !read.passes) {
        std::ranges::for_each(std::exchange(read.quotedOrders, {}), take);
    }
    if (read.orders.empty() && !read.passes) {
        throw Refusal("No order was found in the text. If the player gives none in this turn, "
                      "write: no orders");
    }
    State trial = state;
    Log unread;
    holdSheet(trial, order, unread);
    rehearse(state, player, std::move(lines), reply);
    for (std::size_t place = newLines; place < reply.lines.size(); ++place) {
        if (reply.lines[place].verdict == Verdict::Held) {
            reply.lines[place] = {
                Verdict::Doubtful, reply.lines[place].text,
                "It is in a quoted form, beside newer orders. Delete it if they replace it."};
        }
    }
    addWhatIsLeft(read, state[player].sheet, reply);
    reply.order = formatOrder(scenario, order);
    return reply;
}

} // namespace thorns::chronopia
