#include "rules/chronopia/model/roster.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <set>

namespace thorns::chronopia {
namespace {

int warbandsIn(const Roster& roster) {
    return static_cast<int>(std::ranges::count_if(roster, &Unit::isWarband));
}

Objection whyIllegalWith(const Scenario& scenario, int warbands, std::size_t units) {
    const int individuals = static_cast<int>(units) - warbands;
    if (units == 0 || warbands < scenario[Number::LeastWarbands]) {
        return "An army needs at least " +
               counted(std::max(scenario[Number::LeastWarbands], 1), "warband") + ".";
    }
    if (const int each = scenario[Number::IndividualsAWarband];
        individuals > std::max(warbands, 1) * each) {
        return "An army can have " + counted(each, "individual") +
               " for each warband, and this has " + counted(individuals, "individual") + " and " +
               counted(warbands, "warband") + ".";
    }
    if (units > mostUnits) {
        return "An army can have " + std::to_string(mostUnits) + " units at most.";
    }
    return std::nullopt;
}

} // namespace

int priceOf(const Scenario& scenario, Bearer bearer) {
    return scenario[bearer == Bearer::Standard ? Number::Standard : Number::Musician];
}

int pointsOf(const Scenario& scenario, const Unit& unit) {
    int points = unit.models * unit.cost + unit.extra + unit.trainingPoints;
    for (const Bearer bearer : bearers) {
        points += unit.bearers.contains(bearer) || unit.templeBearer == bearer
                      ? priceOf(scenario, bearer)
                      : 0;
    }
    for (const Spell& spell : unit.spells) {
        points += spell.cost;
    }
    return points;
}

int pointsOf(const Scenario& scenario, const Roster& roster) {
    int points = 0;
    for (const Unit& unit : roster) {
        points += pointsOf(scenario, unit);
    }
    return points;
}

int leadershipOf(const Scenario& scenario, const Unit& unit) {
    return unit.leadership.value_or(scenario[Number::Leadership]) + unit.gainIn("LD");
}

Objection whyIllegal(const Scenario& scenario, const Roster& roster) {
    return whyIllegalWith(scenario, warbandsIn(roster), roster.size());
}

bool areLegalTogether(const Scenario& scenario, const Roster& one, const Roster& other) {
    return !whyIllegalWith(scenario, warbandsIn(one) + warbandsIn(other),
                           one.size() + other.size());
}

Allowance limitedIn(const Roster& roster) {
    Allowance used{static_cast<int>(roster.size()) - warbandsIn(roster)};
    for (const Unit& unit : roster) {
        for (const Bearer bearer : bearers) {
            used.bearers[bearer] += unit.bearers.contains(bearer) ? 1 : 0;
        }
    }
    return used;
}

std::string doubtAboutCost(const Unit& unit, const Roster& known) {
    // A second unit of one kind has a number after its name.
    const auto kindOf = [](const Unit& it) {
        return folded(it.name.substr(0, it.name.find_last_not_of(" 0123456789") + 1));
    };
    std::optional<int> usual;
    for (const Unit& other : known) {
        usual = kindOf(other) == kindOf(unit) && usual != unit.cost ? other.cost : usual;
    }
    return usual.value_or(unit.cost) == unit.cost
               ? ""
               : "A model of " + unit.name + " costs " + std::to_string(unit.cost) + " here, but " +
                     std::to_string(*usual) + " in the roster.";
}

Roster together(Roster one, const Roster& other) {
    one.insert(one.end(), other.begin(), other.end());
    return one;
}

Roster namedApart(Roster units, const Roster& taken) {
    std::set<std::string> names;
    for (const Unit& unit : taken) {
        names.insert(foldedLatin(unit.name));
    }
    for (Unit& unit : units) {
        // Cut short by whole characters, to leave room for the number.
        std::string stem;
        std::string_view rest = unit.name;
        for (std::size_t kept = 0; kept < longestName - 5 && !rest.empty(); ++kept) {
            stem += takeCharacter(rest);
        }
        for (int number = 2; !names.insert(foldedLatin(unit.name)).second; ++number) {
            unit.name = std::string(trimmed(stem)).append(" ").append(std::to_string(number));
        }
    }
    return units;
}

} // namespace thorns::chronopia
