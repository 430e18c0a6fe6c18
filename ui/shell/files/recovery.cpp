#include "shell/files/recovery.hpp"

#include "core/refusal.hpp"
#include "shell/files/backups_dialog.hpp"
#include "shell/qt_text.hpp"

#include <QFileInfo>

namespace thorns {

void Recovery::offer(const QString& path, const QString& problem, QPushButton* otherChoice) const {
    const std::optional<ReadBackup> good = store_.newestGoodBackup(path);
    if (!good) {
        banner_.say(problem, Look::Warning, {otherChoice});
        return;
    }
    const auto restoreIt = [this, path, backup = good->backup] {
        try {
            restore(path, backup);
        } catch (const Refusal& refusal) {
            banner_.say(qt(refusal.what()), Look::Warning, {banner_.dismissButton()});
        }
    };
    const QString kept = QFileInfo::exists(path)
                             ? tr(" If you restore it, the damaged file is kept too.")
                             : QString();
    banner_.say(tr("%1\nThe newest good backup was saved %2, at this point: %3.%4")
                    .arg(problem, BackupsDialog::timeOf(good->backup), qt(good->moment()), kept),
                Look::Warning,
                {button(tr("Restore that backup"), restoreIt, Look::Primary),
                 button(tr("All backups…"), [this, path] { browse(path); }), otherChoice});
}

void Recovery::browse(const QString& path) const {
    (new BackupsDialog(store_, path, banner_.window(), [this, path](const Backup& backup) {
        restore(path, backup);
    }))->open();
}

void Recovery::restore(const QString& path, const Backup& backup) const {
    const QByteArray bytes = store_.read(qt(backup.path));
    Store::Parsed parsed = store_.parse(qt(backup.path), bytes);
    if (window_.mayLeaveCampaign()) {
        const std::string warning = store_.saveOver(path, bytes);
        window_.show(LinkedFile(store_, path, bytes, std::move(parsed)),
                     tr("Restored the backup that was saved %1. %2")
                         .arg(BackupsDialog::timeOf(backup), qt(warning))
                         .trimmed());
    }
}

} // namespace thorns
