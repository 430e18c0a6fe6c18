#pragma once

#include "core/campaign/backup.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <functional>

namespace thorns {

class EntryList;
class MapView;

/// The backups of one campaign file, each with its map.
class BackupsDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(BackupsDialog)

public:
    /// `restore` may throw Refusal.
    BackupsDialog(const QString& path, QWidget* parent, std::function<void(const Backup&)> restore);

    /// "today at 18:05:09" or "on 31 January 2027 at 18:05:09".
    [[nodiscard]] static QString timeOf(const Backup& backup);

private:
    void showChosen();

    std::vector<ReadBackup> backups_;
    EntryList* list_;
    MapView* map_;
    QLabel* noMap_;
};

} // namespace thorns
