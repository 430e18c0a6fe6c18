#pragma once

#include "rules/proxy/model/scenario.hpp"

namespace thorns::proxy {

/// Fallen lasts from a leader's loss until the roll at the end of that battle.
enum class Fate : std::uint8_t { Waiting, InPlay, Fallen, Routed, Captive, Dead };
inline constexpr std::array<const char*, 6> fateWords{"waiting", "in-play", "fallen",
                                                      "routed",  "captive", "dead"};

struct Leader {
    Fate fate = Fate::Waiting;
    /// Nothing until a non-aligned leader is picked.
    std::optional<Side> side{};
    /// Counts only in play, or fallen.
    AreaId at{};
    Troops troops{};
    bool disgraced = false;
    bool operator==(const Leader&) const = default;
};

struct Area {
    std::optional<Side> control{};
    /// An area has one only while both sides have leaders in it.
    std::optional<Side> aggressor{};
    Troops unassigned{};
    /// The mercenaries among those whom a naval battle has left. Control ignores them.
    int leaderless = 0;
    bool operator==(const Area&) const = default;
};

struct Independent {
    int strength = 0;
    std::optional<Side> attacker{};
    /// While they have an attacker: of two forces in an area, the lower is fought first.
    int declared = 0;
    bool operator==(const Independent&) const = default;
};

/// One of the fights in an area: first against independents, then at sea, then on land.
struct Battle {
    enum class Kind : std::uint8_t { Independents, Naval, Field, Siege };
    enum class Stage : std::uint8_t {
        Command,
        Embark,
        SiegeOrField,
        Round,
        Losses,
        PressOn,
        StandOrRun,
        Pursuit,
        Retreat,
        Fates,
    };

    AreaId area{};
    Kind kind{};
    Side aggressor{};
    /// These stand in for the aggressor's enemy.
    std::optional<IndependentId> independents{};
    Stage stage = Stage::Command;
    PerSide<std::optional<LeaderId>> commander{};
    /// In a naval battle, all that fights beside the fleets.
    PerSide<Pieces> aboard{};
    int rounds = 0;
    int roundsWithoutHit = 0;
    /// The hits that are still to be taken.
    PerSide<int> hits{};
    /// Running away, as against an orderly withdrawal.
    bool running = false;
    std::optional<Side> leaving{};
    /// At sea, before the first round: the side's one place aboard went to its commander unasked.
    PerSide<bool> crewIsOpen{};
    /// Against independents: the side has chosen to press on, and only its die is awaited.
    bool pressesOn = false;
    bool operator==(const Battle&) const = default;
};
inline constexpr std::array<const char*, 4> battleWords{"independents", "naval", "field", "siege"};
inline constexpr std::array<const char*, 10> stageWords{
    "command",  "embark",       "siege-or-field", "round",   "losses",
    "press-on", "stand-or-run", "pursuit",        "retreat", "fates"};

/// In the order of play. Disbanding, Scoring and TurnEnd never wait for a player.
enum class Phase : std::uint8_t {
    Opening,
    OpeningPick,
    Initiative,
    Impulses,
    Battles,
    Control,
    Raising,
    Deploying,
    Exchanging,
    Ransoming,
    Deaths,
    Picking,
    Placing,
    Crowning,
    Gathering,
    Disbanding,
    Scoring,
    TurnEnd,
    Over,
};
inline constexpr std::array<const char*, 19> phaseWords{
    "set-up",     "set-up-pick", "initiative", "impulse",  "battle", "control", "raise",
    "deploy",     "exchange",    "ransom",     "death",    "pick",   "place",   "crown",
    "unassigned", "disband",     "score",      "turn-end", "over"};

struct ScoreItem {
    Side side{};
    std::string cause;
    int points = 0;
    bool operator==(const ScoreItem&) const = default;
};

/// The steps that a side can leave to the program's suggestion.
enum class Chore : std::uint8_t {
    Battles,
    Embark,
    Losses,
    Retreat,
    Raise,
    Deploy,
    Exchange,
    Place
};
inline constexpr std::array<const char*, 8> choreWords{"battles", "embark", "losses",   "retreat",
                                                       "raise",   "deploy", "exchange", "place"};

/// What a side has answered in advance.
struct StandingOrders {
    /// In order of preference. After them, the best by ratings.
    std::optional<Leaders> commanders{};
    /// True chooses a siege, and false the field.
    std::optional<bool> siege{};
    /// With this many SP or fewer, the side runs if it can.
    std::optional<int> standUntil{};
    /// With this many SP or fewer, the side breaks off an attack on independents.
    std::optional<int> pressOnUntil{};
    EnumSet<Chore> asSuggested{};
    /// Instead of raising as suggested.
    bool raisesTroopsOnly = false;
    bool noRansom = false;
    bool operator==(const StandingOrders&) const = default;
};

struct State {
    std::shared_ptr<const Scenario> scenario;
    PerSide<std::string> players{};
    int turn = 1;
    Phase phase = Phase::Opening;
    Side initiative = Side::English;
    /// Whose choice is awaited, if anybody's.
    Side actor = Side::English;
    /// The impulses that are still to be played in this turn.
    PerSide<int> impulses{};
    /// The impulses that the turn began with.
    PerSide<int> impulsesInAll{};
    std::optional<Battle> battle{};
    std::vector<Area> areas{};
    std::vector<Leader> leaders{};
    std::vector<Independent> independents{};
    PerSide<std::optional<LeaderId>> king{};
    bool templarsHaveCome = false;
    /// The track shows their difference.
    PerSide<int> points{};
    /// Won in this turn's battles, and added when it ends.
    std::vector<ScoreItem> earned{};
    PerSide<StandingOrders> standing{};
    /// The program rolls no dice.
    bool outsideDiceOnly = false;
    bool operator==(const State&) const = default;

