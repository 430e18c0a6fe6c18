#pragma once

#include "rules/chronopia/model/state.hpp"

#include <variant>

// docs/chronopia-orders.md has the text of each.
namespace thorns::chronopia {

/// Done closes a phase, and End the campaign. Run closes phases until one needs the referee.
enum class Closing : std::uint8_t { Done, End, Run };

struct OptionOrder {
    Option option{};
    bool on = false;
};
struct MusterOrder {
    PlayerId player{};
    Roster units;
};

struct SpyOrder {
    PlayerId player{};
    HexId hex{};
};
struct ChooseOrder {
    Insight insight{};
};
struct RollOrder {
    /// That of a meeting, or nothing for the errand under way.
    std::optional<HexId> hex{};
    /// Empty, to roll here.
    std::vector<int> faces{};
};

struct SplitOrder {
    ArmyId army;
    std::vector<std::string> units;
};
struct MoveOrder {
    ArmyId army;
    HexId to{};
};
struct JoinOrder {
    ArmyId army;
    ArmyId with;
};

struct MeetingOrder {
    enum class Verb : std::uint8_t { Fight, Withdraw, Shelter, Assault, Contest };
    Verb verb{};
    HexId hex{};
};
inline constexpr std::array<const char*, 5> meetingVerbs{"fight", "withdraw", "shelter", "assault",
                                                         "contest"};

/// What is done to one improvement.
struct ImprovementOrder {
    enum class Verb : std::uint8_t { Build, Raid, Destroy };
    Verb verb{};
    Improvement improvement{};
    HexId hex{};
};
inline constexpr std::array<const char*, 3> improvementVerbs{"build", "raid", "destroy"};

struct RetreatOrder {
    HexId hex{};
    HexId to{};
};

struct Loss {
    UnitId unit;
    int models = 0;
    EnumSet<Bearer> bearers{};
    /// Unless this says otherwise, one from a temple shares the warband's fate.
    std::optional<bool> templeSurvives{};
    bool routedOnTwenty = false;
};
struct ResultOrder {
    struct Outcome {
        enum class Kind : std::uint8_t { Wins, BreaksOff, Draw, Through };
        Kind kind{};
        /// Who wins, or breaks off.
        PlayerId player{};
        /// The points of the raiders that got through.
        int points = 0;
    };
    HexId hex{};
    Outcome outcome;
    std::vector<Loss> losses{};
};

struct ClaimOrder {
    Hexes hexes;
};
struct ExploreOrder {
    HexId hex{};
};
struct KeepOrder {
    int total = 0;
};

struct RecruitOrder {
    /// A hex gets a new army.
    std::variant<ArmyId, HexId> where;
    Roster units;
};
struct ReplaceOrder {
    UnitId unit;
    int models = 0;
    EnumSet<Bearer> bearers{};
};
struct TempleOrder {
    UnitId unit;
    Bearer bearer{};
};
struct TrainOrder {
    UnitId unit;
    std::vector<StatGain> gains{};
    /// Instead of the gains.
    std::string ability{};
};
struct StudyOrder {
    UnitId unit;
    Spell spell;
};
struct GiveOrder {
    UnitId unit;
    std::string item;
};
struct HireOrder {
    PlayerId player{};
    HexId hex{};
};

struct PlayerOrder {
    PlayerId player{};
    std::string name;
};
struct NoteOrder {
    std::string text;
};
struct SheetOrder {
    PlayerId player{};
    /// In the words of sheet_line.hpp. Nothing withdraws the sheet.
    std::optional<std::vector<std::string>> lines;
    /// What was not understood, for the player's receipt.
    std::vector<std::string> unread{};
};
struct TableOrder {
    /// Nothing means from now on.
    std::optional<int> fromTurn;
    std::string change;
};
struct EnterOrder {
    /// Its place in Scenario::peoples.
    std::size_t people = 0;
    /// Nothing leaves it to the program.
    std::optional<HexId> home;
};
struct LeaveOrder {
    PlayerId player{};
};
struct DeadlineOrder {
    std::optional<Due> due;
};
struct RulingOrder {
    struct Points {
        PlayerId player{};
        int change = 0;
    };
    struct Holder {
        HexId hex{};
        std::optional<PlayerId> player;
    };
    struct Ground {
        HexId hex{};
        Terrain terrain{};
    };
    struct Works {
        bool added = false;
        Improvement improvement{};
        HexId hex{};
    };
    struct Place {
        ArmyId army;
        HexId hex{};
    };
    /// No units remove the army.
    struct Units {
        ArmyId army;
        Roster units;
    };
    struct NewArmy {
        PlayerId player{};
        HexId hex{};
        Roster units;
    };
    struct Spies {
        PlayerId player{};
        HexId hex{};
        int count = 0;
    };
    struct Item {
        bool added = false;
        PlayerId player{};
        std::string name;
    };
    /// What exploring decides of a hex.
    struct Exploration {
        enum class Fact : std::uint8_t { Explored, Entrance, Bonus };
        Fact fact{};
        HexId hex{};
        /// 0 or 1, but for a bonus.
        int value = 0;
    };
    using Change = std::variant<Points, Holder, Ground, Works, Place, Units, NewArmy, Spies, Item,
                                Exploration>;

    Change change;
    std::string reason;
};

inline constexpr std::array<const char*, 3> factWords{"explored", "entrance", "bonus"};

using Order =
    std::variant<Closing, OptionOrder, MusterOrder, SpyOrder, ChooseOrder, RollOrder, SplitOrder,
                 MoveOrder, JoinOrder, MeetingOrder, ImprovementOrder, RetreatOrder, ResultOrder,
                 ClaimOrder, ExploreOrder, KeepOrder, RecruitOrder, ReplaceOrder, TempleOrder,
                 TrainOrder, StudyOrder, GiveOrder, HireOrder, PlayerOrder, NoteOrder, RulingOrder,
                 SheetOrder, TableOrder, EnterOrder, LeaveOrder, DeadlineOrder>;
using Orders = std::vector<Order>;

/// Throws Refusal.
[[nodiscard]] Order parseOrder(const Scenario& scenario, std::string_view text);
[[nodiscard]] std::string formatOrder(const Scenario& scenario, const Order& order);
/// What Undo calls it: "the move of Elves 2".
[[nodiscard]] std::string stepName(const State& state, const Order& order);

} // namespace thorns::chronopia
