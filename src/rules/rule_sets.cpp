#include "rules/rule_sets.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/chronopia_game.hpp"
#include "rules/crown/crown_game.hpp"
#include "rules/proxy/proxy_game.hpp"

#include <array>

namespace thorns {

std::span<const RuleSet* const> ruleSets() {
    static const std::array all{&crown::ruleSet(), &proxy::ruleSet(), &chronopia::ruleSet()};
    return all;
}

const RuleSet& ruleSetNamed(std::string_view id) {
    std::vector<std::string> known;
    for (const RuleSet* rules : ruleSets()) {
        if (folded(rules->id) == folded(id)) {
            return *rules;
        }
        known.emplace_back(rules->id);
    }
    throw Refusal("There is no rule set called " + inQuotes(id) + ". This version has " +
                  inWords(known) + ".");
}

} // namespace thorns
