#include "storage/decoding.hpp"

#include "core/refusal.hpp"

#include <QString>
#include <QStringDecoder>

#include <algorithm>

namespace thorns::storage {
namespace {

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

std::string composed(const std::string& text) {
    return tidied(QString::fromStdString(text));
}

} // namespace thorns::storage
