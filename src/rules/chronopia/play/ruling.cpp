#include "rules/chronopia/play/ruling.hpp"

#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/model/invariants.hpp"
#include "rules/chronopia/play/armies/movement.hpp"
#include "rules/chronopia/play/battle/retreat.hpp"
#include "rules/chronopia/play/claims.hpp"
#include "rules/chronopia/play/economy/building.hpp"
#include "rules/chronopia/play/spies.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

/// A visitor of changes.
struct Ruler {
    State& state;
    const std::string& reason;
    Log& log;

    void tell(Audience audience, const std::string& what) const {
        log.tell(audience, "Ruling: " + what + " Reason: " + reason);
    }
    void touch(HexId hex) const {
        checkInPlay(state, hex);
        if (const Meeting* meeting = state.meetingIn(hex);
            meeting != nullptr && meeting->stage > Meeting::Stage::Table) {
            throw Refusal("Finish the meeting in " + state.name(hex) + " first. " +
                          waitText(state, *meeting));
        }
        closeMeeting(state, hex);
    }
    void bookArmies(PlayerId player, int change) const {
        log.book(player, "Ruling: " + reason, 0, change);
    }

    void operator()(const RulingOrder::Points& it) const {
        if (state[it.player].treasury + it.change < 0) {
            throw Refusal("The treasury of " + state.the(it.player) + " has only " +
                          counted(state[it.player].treasury, "point") + ".");
        }
        state.edit(it.player).treasury += it.change;
        log.book(it.player, "Ruling: " + reason, it.change, 0);
        tell({it.player}, state.the(it.player) + (it.change > 0 ? " gain " : " lose ") +
                              counted(std::abs(it.change), "point") + ".");
    }
    void operator()(const RulingOrder::Holder& it) const {
        touch(it.hex);
        if (state[it.hex].holder == it.player) {
            throw Refusal("That is who holds " + state.name(it.hex) + " now.");
        }
        state.handOver(it.hex, it.player);
        tell(everybody, (it.player ? state.the(*it.player) + " hold " : "nobody holds ") +
                            state.name(it.hex) + ".");
    }
    void operator()(const RulingOrder::Ground& it) const {
        touch(it.hex);
        state.edit(it.hex).terrain = it.terrain;
        tell(state.watchersOf(it.hex),
             state.name(it.hex) + " is " + groundText(state, it.hex) + ".");
    }
    void operator()(const RulingOrder::Works& it) const {
        touch(it.hex);
        if (state[it.hex].built.contains(it.improvement) == it.added) {
            throw Refusal(state.name(it.hex) +
                          (it.added ? " already has " + withArticle(it.improvement)
                                    : " has no " + nameOf(it.improvement)) +
                          ".");
        }
        it.added ? erect(state.edit(it.hex), it.improvement)
                 : state.edit(it.hex).built.set(it.improvement, false);
        tell(state.watchersOf(it.hex), state.name(it.hex) +
                                           (it.added ? " gains " + withArticle(it.improvement)
                                                     : " loses its " + nameOf(it.improvement)) +
                                           ".");
    }
    void operator()(const RulingOrder::Place& it) const {
        if (state[it.army].hex == it.hex) {
            throw Refusal(state.name(it.army) + " is in " + state.name(it.hex) + " already.");
        }
        touch(state[it.army].hex);
        touch(it.hex);
        tell({it.army.player}, state.name(it.army) + " is in " + state.name(it.hex) + ".");
        state.edit(it.hex).knownTo.set(it.army.player);
        relocate(state, it.army, it.hex, log);
        state[it.army] = {it.army, it.hex, state[it.army].units, it.hex};
    }
    void operator()(const RulingOrder::Units& it) const {
        const Army was = state[it.army];
        touch(was.hex);
        state[it.army].units = Roster{};
        Roster units = namedApart(it.units, state.unitsOf(it.army.player));
        for (Unit& unit : units) {
            if (const auto old =
                    std::ranges::find(*was.units, foldedLatin(unit.name),
                                      [](const Unit& each) { return foldedLatin(each.name); });
                old != was.units->end()) {
                unit = withHonoursOf(*old, unit);
            }
        }
        const int points = pointsOf(*state.scenario, units);
        bookArmies(it.army.player, points - state.points(was));
        tell({it.army.player},
             state.name(it.army) + (units.empty() ? " is disbanded."
                                                  : " has " + counted(points, "point") + ": " +
                                                        namesOf(units) + "."));
        state[it.army].units = std::move(units);
        std::erase_if(state.armies, [](const Army& army) { return army.units->empty(); });
    }
    void operator()(const RulingOrder::NewArmy& it) const {
        touch(it.hex);
        state.edit(it.hex).knownTo.set(it.player);
        const Army& army =
            state.addArmy(it.player, it.hex, namedApart(it.units, state.unitsOf(it.player)));
        bookArmies(it.player, state.points(army));
        tell({it.player}, state.name(army.id) + " is raised in " + state.name(it.hex) + " with " +
                              counted(state.points(army), "point") + ": " + namesOf(*army.units) +
                              ".");
    }

