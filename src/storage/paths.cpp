#include "storage/paths.hpp"

#include "core/limits.hpp"
#include "core/text/wording.hpp"

#include <QDir>
#include <QFileInfo>

namespace thorns::storage {

QString realPath(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

std::string shownPath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

std::string causeOf(const QFileDevice& file) {
    if (!QFileInfo(file.fileName()).dir().exists()) {
        return "its folder does not exist";
    }
    const QString cause = file.errorString();
    return (cause.endsWith(u'.') ? cause.chopped(1) : cause).toStdString();
}

std::string busyMessage(const QFileDevice& file, const std::string& failure) {
    return shownPath(file.fileName()) + ": the file is busy, and " + failure + " (" +
           causeOf(file) +
           "). Another program, such as OneDrive or a virus scanner, may be holding it.";
}

std::string tooLarge() {
    return "larger than the " + grouped(limits::fileBytes / limits::mebibyte) +
           " MiB that this program reads";
}

} // namespace thorns::storage
