#pragma once

#include "core/forecast.hpp"
#include "shell/store.hpp"

#include <QObject>

#include <functional>
#include <optional>

namespace thorns {

/// The open campaign, the file that follows its every step, and the moment being looked at.
class Document : public QObject {
    Q_OBJECT

public:
    struct File {
        QString path;
        /// As last read or written here, to notice another program's changes.
        QByteArray bytes;
    };
    struct SaveFailure {
        QString cause;
        bool changedElsewhere = false;
    };

    Document(const Store& store, Campaign campaign, std::optional<File> file);

    [[nodiscard]] const Campaign& campaign() const { return campaign_; }
    /// Empty while the campaign has no file.
    [[nodiscard]] QString path() const { return file_ ? file_->path : QString(); }
    [[nodiscard]] const std::optional<SaveFailure>& saveFailure() const { return saveFailure_; }
    [[nodiscard]] bool hasUnsavedSteps() const { return unsaved_; }

    /// Changes the campaign and saves it, or throws Refusal and changes nothing.
    void edit(const std::function<void(Campaign&)>& change);
    void undo();
    void redo();
    /// Saved with the campaign, but no step, and so allowed while looking at the past.
    void setPostFormat(const PostFormat& format);

    /// It stays in the posts until the campaign changes.
    void setPostedForecast(std::optional<Forecast> forecast);
    [[nodiscard]] bool postsForecast() const { return postedForecast_.has_value(); }
    [[nodiscard]] Post post(const PostFormat& format, PostKind kind = PostKind::Campaign,
                            std::optional<int> year = std::nullopt) const;

    /// A failure is kept in saveFailure().
    void save();
    /// Throws Refusal, and then keeps the file that it had.
    void saveAs(const QString& path);

    /// The entry of the history that is shown instead of the present.
    [[nodiscard]] const std::optional<HistoryEntry>& past() const { return past_; }
    [[nodiscard]] const Game& shown() const { return past_ ? *past_->game : campaign_.game(); }
    void show(std::optional<HistoryEntry> past);

Q_SIGNALS:
    void campaignChanged();
    /// Also follows each change of the campaign.
    void shownChanged();
    void fileChanged();
    void postFormatChanged();
    void postedForecastChanged();

private:
    void keep(Campaign changed, bool worthSaving);

    const Store& store_;
    Campaign campaign_;
    std::optional<File> file_;
    std::optional<SaveFailure> saveFailure_;
    bool unsaved_ = false;
    std::optional<HistoryEntry> past_;
    std::optional<Forecast> postedForecast_;
};

} // namespace thorns
