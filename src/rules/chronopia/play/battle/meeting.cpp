#include "rules/chronopia/play/battle/meeting.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/play/battle/retreat.hpp"
#include "rules/chronopia/play/economy/building.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

bool hasEntered(const State& state, PlayerId player, HexId hex) {
    return std::ranges::all_of(state.armiesOf(player, hex),
                               [&](ArmyId it) { return state[it].cameFrom.has_value(); });
}

/// Every two players who could meet next.
std::vector<Meeting> pairingsIn(const State& state, HexId hex) {
    std::vector<PlayerId> present = state.playersIn(hex);
    const auto rank = [&](PlayerId it) {
        return std::pair{hasEntered(state, it, hex), state[hex].holder != it};
    };
    // Those who were there defend, and of those the holder.
    std::ranges::stable_sort(present, {}, rank);
    const auto besieges = [&](PlayerId one, PlayerId other) {
        return state[hex].holder == other &&
               std::ranges::any_of(state.sieges, [&](const Siege& it) {
                   return it.besieger == one && it.hex == hex && it.turn == state.turn;
               });
    };
    std::vector<Meeting> pairings;
    for (auto defender = present.begin(); defender != present.end(); ++defender) {
        for (auto attacker = defender + 1; attacker != present.end(); ++attacker) {
            if (!besieges(*attacker, *defender) && !besieges(*defender, *attacker)) {
                const bool both = rank(*defender).first;
                pairings.push_back({hex, *attacker, *defender, both,
                                    both ? Meeting::Stage::Dice : Meeting::Stage::Attacker});
            }
        }
    }
    return pairings;
}

void announce(const State& state, const Meeting& meeting, Log& log) {
    log.tell(witnessesOf(state, meeting),
             "The " + state.name(meeting.attacker) +
                 (meeting.bothEntered ? " and " : " confront ") + state.the(meeting.defender) +
                 (meeting.bothEntered ? " both enter " : " in ") + state.name(meeting.hex) + ".");
}

bool hasInsight(const State& state, PlayerId player, HexId hex, Insight insight) {
    const Agents* agents = state.agentsOf(player, hex);
    return agents != nullptr && agents->insight == insight;
}

void checkFreeToGo(const State& state, const Meeting& meeting, PlayerId player) {
    if (hasInsight(state, meeting.foeOf(player), meeting.hex, Insight::Pin)) {
        throw Refusal("Spies have pinned " + state.the(player) + " down. They cannot leave " +
                      state.name(meeting.hex) + " without a battle.");
    }
    if (!hasWayOut(state, meeting, player)) {
        throw Refusal("The " + state.name(player) +
                      " have nowhere to withdraw to: an enemy army stands in every hex that they "
                      "could reach.");
    }
}

void goToTable(const State& state, Meeting& meeting, Log& log) {
    // Whoever prepared an ambush springs it, unless that side has chosen to raid.
    for (const PlayerId player : {meeting.defender, meeting.attacker}) {
        if (meeting.kind != Meeting::Kind::Assault && meeting.kind != Meeting::Kind::Ambush &&
            meeting.aggressor != player &&
            hasInsight(state, player, meeting.hex, Insight::Ambush)) {
            meeting.kind = Meeting::Kind::Ambush;
            meeting.aggressor = player;
            meeting.target.reset();
        }
    }
    meeting.stage = Meeting::Stage::Table;
    log.tell(witnessesOf(state, meeting), battleText(state, meeting));
}

void stand(const State& state, Meeting& meeting, Log& log) {
    if (meeting.stage == Meeting::Stage::Attacker) {
        log.tell(witnessesOf(state, meeting),
                 "The " + state.name(meeting.attacker) + " do not withdraw.");
        meeting.stage = Meeting::Stage::Defender;
    } else {
        goToTable(state, meeting, log);
    }
}

void shelter(const State& state, Meeting& meeting, Log& log) {
    const PlayerId player = *chooserIn(meeting);
    const std::optional<Improvement> walls = state[meeting.hex].oneOf(defences);
    if (state[meeting.hex].holder != player || !walls) {
        throw Refusal("The " + state.name(player) + " have no fortifications in " +
                      state.name(meeting.hex) + ".");
    }
    if (player == meeting.attacker && !meeting.bothEntered) {
        throw Refusal("The enemy was there first, and stands between " + state.the(player) +
                      " and their fortifications.");
    }
    meeting.stage = Meeting::Stage::Siege;
    meeting.kind = Meeting::Kind::Main;
    meeting.aggressor = meeting.foeOf(player);
    meeting.target.reset();
    log.tell(witnessesOf(state, meeting),
             "The " + state.name(player) + " stay inside their " + nameOf(*walls) + ".");
}

