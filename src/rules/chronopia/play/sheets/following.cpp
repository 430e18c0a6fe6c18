#include "rules/chronopia/play/sheets/following.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/play/battle/meeting.hpp"
#include "rules/chronopia/play/referee.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

struct HeldLine {
    PlayerId player{};
    std::size_t place = 0;
    const SheetLine* line = nullptr;
};

/// They point into the sheet, and are good for as long as the player has it.
std::vector<HeldLine> heldLinesOf(const State& state, PlayerId player) {
    std::vector<HeldLine> lines;
    const std::optional<OrderSheet>& sheet = state[player].sheet;
    for (std::size_t place = 0; sheet && place < sheet->received->parsed.size(); ++place) {
        if (!sheet->done[place]) {
            lines.push_back({player, place, sheet->received->parsed[place].get()});
        }
    }
    return lines;
}

/// The hex whose holder or occupant an order acts for.
std::optional<HexId> hexActedIn(const Order& order) {
    return std::visit(
        []<class It>(const It& it) -> std::optional<HexId> {
            if constexpr (std::is_same_v<It, RecruitOrder>) {
                const auto* hex = std::get_if<HexId>(&it.where);
                return hex != nullptr ? std::optional(*hex) : std::nullopt;
            } else if constexpr (std::is_same_v<It, ImprovementOrder> ||
                                 std::is_same_v<It, ExploreOrder> ||
                                 std::is_same_v<It, MeetingOrder> ||
                                 std::is_same_v<It, RetreatOrder>) {
                return it.hex;
            } else {
                return std::nullopt;
            }
        },
        order);
}

bool answersStage(const Order& order, Meeting::Stage stage) {
    using enum Meeting::Stage;
    if (const auto* choice = std::get_if<MeetingOrder>(&order)) {
        using enum MeetingOrder::Verb;
        return choice->verb == Withdraw
                   ? stage != Retreat
                   : stage != Retreat && (stage == Siege) == (choice->verb >= Assault);
    }
    if (const auto* works = std::get_if<ImprovementOrder>(&order)) {
        using enum ImprovementOrder::Verb;
        return works->verb == Destroy ? stage == Siege : works->verb == Raid && stage <= Defender;
    }
    return std::holds_alternative<RetreatOrder>(order) && stage == Retreat;
}

class SheetFollower {
public:
    SheetFollower(State& state, Dice& dice, Log& log) : state_(state), dice_(dice), log_(log) {}

    /// Returns whether there was anything to do.
    bool step() {
        if (state_.errand) {
            return answerErrand(*state_.errand);
        }
        return std::ranges::any_of(std::vector(state_.meetings),
                                   [this](const Meeting& it) { return answerMeeting(it); }) ||
               std::ranges::any_of(state_.scenario->allPlayers(),
                                   [this](PlayerId it) { return playDueLine(it); });
    }

private:
    template <class Play>
    Objection attempt(Play play) {
        State state = state_;
        Dice dice = dice_;
        Log log;
        try {
            play(state, dice, log);
        } catch (const Refusal& refusal) {
            return refusal.what();
        }
        state_ = std::move(state);
        dice_ = std::move(dice);
        std::ranges::move(log.lines, std::back_inserter(log_.lines));
        std::ranges::move(log.ledger, std::back_inserter(log_.ledger));
        return std::nullopt;
    }
    Objection attemptOrder(const Order& order) {
        return attempt(
            [&](State& state, Dice& dice, Log& log) { applyAlone(state, order, dice, log); });
    }

    void drop(const HeldLine& held) { state_.edit(held.player).sheet->done.set(held.place); }
    void skip(const HeldLine& held, const std::string& reason) {
        log_.chapter = {Chapter::Topic::Referee};
        log_.tell({held.player},
                  "An order of " + state_.the(held.player) + " is skipped: " +
                      inQuotes(state_[held.player].sheet->received->lines[held.place]) + ". " +
                      reason);
        drop(held);
    }

