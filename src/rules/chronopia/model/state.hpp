#pragma once

#include "core/campaign/date.hpp"
#include "rules/chronopia/model/roster.hpp"

#include <bitset>
#include <map>
#include <span>

namespace thorns::chronopia {

struct Hex {
    Terrain terrain = Terrain::Unknown;
    Audience knownTo{};
    /// Those who first entered it in this turn. For movement, it is still unknown to them.
    Audience newTo{};
    std::optional<PlayerId> holder{};
    /// It has had this holder, uncontested, since the turn opened.
    bool heldFromStart = false;
    bool contested = false;
    bool explored = false;
    /// Its settlement has had a stage built in this turn.
    bool grew = false;
    /// A way between the surface and the labyrinth. Both its ends have this.
    bool entrance = false;
    EnumSet<Improvement> built{};
    /// Income that was found by exploring.
    std::int16_t bonus = 0;

    /// Of the stages of a settlement, or the levels of defences, the one that stands here.
    [[nodiscard]] std::optional<Improvement> oneOf(std::span<const Improvement> kinds) const;
    /// Whether it yields this player anything.
    [[nodiscard]] bool serves(PlayerId player) const { return holder == player && !contested; }
    [[nodiscard]] bool wasKnownTo(PlayerId player) const {
        return knownTo.contains(player) && !newTo.contains(player);
    }
};

struct Army {
    ArmyId id;
    HexId hex{};
    Shared<Roster> units;
    /// Where it stood as the turn opened.
    HexId start{};
    /// The hex from which it entered its own, in this turn.
    std::optional<HexId> cameFrom{};
    /// It has entered an unknown hex, fallen back or sacked a hex, and does no more in this turn.
    bool spent = false;
    bool fellBack = false;
    /// It has won a battle here in this turn.
    bool victorious = false;
    /// Where it has to go, since an illegal army has been sent there to meet it.
    std::optional<HexId> tryst{};
};

/// What a player saw in a hex that nobody holds, when an army was last there.
struct Sighting {
    int turn = 0;
    Audience forces{};
    bool explored = false;
    bool entrance = false;
    EnumSet<Improvement> built{};
    bool operator==(const Sighting&) const = default;
};

struct SheetLine;

/// A player's orders for this turn, while they wait for their phases.
struct OrderSheet {
    static constexpr std::size_t mostLines = 300;

    /// The sheet as it came, which no step changes.
    struct Received {
        /// In the words of sheet_line.hpp, and as those are read.
        std::vector<std::string> lines;
        std::vector<std::shared_ptr<const SheetLine>> parsed;
        /// What the player wrote that was not understood.
        std::vector<std::string> unread;
    };

    std::shared_ptr<const Received> received;
    /// Lines for the phase in which it came wait until that closes, so that it can be replaced.
    std::optional<Phase> waitsIn{};
    /// The lines that have been carried out or skipped.
    std::bitset<mostLines> done{};

    [[nodiscard]] std::vector<std::string> linesLeft() const;
};

struct Player {
    std::string name;
    int treasury = 0;
    /// The scenario's sample army has been replaced by the player's own.
    bool mustered = false;
    /// Points that lie in hexes which are cut off from the treasury.
    std::map<HexId, int> pockets{};
    /// A temple's gifts that have not been taken up.
    int freeBearers = 0;
    /// Those from temples who have outlived their warbands.
    EnumMap<Bearer, int, bearers.size()> spareBearers{};
    /// Magic items that nobody carries.
    std::vector<std::string> items{};
    /// Only a campaign with the option `strict` keeps these.
    std::map<HexId, Sighting> sightings{};
    std::optional<OrderSheet> sheet{};
    /// It has entered the campaign, and can choose its army until armies next move.
    bool isNew = false;
};

/// They are counterspies while their owner holds the hex, and otherwise spies.
struct Agents {
    PlayerId owner{};
    HexId hex{};
    int count = 0;
    /// These two are for the present turn.
    bool hadMission = false;
    std::optional<Insight> insight{};
};

struct UnitId {
    PlayerId player{};
    std::string name;
    bool operator==(const UnitId&) const = default;
};

/// Two players' armies in one hex, from the first choice to the last retreat.
struct Meeting {
    enum class Stage : std::uint8_t {
        Lot,
        Dice,
        Attacker,
        Defender,
        Siege,
        Table,
        Desertion,
        Retreat
    };
    enum class Kind : std::uint8_t { Main, Raid, Ambush, Assault };

    HexId hex{};
    PlayerId attacker{};
    PlayerId defender{};
    bool bothEntered = false;
    Stage stage{};
    Kind kind{};
    /// The raider, the ambusher, or the side that faces the walls.
    std::optional<PlayerId> aggressor{};
    std::optional<Improvement> target{};
    /// The side that has to leave the hex.
    std::optional<PlayerId> leaving{};
    /// Warbands that routed on a 20.
    std::vector<UnitId> routed{};

    [[nodiscard]] PlayerId foeOf(PlayerId player) const {
        return player == attacker ? defender : attacker;
    }
    [[nodiscard]] Audience parties() const { return {attacker, defender}; }
};
inline constexpr std::array<const char*, 8> stageWords{"lot",   "dice",  "attacker",  "defender",
                                                       "siege", "table", "desertion", "retreat"};
inline constexpr std::array<const char*, 4> battleWords{"main battle", "raid", "ambush", "assault"};

/// A spy's mission or an exploration, while it waits for a roll or a choice.
struct Errand {
    enum class Stage : std::uint8_t { SpyRoll, Critical, Pairs, Keep, ItemRoll };

