#pragma once

#include <QByteArray>
#include <QString>

#include <istream>
#include <string>

// Every failure is a Refusal that names the file and the cause. A file that another program holds
// is waited for, and only then refused as FileBusy.
namespace thorns::storage {

[[nodiscard]] QByteArray readBytes(const QString& path);
[[nodiscard]] std::string readText(const QString& path);
[[nodiscard]] QByteArray readWithoutWaiting(const QString& path);
/// Refuses more than a file may hold, however long the source goes on.
[[nodiscard]] QByteArray readBytes(std::istream& stream);

} // namespace thorns::storage
