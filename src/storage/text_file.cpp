#include "storage/text_file.hpp"

#include "core/limits.hpp"
#include "core/text/wording.hpp"
#include "storage/access.hpp"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>

namespace thorns::storage {
namespace {

constexpr qint64 largestFile = limits::fileBytes;
constexpr qint64 chunkSize = qint64{64} * 1024;

std::string tooLarge() {
    return "larger than the " + grouped(limits::fileBytes / limits::mebibyte) +
           " MiB that this program reads";
}

void refuseDocuments(const QByteArray& bytes) {
    for (const char* signature : {"PK\x03\x04", "\xD0\xCF\x11\xE0", "{\\rtf", "%PDF-"}) {
        if (bytes.startsWith(signature)) {
            throw Refusal("this is a word processor's document, a PDF or an archive, not plain "
                          "text. Save or unpack it as plain text first.");
        }
    }
}

std::string tidied(QString text) {
    text.replace(QChar::Nbsp, u' ').replace(QChar(0x202F), u' ');
    return text.normalized(QString::NormalizationForm_C).toStdString();
}

/// QSaveFile::commit in Qt 6.4 misses a failure to write the last of its buffer.
bool writeWhole(QSaveFile& file, const QByteArray& bytes, const QString& model = {}) {
    if (!file.open(QIODevice::WriteOnly)) {
        return false;
    }
    if (!model.isEmpty()) {
        takeAccessOf(model, file);
    }
    return file.write(bytes) == bytes.size() && file.flush();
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

void writeOnce(const QString& path, const QByteArray& bytes, const QString& model) {
    if (bytes.size() > largestFile) {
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

std::string decodeText(const QByteArray& bytes) {
    refuseDocuments(bytes);
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    // A crash can leave zeros in a file, and the JSON library would take one for the end.
    const auto bad = std::find_if(text.cbegin(), text.cend(), [&](QChar it) {
        return it.isNull() || (decoder.hasError() && it == QChar::ReplacementCharacter);
    });
    if (bad != text.cend() || decoder.hasError()) {
        throw Refusal("line " + std::to_string(std::count(text.cbegin(), bad, u'\n') + 1) +
                      ": this is not UTF-8 text. Save it as UTF-8, and try again.");
    }
    return tidied(std::move(text));
}

std::string readText(const QString& path) {
    const QByteArray bytes = readBytes(path);
    return inFile(path, [&] { return decodeText(bytes); });
}

std::string composed(const std::string& text) {
    return tidied(QString::fromStdString(text));
}

QString realPath(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

std::string bundledAsset(const std::string& path) {
    QFile file(QStringLiteral(":/resources/") + QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return (path.ends_with(".ttf") ? "data:font/ttf;base64," : "data:image/jpeg;base64,") +
           file.readAll().toBase64().toStdString();
}

std::string shownPath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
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

void refuseToSave(const QString& path, const std::string& cause) {
    throw Refusal(shownPath(path) + ": cannot be saved (" + cause + ").");
}

std::string whyNotWritable(const QString& path) {
    QSaveFile trial(path);
    return writeWhole(trial, QByteArray(4096, ' ')) ? "its folder takes no new files"
                                                    : causeOf(trial);
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    retryWhileBusy([&] { writeWithoutWaiting(path, bytes); });
}

void writeWithoutWaiting(const QString& path, const QByteArray& bytes) {
    writeOnce(path, bytes, QFileInfo::exists(path) ? path : QString());
}

void writeCopyOf(const QString& original, const QString& path, const QByteArray& bytes) {
    retryWhileBusy([&] { writeOnce(path, bytes, original); });
}

} // namespace thorns::storage
