#include "shell/posts/publisher.hpp"

#include "core/drawing/map_drawing.hpp"
#include "core/post/writer.hpp"
#include "core/refusal.hpp"
#include "shell/document/file_names.hpp"
#include "shell/map/paint.hpp"
#include "shell/posts/forum_desk.hpp"
#include "shell/qt_text.hpp"
#include "storage/assets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/saving.hpp"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace thorns {
namespace {

/// The text is laid out ever wider, and so printed ever smaller, until it fits.
void printOnOnePage(QTextDocument& text, QPdfWriter& paper) {
    constexpr double usualWidth = 680;
    text.setTextWidth(usualWidth);
    while (text.size().height() * paper.width() > text.textWidth() * paper.height()) {
        text.setTextWidth(text.textWidth() * 1.04);
    }
    QPainter painter(&paper);
    painter.scale(paper.width() / text.textWidth(), paper.width() / text.textWidth());
    QAbstractTextDocumentLayout::PaintContext onPaper;
    onPaper.palette.setColor(QPalette::Text, Qt::black);
    text.documentLayout()->draw(&painter, onPaper);
}

} // namespace

Publisher Publisher::forReader(Viewer reader) const {
    Publisher other = *this;
    other.setReader(std::move(reader));
    return other;
}

QString Publisher::readersName() const {
    return reader_ == Viewer{} ? QString() : qt(nameOf(document_.campaign().game(), reader_));
}

void Publisher::sayOfReader(const QString& text) const {
    say_(reader_ == Viewer{}
             ? text
             : tr("%1 It holds secrets, and has one reader: %2.").arg(text, readersName()));
}

void Publisher::publish(PostKind kind, std::optional<int> period) const {
    const Campaign& campaign = document_.campaign();
    const PostFormat& format = campaign.postFormat();
    const Post post = document_.post(format, kind, period, reader_);
    if (partsOf(post, format).size() > 1) {
        openDesk(kind, period);
    } else {
        copy(post, format, {});
    }
}

void Publisher::openDesk(PostKind kind, std::optional<int> period) const {
    (new ForumDesk(document_, services_, {kind, period}, reader_, &parent_))->open();
}

void Publisher::copy(const Post& post, const PostFormat& format, const QString& what) const {
    QGuiApplication::clipboard()->setText(qt(format.write(post, storage::bundledAsset)));
    const QString whole = reader_ == Viewer{} ? tr("Copied for %1. Paste it into your forum post.")
                                              : tr("Copied for %1.");
    sayOfReader(what.isEmpty() ? whole.arg(qt(format.name))
                               : tr("%1 is copied. Paste it as a post of its own.").arg(what));
}

void Publisher::copyForMail(const Post& post) const {
    auto* data = new QMimeData;
    data->setText(qt(textWriter().write(post)));
    data->setHtml(QStringLiteral("<meta charset=\"utf-8\">") + qt(htmlWriter().write(post)));
    QGuiApplication::clipboard()->setMimeData(data);
    sayOfReader(tr("Copied. Paste it into an e-mail."));
}

void Publisher::saveReports(int turn, const std::optional<HistoryEntry>& past) const {
    const Campaign& campaign = document_.campaign();
    const QString chosen = services_.prompts.folderToSaveIn(
        &parent_, {tr("Where to make the folder of reports"), QDir::homePath(), {}});
    if (chosen.isEmpty()) {
        return;
    }
    const QString usual = QDir(chosen).filePath(
        tr("%1, reports of turn %2").arg(fileNameFor(qt(campaign.title()))).arg(turn));
    QDir folder(usual);
    for (int copy = 2; folder.exists(); ++copy) {
        folder.setPath(usual + QStringLiteral(" (%1)").arg(copy));
    }
    const PostFormat& page = *findPostFormat("html");
    try {
        QDir().mkpath(folder.path());
        for (const Seat& seat : campaign.game().seats()) {
            const Viewer reader{Viewer::Role::Player, seat.id};
            const QString name =
                folder.filePath(tr("%1, turn %2").arg(fileNameFor(qt(seat.name))).arg(turn));
            storage::saveExport(name + QStringLiteral(".html"),
                                QByteArray::fromStdString(
                                    written(document_.post(page, PostKind::Campaign, turn, reader),
                                            page, storage::bundledAsset)));
            storage::saveExport(name + QStringLiteral(".png"),
                                pictureFile(forReader(reader).reportPicture(past).drawing,
                                            campaign.title(), PictureKind::Png,
                                            storage::bundledAsset));
        }
        say_(tr("Saved a report and a map for each player in %1. Send each player only their own.")
                 .arg(QDir::toNativeSeparators(folder.path())));
    } catch (const Refusal& refusal) {
        say_(qt(refusal.what()));
    }
}

void Publisher::savePost(const Post& post, const PostFormat& format, const QString& name) const {
    const QString ending = qt(format.fileEnding);
    saveFile(tr("Save as a file"), name + ending,
             tr("%1 (*%2)").arg(qt(format.name).section(u'(', 0, 0).trimmed(), ending),
             [&](const QString& /*path*/) {
                 return QByteArray::fromStdString(written(post, format, storage::bundledAsset));
             });
}

