#include "field_of_glory/editor/map_image.hpp"

#include "core/refusal.hpp"
#include "shell/map/paint.hpp"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

namespace thorns::field_of_glory {
namespace {

constexpr int leastSide = 200;
constexpr int longestSide = 2600;
constexpr qint64 mostPixels = 64'000'000;
constexpr qsizetype largestKept = qsizetype{2} * 1024 * 1024;

[[noreturn]] void refuseImage(const QString& reason) {
    throw Refusal(reason.toStdString());
}

QByteArray shrunk(const QImage& image) {
    const QSize size = image.size().scaled(QSize(longestSide, longestSide).boundedTo(image.size()),
                                           Qt::KeepAspectRatio);
    QImage flat(size, QImage::Format_RGB32);
    flat.fill(colourOf(ink::paper));
    QPainter(&flat).drawImage(flat.rect(),
                              image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    QBuffer jpeg;
    flat.save(&jpeg, "JPEG", 88);
    return jpeg.data();
}

} // namespace

MapImage mapImageFrom(QByteArray bytes) {
    QBuffer source(&bytes);
    QImageReader reader(&source);
    QByteArray format = reader.format();
    if (format != "png" && format != "jpeg") {
        refuseImage(
            QCoreApplication::translate("ScenarioEditor", "That is not a PNG or JPEG picture."));
    }
    // A phone's photograph may be stored on its side.
    reader.setAutoTransform(true);
    const bool turned = reader.transformation() != QImageIOHandler::TransformationNone;
    if (const QSize size = reader.size(); qint64{size.width()} * size.height() > mostPixels) {
        refuseImage(QCoreApplication::translate("ScenarioEditor",
                                                "The picture is %1 by %2 pixels. A map can have %3 "
                                                "million at most, so shrink it first.")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(mostPixels / 1'000'000));
    }
    // Qt's own limit, in MiB, differs between its versions.
    QImageReader::setAllocationLimit(256);
    const QImage image = reader.read();
    if (image.isNull()) {
        refuseImage(QCoreApplication::translate("ScenarioEditor",
                                                "The picture is damaged, or too large: %1.")
                        .arg(reader.errorString()));
    }
    if (std::min(image.width(), image.height()) < leastSide) {
        refuseImage(QCoreApplication::translate(
                        "ScenarioEditor",
                        "The picture is %1 by %2 pixels. A map needs %3 each way at least.")
                        .arg(image.width())
                        .arg(image.height())
                        .arg(leastSide));
    }
    if (turned || bytes.size() > largestKept ||
        std::max(image.width(), image.height()) > longestSide) {
        bytes = shrunk(image);
        format = "jpeg";
    }
    return {std::make_shared<const std::string>("data:image/" + format.toStdString() + ";base64," +
                                                bytes.toBase64().toStdString()),
            {static_cast<double>(image.width()), static_cast<double>(image.height())}};
}

} // namespace thorns::field_of_glory
