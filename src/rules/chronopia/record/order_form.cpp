#include "rules/chronopia/record/order_form.hpp"

#include "core/campaign/order_text.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/orders/reply_text.hpp"
#include "rules/chronopia/play/armies/movement.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"
#include "rules/chronopia/play/economy/troops.hpp"
#include "rules/chronopia/play/spies.hpp"
#include "rules/chronopia/record/explain.hpp"

namespace thorns::chronopia {
namespace {

Post::List priceList(const State& seen) {
    Post::List list;
    const auto add = [&](const std::string& what, int cost, const std::string& more = {}) {
        list.items.emplace_back(typed("For " + what + ", " + std::to_string(cost) + "." +
                                      (more.empty() ? "" : " " + more)));
    };
    for (const Improvement kind : improvements) {
        add(withArticle(kind), seen.scenario->improvements[kind].cost,
            benefitText(*seen.scenario, kind));
    }
    add("a standard", seen[Number::Standard]);
    add("a musician", seen[Number::Musician]);
    add("a warband's first visit to an academy", seen[Number::WarbandVisit],
        "An individual pays " + std::to_string(seen[Number::IndividualVisit]) + ".");
    if (seen.uses(Option::Spies)) {
        add("a spy", seen[Number::Spy]);
    }
    list.items.emplace_back("Troops cost what your army list says. A claim takes an army of " +
                            std::to_string(seen[Number::Claim]) + " points, and exploring takes " +
                            std::to_string(seen[Number::Exploration]) + ".");
    return list;
}

Post::List reachList(const State& seen, PlayerId player) {
    Post::List list;
    for (const ArmyId id : seen.armiesOf(player)) {
        Hexes ways;
        std::ranges::transform(routesOf(seen, seen[id]), std::back_inserter(ways), &Route::to);
        std::ranges::sort(ways);
        const bool hasMoved = seen[id].cameFrom || seen.phase > Phase::Movement;
        list.items.emplace_back(
            "Army " + std::to_string(id.number) + " is in " + seen.name(seen[id].hex) +
            (hasMoved || ways.empty()
                 ? ", and goes no further in this turn."
                 : ", and can go to " + inWords(seen.grid().names(ways), "or") + "."));
    }
    return list;
}

bool canSpend(const State& seen, PlayerId player, std::string_view verb) {
    const auto owns = [&](Improvement kind) {
        return std::ranges::any_of(seen.hexesOf(player),
                                   [&](HexId it) { return seen[it].built.contains(kind); });
    };
    const Roster units = seen.unitsOf(player);
    if (verb == "give") {
        return !seen[player].items.empty() && !units.empty();
    }
    if (verb == "temple") {
        return std::ranges::any_of(units,
                                   [](const Unit& it) {
                                       return it.isWarband() && !it.mayHaveBearers &&
                                              !it.templeBearer;
                                   }) &&
               (templeBearersOf(seen, player) < templesOf(seen, player) ||
                !waitingText(seen, player).empty());
    }
    if (pointsToSpend(seen, player) == 0) {
        return false;
    }
    if (verb == "train" || verb == "study") {
        return owns(verb == "train" ? Improvement::Academy : Improvement::University);
    }
    return verb == "replace" ? std::ranges::any_of(
                                   units, [](const Unit& it) { return it.models < it.fullModels; })
                             : verb != "hire" || seen.uses(Option::Spies);
}

/// As far as can be known when the turn opens. A line that is left out can still be written.
bool isOfUse(const State& seen, PlayerId player, std::string_view verb) {
    const std::size_t armies = seen.armiesOf(player).size();
    const int points = seen.points(player);
    if (verb == "spy" || verb == "choose") {
        return seen.phase == Phase::Spying && !possibleMissions(seen).empty();
    }
    if (verb == "split" || verb == "move") {
        return seen.phase <= (verb == "split" ? Phase::Splitting : Phase::Movement);
    }
    if (verb == "join" || verb == "if") {
        return armies > (verb == "join" ? 1U : 0U);
    }
    if (verb == "claim" || verb == "explore" || verb == "keep") {
        return points >= (verb == "claim" ? seen[Number::Claim]
                                          : seen[Number::Exploration] * (verb == "keep" ? 2 : 1));
    }
    return canSpend(seen, player, verb);
}

Post::List formList(const State& seen, PlayerId player) {
    Post::List list;
    for (const std::string& blank : blankLines()) {
        if (!isOfUse(seen, player, firstWord(blank).word)) {
            continue;
        }
        if (blank.find('#') == std::string::npos) {
            list.items.emplace_back(blank);
            continue;
        }
        for (const ArmyId id : seen.armiesOf(player)) {
            if (!blank.starts_with("split") || seen[id].units->size() > 1) {
                list.items.emplace_back(replaced(blank, "#", std::to_string(id.number)));
            }
        }
    }
    return list;
}

} // namespace

void addOrderForm(Post& post, const State& seen) {
    const PlayerId player = seen.reader.value();
    const std::string turn = "turn " + std::to_string(seen.turn);
    post.add(Post::Heading{"Your orders for " + turn});
    post.add(Post::Paragraph{"You have " + typed(spendingText(seen, player)) +
                             ". These are the prices:"});
    post.add(priceList(seen));
    if (!seen.armiesOf(player).empty()) {
        post.add(Post::Paragraph{"Where your armies can go:"});
        post.add(reachList(seen, player));
    }
    post.add(Post::Paragraph{"Reply with the form below. Put your own words for each ?, and leave "
                             "alone any line that you do not need. "
                             "You can repeat a line. In a meeting you can fight or withdraw, "
                             "shelter behind your walls, and against walls assault or contest. "
                             "Of several pairs of exploring dice, keep the highest or the lowest. "
                             "To do nothing, write: no orders."});
    if (isOfUse(seen, player, "choose")) {
        post.add(Post::Paragraph{"For a spy's critical success, choose ambush, list or pin."});
    }
    if (seen.deadline) {
        post.add(Post::Paragraph{bold(
            "Deadline: " +
            Line::of({.text = dueInWords(*seen.deadline), .instant = seen.deadline->instant()}) +
            ".")});
    }
    post.add(Post::Paragraph{std::string(formOpening) + " of " + typed(seen.the(player)) + " for " +
                             turn});
    post.add(formList(seen, player));
    post.add(Post::Paragraph{std::string(formClosing)});
}

} // namespace thorns::chronopia
