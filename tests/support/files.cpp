#include "support/files.hpp"

#include "storage/text_file.hpp"

namespace thorns::test {

QString projectFile(const std::string& path) {
    return QString::fromStdString(THORNS_SOURCE_DIR "/" + path);
}

std::string contentsOf(const QString& path) {
    return storage::readBytes(path).toStdString();
}

Folder::Folder() {
    QDir().mkpath(path(""));
}

QString Folder::path(const std::string& name) const {
    return root_.filePath(QString::fromStdString("Štěpán 李/" + name));
}

QString Folder::write(const std::string& name, const std::string& bytes) {
    storage::writeAtomically(path(name), QByteArray::fromStdString(bytes));
    return path(name);
}

} // namespace thorns::test
