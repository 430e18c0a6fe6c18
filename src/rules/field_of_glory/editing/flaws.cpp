#include "rules/field_of_glory/editing/flaws.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/editing/deal.hpp"
#include "rules/field_of_glory/editing/scenario_writer.hpp"
#include "rules/field_of_glory/orders/names.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace thorns::field_of_glory {
namespace {

using Part = Flaw::Part;

class Inspection {
public:
    explicit Inspection(const Draft& draft) : draft_(draft), board_(draft.scenario) {}

    std::vector<Flaw> run() {
        if (const std::optional<StrongholdId> next = draft_.nextToPlace()) {
            add(Part::Map, counted(static_cast<int>(draft_.unplaced), "Stronghold") +
                               " of the list to place. Next: " + draft_[*next].name + ".");
            return std::move(flaws_);
        }
        if (draft_.all().size() < 2) {
            add(Part::Map, "The map needs two Strongholds at least.");
            return std::move(flaws_);
        }
        checkStrongholds();
        checkRoads();
        if (draft_.scenario.rounds) {
            checkRulesInRounds();
        } else {
            checkSides();
            checkRulesInYears();
        }
        if (trimmed(draft_.scenario.name).empty()) {
            add(Part::Rules, "The scenario's name is empty.");
        }
        if (std::ranges::none_of(flaws_, &Flaw::blocks)) {
            checkFile();
        }
        return std::move(flaws_);
    }

private:
    void add(Part part, std::string text, StrongholdSet places = {}, bool blocks = true) {
        flaws_.push_back({part, std::move(text), places, blocks});
    }

    [[nodiscard]] std::string namesOf(StrongholdSet places) const {
        constexpr int mostNamed = 4;
        return places.size() > mostNamed ? counted(places.size(), "Stronghold")
                                         : inWords(board_.names(places));
    }

    void checkName(Part part, const std::string& what, const std::string& name,
                   StrongholdSet places = {}) {
        if (!isUsableName(name)) {
            add(part,
                foldedLatin(name).empty() ? what + " has no name."
                                          : inQuotes(name) + ": a name can have no comma or #.",
                places);
        }
    }

    void checkNames(Part part, const std::string& what, const std::vector<std::string>& names) {
        for (auto name = names.begin(); name != names.end(); ++name) {
            checkName(part, what, *name);
            if (std::any_of(names.begin(), name, [&](const std::string& other) {
                    return foldedLatin(other) == foldedLatin(*name);
                })) {
                add(part, "The name " + inQuotes(*name) + " is used twice.");
            }
        }
    }

    void checkStrongholds() {
        std::map<std::string, StrongholdSet> users;
        StrongholdSet outside;
        for (const StrongholdId id : draft_.all()) {
            checkName(Part::Map, "A Stronghold", draft_[id].name, StrongholdSet(id));
            for (const std::string& spelling : spellingsOf(draft_[id])) {
                users[foldedLatin(spelling)].insert(id);
            }
            if (!draft_.scenario.sheet.frame.contains(draft_[id].at)) {
                outside.insert(id);
            }
        }
        for (const auto& [name, places] : users) {
            if (places.size() > 1 && !name.empty()) {
                const std::string& shown = draft_[*places.begin()].name;
                add(Part::Map,
                    "The name " + inQuotes(foldedLatin(shown) == name ? shown : name) +
                        " is used twice.",
                    places);
            }
        }
        if (!outside.empty()) {
            add(Part::Map, "Off the edge of the picture: " + namesOf(outside) + ".", outside,
                false);
        }
    }

    void checkRoads() {
        StrongholdSet mainland;
        for (StrongholdSet left = draft_.all(); !left.empty();) {
            const StrongholdSet part = board_.joinedTo(*left.begin(), draft_.all());
            mainland = part.size() > mainland.size() ? part : mainland;
            left = left - part;
        }
        if (const StrongholdSet cutOff = draft_.all() - mainland; !cutOff.empty()) {
            add(Part::Map, namesOf(cutOff) + " cannot be reached from the rest of the map.", cutOff,
                false);
        }
        if (!draft_.scenario.rounds && (board_.neighbours(board_.firstOwners()[Faction::First]) &
                                        board_.firstOwners()[Faction::Second])
                                           .empty()) {
            add(Part::Map, "No Road joins the two factions, so nobody could attack.");
        }
    }

