#include "rules/rule_sets.hpp"

#include "rules/chronopia/chronopia_game.hpp"
#include "rules/crown/crown_game.hpp"
#include "rules/proxy/proxy_game.hpp"
#include "rules/rounds/rounds_game.hpp"

#include <array>

namespace thorns {

std::span<const RuleSet* const> ruleSets() {
    static const std::array all{&crown::ruleSet(), &proxy::ruleSet(), &chronopia::ruleSet(),
                                &rounds::ruleSet()};
    return all;
}

} // namespace thorns
