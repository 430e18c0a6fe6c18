#include "rules/field_of_glory/editing/place_list.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <map>
#include <set>

namespace thorns::field_of_glory {
namespace {

enum class Column : std::uint8_t {
    Name,
    Shields,
    Owner,
    Neighbours,
    Terrain,
    Region,
    Army,
    Unknown
};

struct Row {
    int line = 0;
    std::vector<std::string> cells;
};

/// As spreadsheets write them: a cell in quotes may hold the separator, and line breaks.
std::vector<Row> rowsIn(std::string_view text) {
    const std::string_view first = trimmed(text).substr(0, trimmed(text).find('\n'));
    const char separator = text.find('\t') != std::string_view::npos
                               ? '\t'
                               : (first.find(';') < first.find(',') ? ';' : ',');
    std::vector<Row> rows{{1, {""}}};
    int line = 1;
    bool isQuoted = false;
    for (const char character : text) {
        line += character == '\n' ? 1 : 0;
        if (character == '"') {
            isQuoted = !isQuoted;
        } else if (isQuoted || (character != '\n' && character != separator)) {
            rows.back().cells.back() += character == '\n' ? ',' : character;
        } else if (character == separator) {
            rows.back().cells.emplace_back();
        } else {
            rows.push_back({line, {""}});
        }
    }
    std::erase_if(rows, [](const Row& it) { return trimmed(joined(it.cells, "")).empty(); });
    return rows;
}

Column columnHeaded(std::string_view heading) {
    static const std::map<std::string, Column> known{
        {"name", Column::Name},           {"place", Column::Name},
        {"stronghold", Column::Name},     {"shield", Column::Shields},
        {"owner", Column::Owner},         {"first owner", Column::Owner},
        {"faction", Column::Owner},       {"neighbour", Column::Neighbours},
        {"neighbor", Column::Neighbours}, {"road", Column::Neighbours},
        {"terrain", Column::Terrain},     {"map type", Column::Terrain},
        {"region", Column::Region},       {"army", Column::Army}};
    std::string word = folded(heading);
    word.resize(word.size() - (word.ends_with('s') ? 1 : 0));
    return known.contains(word) ? known.at(word) : Column::Unknown;
}

class PlaceListReader {
public:
    PlaceListReader(Draft& draft, std::string_view text) : draft_(draft), rows_(rowsIn(text)) {
        if (!rows_.empty() && std::ranges::any_of(rows_.front().cells, [](const std::string& it) {
                return columnHeaded(it) != Column::Unknown;
            })) {
            inRow(rows_.front(), [this](const Row& row) { takeHeadings(row); });
            rows_.erase(rows_.begin());
        }
        if (rows_.empty()) {
            throw Refusal("The list has no places. Put each on a line of its own.");
        }
    }

    void read() {
        const std::vector<FactionInfo> before = draft_.scenario.factions.values;
        for (const Row& row : rows_) {
            inRow(row, [this](const Row& it) { addPlace(it); });
        }
        for (const Row& row : rows_) {
            inRow(row, [this](const Row& it) { addRoads(it); });
        }
        for (const StrongholdId id : draft_.scenario.rounds ? StrongholdSet() : draft_.all()) {
            const Faction owner = draft_[id].firstOwner;
            std::optional<StrongholdId>& capital = draft_.scenario.factions[owner].capital;
            if (!before[indexOf(owner)].capital &&
                (!capital || draft_[id].shields > draft_[*capital].shields)) {
                capital = id;
            }
        }
    }

private:
    template <class Read>
    static void inRow(const Row& row, Read read) {
        try {
            read(row);
        } catch (const Refusal& refusal) {
            throw Refusal("Line " + std::to_string(row.line) + ": " + refusal.what());
        }
    }

    void takeHeadings(const Row& row) {
        columns_.clear();
        for (const std::string& heading : row.cells) {
            if (const Column last = draft_.scenario.rounds ? Column::Army : Column::Terrain;
                !trimmed(heading).empty() && columnHeaded(heading) > last) {
                throw Refusal(
                    "The heading " + inQuotes(trimmed(heading)) +
                    " is not known. It can be Name, Shields, Owner, Neighbours" +
                    (last == Column::Army ? ", Terrain, Region or Army." : " or Terrain."));
            }
            columns_.push_back(columnHeaded(heading));
        }
        while (columns_.back() == Column::Unknown) {
            columns_.pop_back();
        }
    }

    /// Neighbours may go on through the cells after the last column.
    [[nodiscard]] std::string cellOf(const Row& row, Column column) const {
        std::vector<std::string> parts;
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            if (columns_[std::min(place, columns_.size() - 1)] == column &&
                !trimmed(row.cells[place]).empty()) {
                parts.emplace_back(trimmed(row.cells[place]));
            }
        }
        return joined(parts, ",");
    }

    [[nodiscard]] std::optional<StrongholdId> find(std::string_view name) const {
        for (const StrongholdId id : draft_.all()) {
            if (std::ranges::count(spellingsOf(draft_[id]), foldedLatin(name), foldedLatin) > 0) {
                return id;
            }
        }
        return std::nullopt;
    }

