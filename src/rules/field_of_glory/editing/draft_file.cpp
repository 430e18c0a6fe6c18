#include "rules/field_of_glory/editing/draft_file.hpp"

#include "core/text/matching.hpp"
#include "core/text/unicode.hpp"
#include "rules/field_of_glory/editing/flaws.hpp"
#include "rules/field_of_glory/editing/scenario_writer.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace thorns::field_of_glory {
namespace {

/// An id follows its name, and so may be empty or used twice. But the file refers by it.
template <class Things>
void makeIdsDistinct(Things& things, const std::string& kind) {
    std::set<std::string> taken;
    for (auto& thing : things) {
        const bool isUsable =
            isUsableName(thing.id) && characterCount(thing.id) <= longestScenarioName;
        for (int number = 1; (number == 1 && !isUsable) || taken.contains(foldedLatin(thing.id));
             ++number) {
            thing.id = kind + "-" + std::to_string(number);
        }
        taken.insert(foldedLatin(thing.id));
    }
}

} // namespace

Json draftJson(const Draft& draft) {
    Scenario scenario = draft.scenario;
    if (std::ranges::none_of(flawsOf(draft), &Flaw::blocks)) {
        return scenarioJson(scenario);
    }
    makeIdsDistinct(scenario.factions.values, "faction");
    makeIdsDistinct(scenario.allies, "ally");
    makeIdsDistinct(scenario.regions, "region");
    makeIdsDistinct(scenario.strongholds, "stronghold");
    Json json = scenarioJson(scenario);
    json["draft"] = true;
    if (draft.unplaced > 0) {
        json["unplaced"] = draft.unplaced;
    }
    return json;
}

Draft readDraft(const JsonReader& json) {
    Draft draft(readScenario(json, ReadAs::Draft));
    draft.unplaced = static_cast<std::size_t>(readAmount(json, "unplaced", draft.all().size()));
    return draft;
}

} // namespace thorns::field_of_glory
