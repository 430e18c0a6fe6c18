#pragma once

#include "rules/proxy/model/state.hpp"

#include <string_view>
#include <variant>

namespace thorns::proxy {

/// With no faces, the program rolls.
struct RollOrder {
    std::vector<int> faces{};
    /// As the first release had it: mercenaries whom this naval battle leaves leaderless still
    /// count against control.
    bool countsMercenaries = false;
    bool operator==(const RollOrder&) const = default;
};

/// The orders that name one leader.
struct LeaderOrder {
    enum class Verb : std::uint8_t { Pick, Command, Crown, Combine, Split };
    Verb verb{};
    LeaderId leader{};
    bool operator==(const LeaderOrder&) const = default;
};
inline constexpr std::array<const char*, 5> leaderVerbs{"pick", "command", "crown", "combine",
                                                        "split"};

/// The orders that name nothing.
enum class Answer : std::uint8_t {
    Pass,
    PassAll,
    Siege,
    Field,
    Stand,
    FightOn,
    Run,
    Repel,
    PressOn,
    BreakOff,
    Done,
    /// Stands for the suggested order, which is what is saved.
    AsSuggested,
};
inline constexpr std::array<const char*, 12> answerWords{
    "pass", "pass all", "siege",    "field",     "stand", "fight on",
    "run",  "repel",    "press on", "break off", "done",  "as suggested"};

struct March {
    Leaders leaders;
    AreaId to{};
    bool operator==(const March&) const = default;
};

struct MoveOrder {
    March march;
    /// All of them, or else those in `fleetsLeft`.
    bool leavingFleets = false;
    Pieces fleetsLeft{};
    bool operator==(const MoveOrder&) const = default;
};

struct RemoveControlOrder {
    AreaId area{};
    bool operator==(const RemoveControlOrder&) const = default;
};

struct AttackOrder {
    IndependentId independents{};
    bool operator==(const AttackOrder&) const = default;
};

struct FightOrder {
    AreaId area{};
    bool operator==(const FightOrder&) const = default;
};

/// Those who go aboard beside the commander, or instead.
struct EmbarkOrder {
    Pieces pieces{};
    bool withoutCommander = false;
    bool operator==(const EmbarkOrder&) const = default;
};

/// In the order that they are lost. A fleet stands for 1 SP of it.
struct LoseOrder {
    Pieces pieces{};
    bool operator==(const LoseOrder&) const = default;
};

/// Whoever is not named is captured.
struct RetreatOrder {
    std::vector<March> marches{};
    bool operator==(const RetreatOrder&) const = default;
};

/// One SP that an area raises instead of a plain troop.
struct Levy {
    enum class Arm : std::uint8_t { Knight, Longbow, Gunner, Fleet, LargerFleet };
    AreaId area{};
    Arm arm{};
    auto operator<=>(const Levy&) const = default;
};
inline constexpr std::array<Levy::Arm, 5> arms{Levy::Arm::Knight, Levy::Arm::Longbow,
                                               Levy::Arm::Gunner, Levy::Arm::Fleet,
                                               Levy::Arm::LargerFleet};
inline constexpr std::array<const char*, 5> armWords{"knight", "longbow", "gunner", "fleet",
                                                     "larger fleet"};

/// All else that the side's areas give is plain troops.
struct RaiseOrder {
    std::vector<Levy> levies{};
    bool operator==(const RaiseOrder&) const = default;
};

/// Where troops can be: under a leader, or unassigned in an area.
using Holder = std::variant<LeaderId, AreaId>;

struct Transfer {
    Unit unit;
    AreaId from{};
    Holder to;
    auto operator<=>(const Transfer&) const = default;
};

struct DeployOrder {
    std::vector<Transfer> transfers{};
    /// The side has no more to deploy.
    bool done = false;
    bool operator==(const DeployOrder&) const = default;
};

/// Prisoners of both sides.
struct ExchangeOrder {
    Leaders leaders{};
    bool operator==(const ExchangeOrder&) const = default;
};

struct RansomOrder {
    LeaderId leader{};
    Areas areas{};
    bool operator==(const RansomOrder&) const = default;
};

struct PlaceOrder {
    std::vector<March> placings{};
    bool operator==(const PlaceOrder&) const = default;
};

struct PlayerOrder {
    Side side{};
    std::string name;
    bool operator==(const PlayerOrder&) const = default;
};

struct NoteOrder {
    std::string text;
    bool operator==(const NoteOrder&) const = default;
};

struct StandingOrder {
    Side side{};
    /// The side's earlier ones end. Otherwise these are added to them.
    bool clears = false;
    StandingOrders orders{};
    bool operator==(const StandingOrder&) const = default;
};

struct OutsideDiceOrder {
    bool only = false;
    bool operator==(const OutsideDiceOrder&) const = default;
};

struct RulingOrder {
    struct Control {
        AreaId area{};
        std::optional<Side> side;
        bool operator==(const Control&) const = default;
    };
    struct LeaderFate {
        LeaderId leader{};
        Fate fate{};
        /// For one who is put in play.
        std::optional<AreaId> area;
        /// Nothing leaves the side as it is.
        std::optional<Side> side;
        bool operator==(const LeaderFate&) const = default;
    };
    struct TroopChange {
        bool adds = false;
        Troops units;
        Holder holder;
        bool operator==(const TroopChange&) const = default;
    };
    struct Strength {
        IndependentId independents{};
        int strength = 0;
        bool operator==(const Strength&) const = default;
    };
    struct Score {
        Side side{};
        int change = 0;
        bool operator==(const Score&) const = default;
    };
    using Change = std::variant<Control, LeaderFate, TroopChange, Strength, Score>;

    Change change;
    std::string reason;
    bool operator==(const RulingOrder&) const = default;
};

using Order = std::variant<RollOrder, LeaderOrder, Answer, MoveOrder, RemoveControlOrder,
                           AttackOrder, FightOrder, EmbarkOrder, LoseOrder, RetreatOrder,
                           RaiseOrder, DeployOrder, ExchangeOrder, RansomOrder, PlaceOrder,
                           PlayerOrder, NoteOrder, RulingOrder, StandingOrder, OutsideDiceOrder>;
using Orders = std::vector<Order>;

/// Checks the wording and the names, but not whether the order can be played. Throws Refusal.
[[nodiscard]] Order parseOrder(const Scenario& scenario, std::string_view text);
[[nodiscard]] std::string formatOrder(const Scenario& scenario, const Order& order);
/// The same with names, where that has ids.
[[nodiscard]] std::string orderInNames(const Scenario& scenario, const Order& order);

} // namespace thorns::proxy
