#include "storage/reading.hpp"

#include "core/limits.hpp"
#include "storage/decoding.hpp"
#include "storage/paths.hpp"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace thorns::storage {
namespace {

constexpr qint64 largestFile = limits::fileBytes;
constexpr qint64 chunkSize = qint64{64} * 1024;

} // namespace

std::string readText(const QString& path) {
    const QByteArray bytes = readBytes(path);
    return inFile(path, [&] { return decodeText(bytes); });
}

QByteArray readBytes(const QString& path) {
    return retryWhileBusy([&] { return readWithoutWaiting(path); });
}

QByteArray readWithoutWaiting(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists() || info.isDir()) {
        throw Refusal(shownPath(path) + (info.isDir() ? ": this is a folder, not a file."
                                                      : ": there is no such file."));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileBusy(info.isReadable()
                           ? busyMessage(file, "cannot be opened")
                           : shownPath(path) + ": cannot be opened (" + causeOf(file) + ").");
    }
    // A pipe or a device has no size to ask for.
    QByteArray bytes;
    for (QByteArray chunk; file.size() <= largestFile && bytes.size() <= largestFile;
         bytes += chunk) {
        chunk = file.read(std::max(chunkSize, file.size() - bytes.size()));
        if (file.error() != QFile::NoError) {
            throw FileBusy(busyMessage(file, "cannot be read"));
        }
        if (chunk.isEmpty()) {
            return bytes;
        }
    }
    throw Refusal(shownPath(path) + ": " + tooLarge() + ".");
}

QByteArray readBytes(std::istream& stream) {
    QByteArray bytes;
    QByteArray chunk(chunkSize, '\0');
    while (stream.read(chunk.data(), chunkSize).gcount() > 0) {
        bytes.append(chunk.constData(), stream.gcount());
        if (bytes.size() > largestFile) {
            throw Refusal("The input is " + tooLarge() + ".");
        }
    }
    return bytes;
}

} // namespace thorns::storage
