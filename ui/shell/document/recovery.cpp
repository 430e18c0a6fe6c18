#include "shell/document/recovery.hpp"

#include "core/busy_file.hpp"
#include "shell/document/backups_dialog.hpp"
#include "shell/document/file_names.hpp"
#include "shell/qt_text.hpp"
#include "storage/backups.hpp"
#include "storage/campaign_file.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/saving.hpp"

#include <QApplication>
#include <QDir>
#include <QTimer>

namespace thorns {

void Recovery::offer(const QString& path, const QString& problem, QPushButton* otherChoice) const {
    const auto allBackups = [&] {
        return button(tr("All backups…"), [this, path] { browse(path); });
    };
    std::optional<ReadBackup> good;
    try {
        good = storage::newestGoodBackup(path);
    } catch (const FileBusy& busy) {
        banner_.say(tr("%1\nIt has a backup. %2").arg(problem, qt(busy.what())), Look::Warning,
                    {allBackups(), otherChoice});
        return;
    }
    if (!good) {
        banner_.say(problem, Look::Warning, {otherChoice});
        return;
    }
    const auto restoreIt = guarded([this, path, backup = good->backup] { restore(path, backup); });
    const QString kept =
        QFileInfo::exists(path)
            ? tr(" The file is damaged, and is kept too if you restore the backup.")
            : QString();
    banner_.say(
        tr("%1\nThe newest good backup was saved %2, at this point: %3.%4")
            .arg(problem, BackupsDialog::timeOf(good->backup), qt(good->moment()), kept),
        Look::Warning,
        {button(tr("Restore that backup"), restoreIt, Look::Primary), allBackups(), otherChoice});
}

bool Recovery::isBusy(const QString& path) const {
    try {
        (void)storage::readWithoutWaiting(path);
        return false;
    } catch (const FileBusy&) {
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

void Recovery::openWhenFree(const QString& path, const QString& problem,
                            std::function<void()> open) const {
    QPushButton* stop = button(tr("Stop waiting"), [this] { banner_.hide(); });
    banner_.say(tr("%1 It will open as soon as it can be read.").arg(problem), Look::Warning,
                {stop});
    auto* timer = new QTimer(stop);
    QObject::connect(timer, &QTimer::timeout, stop, [this, stop, path, openIt = std::move(open)] {
        if (stop->isVisible() && QApplication::activeModalWidget() == nullptr && !isBusy(path)) {
            banner_.hide();
            openIt();
        }
    });
    timer->start(std::chrono::milliseconds(500));
}

std::function<void()> Recovery::guarded(std::function<void()> act) const {
    return [this, attempt = std::move(act)] {
        try {
            attempt();
        } catch (const Refusal& refusal) {
            banner_.say(qt(refusal.what()), Look::Warning, {banner_.dismissButton()});
        }
    };
}

void Recovery::warnIfBehind(const QString& path, const QByteArray& bytes) const {
    if (const std::optional<ReadBackup> later = storage::Backups(path).aheadOf(bytes)) {
        banner_.say(
            tr("This file lacks steps that were saved %1, at this point: %2. An older copy may "
               "have been put in its place. Whichever you go on from, the other is kept as a "
               "backup.")
                .arg(BackupsDialog::timeOf(later->backup), qt(later->moment())),
            Look::Warning,
            {button(tr("Restore that backup"),
                    guarded([this, path, backup = later->backup] { restore(path, backup); })),
             banner_.dismissButton()});
    }
}

void Recovery::offerRescued(const QString& copy, const QString& folder, Banner* where) const {
    std::optional<Campaign> campaign;
    try {
        campaign = storage::loadFile(copy, storage::readBytes(copy)).campaign;
    } catch (const Refusal&) {
        // A later version of the program may have left it, and will offer it.
        return;
    }
    const auto keep = [=, this] {
        keepRescued(copy, *campaign, folder);
        where->setVisible(QFileInfo::exists(copy));
    };
    where->say(tr("The program ended while “%1” was not saved. It kept a copy, at this point: %2.")
                   .arg(qt(campaign->title()), qt(campaign->game().moment())),
               Look::Warning,
               {button(tr("Save and open the copy"), guarded(keep), Look::Primary),
                button(tr("Delete the copy"), [=] { where->setVisible(!QFile::remove(copy)); })});
}

void Recovery::keepRescued(const QString& copy, const Campaign& campaign,
                           const QString& folder) const {
    if (window_.mayLeaveCampaign()) {
        QDir().mkpath(folder);
        const QString path = unusedCampaignPath(folder, tr("%1 rescued").arg(qt(campaign.title())));
        window_.show(LinkedFile::written(path, campaign),
                     tr("The copy is now a campaign of its own."));
        QFile::remove(copy);
    }
}

void Recovery::browse(const QString& path) const {
    (new BackupsDialog(path, banner_.window(), [this, path](const Backup& backup) {
        restore(path, backup);
    }))->open();
}

void Recovery::restore(const QString& path, const Backup& backup) const {
    const QByteArray bytes = storage::readBytes(qt(backup.path));
    storage::Loaded parsed = storage::loadFile(qt(backup.path), bytes);
    if (window_.mayLeaveCampaign()) {
        const std::string warning = storage::saveOver(path, bytes);
        const QString redo = parsed.campaign.canRedo()
                                 ? tr("Redo plays the steps that were undone then. ")
                                 : QString();
        window_.show(LinkedFile(path, bytes, std::move(parsed)),
                     tr("Restored the backup that was saved %1. %2%3")
                         .arg(BackupsDialog::timeOf(backup), redo, qt(warning))
                         .trimmed());
    }
}

} // namespace thorns