    /// A line that another makes possible may stand before it, so none is skipped while one can be
    /// played.
    bool playDueLine(PlayerId player) {
        const std::optional<OrderSheet>& sheet = state_[player].sheet;
        const bool waits = sheet && sheet->waitsIn == state_.phase;
        std::vector<std::pair<HeldLine, std::string>> failed;
        for (const HeldLine& held : heldLinesOf(state_, player)) {
            const std::optional<Phase> phase = held.line->phase();
            if (!phase || *phase > state_.phase || (*phase == state_.phase && waits)) {
                continue;
            }
            const Objection objection = attempt([&](State& state, Dice& dice, Log& log) {
                playLine(state, player, *held.line, dice, log);
            });
            if (!objection) {
                drop(held);
                return true;
            }
            failed.emplace_back(held, *objection);
        }
        for (const auto& [held, reason] : failed) {
            skip(held, reason);
        }
        return !failed.empty();
    }

    bool answerErrand(const Errand& errand) {
        if (!state_[errand.player].sheet) {
            return false;
        }
        if (throwDue(state_, std::nullopt)) {
            return !attemptOrder(RollOrder{});
        }
        for (const HeldLine& held : heldLinesOf(state_, errand.player)) {
            const auto* keep = std::get_if<KeepOrder>(&held.line->order);
            if (keep != nullptr && errand.stage == Errand::Stage::Keep) {
                const auto [lowest, highest] = std::ranges::minmax(errand.totals);
                return !attemptOrder(KeepOrder{keep->total == highestTotal ? highest : lowest});
            }
            if (std::holds_alternative<ChooseOrder>(held.line->order) &&
                errand.stage == Errand::Stage::Critical) {
                return !attemptOrder(held.line->order);
            }
        }
        return false;
    }

    bool answerMeeting(const Meeting& meeting) {
        const std::optional<PlayerId> chooser = chooserIn(meeting);
        const auto hasSheet = [this](PlayerId it) { return state_[it].sheet.has_value(); };
        if (!chooser) {
            return (meeting.stage == Meeting::Stage::Lot
                        ? std::ranges::all_of(state_.playersIn(meeting.hex), hasSheet)
                        : meeting.stage == Meeting::Stage::Dice && hasSheet(meeting.attacker) &&
                              hasSheet(meeting.defender)) &&
                   !attemptOrder(RollOrder{meeting.hex});
        }
        // The sheet was written for an army that had not yet fought.
        if (state_.uses(Option::Lots) && meeting.stage != Meeting::Stage::Retreat &&
            std::ranges::any_of(state_.armiesOf(*chooser, meeting.hex),
                                [this](ArmyId it) { return state_[it].victorious; })) {
            return false;
        }
        const SheetLine::When role =
            *chooser == meeting.attacker ? SheetLine::When::Attacking : SheetLine::When::Attacked;
        std::vector<HeldLine> lines = heldLinesOf(state_, *chooser);
        std::erase_if(lines, [&](const HeldLine& it) {
            return !answersStage(it.line->order, meeting.stage) ||
                   (it.line->when != SheetLine::When::Always && it.line->when != role) ||
                   (!it.line->anywhere && hexActedIn(it.line->order) != meeting.hex);
        });
        std::ranges::stable_sort(lines, {}, [](const HeldLine& it) {
            return std::pair(it.line->anywhere, it.line->when == SheetLine::When::Always);
        });
        return std::ranges::any_of(lines, [&](const HeldLine& held) {
            const SheetLine& line = *held.line;
            const Objection objection = attemptOrder(
                line.anywhere
                    ? Order(MeetingOrder{std::get<MeetingOrder>(line.order).verb, meeting.hex})
                    : line.order);
            if (!line.anywhere) {
                objection ? skip(held, *objection) : drop(held);
            }
            return !line.anywhere || !objection;
        });
    }

    State& state_;
    Dice& dice_;
    Log& log_;
};

} // namespace

