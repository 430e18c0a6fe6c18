#include "field_of_glory/cards/set_up_sheet.hpp"

#include "core/post/formats.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/field_of_glory/record/lobby.hpp"
#include "shell/qt_text.hpp"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

namespace thorns::field_of_glory {

SetUpSheet::SetUpSheet() : Column(Look::Inset), settings_(add(new QGridLayout)) {
    box().setContentsMargins(8, 7, 4, 8);
    settings_->setColumnStretch(1, 1);
    settings_->setHorizontalSpacing(8);
    settings_->setVerticalSpacing(5);
}

Column* SetUpSheet::addSetting(const QString& name, const QString& value) {
    const int line = settings_->count() / 2;
    auto* values = new Column;
    values->box().setSpacing(1);
    values->add(selectableLabel(value));
    settings_->addWidget(shortLabel(name, Look::Strong), line, 0, Qt::AlignTop);
    settings_->addWidget(values, line, 1);
    return values;
}

void SetUpSheet::addLobby(const Overview& overview, const std::string& password) {
    for (const Setting setting : {Setting::Module, Setting::MapSize, Setting::ForceSize,
                                  Setting::ScenarioType, Setting::TurnLimit}) {
        if (const std::string value = setting <= Setting::ForceSize ? settingOf(overview, setting)
                                                                    : overview.arranged[setting];
            !value.empty()) {
            addSetting(qt(labelOf(setting)), qt(value));
        }
    }
    if (!password.empty()) {
        addSetting(qt(labelOf(Setting::Password)), qt(password));
    }
}

Column* SetUpSheet::addField(const Battlefield& field) {
    Column* mapType = addSetting(tr("Map type"), qt(mapTypeName(field)));
    mapType->add(label(qt(mapTypeSource(field)), Look::Small));
    return mapType;
}

void SetUpSheet::addFighters(Column& army, const QString& side,
                             const std::vector<std::string>& names, const std::string& present,
                             const std::function<void(const std::string&)>& field) {
    if (names.empty()) {
        return;
    }
    QComboBox* fighter = army.add(dropDown(tr("Who fights for %1").arg(side)));
    for (const std::string& name : names) {
        fighter->addItem(qt(name));
    }
    fighter->setCurrentText(qt(present));
    connect(fighter, &QComboBox::activated, &army, [names, present, field](int index) {
        if (const std::string& name = names[static_cast<std::size_t>(index)]; name != present) {
            field(name);
        }
    });
}

void copyInPrivate(const Workbench& workbench, const Post& post, const QString& notice) {
    QGuiApplication::clipboard()->setText(qt(textWriter().write(post)));
    workbench.map.say(notice);
}

} // namespace thorns::field_of_glory