    void checkSides() {
        std::vector<std::string> names;
        for (const Faction faction : bothSides) {
            const std::string& name = names.emplace_back(board_[faction].name);
            const std::optional<StrongholdId> capital = draft_.scenario.factions[faction].capital;
            if (!capital) {
                add(Part::Sides, name + " has no capital.", board_.firstOwners()[faction]);
            } else if (draft_[*capital].firstOwner != faction) {
                add(Part::Sides,
                    name + " does not begin with its capital, " + draft_[*capital].name + ".",
                    StrongholdSet(*capital));
            }
        }
        checkNames(Part::Sides, "A faction", names);
        names.clear();
        for (const Ally& ally : draft_.scenario.allies) {
            names.push_back(ally.name);
        }
        checkNames(Part::Sides, "An ally", names);
    }

    void checkRulesInYears() {
        const Scenario& scenario = draft_.scenario;
        checkRout();
        checkTable("The first die", scenario.mapTypes.firstDie);
        checkTable("The second die", scenario.mapTypes.secondDie);
        for (const auto& [what, text] : {std::pair("module", scenario.lobby.module),
                                         {"map size", scenario.lobby.mapSize},
                                         {"force size", scenario.lobby.forceSize}}) {
            if (trimmed(text).empty()) {
                add(Part::Rules, "The " + std::string(what) + " is empty.");
            }
        }
        if (scenario.lastYear < scenario.firstYear) {
            add(Part::Rules, "The last year comes before the first.");
        } else if (scenario.lastYear - scenario.firstYear >= mostYears) {
            add(Part::Rules,
                "A campaign can last " + std::to_string(mostYears) + " years at most.");
        }
    }

    void checkRulesInRounds() {
        const Scenario& scenario = draft_.scenario;
        std::vector<std::string> names;
        std::vector<std::string> landless;
        for (const Faction faction : board_.factions()) {
            names.push_back(board_[faction].name);
            if (board_.firstOwners()[faction].empty() && scenario.rounds->deal == 0) {
                landless.push_back(names.back());
            }
        }
        checkNames(Part::Sides, "A faction", names);
        if (!landless.empty()) {
            add(Part::Sides, inWords(landless) + " would begin without a Stronghold, and be out.",
                {}, landless.size() + 2 > names.size());
        }
        if (const Objection objection = whyNoDeal(scenario)) {
            add(Part::Rules, *objection);
        }
        names.clear();
        for (const Region& region : scenario.regions) {
            if (board_.inRegion(names.size()).empty()) {
                add(Part::Regions, region.name + " has no Stronghold, so nobody can hold it.", {},
                    false);
            }
            names.push_back(region.name);
        }
        checkNames(Part::Regions, "A region", names);
        checkNames(Part::Rules, "A counter", scenario.counters);
        checkRout();
        if (!scenario.mapTypes.firstDie.empty()) {
            checkTable("The first die", scenario.mapTypes.firstDie);
            if (scenario.mapTypes.needSecondDie() || !scenario.mapTypes.secondDie.empty()) {
                checkTable("The second die", scenario.mapTypes.secondDie);
            }
        }
    }

    void checkRout() {
        const RoutRule& rout = draft_.scenario.rout;
        const std::string rule = "The rout at " + std::to_string(rout.withLead) +
                                 "% with a difference of " + std::to_string(rout.lead);
        if (rout.withLead > rout.outright) {
            add(Part::Rules,
                rule + " never applies, since any army is routed at " +
                    std::to_string(rout.outright) + "%.",
                {}, false);
        } else if (rout.lead > rout.withLead) {
            add(Part::Rules,
                rule + " cannot happen below " + std::to_string(rout.lead) +
                    "%, since the difference is the larger number.",
                {}, false);
        }
    }

    void checkTable(const std::string& die, const std::vector<MapTypeRow>& rows) {
        if (const std::optional<std::string> fault = faultOfTable(rows)) {
            add(Part::Dice, die + ": " + *fault);
        }
        std::vector<std::string> names;
        for (const MapTypeRow& row : rows) {
            names.push_back(row.name);
        }
        checkNames(Part::Dice, "A map type", names);
    }

    /// The reader has the last word, so that no campaign starts that cannot be opened.
    void checkFile() {
        try {
            (void)readScenario(JsonReader(scenarioJson(board_.scenario())));
        } catch (const Refusal& refusal) {
            add(Part::Rules, refusal.what());
        }
    }

    const Draft& draft_;
    Board board_;
    std::vector<Flaw> flaws_;
};

} // namespace

std::vector<Flaw> flawsOf(const Draft& draft) {
    return Inspection(draft).run();
}

std::vector<std::string> flawsInWords(const Game& game) {
    std::vector<std::string> texts;
    for (const Flaw& flaw : flawsOf(Draft(overviewOf(game).board.scenario()))) {
        texts.push_back(flaw.text);
    }
    return texts;
}

} // namespace thorns::field_of_glory