void holdSheet(State& state, const SheetOrder& order, Log& log) {
    const std::string sheet = "The order sheet of " + state.the(order.player);
    if (state.isOut(order.player)) {
        throw Refusal("The " + state.name(order.player) + " are out of the campaign.");
    }
    const bool replaces = state[order.player].sheet.has_value();
    if (!order.lines) {
        if (!replaces) {
            throw Refusal(sheet + " has not come in.");
        }
        state.edit(order.player).sheet.reset();
        log.tell({order.player}, sheet + " is withdrawn.");
        return;
    }
    OrderSheet& held = state.edit(order.player).sheet.emplace(sheetOf(*state.scenario, order));
    held.waitsIn = state.phase;
    log.tell({order.player}, sheet + " has " +
                                 counted(static_cast<int>(order.lines->size()), "order") +
                                 (replaces ? ", and replaces the last." : "."));
    for (const std::string& line : receiptLines(held)) {
        log.tell({order.player}, line);
    }
}

std::vector<std::string> receiptLines(const OrderSheet& sheet) {
    // With words before them and quotes around them, a reply can quote them and give no order.
    std::vector<std::string> lines;
    for (const std::string& order : sheet.received->lines) {
        lines.push_back("Held: \"" + order + "\"");
    }
    for (const std::string& text : sheet.received->unread) {
        lines.push_back("Not understood: \"" + text + "\"");
    }
    return lines;
}

bool awaitsSheets(const State& state) {
    const bool isOpening = state.phase == Phase::Spying || state.phase == Phase::Splitting;
    return (isOpening || hasSheets(state)) && !sheetsMissing(state).empty();
}

bool hasSheets(const State& state) {
    return std::ranges::any_of(state.players,
                               [](const Shared<Player>& it) { return it->sheet.has_value(); });
}

bool followSheets(State& state, Dice& dice, Log& log) {
    if (!hasSheets(state)) {
        return false;
    }
    bool any = false;
    for (SheetFollower follower(state, dice, log); follower.step();) {
        any = true;
    }
    return any;
}

bool releaseSheets(State& state, Dice& dice, Log& log) {
    for (const PlayerId player : state.scenario->allPlayers()) {
        if (state[player].sheet && state[player].sheet->waitsIn) {
            state.edit(player).sheet->waitsIn.reset();
        }
    }
    return followSheets(state, dice, log);
}

bool hasLinesWaiting(const State& state) {
    return std::ranges::any_of(state.scenario->allPlayers(), [&](PlayerId player) {
        return std::ranges::any_of(heldLinesOf(state, player), [&](const HeldLine& it) {
            return it.line->phase() == state.phase;
        });
    });
}

std::vector<PlayerId> sheetsMissing(const State& state) {
    std::vector<PlayerId> players = state.scenario->allPlayers();
    std::erase_if(players, [&](PlayerId it) { return state[it].sheet || state.isOut(it); });
    return players;
}

void playLine(State& state, PlayerId player, const SheetLine& line, Dice& dice, Log& log) {
    const Phase phase = line.phase().value();
    if (phase < state.phase && phase != Phase::Mustering) {
        throw Refusal(phase == Phase::Joining
                          ? "No such armies could join in this turn."
                          : "The phase of " + nameOf(phase) + " is over, or had nothing to do.");
    }
    const auto* claim = std::get_if<ClaimOrder>(&line.order);
    const std::optional<HexId> one = hexActedIn(line.order);
    for (const HexId hex : claim != nullptr ? claim->hexes : (one ? Hexes{*one} : Hexes{})) {
        if (phase == Phase::Spending ? state[hex].holder != player
                                     : state.armiesOf(player, hex).empty()) {
            throw Refusal("The " + state.name(player) +
                          (phase == Phase::Spending ? " do not hold " : " have no army in ") +
                          state.name(hex) + ".");
        }
    }
    applyAlone(state, line.order, dice, log);
}

} // namespace thorns::chronopia
