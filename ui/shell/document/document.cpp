#include "shell/document/document.hpp"

#include "core/refusal.hpp"
#include "storage/campaign_file.hpp"
#include "storage/clock.hpp"
#include "storage/saving.hpp"

#include <QApplication>
#include <QTimer>

#include <nlohmann/json.hpp>

namespace thorns {

Document::Document(Campaign campaign) : campaign_(std::move(campaign)) {
    storage::tellTime(campaign_);
    // QFileSystemWatcher hears nothing from network shares, or from a drive that comes back.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Document::watchFile);
    timer->start(std::chrono::milliseconds(500));
}

Document::Document(LinkedFile file) : Document(file.campaign()) {
    file_ = std::move(file);
}

Document::Document(const LinkedFile& original, Seed seed)
    : Document(original.campaign().scratchCopy(seed)) {
    original_ = original.path();
}

bool Document::isOnlyInMemory() const {
    return unsaved_ ||
           (file_ && file_->trouble() && !file_->hasTrouble(LinkedFile::Trouble::Kind::Busy));
}

void Document::checkIsPresent() const {
    if (past_) {
        throw Refusal(tr("The past is read-only. Go back to the present first.").toStdString());
    }
}

void Document::edit(const std::function<void(Campaign&)>& change) {
    checkIsPresent();
    Campaign changed = campaign_;
    storage::tellTime(changed);
    change(changed);
    campaign_ = std::move(changed);
    saveAndShow(true);
}

void Document::play(std::string_view order) {
    checkIsPresent();
    storage::tellTime(campaign_);
    campaign_.play(order);
    saveAndShow(true);
}

void Document::undo() {
    campaign_.undo();
    saveAndShow(false);
}

void Document::redo() {
    campaign_.redo();
    saveAndShow(false);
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

Post Document::post(const PostFormat& format, PostKind kind, std::optional<int> period,
                    const Viewer& reader) const {
    Post post = campaign_.post(format, kind, period, reader);
    if (postedForecast_ && !period && kind != PostKind::SetUp && kind != PostKind::Reminder) {
        addForecast(post, *postedForecast_);
    }
    return post;
}

void Document::saveAndShow(bool worthSaving) {
    // Stepping through a campaign that has no file, such as the example, is only browsing.
    unsaved_ = unsaved_ || (worthSaving && !isTrial()) || file_;
    save();
    announceChange();
}

void Document::announceChange() {
    postedForecast_.reset();
    past_.reset();
    Q_EMIT campaignChanged();
    Q_EMIT shownChanged();
}

void Document::save() {
    if (file_) {
        // Once the banner says that the file is busy, no click waits for it again.
        using enum LinkedFile::IfBusy;
        const bool knownBusy = file_->hasTrouble(LinkedFile::Trouble::Kind::Busy);
        unsaved_ = !file_->save(campaign_, knownBusy ? GiveUp : Wait) && unsaved_;
        Q_EMIT fileChanged();
    }
}

void Document::saveAs(const QString& path) {
    file_ = LinkedFile::written(path, campaign_);
    original_.clear();
    unsaved_ = false;
    Q_EMIT fileChanged();
}

void Document::backUp() {
    if (file_) {
        storage::saveAside(path(), storage::campaignFile(campaign_), Backup::Reason::Unsaved);
    }
}

void Document::watchFile() {
    storage::tellTime(campaign_);
    // An open dialog or menu is about the campaign as it was.
    if (file_ && QApplication::activeModalWidget() == nullptr &&
        QApplication::activePopupWidget() == nullptr && file_->needsCheck()) {
        checkFile();
    }
}

void Document::checkFile() {
    const std::optional<LinkedFile::Trouble> before = file_->trouble();
    std::optional<LinkedFile> changed = file_->check();
    if (changed && !unsaved_ && &changed->campaign().rules() == &campaign_.rules()) {
        takeOver(std::move(*changed));
        return;
    }
    const bool fileIsBehind =
        unsaved_ || &campaign_.postFormat() != &file_->campaign().postFormat();
    if (fileIsBehind && !file_->trouble()) {
        unsaved_ = !file_->save(campaign_, LinkedFile::IfBusy::GiveUp) && unsaved_;
    }
    if (file_->trouble() != before) {
        Q_EMIT fileChanged();
    }
}

void Document::takeOver(LinkedFile changed) {
    const bool lacksSteps = !changed.campaign().keepsAllOf(campaign_);
    if (lacksSteps) {
        try {
            storage::saveAside(path(), storage::campaignFile(campaign_), Backup::Reason::Replaced);
        } catch (const Refusal&) {
            // Then they stay here, and the user decides.
            unsaved_ = true;
            Q_EMIT fileChanged();
            return;
        }
    }
    // Other players may sit at its table.
    viewer_ = changed.campaign().scenario() == campaign_.scenario() ? viewer_ : Viewer::referee();
    campaign_ = changed.campaign();
    storage::tellTime(campaign_);
    file_ = std::move(changed);
    Q_EMIT fileChanged();
    Q_EMIT postFormatChanged();
    announceChange();
    Q_EMIT changedElsewhere(lacksSteps);
}

void Document::viewAs(Viewer viewer) {
    if (std::exchange(viewer_, std::move(viewer)) != viewer_) {
        Q_EMIT shownChanged();
    }
}

void Document::show(std::optional<HistoryEntry> past) {
    if (past || past_) {
        past_ = std::move(past);
        Q_EMIT shownChanged();
    }
}

} // namespace thorns
