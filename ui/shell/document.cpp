#include "shell/document.hpp"

#include "core/refusal.hpp"
#include "shell/qt_text.hpp"

#include <QDir>
#include <QFileInfo>

namespace thorns {

Document::Document(const Store& store, Campaign campaign, std::optional<File> file)
    : store_(store), campaign_(std::move(campaign)), file_(std::move(file)) {}

void Document::edit(const std::function<void(Campaign&)>& change) {
    if (past_) {
        throw Refusal(tr("The past is read-only. Go back to the present first.").toStdString());
    }
    Campaign changed = campaign_;
    change(changed);
    keep(std::move(changed), true);
}

void Document::undo() {
    Campaign changed = campaign_;
    changed.undo();
    keep(std::move(changed), false);
}

void Document::redo() {
    Campaign changed = campaign_;
    changed.redo();
    keep(std::move(changed), false);
}

void Document::setPostFormat(const PostFormat& format) {
    if (&format != &campaign_.postFormat()) {
        campaign_.setPostFormat(format);
        save();
        Q_EMIT postFormatChanged();
    }
}

void Document::setPostedForecast(std::optional<Forecast> forecast) {
    postedForecast_ = std::move(forecast);
    Q_EMIT postedForecastChanged();
}

Post Document::post(const PostFormat& format, PostKind kind, std::optional<int> year) const {
    Post post = campaign_.post(format, kind, year);
    if (postedForecast_ && !year && kind != PostKind::SetUp) {
        addForecast(post, *postedForecast_);
    }
    return post;
}

void Document::keep(Campaign changed, bool worthSaving) {
    postedForecast_.reset();
    campaign_ = std::move(changed);
    past_.reset();
    // Stepping through a campaign that has no file, such as the example, is only browsing.
    unsaved_ = unsaved_ || worthSaving || file_.has_value();
    save();
    Q_EMIT campaignChanged();
    Q_EMIT shownChanged();
}

void Document::save() {
    if (!file_) {
        return;
    }
    try {
        if (QFileInfo::exists(file_->path) && store_.read(file_->path) != file_->bytes) {
            saveFailure_ = {tr("%1 was changed by another program or window, and is left as it is.")
                                .arg(QDir::toNativeSeparators(file_->path)),
                            true};
        } else {
            saveAs(file_->path);
            return;
        }
    } catch (const Refusal& refusal) {
        saveFailure_ = {qt(refusal.what()), false};
    }
    Q_EMIT fileChanged();
}

void Document::saveAs(const QString& path) {
    File saved{QFileInfo(path).absoluteFilePath(), store_.campaignFile(campaign_)};
    store_.write(saved.path, saved.bytes);
    file_ = std::move(saved);
    saveFailure_.reset();
    unsaved_ = false;
    Q_EMIT fileChanged();
}

void Document::show(std::optional<HistoryEntry> past) {
    if (past || past_) {
        past_ = std::move(past);
        Q_EMIT shownChanged();
    }
}

} // namespace thorns