    void operator()(const RulingOrder::Spies& it) const {
        checkInPlay(state, it.hex);
        setSpies(state, it.player, it.hex, it.count);
        tell({it.player}, state.the(it.player) + " have " + std::to_string(it.count) +
                              (it.count == 1 ? " spy in " : " spies in ") + state.name(it.hex) +
                              ".");
    }
    void operator()(const RulingOrder::Item& it) const {
        const auto takeFrom = [&](std::vector<std::string>& items) {
            const auto item = findByName(items, it.name, std::identity{});
            const bool isThere = item != items.end();
            if (isThere) {
                items.erase(item);
            }
            return isThere;
        };
        const Roster units = state.unitsOf(it.player);
        if (it.added) {
            state.edit(it.player).items.push_back(it.name);
        } else if (!takeFrom(state.edit(it.player).items) &&
                   std::ranges::none_of(units, [&](const Unit& unit) {
                       return takeFrom(state.edit(UnitId{it.player, unit.name}).items);
                   })) {
            throw Refusal("The " + state.name(it.player) + " have no item called " +
                          inQuotes(it.name) + ".");
        }
        tell({it.player}, state.the(it.player) +
                              (it.added ? " gain the item " : " lose the item ") + it.name + ".");
    }
    void operator()(const RulingOrder::Exploration& it) const {
        using enum RulingOrder::Exploration::Fact;
        checkInPlay(state, it.hex);
        const std::string hex = state.name(it.hex);
        if (it.fact == Bonus) {
            state.edit(it.hex).bonus = static_cast<std::int16_t>(it.value);
            tell(state[it.hex].holder ? Audience{*state[it.hex].holder} : Audience{},
                 hex + " yields " + std::to_string(it.value) +
                     " more a turn for what was found there.");
        } else if (it.fact == Explored) {
            state.edit(it.hex).explored = it.value > 0;
            tell(state.watchersOf(it.hex),
                 hex + (it.value > 0 ? " counts as explored." : " can be explored."));
        } else {
            setEntrance(state, it.hex, it.value > 0);
            tell(state.watchersOf(it.hex),
                 hex + (it.value > 0 ? " has an" : " has no") + " entrance of the labyrinth.");
        }
    }

    /// What an army list cannot say stays with a unit that keeps its name.
    [[nodiscard]] static Unit withHonoursOf(Unit old, const Unit& listed) {
        old.name = listed.name;
        old.kind = listed.kind;
        old.models = listed.models;
        old.fullModels = listed.fullModels;
        old.cost = listed.cost;
        old.extra = listed.extra;
        old.leadership = listed.leadership;
        old.mayHaveBearers = listed.mayHaveBearers;
        old.bearers = listed.bearers;
        old.spells = listed.spells;
        checkUnit(old);
        return old;
    }
};

} // namespace

void applyRuling(State& state, const RulingOrder& order, Log& log) {
    std::visit(Ruler{state, order.reason, log}, order.change);
    refuseIfAny(faultOf(state));
}

} // namespace thorns::chronopia
