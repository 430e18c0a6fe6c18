#pragma once

#include "rules/field_of_glory/model/duel.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/controls.hpp"

// The forms in which an organiser overrules the game, or adds to its log.
namespace thorns::field_of_glory {

struct RulingRequest {
    Duel duel;
    StrongholdId target{};
    /// Stands above the fields, unless it is empty.
    QString remark;
    /// What the fields start with.
    std::optional<Score> typed;
    QString reason;
    /// Adds what a decision would mean, under its headline.
    std::function<void(Column&, const Decision&)> explain;
    std::function<std::string(const Decision&)> orderFor;
};
void askToRuleOn(const Workbench& workbench, const RulingRequest& request);

void askForGift(const Workbench& workbench, const QString& remark);

enum class Attachment : std::uint8_t { Note, Link };
struct LoggedAttack {
    BattleKey key;
    /// "1163, battle 2".
    QString name;
    Attack attack;
};
/// It offers the battle that is `shown` first, or else the latest.
void askToAttach(const Workbench& workbench, Attachment kind,
                 const std::vector<LoggedAttack>& battles, std::optional<BattleKey> shown);

} // namespace thorns::field_of_glory
