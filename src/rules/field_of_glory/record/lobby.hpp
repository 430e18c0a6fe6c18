#pragma once

#include "rules/field_of_glory/model/map_type.hpp"
#include "rules/field_of_glory/model/overview.hpp"

// What the defender needs to create a battle's game.
namespace thorns::field_of_glory {

/// What holds where the organiser has set nothing: the scenario's word, or else our own.
[[nodiscard]] std::string usualSetting(const Board& board, Setting setting,
                                       const std::string& usualMessage);
[[nodiscard]] std::string settingOf(const Overview& overview, Setting setting);
/// "Scenario type", "Result reported by".
[[nodiscard]] std::string labelOf(Setting setting);

/// The lines of a set-up in a post.
class LobbyList {
public:
    LobbyList(const Board& board, const Arrangements& arranged, std::string usualMessage)
        : board_(board), arranged_(arranged), usualMessage_(std::move(usualMessage)) {}

    void add(const std::string& name, const Line& value);
    /// One that neither the scenario nor the organiser gives is left out.
    void addSettings(std::initializer_list<Setting> settings);
    void addField(const Battlefield& field);
    /// The public is only told how it is passed on.
    void addPassword(const std::string& password, const Viewer& viewer);

    [[nodiscard]] const Post::List& items() const { return list_; }

private:
    const Board& board_;
    const Arrangements& arranged_;
    std::string usualMessage_;
    Post::List list_;
};

[[nodiscard]] Line deadlineReminder(const Due& due, Wait wait, const Calendar& calendar);

} // namespace thorns::field_of_glory
