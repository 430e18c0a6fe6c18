#include "shell/document/rescue_copy.hpp"

#include "core/refusal.hpp"
#include "storage/campaign_file.hpp"
#include "storage/writing.hpp"

#include <QDir>
#include <QUuid>

namespace thorns {

void RescueCopy::follow(const Document* document) {
    if (document == nullptr || !document->file() || !document->isOnlyInMemory()) {
        if (!path_.isEmpty()) {
            QFile::remove(std::exchange(path_, {}));
        }
        return;
    }
    if (path_.isEmpty()) {
        path_ = QDir(folder_).filePath(QUuid::createUuid().toString(QUuid::Id128) +
                                       QStringLiteral(".json"));
    }
    QDir().mkpath(folder_);
    try {
        storage::writeCopyOf(document->path(), path_, storage::campaignFile(document->campaign()));
    } catch (const Refusal&) {
        // The window already says that the campaign is not saved.
        return;
    }
}

QStringList RescueCopy::leftOver() const {
    const QDir folder(folder_);
    QStringList paths;
    for (const QString& name :
         folder.entryList({QStringLiteral("*.json")}, QDir::Files, QDir::Time | QDir::Reversed)) {
        paths << folder.filePath(name);
    }
    paths.removeAll(path_);
    return paths;
}

} // namespace thorns
