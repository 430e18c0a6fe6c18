#include "shell/map/picture_file.hpp"

#include "core/refusal.hpp"
#include "shell/map/paint.hpp"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>

namespace thorns {
namespace {

QByteArray encoded(const QImage& image, const char* format, int quality = -1) {
    QBuffer buffer;
    if (!image.save(&buffer, format, quality)) {
        throw Refusal(QCoreApplication::translate(
                          "Picture", "This installation of Qt cannot write %1 pictures.")
                          .arg(QLatin1String(format))
                          .toStdString());
    }
    return buffer.data();
}

QByteArray forumSized(const Drawing& drawing) {
    for (int width = 1080;; width = width * 5 / 6) {
        const QImage image = imageOf(drawing, width);
        for (const int quality : {90, 84, 78}) {
            if (QByteArray bytes = encoded(image, "JPEG", quality);
                bytes.size() < largestAttachment) {
                return bytes;
            }
        }
    }
}

} // namespace

QString endingOf(PictureKind kind) {
    constexpr std::array endings{".png", ".svg", ".jpg"};
    return QString::fromLatin1(endings[static_cast<std::size_t>(kind)]);
}

PictureKind pictureKindOf(const QString& path) {
    const QString name =
        path.toLower().replace(QStringLiteral(".jpeg"), endingOf(PictureKind::ForumSize));
    for (const PictureKind kind : {PictureKind::Png, PictureKind::Svg, PictureKind::ForumSize}) {
        if (name.endsWith(endingOf(kind))) {
            return kind;
        }
    }
    throw Refusal(QCoreApplication::translate(
                      "Picture", "%1: a picture's name must end in .png, .svg or .jpg.")
                      .arg(QDir::toNativeSeparators(path))
                      .toStdString());
}

QByteArray pictureFile(const Drawing& drawing, const std::string& title, PictureKind kind,
                       const Assets& assets) {
    if (kind == PictureKind::Svg) {
        return QByteArray::fromStdString(svgFile(drawing, title, assets));
    }
    return kind == PictureKind::Png ? encoded(imageOf(drawing, pictureWidth), "PNG")
                                    : forumSized(drawing);
}

} // namespace thorns
