#pragma once

#include <QByteArray>
#include <QString>

#include <string>

// Every failure is a Refusal that names the file and the cause.
namespace thorns::storage {

/// Afterwards the file is either whole, new and on the disk, or as it was.
void writeWithoutWaiting(const QString& path, const QByteArray& bytes);
/// The copy is as private, or as shared, as its original. A busy file is waited for.
void writeCopyOf(const QString& original, const QString& path, const QByteArray& bytes);
/// The same for a new file that a power cut may lose, since the disk is not waited for.
void writeSpareCopyOf(const QString& original, const QString& path, const QByteArray& bytes);

[[noreturn]] void refuseToSave(const QString& path, const std::string& cause);
/// Finds out by trying, and leaves nothing behind.
[[nodiscard]] std::string whyNotWritable(const QString& path);

} // namespace thorns::storage
