#pragma once

#include "shell/files/linked_file.hpp"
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

    Recovery(const Store& store, Banner& banner, Window window)
        : store_(store), banner_(banner), window_(std::move(window)) {}

    /// Shows why a file did not open, with its newest good backup if it has one.
    void offer(const QString& path, const QString& problem, QPushButton* otherChoice) const;
    void browse(const QString& path) const;

private:
    /// Throws Refusal.
    void restore(const QString& path, const Backup& backup) const;

    const Store& store_;
    Banner& banner_;
    Window window_;
};

} // namespace thorns
