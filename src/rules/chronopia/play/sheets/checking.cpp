#include "rules/chronopia/play/sheets/checking.hpp"

#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/sheets/following.hpp"
#include "rules/chronopia/play/sheets/sorting.hpp"

#include <list>
#include <map>

namespace thorns::chronopia {
namespace {

using Verdict = Reply::Line::Verdict;
/// A line with its place in the reply.
using PlacedLine = std::pair<SheetLine, std::size_t>;

PlayerId senderOf(const State& state, const ReplyText& text, const std::string& seat) {
    if (seat.empty() && !text.sender()) {
        throw Refusal("The text does not say whose orders these are. Name the player.");
    }
    const PlayerId player = seat.empty() ? *text.sender() : state.scenario->playerNamed(seat);
    for (const ReplyText::Form& form : text.forms) {
        if (form.sender.value_or(player) != player) {
            throw Refusal("This is the form of " + state.the(*form.sender) + ", and not of " +
                          state.the(player) + ".");
        }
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

/// Returns why each line would fail, by its place. They are tried in the order of their phases.
std::map<std::size_t, std::string> rehearse(const State& present, PlayerId player,
                                            std::vector<PlacedLine> lines) {
    std::map<std::size_t, std::string> failures;
    State state = aloneOnTheMap(present, player);
    std::erase_if(lines, [](const PlacedLine& it) { return !it.first.phase(); });
    std::ranges::stable_sort(lines, {}, [](const PlacedLine& it) { return it.first.phase(); });
    std::list<PlacedLine> left(lines.begin(), lines.end());
    for (auto next = left.begin(); next != left.end();) {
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
            failures.erase(place);
            const auto done = left.erase(next);
            next = std::find_if(left.begin(), done,
                                [&](const PlacedLine& it) { return it.first.phase() == phase; });
        } catch (const Refusal& refusal) {
            failures[place] = refusal.what();
            ++next;
        }
    }
    return failures;
}

/// A claim that fails should not take the others with it.
std::vector<SheetLine> partsOf(const SheetLine& line) {
    const auto* claim = std::get_if<ClaimOrder>(&line.order);
    if (claim == nullptr) {
        return {line};
    }
    std::vector<SheetLine> parts;
    for (const HexId hex : claim->hexes) {
        parts.push_back({ClaimOrder{{hex}}});
    }
    return parts;
}

/// Doubts that no rehearsal would raise: a price, and two choices for one case.
std::string doubtAbout(const State& state, PlayerId player, const SheetLine& line,
                       const std::vector<PlacedLine>& earlier) {
    if (const auto* recruit = std::get_if<RecruitOrder>(&line.order)) {
        for (const Unit& unit : recruit->units) {
            if (std::string doubt = doubtAboutCost(unit, state.unitsOf(player)); !doubt.empty()) {
                return doubt;
            }
        }
    }
    const auto* choice = std::get_if<MeetingOrder>(&line.order);
    const auto excludes = [&](const PlacedLine& it) {
        using enum MeetingOrder::Verb;
        const auto* other = std::get_if<MeetingOrder>(&it.first.order);
        return other != nullptr && it.first.when == line.when &&
               it.first.anywhere == line.anywhere && other->hex == choice->hex &&
               other->verb != choice->verb && other->verb <= Withdraw && choice->verb <= Withdraw;
    };
    return choice != nullptr && std::ranges::any_of(earlier, excludes)
               ? "An earlier line makes the other choice for the same case, and comes first."
               : "";
}

/// The text, cut and cleaned so that a sheet's order can carry it.
std::string shortened(std::string_view text) {
    std::string kept;
    for (std::size_t count = 0; !text.empty() && count < longestUnread; ++count) {
        const std::string_view character = takeCharacter(text);
        kept += character == "#" || isControl(codePointOf(character)) ? " " : character;
    }
    return std::string(trimmed(kept));
}

} // namespace

Reply checkReply(const State& state, const ReplyToRead& request,
                 const std::function<std::string(PlayerId)>& reportsOf) {
    if (state.phase == Phase::Over) {
        throw Refusal("The campaign is over.");
    }
    const Scenario& scenario = *state.scenario;
    const ReplyText text = readReplyText(scenario, request.text);
    const PlayerId player = senderOf(state, text, request.seat);
    SortedReply sorted =
        sortReply(state, player, text, text.forms.empty() ? "" : lettersOf(reportsOf(player)));
    const std::vector<std::string> held =
        state[player].sheet ? state[player].sheet->linesLeft() : std::vector<std::string>{};
    for (auto old = held.rbegin();
         (request.isPostscript || sorted.isPostscript) && old != held.rend(); ++old) {
        sorted.lines.insert(sorted.lines.begin(),
                            {{Verdict::Held, *old}, parseSheetLine(scenario, player, *old)});
    }
    Reply reply{scenario[player].id, {}, {}, sorted.doubt};
    SheetOrder order{player, std::vector<std::string>{}};
    std::vector<PlacedLine> lines;
    constexpr std::size_t mostUnread = 20;
    for (const auto& [shown, whole] : sorted.lines) {
        if (lines.size() > OrderSheet::mostLines) {
            break; // and holding it will say so
        }
        for (const SheetLine& line : whole ? partsOf(*whole) : std::vector<SheetLine>{}) {
            const std::string doubt =
                shown.reason.empty() ? doubtAbout(state, player, line, lines) : shown.reason;
            lines.emplace_back(line, reply.lines.size());
            reply.lines.push_back({doubt.empty() ? Verdict::Held : Verdict::Doubtful,
                                   order.lines->emplace_back(formatSheetLine(scenario, line)),
                                   doubt});
        }
        if (!whole) {
            reply.lines.push_back(shown);
        }
        if (!whole && shown.verdict != Verdict::LeftOut && order.unread.size() < mostUnread) {
            order.unread.push_back(shortened(shown.text));
        }
    }
    State trial = state;
    Log unread;
    holdSheet(trial, order, unread);
    for (const auto& [place, reason] : rehearse(state, player, std::move(lines))) {
        reply.lines[place].verdict = Verdict::Doubtful;
        reply.lines[place].reason = reason;
    }
    for (const std::string& old : held) {
        if (std::ranges::count(*order.lines, old) == 0) {
            reply.lines.push_back(
                {Verdict::LeftOut, old, "It is on the held sheet, which this one replaces."});
        }
    }
    reply.order = formatOrder(scenario, order);
    return reply;
}

} // namespace thorns::chronopia
