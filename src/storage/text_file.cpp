#include "storage/text_file.hpp"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>

namespace thorns::storage {
namespace {

constexpr qint64 largestFile = qint64{64} * 1024 * 1024;

/// Qt decodes only Latin-1 on every platform. Windows-1252 differs from it in 0x80 to 0x9F.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr std::u16string_view upper = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    constexpr char16_t first = 0x80;
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= first && character.unicode() < first + upper.size()) {
            character = upper[std::size_t{character.unicode()} - first];
        }
    }
    return text;
}

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

QString toUnicode(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (!decoder.hasError()) {
        return text;
    }
    // Sound UTF-8 beside broken bytes means damage, not an older encoding.
    const bool someUnicode = std::any_of(text.cbegin(), text.cend(), [](QChar character) {
        return character.unicode() > 0x7F && character != QChar::ReplacementCharacter;
    });
    if (encoding == QStringConverter::Utf8 && !someUnicode) {
        return fromWindows1252(bytes);
    }
    const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
    throw Refusal("line " + std::to_string(line) + ": these bytes are not text.");
}

} // namespace

std::string decodeText(const QByteArray& bytes) {
    QString text = toUnicode(bytes);
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    text.replace(QChar::Nbsp, u' ').replace(QChar(0x202F), u' ');
    return text.normalized(QString::NormalizationForm_C).toStdString();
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
    const QFileInfo info(path);
    if (!info.exists() || info.isDir()) {
        throw Refusal(shownPath(path) + (info.isDir() ? ": this is a folder, not a file."
                                                      : ": there is no such file."));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Refusal(shownPath(path) + ": cannot be opened (" + file.errorString().toStdString() +
                      ").");
    }
    if (file.size() > largestFile) {
        throw Refusal(shownPath(path) + ": larger than the 64 MiB that this program reads.");
    }
    return file.readAll();
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        const bool noFolder = !QFileInfo(path).dir().exists();
        throw Refusal(shownPath(path) + ": cannot be saved (" +
                      (noFolder ? "its folder does not exist" : file.errorString().toStdString()) +
                      ").");
    }
}

} // namespace thorns::storage