void Publisher::savePdf(const Post& post, const QString& name) const {
    saveFile(tr("Save as a PDF"), name + QStringLiteral(".pdf"), tr("PDF documents (*.pdf)"),
             [&](const QString& /*path*/) {
                 QTextDocument text;
                 keepLeftToRight(text);
                 text.setDefaultFont(QFont(QGuiApplication::font().family(), 9));
                 text.setHtml(qt(htmlWriter().write(post)));
                 QBuffer buffer;
                 buffer.open(QIODevice::WriteOnly);
                 QPdfWriter paper(&buffer);
                 paper.setPageSize(QPageSize(QPageSize::A4));
                 paper.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
                 paper.setTitle(qt(document_.campaign().title()));
                 printOnOnePage(text, paper);
                 return buffer.data();
             });
}

Publisher::Picture Publisher::mapPicture(const std::optional<HistoryEntry>& past) const {
    const MapModel map = document_.campaign().map(reader_, past);
    return {drawingOf(map), fileNameFor(qt(map.moment))};
}

Publisher::Picture Publisher::reportPicture(const std::optional<HistoryEntry>& past) const {
    const bool isNewcomer = past && reader_.role == Viewer::Role::Player &&
                            std::ranges::count(past->game->seats(), reader_.seat, &Seat::id) == 0;
    return mapPicture(isNewcomer ? std::nullopt : past);
}

Publisher::Picture Publisher::optionsPicture(const MapMarks& shown) const {
    const Campaign& campaign = document_.campaign();
    MapModel map = shown.atStake.empty() ? campaign.mapOfOptions() : campaign.map({});
    if (!shown.atStake.empty()) {
        map.halos = shown.atStake;
        map.arrows = shown.arrow ? std::vector{*shown.arrow} : std::vector<MapArrow>();
        map.legend.push_back(
            {drawn([&](const Canvas& canvas) { drawHalo(canvas, 10, map.halos.front().colour); }),
             tr("Could change hands").toStdString()});
    }
    return {drawingOf(map), fileNameFor(tr("%1, what is at stake").arg(qt(map.moment)))};
}

Publisher::Picture Publisher::chartPicture() const {
    return {drawingOf(document_.campaign().game().chart(), document_.campaign().title()),
            tr("chart")};
}

Publisher::Picture Publisher::finalePicture() const {
    return {document_.campaign().pictureOfFinale(), tr("finale")};
}

void Publisher::copyPicture(const Picture& picture) const {
    QGuiApplication::clipboard()->setImage(imageOf(picture.drawing, pictureWidth));
    sayOfReader(tr("The picture is copied."));
}

void Publisher::savePicture(const Picture& picture, PictureKind kind) const {
    const std::array filters{tr("PNG pictures (*.png)"), tr("SVG pictures (*.svg)"),
                             tr("JPEG pictures (*.jpg)")};
    saveFile(tr("Save the picture"), picture.name + endingOf(kind),
             filters[static_cast<std::size_t>(kind)], [&](const QString& path) {
                 return pictureFile(picture.drawing, document_.campaign().title(),
                                    pictureKindOf(path), storage::bundledAsset);
             });
}

void Publisher::savePeriod(int period) const {
    const PeriodKind periodKind = document_.campaign().rules().periodKind;
    const QString name = qt(nameOf(periodKind, period));
    // A saved turn is the whole position, and so the referee's.
    const Viewer reader = document_.campaign().rules().hasSecrets() ? Viewer::referee() : Viewer{};
    forReader(reader).saveFile(
        tr("Export %1").arg(name), name + QStringLiteral(".json"),
        tr("Saved %1s (*.json)").arg(qt(wordFor(periodKind))), [&](const QString& /*path*/) {
            return storage::savedPeriodFile(document_.campaign(), period, reader);
        });
}

void Publisher::saveFile(const QString& caption, const QString& ending, const QString& filter,
                         const std::function<QByteArray(const QString&)>& contents) const {
    const QFileInfo campaignFile(document_.path());
    const QDir folder(folderLike(document_.path().isEmpty() ? services_.preferences.campaignFolder()
                                                            : campaignFile.path()));
    const QString name =
        fileNameFor(qt(document_.campaign().title())) +
        (reader_ == Viewer{} ? QString() : tr(", for %1").arg(fileNameFor(readersName()))) +
        (ending.startsWith(u'.') ? ending : u' ' + ending);
    const QString path =
        services_.prompts.pathToSave(&parent_, {caption, folder.filePath(name), filter});
    if (path.isEmpty()) {
        return;
    }

    try {
        const QByteArray bytes = contents(path);
        storage::saveExport(path, bytes);
        sayOfReader(tr("Saved %1 (%2 KiB).")
                        .arg(QDir::toNativeSeparators(path),
                             QString::number((bytes.size() + 1023) / 1024)));
    } catch (const Refusal& refusal) {
        say_(qt(refusal.what()));
    }
}

} // namespace thorns
