#include "rules/field_of_glory/editing/deal.hpp"

#include "core/text/matching.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/editing/draft.hpp"

#include <climits>
#include <span>

namespace thorns::field_of_glory {
namespace {

/// Strongholds in the factions' hands, which trade them at random.
class Hands {
public:
    Hands(const Scenario& scenario, Chance& chance)
        : scenario_(scenario), chance_(chance),
          owners_(scenario.strongholds.size(), Faction::Neutral) {
        const auto each = static_cast<std::size_t>(scenario.rounds->deal);
        for (std::size_t place = 0; place < each * scenario.factions.values.size(); ++place) {
            owners_[place] = static_cast<Faction>(place / each);
            shields_[owners_[place]] += scenario.strongholds[place].shields.count;
        }
        for (std::size_t place = 1; place < owners_.size(); ++place) {
            trade(place, anyBelow(place + 1));
        }
    }

    /// A trade that makes no difference stands too, since it may lead to one that helps.
    void evenOut() {
        for (int tries = 0; tries < 600 && spread() > 0; ++tries) {
            const std::size_t one = anyBelow(owners_.size());
            const std::size_t other = anyBelow(owners_.size());
            const int before = unevenness();
            trade(one, other);
            if (unevenness() > before) {
                trade(one, other);
            }
        }
    }

    [[nodiscard]] int spread() const {
        const auto [least, most] = std::ranges::minmax(sums());
        return most - least;
    }
    [[nodiscard]] const std::vector<Faction>& owners() const { return owners_; }

private:
    std::size_t anyBelow(std::size_t count) {
        return static_cast<std::size_t>(chance_.below(static_cast<int>(count)));
    }

    void trade(std::size_t one, std::size_t other) {
        const int gain =
            (scenario_.strongholds[other].shields - scenario_.strongholds[one].shields).count;
        shields_[owners_[one]] += gain;
        shields_[owners_[other]] -= gain;
        std::swap(owners_[one], owners_[other]);
    }

    [[nodiscard]] std::span<const int> sums() const {
        return std::span(shields_.values).first(scenario_.factions.values.size());
    }

    [[nodiscard]] int unevenness() const {
        int total = 0;
        int squares = 0;
        for (const int sum : sums()) {
            total += sum;
            squares += sum * sum;
        }
        return static_cast<int>(sums().size()) * squares - total * total;
    }

    const Scenario& scenario_;
    Chance& chance_;
    std::vector<Faction> owners_;
    PerFaction<int> shields_;
};

} // namespace

Objection whyNoDeal(const Scenario& scenario) {
    const auto factions = static_cast<int>(scenario.factions.values.size());
    const auto strongholds = static_cast<int>(scenario.strongholds.size());
    if (scenario.rounds->deal * factions > strongholds) {
        return "The map has " + counted(strongholds, "Stronghold") + ", which is too few to deal " +
               std::to_string(scenario.rounds->deal) + " to each of " +
               counted(factions, "faction") + ".";
    }
    return std::nullopt;
}

std::vector<Faction> dealtOwners(const Scenario& scenario, Seed seed) {
    refuseIfAny(whyNoDeal(scenario));
    Chance chance(scrambled(static_cast<std::uint64_t>(seed)));
    std::vector<Faction> best;
    int least = INT_MAX;
    for (int deals = 0; deals < 200 && least > 0; ++deals) {
        Hands hands(scenario, chance);
        hands.evenOut();
        if (hands.spread() < least) {
            least = hands.spread();
            best = hands.owners();
        }
    }
    return best;
}

int usualDeal(const Scenario& scenario, std::size_t factions) {
    return std::max(
        static_cast<int>(scenario.strongholds.size() * 2 / 3 / std::max<std::size_t>(factions, 2)),
        1);
}

Scenario withFactions(Scenario scenario, const std::vector<std::string>& names) {
    if (names.size() < 2 || names.size() > mostFactions) {
        throw Refusal("A campaign has 2 to " + std::to_string(mostFactions) + " factions, not " +
                      std::to_string(names.size()) + ".");
    }
    Draft draft(std::move(scenario));
    std::vector<FactionInfo>& factions = draft.scenario.factions.values;
    while (factions.size() < names.size()) {
        draft.addFaction();
    }
    // One that the scenario has already keeps its looks and its army.
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (const auto same = findByName(factions, names[place], &FactionInfo::name);
            same != factions.end()) {
            std::swap(factions[place], *same);
        }
    }
    factions.resize(names.size());
    for (std::size_t place = 0; place < names.size(); ++place) {
        const std::string name = checkedLine(names[place], "A faction's name", longestScenarioName);
        if (!isUsableName(name)) {
            throw Refusal(inQuotes(name) + ": a name needs a letter, and can have no comma or #.");
        }
        if (std::ranges::count(names, foldedLatin(name), foldedLatin) > 1) {
            throw Refusal("Two factions are called " + inQuotes(name) + ".");
        }
        if (foldedLatin(factions[place].name) != foldedLatin(name)) {
            factions[place] = {idFor(name), name, std::nullopt, factions[place].emblem};
        }
    }
    for (Stronghold& stronghold : draft.scenario.strongholds) {
        stronghold.firstOwner = Faction::Neutral;
    }
    draft.scenario.rounds->deal = usualDeal(draft.scenario, names.size());
    return draft.scenario;
}

} // namespace thorns::field_of_glory
