#include "storage/writing.hpp"

#include "core/limits.hpp"
#include "storage/access.hpp"
#include "storage/paths.hpp"

#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>

namespace thorns::storage {
namespace {

/// QSaveFile::commit in Qt 6.4 misses a failure to write the last of its buffer.
bool writeWhole(QFileDevice& file, const QByteArray& bytes, const QString& model = {}) {
    if (!file.open(QIODevice::WriteOnly)) {
        return false;
    }
    if (!model.isEmpty()) {
        takeAccessOf(model, file);
    }
    return file.write(bytes) == bytes.size() && file.flush();
}

void writeOnce(const QString& path, const QByteArray& bytes, const QString& model) {
    if (bytes.size() > qint64{limits::fileBytes}) {
        refuseToSave(path, "it would be " + tooLarge());
    }
    QSaveFile file(path);
    if (writeWhole(file, bytes, model) && file.commit()) {
        return;
    }
    // Windows cannot replace a file that another program has open.
    if (file.error() == QFile::RenameError) {
        throw FileBusy(busyMessage(file, "cannot be saved"));
    }
    refuseToSave(path, causeOf(file));
}

} // namespace

void refuseToSave(const QString& path, const std::string& cause) {
    throw Refusal(shownPath(path) + ": cannot be saved (" + cause + ").");
}

std::string whyNotWritable(const QString& path) {
    QSaveFile trial(path);
    return writeWhole(trial, QByteArray(4096, ' ')) ? "its folder takes no new files"
                                                    : causeOf(trial);
}

void writeWithoutWaiting(const QString& path, const QByteArray& bytes) {
    writeOnce(path, bytes, QFileInfo::exists(path) ? path : QString());
}

void writeCopyOf(const QString& original, const QString& path, const QByteArray& bytes) {
    retryWhileBusy([&] { writeOnce(path, bytes, original); });
}

void writeSpareCopyOf(const QString& original, const QString& path, const QByteArray& bytes) {
    QTemporaryFile file(path);
    if (!writeWhole(file, bytes, original) || !file.rename(path)) {
        refuseToSave(path, causeOf(file));
    }
    file.setAutoRemove(false);
}

} // namespace thorns::storage
