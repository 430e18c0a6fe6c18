#include "shell/document/scenario_file.hpp"

#include "shell/document/file_names.hpp"
#include "shell/qt_text.hpp"
#include "storage/campaign_file.hpp"
#include "storage/saving.hpp"

#include <QCoreApplication>
#include <QDir>
#include <nlohmann/json.hpp>

namespace thorns {

QString saveScenario(const Json& scenario, const Services& services, QWidget* parent) {
    const auto tr = [](const char* text) { return QCoreApplication::translate("Scenario", text); };
    const QString name =
        fileNameFor(qt(JsonReader(scenario)["name"].text())) + QStringLiteral(".scenario.json");
    QString path = services.prompts.pathToSave(
        parent, {tr("Save the scenario"),
                 QDir(folderLike(services.preferences.campaignFolder())).filePath(name),
                 tr("Scenarios (*.json)")});
    if (!path.isEmpty()) {
        storage::saveExport(path, QByteArray::fromStdString(readableJson(scenario)));
        if (!scenario.contains("draft")) {
            services.preferences.noteScenario(qt(JsonReader(scenario)["rules"].text()),
                                              {path, qt(JsonReader(scenario)["name"].text())});
        }
    }
    return path;
}

Campaign campaignOn(const Json& scenario) {
    return storage::loadFile({}, QByteArray::fromStdString(scenario.dump())).campaign;
}

} // namespace thorns
