#include "shell/map/sheet_image.hpp"

#include "core/limits.hpp"
#include "shell/qt_text.hpp"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace thorns {
namespace {

QByteArray bundledBytes(const QString& folder, const Mark::Image& sheet) {
    const QDir bundled(folder);
    const QString name = qt(sheet.name) + QStringLiteral(".jpg");
    QFile file(bundled.filePath(name));
    return bundled.entryList().contains(name) && file.open(QIODevice::ReadOnly) ? file.readAll()
                                                                                : QByteArray();
}

QByteArray bytesOf(const Mark::Image& sheet) {
    if (sheet.data) {
        const QByteArray uri = QByteArray::fromStdString(*sheet.data);
        return QByteArray::fromBase64(uri.mid(uri.indexOf(',') + 1));
    }
    return bundledBytes(QStringLiteral(":/resources/maps"), sheet);
}

QSize halvedTowards(QSize size, double width) {
    while (size.width() * 0.5 >= std::max(0.9 * width, 256.0) && size.height() > 1) {
        size /= 2;
    }
    return size;
}

} // namespace

const QImage& SheetImage::of(const Mark::Image& sheet, double width) {
    if (sheet == sheet_ && (image_.isNull() || image_.size() == halvedTowards(fullSize_, width))) {
        return image_;
    }
    QByteArray bytes = bytesOf(sheet);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer,
                        sheet.data && sheet.data->starts_with("data:image/png") ? "png" : "jpeg");
    sheet_ = sheet;
    fullSize_ = bytes.isEmpty() ? QSize() : reader.size();
    image_ = {};
    if (!fullSize_.isEmpty() &&
        std::max(fullSize_.width(), fullSize_.height()) <= int{limits::imageSide}) {
        const QSize wanted = halvedTowards(fullSize_, width);
        if (!sheet.data && wanted != fullSize_) {
            buffer.close();
            bytes = bundledBytes(QStringLiteral(":/resources/maps/half"), sheet);
            reader.setDevice(&buffer);
        }
        reader.setScaledSize(wanted);
        image_ = reader.read();
        image_.convertTo(image_.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                  : QImage::Format_RGB32);
    }
    return image_;
}

} // namespace thorns
