#include "rules/field_of_glory/record/lobby.hpp"

#include "core/post/links.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"

namespace thorns::field_of_glory {

std::string usualSetting(const Board& board, Setting setting, const std::string& usualMessage) {
    const Lobby& lobby = board.scenario().lobby;
    switch (setting) {
    case Setting::Module:
        return lobby.module;
    case Setting::MapSize:
        return lobby.mapSize;
    case Setting::ForceSize:
        return lobby.forceSize;
    case Setting::ScenarioType:
        return "Open Battle";
    case Setting::TurnLimit:
        return "the game's default";
    case Setting::Reporter:
        return "the victor, or the defender after a draw";
    case Setting::Message:
        return usualMessage;
    default:
        return {};
    }
}

std::string settingOf(const Overview& overview, Setting setting) {
    const std::string& own = overview.arranged[setting];
    return own.empty() ? usualSetting(overview.board, setting, overview.usualMessage) : own;
}

std::string labelOf(Setting setting) {
    return setting == Setting::Reporter ? "Result reported by" : capitalised(settingWord(setting));
}

void LobbyList::add(const std::string& name, const Line& value) {
    list_.items.emplace_back(bold(name + ":") + " " + value);
}

void LobbyList::addSettings(std::initializer_list<Setting> settings) {
    for (const Setting setting : settings) {
        const std::string& own = arranged_[setting];
        if (const Line value =
                own.empty() ? typed(usualSetting(board_, setting, usualMessage_)) : withLinks(own);
            !value.empty()) {
            add(labelOf(setting), value);
        }
    }
}

void LobbyList::addField(const Battlefield& field) {
    add("Map type", fieldText(field));
    if (!field.proof.empty()) {
        add("Dice", proofText(field));
    }
}

void LobbyList::addPassword(const std::string& password, const Viewer& viewer) {
    const Line told =
        viewer.role == Viewer::Role::Public ? "the organiser sends it in private" : typed(password);
    add(labelOf(Setting::Password), password.empty() ? "agree on one in private" : told);
}

Line deadlineReminder(const Due& due, Wait wait, const Calendar& calendar) {
    return bold(deadlineLabel(wait) + ": " + dueText(due) + ".") +
           (calendar.hasPassed(due) ? " It has passed." : "") +
           " If you need more time, please tell the organiser.";
}

} // namespace thorns::field_of_glory
