#pragma once

#include "core/campaign/rule_set.hpp"

namespace thorns {

/// A scenario's file that an editor saved with errors in it, and marked as a "draft". No campaign
/// can start from it, but its editor opens it again.
class UnfinishedScenario : public Refusal {
public:
    UnfinishedScenario(const std::string& message, const RuleSet& itsRules,
                       std::shared_ptr<const Json> itsFile)
        : Refusal(message), rules(&itsRules), file(std::move(itsFile)) {}

    const RuleSet* rules;
    std::shared_ptr<const Json> file;
};

} // namespace thorns