    Faction ownerNamed(const std::string& name) {
        std::vector<FactionInfo>& factions = draft_.scenario.factions.values;
        if (draft_.scenario.rounds && foldedLatin(name) == "neutral") {
            return Faction::Neutral;
        }
        if (draft_.scenario.rounds && factions.size() < mostFactions &&
            findByName(factions, name, &FactionInfo::name) == factions.end() &&
            std::ranges::all_of(draft_.scenario.factions.keys(),
                                [this](Faction it) { return isSpokenFor(it); })) {
            draft_.addFaction();
        }
        auto found = findByName(factions, name, &FactionInfo::name);
        std::vector<std::string> names;
        for (const Faction faction : draft_.scenario.factions.keys()) {
            FactionInfo& info = draft_.scenario.factions[faction];
            if (found == factions.end() && !isSpokenFor(faction)) {
                info.name = checkedLine(name, "An owner's name", longestScenarioName);
                info.id = idFor(name);
                found = factions.begin() + static_cast<std::ptrdiff_t>(faction);
            }
            names.push_back(info.name);
        }
        if (found == factions.end()) {
            throw Refusal(inQuotes(name) + " would be one faction too many, beside " +
                          inWords(names) + ".");
        }
        return static_cast<Faction>(found - factions.begin());
    }

    [[nodiscard]] bool isSpokenFor(Faction faction) const {
        const std::string name = foldedLatin(draft_.scenario.factions[faction].name);
        return std::ranges::count(draft_.scenario.strongholds, faction, &Stronghold::firstOwner) >
                   0 ||
               std::ranges::any_of(rows_, [&](const Row& it) {
                   return foldedLatin(cellOf(it, Column::Owner)) == name;
               });
    }

    void addPlace(const Row& row) {
        const std::string name =
            checkedLine(cellOf(row, Column::Name), "A place's name", longestScenarioName);
        const std::string count = cellOf(row, Column::Shields);
        const int shields = wholeNumber(count).value_or(0);
        if (!count.empty() && (shields < 1 || shields > mostShields)) {
            throw Refusal("Shields are a whole number from 1 to " + std::to_string(mostShields) +
                          ", not " + inQuotes(count) + ".");
        }
        const std::string named = cellOf(row, Column::Owner);
        std::optional<StrongholdId> id = find(name);
        const Faction usual = draft_.scenario.rounds ? Faction::Neutral : Faction::First;
        const Faction owner =
            named.empty() ? (id ? draft_[*id].firstOwner : usual) : ownerNamed(named);
        if (!id) {
            id = draft_.addStronghold(name + " 1", owner, {});
            ++draft_.unplaced;
        }
        if (!listed_.insert(*id).second) {
            throw Refusal(name + " is listed twice.");
        }
        draft_[*id].firstOwner = owner;
        draft_[*id].shields = count.empty() ? draft_[*id].shields : Shields{shields};
        if (const std::string terrain = cellOf(row, Column::Terrain); !terrain.empty()) {
            draft_[*id].terrain = checkedLine(terrain, "A map type", longestScenarioName);
        }
        if (const std::string army = cellOf(row, Column::Army); !army.empty()) {
            draft_[*id].army = checkedLine(army, "An army", longestScenarioName);
        }
        if (const std::string region = cellOf(row, Column::Region); !region.empty()) {
            draft_[*id].region = regionNamed(checkedLine(region, "A region", longestScenarioName));
        }
    }

    std::size_t regionNamed(const std::string& name) {
        std::vector<Region>& regions = draft_.scenario.regions;
        if (findByName(regions, name, &Region::name) == regions.end()) {
            draft_.addRegion();
            regions.back().id = idFor(name);
            regions.back().name = name;
        }
        return static_cast<std::size_t>(findByName(regions, name, &Region::name) - regions.begin());
    }

    void addRoads(const Row& row) {
        const StrongholdId from = *find(cellOf(row, Column::Name));
        const std::string list = replaced(cellOf(row, Column::Neighbours), ";", ",");
        for (const std::string_view entry : split(list, ',')) {
            const std::string_view mark = entry.substr(std::min(entry.rfind('('), entry.size()));
            const bool isBySea = folded(mark) == "(sea)" || folded(mark) == "(by sea)";
            const std::string_view name =
                trimmed(entry.substr(0, entry.size() - (isBySea ? mark.size() : 0)));
            const std::optional<StrongholdId> to = find(name);
            if (name.empty() || to == from) {
                continue;
            }
            if (!to) {
                refuseNeighbour(name);
            }
            if (!draft_.hasRoad(from, *to)) {
                draft_.toggleRoad(from, *to);
            }
            draft_.roadBetween(from, *to)->isBySea |= isBySea;
        }
    }

    [[noreturn]] void refuseNeighbour(std::string_view name) const {
        std::vector<std::string> names;
        for (const Stronghold& stronghold : draft_.scenario.strongholds) {
            names.push_back(stronghold.name);
        }
        const std::optional<std::size_t> nearest = nearestName(name, names);
        throw Refusal("The neighbour " + inQuotes(name) + " is not in the list or on the map." +
                      (nearest ? " Did you mean " + names[*nearest] + "?" : ""));
    }

    Draft& draft_;
    std::vector<Row> rows_;
    std::vector<Column> columns_{Column::Name, Column::Shields, Column::Owner, Column::Neighbours};
    std::set<StrongholdId> listed_;
};

} // namespace

Draft withPlaceList(Draft draft, std::string_view text) {
    constexpr std::size_t longestList = 100'000;
    if (text.size() > longestList) {
        throw Refusal("That is too long for a list of " + std::to_string(mostStrongholds) +
                      " places. Copy only their rows.");
    }
    PlaceListReader(draft, text).read();
    return draft;
}

} // namespace thorns::field_of_glory
