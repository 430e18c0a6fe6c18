#include "support/files.hpp"

#include "storage/reading.hpp"
#include "storage/writing.hpp"

#include <QCoreApplication>

namespace thorns::test {

QString projectFile(const std::string& path) {
    const QString named = QString::fromStdString(THORNS_SOURCE_DIR "/" + path);
    return QDir::isAbsolutePath(named)
               ? named
               : QDir::cleanPath(QDir(QCoreApplication::applicationDirPath()).filePath(named));
}

QString builtProgram(const char* program) {
    return QDir(QCoreApplication::applicationDirPath()).filePath(QString::fromUtf8(program));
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
    storage::writeWithoutWaiting(path(name), QByteArray::fromStdString(bytes));
    return path(name);
}

} // namespace thorns::test
