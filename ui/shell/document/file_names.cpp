#include "shell/document/file_names.hpp"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace thorns {

QString fileNameFor(const QString& title) {
    static const QRegularExpression forbidden(
        QStringLiteral(R"([<>:"/\\|?*\p{Cc}]|^[. ]+|[. ]+$)"));
    static const QRegularExpression device(
        QStringLiteral(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression beyondLimit(QStringLiteral("(?<=^.{50}).+"));
    const QString name =
        QString(title).remove(beyondLimit).replace(forbidden, QStringLiteral(" ")).simplified();
    return name.isEmpty() || name.contains(device) ? (QStringLiteral("Campaign ") + name).trimmed()
                                                   : name;
}

QString unusedCampaignPath(const QString& folder, const QString& title) {
    for (int number = 1;; ++number) {
        const QString copy = number == 1 ? QString() : QStringLiteral(" %1").arg(number);
        QString path = QDir(folder).filePath(fileNameFor(title) + copy + QStringLiteral(".thorns"));
        // The backups of a deleted campaign keep its name taken, and so does the older ending.
        if (!QFileInfo::exists(path) && !QFileInfo::exists(path + QStringLiteral(".backups")) &&
            !QFileInfo::exists(path + QStringLiteral(".json"))) {
            return path;
        }
    }
}

QString folderLike(const QString& folder) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QDir(folder).exists() ? folder
                                 : (QDir(documents).exists() ? documents : QDir::homePath());
}

} // namespace thorns