    Stage stage{};
    PlayerId player{};
    HexId hex{};
    /// The total of each pair of dice.
    std::vector<int> totals{};
};
inline constexpr std::array<const char*, 5> errandWords{"spy-roll", "critical", "pairs", "keep",
                                                        "item-roll"};

struct Siege {
    PlayerId besieger{};
    HexId hex{};
    /// The last in which the besieger chose to contest the hex.
    int turn = 0;
};

/// One value of the scenario's tables, from some turn on.
struct TableChange {
    int fromTurn = 0;
    /// The change as it is written in an order: "temple cost 300".
    std::string text;
};

struct State {
    std::shared_ptr<const Scenario> scenario;
    EnumSet<Option> options;
    int turn = 1;
    Phase phase = Phase::Mustering;
    /// The hexes of both levels.
    Shared<std::vector<Hex>> hexes{};
    std::vector<Shared<Player>> players{};
    /// In the order of their ids.
    std::vector<Army> armies{};
    std::vector<Agents> agents{};
    std::vector<Meeting> meetings{};

    std::vector<Siege> sieges{};
    std::optional<Errand> errand{};
    /// Set on a copy that holds only what this reader may know.
    std::optional<PlayerId> reader{};
    /// Set by a change of holder, siege or entrance. It spares other steps the search for pockets
    /// that have been joined up.
    bool supplyMayHaveChanged = true;
    /// The scenario has those whose turn has come.
    Shared<std::vector<TableChange>> tableChanges{};
    /// For this turn's orders.
    std::optional<Due> deadline{};
    /// Phases close by themselves, until one needs the referee.
    bool isRunning = false;

    [[nodiscard]] const Grid& grid() const { return scenario->world.grid; }
    [[nodiscard]] bool uses(Option option) const { return options.contains(option); }
    [[nodiscard]] int operator[](Number number) const { return (*scenario)[number]; }
    [[nodiscard]] bool shows(PlayerId player) const { return reader.value_or(player) == player; }

    [[nodiscard]] const Hex& operator[](HexId hex) const { return (*hexes)[indexOf(hex)]; }
    Hex& edit(HexId hex) { return hexes.edit()[indexOf(hex)]; }
    [[nodiscard]] const Player& operator[](PlayerId player) const {
        return *players[indexOf(player)];
    }
    Player& edit(PlayerId player) { return players[indexOf(player)].edit(); }

    /// These refuse what does not exist.
    [[nodiscard]] const Army& operator[](ArmyId id) const;
    Army& operator[](ArmyId id);
    [[nodiscard]] const Army& armyOf(const UnitId& id) const;
    [[nodiscard]] const Unit& operator[](const UnitId& id) const;
    Unit& edit(const UnitId& id);

    [[nodiscard]] std::string name(HexId hex) const { return grid().name(hex); }
    [[nodiscard]] const std::string& name(PlayerId player) const {
        return (*scenario)[player].name;
    }
    /// "Elves 2".
    [[nodiscard]] std::string name(ArmyId id) const;
    /// "the Elves", to be capitalised where it opens a sentence.
    [[nodiscard]] std::string the(PlayerId player) const { return "the " + name(player); }

    /// The labyrinth counts only where its option is on.
    [[nodiscard]] Hexes allHexes() const { return grid().all(uses(Option::Labyrinth)); }
    [[nodiscard]] Hexes hexesOf(PlayerId player) const;
    [[nodiscard]] std::vector<ArmyId> armiesOf(PlayerId player,
                                               std::optional<HexId> hex = std::nullopt) const;
    /// In the order of the seats.
    [[nodiscard]] std::vector<PlayerId> playersIn(HexId hex) const;
    [[nodiscard]] bool hasEnemyIn(HexId hex, PlayerId player) const;
    [[nodiscard]] Roster unitsOf(PlayerId player, std::optional<HexId> hex = std::nullopt) const;
    [[nodiscard]] int points(const Army& army) const { return pointsOf(*scenario, *army.units); }
    [[nodiscard]] int points(PlayerId player, std::optional<HexId> hex = std::nullopt) const;
    /// A player is out who has neither a hex nor an army.
    [[nodiscard]] bool isOut(PlayerId player) const;
    /// Who sees what happens in a hex: all who know it or, under the strict rules and unless it is
    /// public, those who are in it.
    [[nodiscard]] Audience watchersOf(HexId hex) const;
    /// Null where there are none.
    [[nodiscard]] const Agents* agentsOf(PlayerId player, HexId hex) const;
    [[nodiscard]] const Meeting* meetingIn(HexId hex) const;

    /// Under the player's lowest free number. Throws Refusal.
    Army& addArmy(PlayerId player, HexId hex, Roster units);
    void removeUnit(const UnitId& id);
    /// Makes the hex known to everybody.
    void handOver(HexId hex, std::optional<PlayerId> holder);
};

/// Refuses a hex of a labyrinth that is not in play.
void checkInPlay(const State& state, HexId hex);

} // namespace thorns::chronopia
