#include "shell/map/sheet_images.hpp"

#include "core/limits.hpp"
#include "shell/qt_text.hpp"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

#include <map>

namespace thorns {
namespace {

struct Source {
    Mark::Image sheet;
    QByteArray bytes;
    QByteArray format;
    QSize size;
    /// By how often it was halved.
    std::map<int, QImage> images;
};

Source sourceOf(const Mark::Image& sheet) {
    Source source{sheet, {}, "jpeg", {}, {}};
    const QDir bundled(QStringLiteral(":/resources/maps"));
    if (sheet.data) {
        const QByteArray uri = QByteArray::fromStdString(*sheet.data);
        source.bytes = QByteArray::fromBase64(uri.mid(uri.indexOf(',') + 1));
        source.format = uri.startsWith("data:image/png") ? "png" : "jpeg";
    } else if (const QString name = qt(sheet.name) + QStringLiteral(".jpg");
               bundled.entryList().contains(name)) {
        QFile file(bundled.filePath(name));
        source.bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    QBuffer buffer(&source.bytes);
    source.size = source.bytes.isEmpty() ? QSize() : QImageReader(&buffer, source.format).size();
    return source;
}

QImage decoded(QByteArray bytes, const QByteArray& format, QSize size) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setScaledSize(size);
    QImage image = reader.read();
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                            : QImage::Format_RGB32);
    return image;
}

} // namespace

QImage sheetImage(const Mark::Image& sheet, double width) {
    static std::optional<Source> latest;
    if (!latest || latest->sheet.name != sheet.name || latest->sheet.data != sheet.data) {
        latest = sourceOf(sheet);
    }
    QSize size = latest->size;
    if (size.isEmpty() || std::max(size.width(), size.height()) > int{limits::imageSide}) {
        return {};
    }
    int halvings = 0;
    for (; size.width() * 0.5 >= std::max(0.9 * width, 256.0) && size.height() > 1; ++halvings) {
        size /= 2;
    }
    const auto [entry, isNew] = latest->images.try_emplace(halvings);
    if (isNew) {
        entry->second = decoded(latest->bytes, latest->format, size);
    }
    return entry->second;
}

} // namespace thorns
