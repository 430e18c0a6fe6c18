#pragma once

#include "core/campaign/backup.hpp"
#include "shell/document/linked_file.hpp"
#include "shell/widgets/banner.hpp"

namespace thorns {

/// The ways back to a backup, from an open campaign or from a file that will not open.
class Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)

public:
    struct Window {
        /// Asks about unsaved steps, if there are any.
        std::function<bool()> mayLeaveCampaign;
        std::function<void(LinkedFile, const QString& sentence)> show;
    };

    Recovery(Banner& banner, Window window) : banner_(banner), window_(std::move(window)) {}

    /// Shows why a file did not open, with its newest good backup if it has one.
    void offer(const QString& path, const QString& problem, QPushButton* otherChoice) const;
    /// Says that a file is busy, and calls `open` once it is not, unless the banner has gone by
    /// then.
    void openWhenFree(const QString& path, const QString& problem,
                      std::function<void()> open) const;
    void browse(const QString& path) const;
    /// For a file that has just opened: says so if its last backup holds steps that it lacks.
    void warnIfBehind(const QString& path, const QByteArray& bytes) const;
    /// Offers to make a campaign in `folder` of a copy that RescueCopy left.
    void offerRescued(const QString& copy, const QString& folder, Banner* where) const;

private:
    [[nodiscard]] bool isBusy(const QString& path) const;
    /// Throws Refusal.
    void restore(const QString& path, const Backup& backup) const;
    void keepRescued(const QString& copy, const Campaign& campaign, const QString& folder) const;
    /// Shows a Refusal from `act` in the banner.
    [[nodiscard]] std::function<void()> guarded(std::function<void()> act) const;

    Banner& banner_;
    Window window_;
};

} // namespace thorns
