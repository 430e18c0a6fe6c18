#include "rules/proxy/orders/standing_text.hpp"

#include "core/campaign/order_text.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/orders/names.hpp"

namespace thorns::proxy {
namespace {

/// "raise and deploy", or "all".
bool readChores(const std::string& text, StandingOrders& orders) {
    const std::string list = replaced(text, " and ", ",");
    for (const std::string_view word : split(list, ',')) {
        const auto found = std::ranges::find(choreWords, word);
        if (found == choreWords.end() && word != "all") {
            return false;
        }
        for (const Chore chore : idsUpTo<Chore>(choreWords.size())) {
            if (word == "all" || word == choreWords[indexOf(chore)]) {
                orders.asSuggested.set(chore);
            }
        }
    }
    return true;
}

bool readStandingClause(const Scenario& scenario, std::string_view clause, StandingOrder& order) {
    constexpr std::string_view suggested = " as suggested";
    constexpr int mostStrength = 999;
    const std::string plain = folded(clause);
    StandingOrders& orders = order.orders;
    if (plain == "none") {
        order = {order.side, true};
    } else if (plain == "siege" || plain == "field") {
        orders.siege = plain == "siege";
    } else if (plain == "raise troops only") {
        orders.raisesTroopsOnly = true;
    } else if (plain == "no ransom") {
        orders.noRansom = true;
    } else if (plain == "command best") {
        orders.commanders = Leaders{};
    } else if (plain.starts_with("command ")) {
        orders.commanders.emplace();
        for (const std::string_view name : split(firstWord(clause).rest, ',')) {
            orders.commanders->push_back(leaderNamed(scenario, name));
        }
    } else if (plain == "press on") {
        orders.pressOnUntil = 0;
    } else if (plain.starts_with("stand until ") || plain.starts_with("press on until ")) {
        std::optional<int>& least =
            plain.starts_with("stand") ? orders.standUntil : orders.pressOnUntil;
        const auto [number, unit] = cutLastWord(clause);
        least = wholeNumber(folded(unit) == "sp" ? cutLastWord(number).after : unit);
        return least.value_or(mostStrength + 1) <= mostStrength;
    } else {
        return plain.ends_with(suggested) &&
               readChores(plain.substr(0, plain.size() - suggested.size()), orders);
    }
    return true;
}

} // namespace

StandingOrder standingOrderOf(const Scenario& scenario, Side side, std::string_view clauses) {
    StandingOrder order{side};
    for (const std::string_view clause : split(clauses, ';')) {
        if (!readStandingClause(scenario, clause, order)) {
            throw Refusal(inQuotes(clause) +
                          " is no standing order. It can be: command Edward I | command best | "
                          "siege | field | stand until 3 SP | press on | press on until 2 SP | "
                          "raise troops only | no ransom | "
                          "none, or else one of " +
                          inWords({choreWords.begin(), choreWords.end()}, "or") +
                          " with \"as suggested\". A ; stands between them.");
        }
    }
    return order;
}

std::string standingText(const Scenario& scenario, const StandingOrders& orders, bool forPeople) {
    std::vector<std::string> clauses;
    if (orders.commanders) {
        std::vector<std::string> names;
        for (const LeaderId leader : *orders.commanders) {
            names.push_back(forPeople ? scenario[leader].name : scenario[leader].id);
        }
        clauses.push_back("command " + (names.empty() ? "best" : joined(names, ", ")));
    }
    if (orders.siege) {
        clauses.emplace_back(*orders.siege ? "siege" : "field");
    }
    if (orders.standUntil) {
        clauses.push_back("stand until " + std::to_string(*orders.standUntil) + " SP");
    }
    if (const std::optional<int> least = orders.pressOnUntil) {
        clauses.push_back(least == 0 ? "press on"
                                     : "press on until " + std::to_string(*least) + " SP");
    }
    if (orders.raisesTroopsOnly) {
        clauses.emplace_back("raise troops only");
    }
    if (orders.noRansom) {
        clauses.emplace_back("no ransom");
    }
    std::vector<std::string> chores;
    for (const Chore chore : idsUpTo<Chore>(choreWords.size())) {
        if (orders.asSuggested.contains(chore)) {
            chores.emplace_back(choreWords[indexOf(chore)]);
        }
    }
    if (!chores.empty()) {
        clauses.push_back(inWords(chores) + " as suggested");
    }
    return clauses.empty() ? "none" : joined(clauses, "; ");
}

} // namespace thorns::proxy
