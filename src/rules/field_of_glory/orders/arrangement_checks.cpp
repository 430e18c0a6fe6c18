#include "core/post/links.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/name_list.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/orders/shared_orders.hpp"

#include <algorithm>

namespace thorns::field_of_glory {

std::string checkedSetting(Setting setting, std::string_view text) {
    constexpr std::size_t longestProse = 3000;
    constexpr int mostTurns = 999;
    const bool isProse = setting == Setting::Introduction || setting == Setting::HouseRules;
    std::string line = checkedLine(text,
                                   setting == Setting::HouseRules ? "The text of the house rules"
                                                                  : "The " + settingWord(setting),
                                   isProse ? longestProse : longestRemark);
    if (setting == Setting::Picture) {
        const std::optional<std::string> address = webAddressOf(line);
        if (!address) {
            throw Refusal("The picture needs its whole address, from http:// or https:// on.");
        }
        return checkedLine(*address, "The picture's address", longestRemark);
    }
    if (const int turns = wholeNumber(line).value_or(0);
        setting == Setting::TurnLimit && (turns < 1 || turns > mostTurns)) {
        throw Refusal("The turn limit is a whole number from 1 to " + std::to_string(mostTurns) +
                      ".");
    }
    return line;
}

std::vector<std::string> checkedTeam(const std::vector<std::string>& names) {
    if (names.size() > largestTeam) {
        throw Refusal("A team can have " + grouped(largestTeam) + " players at most.");
    }
    std::vector<std::string> team;
    for (const std::string& name : names) {
        if (std::ranges::count(team, foldedLatin(name), foldedLatin) > 0) {
            throw Refusal(inQuotes(name) + " is in the team twice.");
        }
        team.push_back(checkedLine(name, "A player's name", PlayerOrder::longestName));
    }
    if (!team.empty() && namesIn(listOfNames(team)) != team) {
        throw Refusal("These names cannot be told apart in a list. Leave out their quotes.");
    }
    return team;
}

std::string memberNamed(const Board& board, const Arrangements& arranged, const FieldOrder& order) {
    const FactionInfo& side = board[order.faction];
    const std::vector<std::string>& team = arranged.teams[order.faction];
    if (team.empty()) {
        throw Refusal(side.name + " has no team. Name one first, as in: team " + side.id +
                      " Alice, Bob");
    }
    const auto member = findByName(team, order.name, std::identity{});
    if (member == team.end()) {
        throw Refusal(inQuotes(order.name) + " is not in " + side.name + "'s team, which has " +
                      inWords(namesToShow(team)) + ".");
    }
    return *member;
}

std::optional<Due> usualDeadline(const Arrangements& arranged, const Calendar& calendar) {
    const std::optional<UsualLength>& usual = arranged.usualLength;
    if (!usual || !calendar.today) {
        return std::nullopt;
    }
    return calendar.dueOn(std::chrono::sys_days(*calendar.today) + std::chrono::days(usual->days),
                          usual->time);
}

bool setsPassword(std::string_view order) {
    return folded(order).starts_with("set " + settingWord(Setting::Password));
}

} // namespace thorns::field_of_glory
