#include "shell/publisher.hpp"

#include "core/post/formats.hpp"
#include "core/refusal.hpp"
#include "shell/file_names.hpp"
#include "shell/map/map_view.hpp"
#include "shell/qt_text.hpp"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace thorns {

Post Publisher::post(std::optional<int> year) const {
    const Campaign& campaign = document_.campaign();
    return campaign.game().report({campaign.title(), {}, year});
}

void Publisher::copy(const Post& post) const {
    const PostFormat& format = postFormats().front();
    QGuiApplication::clipboard()->setText(qt(format.writer->write(post)));
    map_.say(tr("Copied for %1. Paste it into your forum post.").arg(qt(format.name)));
}

void Publisher::copyMap() const {
    QGuiApplication::clipboard()->setImage(
        mapPicture(document_.campaign().map({}, document_.past())));
    map_.say(tr("The map is copied as a picture."));
}

void Publisher::saveMap() const {
    const MapModel model = document_.campaign().map({}, document_.past());
    saveFile(tr("Save the map"), fileNameFor(qt(model.moment)) + QStringLiteral(".png"),
             tr("PNG pictures (*.png)"), [&] { return pngOf(mapPicture(model)); });
}

void Publisher::saveYear(int year) const {
    saveFile(tr("Export the year %1").arg(year), QStringLiteral("%1.json").arg(year),
             tr("Saved years (*.json)"),
             [&] { return services_.store.savedYearFile(document_.campaign(), year); });
}

void Publisher::saveFile(const QString& caption, const QString& ending, const QString& filter,
                         const std::function<QByteArray()>& contents) const {
    const QFileInfo campaignFile(document_.path());
    const QDir folder = document_.path().isEmpty() ? QDir::home() : campaignFile.dir();
    const QString name = fileNameFor(qt(document_.campaign().title())) + u' ' + ending;
    const QString path =
        services_.prompts.fileToSave(&map_, {caption, folder.filePath(name), filter});
    if (path.isEmpty()) {
        return;
    }
    if (campaignFile.exists() && QFileInfo(path) == campaignFile) {
        map_.say(tr("That is the campaign's own file, and is left as it is. Choose another name."));
        return;
    }
    try {
        services_.store.write(path, contents());
        map_.say(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    } catch (const Refusal& refusal) {
        map_.say(qt(refusal.what()));
    }
}

} // namespace thorns
