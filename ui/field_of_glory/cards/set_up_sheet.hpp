#pragma once

#include "rules/field_of_glory/model/map_type.hpp"
#include "rules/field_of_glory/model/overview.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

class QGridLayout;

namespace thorns::field_of_glory {

/// The settings with which a battle's game is created, each beside its name.
class SetUpSheet : public Column {
    Q_DECLARE_TR_FUNCTIONS(FieldOfGlory)

public:
    SetUpSheet();

    /// Returns the column that holds the value, for more lines to go under it.
    Column* addSetting(const QString& name, const QString& value);
    /// The post has them all. Here are those that the scenario fixes, and any that the organiser
    /// has set.
    void addLobby(const Overview& overview, const std::string& password);
    Column* addField(const Battlefield& field);

    /// A list of who could fight for a side, unless there is nobody to choose from.
    static void addFighters(Column& army, const QString& side,
                            const std::vector<std::string>& names, const std::string& present,
                            const std::function<void(const std::string&)>& field);

private:
    QGridLayout* settings_;
};

/// As plain text, since a forum's format would put invisible characters into a password.
void copyInPrivate(const Workbench& workbench, const Post& post, const QString& notice);

} // namespace thorns::field_of_glory