void contest(State& state, const Meeting& meeting, Log& log) {
    const HexId hex = meeting.hex;
    state.edit(hex).contested = true;
    state.supplyMayHaveChanged = true;
    std::erase_if(state.sieges, [&](const Siege& it) {
        return it.besieger == meeting.aggressor && it.hex == hex;
    });
    state.sieges.push_back({*meeting.aggressor, hex, state.turn});
    log.tell(everybody, "The " + state.name(*meeting.aggressor) + " contest " + state.name(hex) +
                            ". It gives neither side income, supply or any benefit.");
    closeMeeting(state, hex);
}

} // namespace

void openMeetings(State& state, Log& log) {
    std::vector<HexId> occupied;
    for (const Army& army : state.armies) {
        occupied.push_back(army.hex);
    }
    std::ranges::sort(occupied);
    for (std::size_t index = 1; index < occupied.size(); ++index) {
        const HexId hex = occupied[index];
        if (occupied[index - 1] != hex || state.meetingIn(hex) != nullptr) {
            continue;
        }
        const std::vector<Meeting> pairings = pairingsIn(state, hex);
        if (pairings.empty()) {
            continue;
        }
        Meeting& meeting = *state.meetings.insert(
            std::ranges::lower_bound(state.meetings, hex, {}, &Meeting::hex), pairings.front());
        log.chapter = {Chapter::Topic::Battle, hex};
        if (pairings.size() > 1 && state.uses(Option::Lots)) {
            meeting.stage = Meeting::Stage::Lot;
        } else {
            announce(state, meeting, log);
        }
    }
}

void drawLots(const State& state, Meeting& meeting, const std::vector<int>& faces, Log& log) {
    const std::vector<PlayerId> present = state.playersIn(meeting.hex);
    std::vector<std::string> rolls;
    for (std::size_t place = 0; place < present.size(); ++place) {
        rolls.push_back(state.the(present[place]) + " " + std::to_string(faces[place]));
    }
    const auto total = [&](const Meeting& pair) {
        const auto faceOf = [&](PlayerId player) {
            return faces[static_cast<std::size_t>(std::ranges::find(present, player) -
                                                  present.begin())];
        };
        return faceOf(pair.attacker) + faceOf(pair.defender);
    };
    const std::vector<Meeting> pairings = pairingsIn(state, meeting.hex);
    if (pairings.empty()) {
        throw Refusal("No two armies in " + state.name(meeting.hex) + " can meet.");
    }
    const Meeting first = std::ranges::max(pairings, {}, total);
    const bool isTie = std::ranges::count(pairings, total(first), total) > 1;
    log.tell(witnessesOf(state, meeting), "The lot for who meets first in " +
                                              state.name(meeting.hex) + " gives " + inWords(rolls) +
                                              (isTie ? ", so it is drawn again." : "."));
    if (!isTie) {
        announce(state, meeting = first, log);
    }
}

Meeting& meetingFor(State& state, HexId hex, Log& log) {
    const auto meeting = std::ranges::find(state.meetings, hex, &Meeting::hex);
    if (meeting == state.meetings.end()) {
        throw Refusal("No armies are meeting in " + state.name(hex) + ". " + whatComesNext(state));
    }
    log.chapter = {Chapter::Topic::Battle, hex};
    return *meeting;
}

void checkStage(const State& state, const Meeting& meeting, EnumSet<Meeting::Stage> stages) {
    if (!stages.contains(meeting.stage)) {
        throw Refusal("This is not the time for that in " + state.name(meeting.hex) + ". " +
                      waitText(state, meeting));
    }
}

std::optional<PlayerId> chooserIn(const Meeting& meeting) {
    switch (meeting.stage) {
    case Meeting::Stage::Attacker:
        return meeting.attacker;
    case Meeting::Stage::Defender:
        return meeting.defender;
    case Meeting::Stage::Siege:
        return meeting.aggressor;
    case Meeting::Stage::Retreat:
        return meeting.leaving;
    default:
        return std::nullopt;
    }
}