    Area& operator[](AreaId id) { return areas[indexOf(id)]; }
    Leader& operator[](LeaderId id) { return leaders[indexOf(id)]; }
    Independent& operator[](IndependentId id) { return independents[indexOf(id)]; }
    const Area& operator[](AreaId id) const { return areas[indexOf(id)]; }
    const Leader& operator[](LeaderId id) const { return leaders[indexOf(id)]; }
    const Independent& operator[](IndependentId id) const { return independents[indexOf(id)]; }

    template <class Id>
    [[nodiscard]] const auto& info(Id id) const {
        return (*scenario)[id];
    }
    template <class Id>
    [[nodiscard]] const std::string& name(Id id) const {
        return info(id).name;
    }
    template <class Id>
    [[nodiscard]] std::vector<std::string> names(const std::vector<Id>& ids) const {
        std::vector<std::string> all;
        for (const Id id : ids) {
            all.push_back(name(id));
        }
        return all;
    }

    /// The highest rank first.
    [[nodiscard]] Leaders leadersOf(Side side, Fate fate = Fate::InPlay) const;
    /// The English, and then the French.
    [[nodiscard]] Leaders leadersOfBoth(Fate fate) const;
    /// Those in play, the highest rank first.
    [[nodiscard]] Leaders leadersIn(AreaId area, Side side) const;
    [[nodiscard]] Areas areasOf(Side side) const;
    [[nodiscard]] bool isContested(AreaId area) const;
    [[nodiscard]] bool isKing(LeaderId leader) const;
    [[nodiscard]] bool isKingInCapital(Side side) const;
    [[nodiscard]] bool isAt(Battle::Stage stage) const { return battle && battle->stage == stage; }

    /// Begins a phase. The side without the initiative acts first.
    void enter(Phase next);
    /// Hands the phase to the side with the initiative or, after that one, begins the next.
    void finishPart();
};

/// What one step adds to the record.
struct Log {
    std::vector<std::string> lines{};
    /// Sums up its chapter of the history, unless a later step of that has one too.
    std::string headline{};

    void add(std::string line) { lines.push_back(std::move(line)); }
    void addHeadline(const std::string& line) { add(headline = line); }
};

/// Dice that one party has to roll.
struct Throw {
    std::string who;
    int dice = 1;
    /// What they need, with the modifiers.
    std::string needs;
};

/// Hands out rolled or typed faces in order.
class Faces {
public:
    explicit Faces(std::vector<int> faces) : faces_(std::move(faces)) {}
    int next() { return faces_.at(used_++); }

private:
    std::vector<int> faces_;
    std::size_t used_ = 0;
};

} // namespace thorns::proxy
