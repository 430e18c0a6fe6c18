#include "rules/field_of_glory/editing/draft.hpp"

#include "core/campaign/order_text.hpp"
#include "core/drawing/drawing.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <complex>

namespace thorns::field_of_glory {
namespace {

/// "Stronghold 3", with the first number that is free.
template <class Things>
std::string unusedName(const Things& things, const std::string& kind) {
    for (std::size_t number = things.size() + 1;; ++number) {
        std::string name = kind + " " + std::to_string(number);
        if (std::ranges::none_of(things, [&](const auto& thing) {
                return foldedLatin(thing.name) == foldedLatin(name);
            })) {
            return name;
        }
    }
}

double crossProduct(MapPoint one, MapPoint other) {
    return one.x * other.y - one.y * other.x;
}

/// The turn, scale and shift that fit the anchors best.
MapPoint bySimilarity(const Draft& draft, std::span<const Anchor> anchors, MapPoint point) {
    using Complex = std::complex<double>;
    const auto complexOf = [](MapPoint it) { return Complex(it.x, it.y); };
    Complex oldCentre;
    Complex newCentre;
    for (const Anchor& anchor : anchors) {
        oldCentre += complexOf(draft[anchor.id].at) / static_cast<double>(anchors.size());
        newCentre += complexOf(anchor.at) / static_cast<double>(anchors.size());
    }
    Complex product;
    double spread = 0;
    for (const Anchor& anchor : anchors) {
        const Complex offset = complexOf(draft[anchor.id].at) - oldCentre;
        product += (complexOf(anchor.at) - newCentre) * std::conj(offset);
        spread += std::norm(offset);
    }
    const Complex moved =
        newCentre + (complexOf(point) - oldCentre) * (spread > 0 ? product / spread : 1.0);
    return {moved.real(), moved.imag()};
}

MapPoint broughtAlong(const Draft& draft, std::span<const Anchor> anchors, MapPoint point) {
    if (anchors.size() == 3) {
        const MapPoint origin = draft[anchors[0].id].at;
        const MapPoint first = draft[anchors[1].id].at - origin;
        const MapPoint second = draft[anchors[2].id].at - origin;
        const double area = crossProduct(first, second);
        const double longest =
            std::max({distance({}, first), distance({}, second), distance(first, second)});
        // Three that stand nearly in a line say nothing sure about the width of the map.
        if (std::abs(area) > 0.1 * longest * longest) {
            return anchors[0].at +
                   (anchors[1].at - anchors[0].at) * (crossProduct(point - origin, second) / area) +
                   (anchors[2].at - anchors[0].at) * (crossProduct(first, point - origin) / area);
        }
    }
    return bySimilarity(draft, anchors, point);
}

} // namespace

StrongholdSet Draft::all() const {
    StrongholdSet set;
    for (std::size_t index = 0; index < scenario.strongholds.size(); ++index) {
        set.insert(static_cast<StrongholdId>(index));
    }
    return set;
}

bool Draft::hasRoad(StrongholdId from, StrongholdId to) const {
    return std::ranges::any_of(scenario.roads,
                               [&](const Road& road) { return road.joins(from, to); });
}

Road* Draft::roadBetween(StrongholdId from, StrongholdId to) {
    const auto road =
        std::ranges::find_if(scenario.roads, [&](const Road& it) { return it.joins(from, to); });
    return road == scenario.roads.end() ? nullptr : &*road;
}

std::optional<StrongholdId> Draft::nextToPlace() const {
    return unplaced == 0
               ? std::nullopt
               : std::optional(static_cast<StrongholdId>(scenario.strongholds.size() - unplaced));
}

Scenario Draft::placedPart() const {
    Draft part = *this;
    while (const std::optional<StrongholdId> waiting = part.nextToPlace()) {
        part.removeStronghold(*waiting);
    }
    return part.scenario;
}

StrongholdId Draft::addStronghold(std::string_view typed, Faction owner, MapPoint at) {
    if (scenario.strongholds.size() == mostStrongholds) {
        throw Refusal("A scenario can have " + std::to_string(mostStrongholds) +
                      " Strongholds at most. Remove one to make room.");
    }
    const auto [words, last] = cutLastWord(trimmed(typed));
    const int count = words.empty() || last.size() > 1 ? 0 : wholeNumber(last).value_or(0);
    const std::string name(count > 0 ? words : trimmed(typed));
    const auto id = static_cast<StrongholdId>(scenario.strongholds.size());
    scenario.strongholds.push_back({idFor(name),
                                    name,
                                    {},
                                    Shields{std::max(count, 1)},
                                    owner,
                                    std::vector<int>(scenario.allies.size()),
                                    at});
    if (!scenario.rounds && !scenario.factions[owner].capital) {
        scenario.factions[owner].capital = id;
    }
    return id;
}

void Draft::removeStronghold(StrongholdId id) {
    if (const std::optional<StrongholdId> waiting = nextToPlace(); waiting && id >= *waiting) {
        --unplaced;
    }
    const auto renumber = [id](StrongholdId& other) {
        other = other > id ? static_cast<StrongholdId>(indexOf(other) - 1) : other;
    };
    scenario.strongholds.erase(scenario.strongholds.begin() + static_cast<std::ptrdiff_t>(id));
    std::erase_if(scenario.roads,
                  [id](const Road& road) { return road.from == id || road.to == id; });
    for (Road& road : scenario.roads) {
        renumber(road.from);
        renumber(road.to);
    }
    for (FactionInfo& faction : scenario.factions.values) {
        std::optional<StrongholdId>& capital = faction.capital;
        if (capital == id) {
            capital.reset();
        } else if (capital) {
            renumber(*capital);
        }
    }
}

void Draft::toggleRoad(StrongholdId from, StrongholdId to) {
    if (std::erase_if(scenario.roads, [&](const Road& road) { return road.joins(from, to); }) ==
        0) {
        scenario.roads.push_back({from, to, Road::Evidence::Organiser, {}});
    }
}

void Draft::addAlly() {
    if (scenario.allies.size() == mostAllies) {
        throw Refusal("A scenario can have " + std::to_string(mostAllies) + " allies at most.");
    }
    constexpr std::array<std::uint32_t, mostAllies> colours{0xF28B82, 0xF7CE2B, 0x2E9B4F, 0x8E5BD0,
                                                            0x2BB3C8, 0xE67E22, 0x8A6D4B, 0x808890};
    const std::size_t place = scenario.allies.size();
    const std::string name = unusedName(scenario.allies, "Ally");
    scenario.allies.push_back(
        {idFor(name), name, {static_cast<Ring::Shape>(place % 3), Colour{colours[place]}}});
    for (Stronghold& stronghold : scenario.strongholds) {
        stronghold.allyWeights.push_back(0);
    }
}

void Draft::removeAlly(AllyId id) {
    scenario.allies.erase(scenario.allies.begin() + static_cast<std::ptrdiff_t>(id));
    for (Stronghold& stronghold : scenario.strongholds) {
        stronghold.allyWeights.erase(stronghold.allyWeights.begin() +
                                     static_cast<std::ptrdiff_t>(id));
    }
}

void Draft::addFaction() {
    std::vector<FactionInfo>& factions = scenario.factions.values;
    if (factions.size() == mostFactions) {
        throw Refusal("A campaign can have " + std::to_string(mostFactions) + " factions at most.");
    }
    // The plain one that has least in common with the others.
    const auto clashes = [&](std::size_t place) {
        const FactionInfo plain = plainFaction(place);
        return std::ranges::count_if(factions, [&](const FactionInfo& it) {
            return it.id == plain.id || it.emblem.shape == plain.emblem.shape ||
                   it.emblem.colour == plain.emblem.colour;
        });
    };
    std::size_t best = 0;
    for (std::size_t place = 1; place < mostFactions; ++place) {
        best = clashes(place) < clashes(best) ? place : best;
    }
    factions.push_back(plainFaction(best));
}

void Draft::removeFaction(Faction faction) {
    std::vector<FactionInfo>& factions = scenario.factions.values;
    if (factions.size() == 2) {
        throw Refusal("A campaign needs two factions at least.");
    }
    factions.erase(factions.begin() + static_cast<std::ptrdiff_t>(faction));
    for (Stronghold& stronghold : scenario.strongholds) {
        if (Faction& owner = stronghold.firstOwner; owner >= faction && owner != Faction::Neutral) {
            owner = owner == faction ? Faction::Neutral : static_cast<Faction>(indexOf(owner) - 1);
        }
    }
}

void Draft::setCounters(std::string_view list) {
    scenario.counters.clear();
    for (const std::string_view name : split(list, ',')) {
        if (!name.empty()) {
            scenario.counters.emplace_back(name);
        }
    }
    if (scenario.counters.size() > mostCounters) {
        throw Refusal("A scenario can have " + std::to_string(mostCounters) + " counters at most.");
    }
}

void Draft::addRegion() {
    if (scenario.regions.size() == mostRegions) {
        throw Refusal("A scenario can have " + std::to_string(mostRegions) + " regions at most.");
    }
    const std::string name = unusedName(scenario.regions, "Region");
    scenario.regions.push_back({idFor(name), name, 1});
}

void Draft::removeRegion(std::size_t region) {
    scenario.regions.erase(scenario.regions.begin() + static_cast<std::ptrdiff_t>(region));
    for (Stronghold& stronghold : scenario.strongholds) {
        if (std::optional<std::size_t>& own = stronghold.region; own >= region) {
            own = own == region ? std::nullopt : std::optional(*own - 1);
        }
    }
}

void Draft::setImage(std::shared_ptr<const std::string> dataUri, MapPoint pixels) {
    // Markers and names have a fixed size in the map's units, so every image gets about as many.
    constexpr double area = 1e6;
    const MapPoint scaled = pixels * std::sqrt(area / (pixels.x * pixels.y));
    const MapPoint size{std::round(scaled.x), std::round(scaled.y)};
    const MapRect old = scenario.sheet.frame;
    const double scale = std::min(size.x / old.size.x, size.y / old.size.y);
    for (Stronghold& stronghold : scenario.strongholds) {
        stronghold.at = size * 0.5 + (stronghold.at - old.corner - old.size * 0.5) * scale;
    }
    scenario.sheet = {"own", size, {{}, size}, std::nullopt, std::move(dataUri)};
}

void Draft::takeLooksOf(const Scenario& other) {
    scenario.sheet = other.sheet;
    for (Stronghold& stronghold : scenario.strongholds) {
        if (const auto same = std::ranges::find(other.strongholds, stronghold.id, &Stronghold::id);
            same != other.strongholds.end()) {
            stronghold.at = same->at;
            stronghold.label = same->label;
        }
    }
}

Draft blankDraft(const Scenario& like) {
    Scenario scenario = like;
    scenario.name = "New scenario";
    scenario.credit = like.rounds ? "" : "On the rules of A Crown of Thorns, by kronenblatt.";
    scenario.regions.clear();
    scenario.mapNote.clear();
    scenario.allyNote.clear();
    scenario.allies.clear();
    scenario.sheet = {"none", {1100, 1000}, {{}, {1100, 1000}}, std::nullopt, nullptr};
    scenario.strongholds.clear();
    scenario.roads.clear();
    scenario.factions.values = {plainFaction(0), plainFaction(1)};
    if (scenario.rounds) {
        scenario.rounds->deal = 0;
    }
    return Draft(std::move(scenario));
}

std::string idFor(const std::string& name) {
    return replaced(foldedLatin(name), " ", "-");
}

Draft alignedTo(Draft draft, std::span<const Anchor> anchors) {
    const Draft before = draft;
    for (Stronghold& stronghold : draft.scenario.strongholds) {
        stronghold.at =
            anchors.empty() ? stronghold.at : broughtAlong(before, anchors, stronghold.at);
    }
    for (const Anchor& anchor : anchors) {
        draft[anchor.id].at = anchor.at;
    }
    return draft;
}

std::vector<StrongholdId> goodAnchors(const Draft& draft) {
    std::vector<StrongholdId> ids(draft.all().begin(), StrongholdSet::end());
    ids.resize(ids.size() - draft.unplaced);
    if (ids.size() < 2) {
        return {};
    }
    const auto farthestFrom = [&](StrongholdId from) {
        return std::ranges::max(
            ids, {}, [&](StrongholdId id) { return distance(draft[from].at, draft[id].at); });
    };
    const StrongholdId second = farthestFrom(ids.front());
    const StrongholdId first = farthestFrom(second);
    const StrongholdId third = std::ranges::max(ids, {}, [&](StrongholdId id) {
        return std::abs(
            crossProduct(draft[second].at - draft[first].at, draft[id].at - draft[first].at));
    });
    return third == first || third == second ? std::vector{first, second}
                                             : std::vector{first, second, third};
}

} // namespace thorns::field_of_glory