void rollForAttacker(const State& state, Meeting& meeting, const std::vector<int>& faces,
                     Log& log) {
    const std::string rolls = "The " + state.name(meeting.attacker) + " roll " +
                              std::to_string(faces[0]) + " and " + state.the(meeting.defender) +
                              " " + std::to_string(faces[1]);
    if (faces[0] == faces[1]) {
        log.tell(witnessesOf(state, meeting), rolls + ", so they roll again.");
        return;
    }
    if (faces[1] > faces[0]) {
        std::swap(meeting.attacker, meeting.defender);
    }
    meeting.stage = Meeting::Stage::Attacker;
    log.tell(witnessesOf(state, meeting),
             rolls + ", so " + state.the(meeting.attacker) + " are the attackers.");
}

void choose(State& state, const MeetingOrder& order, Log& log) {
    using enum MeetingOrder::Verb;
    Meeting& meeting = meetingFor(state, order.hex, log);
    if (order.verb == Assault || order.verb == Contest ||
        (order.verb == Withdraw && meeting.stage == Meeting::Stage::Siege)) {
        checkStage(state, meeting, {Meeting::Stage::Siege});
    } else {
        checkStage(state, meeting, {Meeting::Stage::Attacker, Meeting::Stage::Defender});
    }
    switch (order.verb) {
    case Fight:
        return stand(state, meeting, log);
    case Shelter:
        return shelter(state, meeting, log);
    case Contest:
        return contest(state, meeting, log);
    case Assault:
        meeting.kind = Meeting::Kind::Assault;
        return goToTable(state, meeting, log);
    case Withdraw:
        meeting.leaving = chooserIn(meeting);
        checkFreeToGo(state, meeting, *meeting.leaving);
        log.tell(witnessesOf(state, meeting),
                 "The " + state.name(*meeting.leaving) + " withdraw without a battle.");
        return fallBack(state, meeting, log);
    }
}

void declareRaid(State& state, Improvement target, HexId hex, Log& log) {
    Meeting& meeting = meetingFor(state, hex, log);
    checkStage(state, meeting, {Meeting::Stage::Attacker, Meeting::Stage::Defender});
    const PlayerId raider = *chooserIn(meeting);
    if (state[hex].holder != meeting.foeOf(raider)) {
        throw Refusal("The " + state.name(raider) +
                      " can raid only a hex that their opponents hold.");
    }
    if (raider == meeting.defender && !meeting.bothEntered) {
        throw Refusal("The " + state.name(raider) +
                      " are being attacked, and cannot make a raid of it.");
    }
    checkTarget(state, hex, target);
    meeting.kind = Meeting::Kind::Raid;
    meeting.aggressor = raider;
    meeting.target = target;
    log.tell({raider}, "The " + state.name(raider) + " name the " + nameOf(target) +
                           " as the target of a raid.");
    stand(state, meeting, log);
}

void destroyAndWithdraw(State& state, Improvement target, HexId hex, Log& log) {
    Meeting& meeting = meetingFor(state, hex, log);
    checkStage(state, meeting, {Meeting::Stage::Siege});
    checkTarget(state, hex, target);
    meeting.leaving = meeting.aggressor;
    checkFreeToGo(state, meeting, *meeting.leaving);
    destroy(state, *meeting.leaving, hex, target, log);
    fallBack(state, meeting, log);
}

void awardHexes(State& state, Log& log) {
    for (const Army& army : state.armies) {
        const PlayerId player = army.id.player;
        if (army.victorious && state[army.hex].holder != player &&
            state.meetingIn(army.hex) == nullptr && !state.hasEnemyIn(army.hex, player)) {
            state.handOver(army.hex, player);
            log.chapter = {Chapter::Topic::Battle, army.hex};
            log.tell(everybody, "The " + state.name(player) +
                                    " have won a battle and stand last, so they take " +
                                    state.name(army.hex) + ".");
        }
    }
}

void liftSieges(State& state, Log& log) {
    for (const Siege siege : std::exchange(state.sieges, {})) {
        if (state[siege.hex].contested && !state.armiesOf(siege.besieger, siege.hex).empty()) {
            state.sieges.push_back(siege);
        }
    }
    for (std::size_t index = 0; index < state.hexes->size(); ++index) {
        if (const auto hex = static_cast<HexId>(index);
            state[hex].contested && std::ranges::count(state.sieges, hex, &Siege::hex) == 0) {
            state.edit(hex).contested = false;
            state.supplyMayHaveChanged = true;
            log.tell(everybody, state.name(hex) + " is no longer contested.");
        }
    }
}

} // namespace thorns::chronopia
