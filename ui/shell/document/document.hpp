#pragma once

#include "core/forecast/forecast.hpp"
#include "shell/document/linked_file.hpp"

#include <QObject>

#include <functional>
#include <optional>

namespace thorns {

/// The open campaign, the file that follows its every step, and the moment being looked at.
class Document : public QObject {
    Q_OBJECT

public:
    /// The document has no file until it is saved.
    explicit Document(Campaign campaign);
    explicit Document(LinkedFile file);
    /// A scratch copy with other dice, which nobody is asked to save.
    Document(const LinkedFile& original, Seed seed);

    [[nodiscard]] bool isTrial() const { return !original_.isEmpty(); }
    /// The file that a trial is a copy of.
    [[nodiscard]] const QString& original() const { return original_; }
    [[nodiscard]] const Campaign& campaign() const { return campaign_; }
    /// Empty while the campaign has no file.
    [[nodiscard]] QString path() const { return file_ ? file_->path() : QString(); }
    [[nodiscard]] const std::optional<LinkedFile>& file() const { return file_; }
    [[nodiscard]] bool hasUnsavedSteps() const { return unsaved_; }
    /// Whether closing could lose anything: unsaved steps, or a file that no longer holds them.
    [[nodiscard]] bool isOnlyInMemory() const;

    /// Changes the campaign and saves it, or throws Refusal and changes nothing.
    void edit(const std::function<void(Campaign&)>& change);
    /// The same for one order, without the copy that edit() needs.
    void play(std::string_view order);
    void undo();
    void redo();
    /// Saved with the campaign, but no step, and so allowed while looking at the past.
    void setPostFormat(const PostFormat& format);

    /// It stays in the posts until the campaign changes.
    void setPostedForecast(std::optional<Forecast> forecast);
    [[nodiscard]] bool postsForecast() const { return postedForecast_.has_value(); }
    [[nodiscard]] Post post(const PostFormat& format, PostKind kind = PostKind::Campaign,
                            std::optional<int> period = std::nullopt,
                            const Viewer& reader = {}) const;

    /// A failure is kept as the file's trouble.
    void save();
    /// Reads the file anew. Follows it if another program has changed it, and saves what it lacks.
    void checkFile();
    /// Throws Refusal, and then keeps the file that it had.
    void saveAs(const QString& path);
    /// Puts the campaign among its file's backups, before it is left unsaved. Throws Refusal.
    void backUp();

    /// The entry of the history that is shown instead of the present.
    [[nodiscard]] const std::optional<HistoryEntry>& past() const { return past_; }
    [[nodiscard]] const Game& shown() const { return past_ ? *past_->game : campaign_.game(); }
    void show(std::optional<HistoryEntry> past);
    /// Whose view of the game the window shows.
    [[nodiscard]] const Viewer& viewer() const { return viewer_; }
    void viewAs(Viewer viewer);

Q_SIGNALS:
    void campaignChanged();
    /// This is also sent after each change of the campaign.
    void shownChanged();
    void fileChanged();
    /// Another program changed the file, and this is now what it holds. If that lacks steps that
    /// were here, they are in a backup.
    void changedElsewhere(bool stepsWentToBackup);
    void postFormatChanged();
    void postedForecastChanged();

private:
    void checkIsPresent() const;
    void saveAndShow(bool worthSaving);
    void announceChange();
    void watchFile();
    void takeOver(LinkedFile changed);

    Campaign campaign_;
    std::optional<LinkedFile> file_;
    QString original_;
    bool unsaved_ = false;
    std::optional<HistoryEntry> past_;
    std::optional<Forecast> postedForecast_;
    Viewer viewer_ = Viewer::referee();
};

} // namespace thorns
