#pragma once

#include "core/drawing/map_model.hpp"
#include "core/json/json.hpp"
#include "rules/proxy/model/types.hpp"

namespace thorns::proxy {

inline constexpr int mostTurns = 20;
inline constexpr int mostCounters = 9;
inline constexpr int highestRating = 9;

struct AreaInfo {
    std::string id;
    std::string name;
    /// 0 for a neutral area.
    int value = 0;
    /// Victory points, before independents and bonuses.
    int points = 0;
    bool coastal = false;
    std::optional<Side> firstControl;
    // How many counters bear its crest.
    int mercenaries = 0;
    int knights = 0;
    int longbows = 0;
    int fleets = 0;
    /// In SP.
    int fleetAtStart = 0;
    /// Its own 2-star leaders may lead its knights and its fleet.
    bool twoStarCommand = false;
    MapPoint at;
    std::shared_ptr<const std::vector<Contour>> outline;

    [[nodiscard]] bool isNeutral() const { return value == 0; }
};

struct Border {
    enum class Kind : std::uint8_t { Clear, River, Obstructed, Sea };
    AreaId from{};
    AreaId to{};
    Kind kind{};
    /// Leaders with this home cross as if it were clear.
    std::optional<AreaId> landFor;
    Contour course;
};
inline constexpr std::array<const char*, 4> borderWords{"clear", "river", "obstructed", "sea"};

struct LeaderInfo {
    std::string id;
    std::string name;
    /// For the map.
    std::string shortName;
    /// Nothing for the non-aligned.
    std::optional<Side> side;
    /// 0 for those of the set-up.
    int arrives = 0;
    int rank = 1;
    int bravery = 0;
    int battleRating = 1;
    AreaId home{};
    /// The troops that it has at the set-up.
    int troops = 0;
    bool king = false;
    bool longbow = false;
    bool admiral = false;
    bool templar = false;
    /// Braveheart: where this leader can remove enemy control alone.
    std::optional<AreaId> frees;
    /// The keys of the file whose values are not the author's.
    std::vector<std::string> assumed;
};

struct IndependentInfo {
    std::string id;
    std::string name;
    AreaId area{};
    int counters = 1;
    int counterStrength = 1;
    bool longbow = false;

    [[nodiscard]] int fullStrength() const { return counters * counterStrength; }
};

/// An area scores more for whoever also controls some others.
struct Bonus {
    AreaId area{};
    Areas with;
    std::optional<Side> onlyFor;
    int points = 0;
};

struct SideInfo {
    AreaId capital{};
    int pointsForKingInCapital = 0;
};

struct Scenario {
    std::string name;
    std::string credit;
    int turns = 1;
    int winningLead = 1;
    int gunners = 0;
    /// What a lower initiative roll counts as, for the number of impulses.
    int leastImpulseRoll = 1;
    /// The years of the first turns, such as "1281-1289".
    std::vector<std::string> years;
    PerSide<SideInfo> sides;
    std::vector<AreaInfo> areas;
    std::vector<Border> borders;
    std::vector<Bonus> bonuses;
    std::vector<IndependentInfo> independents;
    std::vector<LeaderInfo> leaders;
    MapSheet sheet;

    const AreaInfo& operator[](AreaId id) const { return areas[indexOf(id)]; }
    const LeaderInfo& operator[](LeaderId id) const { return leaders[indexOf(id)]; }
    const IndependentInfo& operator[](IndependentId id) const { return independents[indexOf(id)]; }

    [[nodiscard]] Areas allAreas() const { return idsUpTo<AreaId>(areas.size()); }
    [[nodiscard]] Leaders allLeaders() const { return idsUpTo<LeaderId>(leaders.size()); }
    [[nodiscard]] std::vector<IndependentId> allIndependents() const {
        return idsUpTo<IndependentId>(independents.size());
    }
    /// Null unless the two are neighbours.
    [[nodiscard]] const Border* borderBetween(AreaId one, AreaId other) const;
    [[nodiscard]] Areas neighboursOf(AreaId area) const;
};

/// Throws Refusal, as do the rest.
[[nodiscard]] Scenario readScenario(const JsonReader& json);
[[nodiscard]] AreaId readAreaId(const Scenario& scenario, const JsonReader& json);
[[nodiscard]] LeaderId readLeaderId(const Scenario& scenario, const JsonReader& json);
[[nodiscard]] IndependentId readIndependentId(const Scenario& scenario, const JsonReader& json);
[[nodiscard]] std::optional<Side> readSide(const JsonReader& json, std::string_view key);

} // namespace thorns::proxy
