#include "rules/chronopia/model/unit.hpp"

#include "core/campaign/order_text.hpp"
#include "core/json/scenario_reading.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

constexpr const char* allowsBearers = "bearers allowed";

int numberOf(std::string_view text, const std::string& what, int least, int most) {
    const std::optional<int> number = wholeNumber(text);
    if (!number || *number < least || *number > most) {
        throw Refusal(what + " is a whole number from " + std::to_string(least) + " to " +
                      std::to_string(most) + ", not " + inQuotes(text) + ".");
    }
    return *number;
}

void readTrait(Unit& unit, std::string_view trait) {
    const std::string plain = folded(trait);
    const auto [first, rest] = firstWord(plain);
    const auto [count, last] = cutLastWord(plain);
    if (const auto kind = std::ranges::find(kindWords, plain); kind != kindWords.end()) {
        unit.kind = static_cast<Unit::Kind>(kind - kindWords.begin());
    } else if (const auto word = std::ranges::find(bearerWords, plain); word != bearerWords.end()) {
        unit.bearers.set(static_cast<Bearer>(word - bearerWords.begin()));
        unit.mayHaveBearers = true;
    } else if (plain == allowsBearers) {
        unit.mayHaveBearers = true;
    } else if (first == "spell") {
        unit.spells.push_back(parseSpell(firstWord(trait).rest));
    } else if (last == "models" || last == "model") {
        const Halves parts = cutAt(cutLastWord(trait).before, "of")
                                 .value_or(Halves{cutLastWord(trait).before, count});
        unit.models = numberOf(parts.before, "The number of models", 1, mostModels);
        unit.fullModels =
            numberOf(parts.after, "The full number of models", unit.models, mostModels);
    } else if (first == "cost") {
        unit.cost = numberOf(firstWord(trait).rest, "A model's cost", 1, mostPoints);
    } else if (first == "extra") {
        unit.extra = numberOf(firstWord(trait).rest, "An extra cost", 0, mostPoints);
    } else if (first == "leadership") {
        unit.leadership = numberOf(firstWord(trait).rest, "Leadership", 1, d20);
    } else {
        throw Refusal(inQuotes(trait) +
                      " says nothing of a unit. Write it as in: Archers, 8 models, "
                      "cost 20, standard; Wizard, spellcaster, cost 90, spell Flame 15.");
    }
}

} // namespace

int Unit::gainIn(std::string_view stat) const {
    const auto gain = std::ranges::find(gains, stat, &StatGain::stat);
    return gain == gains.end() ? 0 : gain->points;
}

std::string checkedName(std::string_view text, std::string_view what) {
    std::string checked = checkedLine(text, what, longestName);
    if (!isUsableName(checked) || checked.find(';') != std::string::npos) {
        throw Refusal(
            std::string(what) +
            " needs a letter, and can have no comma, semicolon or #: " + inQuotes(checked) + ".");
    }
    return checked;
}

void checkUnit(const Unit& unit) {
    const std::string name = checkedName(unit.name, "A unit's name");
    if (unit.cost < 1) {
        throw Refusal("Give the cost of a model of " + name + ".");
    }
    if (!unit.isWarband() && (unit.fullModels != 1 || unit.mayHaveBearers || unit.templeBearer)) {
        throw Refusal(name + " is an individual: one model, with no standard or musician.");
    }
    if (unit.isWarband() && unit.fullModels < 2) {
        throw Refusal("A warband has two models or more. Give " + name +
                      " its models, or make it an individual.");
    }
    if (unit.kind != Unit::Kind::Spellcaster && (!unit.spells.empty() || unit.study)) {
        throw Refusal(name + " is no spellcaster, and can have no spell.");
    }
    if (unit.mayHaveBearers && unit.templeBearer) {
        throw Refusal(name +
                      " may have a standard or musician of its own, and so none from a temple.");
    }
}

Roster parseRoster(std::string_view text) {
    Roster roster;
    for (const std::string_view entry : split(text, ';')) {
        if (entry.empty()) {
            continue;
        }
        const std::vector<std::string_view> traits = split(entry, ',');
        Unit& unit = roster.emplace_back(Unit{checkedName(traits.front(), "A unit's name")});
        std::for_each(traits.begin() + 1, traits.end(),
                      [&](std::string_view it) { readTrait(unit, it); });
        checkUnit(unit);
    }
    return roster;
}

Spell parseSpell(std::string_view text) {
    const auto [name, cost] = cutLastWord(text);
    if (name.empty() || !wholeNumber(cost)) {
        throw Refusal("Give a spell its name and its cost, as in: Flame 15.");
    }
    return {checkedName(name, "A spell's name"), numberOf(cost, "A spell's cost", 0, mostPoints)};
}

std::string formatUnit(const Unit& unit) {
    std::vector<std::string> traits{
        unit.name,
        unit.isWarband()
            ? (unit.models < unit.fullModels ? std::to_string(unit.models) + " of " : "") +
                  counted(unit.fullModels, "model")
            : wordFor(unit.kind, kindWords),
        "cost " + std::to_string(unit.cost)};
    if (unit.extra > 0) {
        traits.push_back("extra " + std::to_string(unit.extra));
    }
    if (unit.leadership) {
        traits.push_back("leadership " + std::to_string(*unit.leadership));
    }
    if (unit.mayHaveBearers && unit.bearers.empty()) {
        traits.emplace_back(allowsBearers);
    }
    for (const Bearer bearer : bearers) {
        if (unit.bearers.contains(bearer)) {
            traits.push_back(wordFor(bearer, bearerWords));
        }
    }
    for (const Spell& spell : unit.spells) {
        traits.push_back("spell " + spell.name + " " + std::to_string(spell.cost));
    }
    return joined(traits, ", ");
}

std::string formatRoster(const Roster& roster) {
    std::vector<std::string> units;
    for (const Unit& unit : roster) {
        units.push_back(formatUnit(unit));
    }
    return joined(units, "; ");
}

} // namespace thorns::chronopia
