#include "storage/known_rules.hpp"

#include "core/text/matching.hpp"
#include "core/text/wording.hpp"

namespace thorns::storage {
namespace {

std::span<const RuleSet* const> knownRuleSets;

} // namespace

void useRuleSets(std::span<const RuleSet* const> ruleSets) {
    knownRuleSets = ruleSets;
}

const RuleSet& ruleSetNamed(std::string_view id) {
    std::vector<std::string> known;
    for (const RuleSet* rules : knownRuleSets) {
        if (folded(rules->id) == folded(id)) {
            return *rules;
        }
        known.emplace_back(rules->id);
    }
    throw Refusal("There is no rule set called " + inQuotes(id) + ". This version has " +
                  inWords(known) + ".");
}

} // namespace thorns::storage
