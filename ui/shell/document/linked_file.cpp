#include "shell/document/linked_file.hpp"

#include "core/busy_file.hpp"
#include "shell/qt_text.hpp"
#include "storage/campaign_file.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/saving.hpp"

#include <QDir>

#include <utility>

namespace thorns {

LinkedFile::LinkedFile(const QString& path, QByteArray bytes, storage::Loaded read)
    : path_(QFileInfo(path).absoluteFilePath()), bytes_(std::move(bytes)), read_(std::move(read)) {}

LinkedFile LinkedFile::written(const QString& path, const Campaign& campaign) {
    LinkedFile file(path, storage::campaignFile(campaign), {storage::FileKind::Campaign, campaign});
    file.backupWarning_ = storage::saveOver(file.path_, file.bytes_);
    return file;
}

bool LinkedFile::save(const Campaign& campaign, IfBusy ifBusy) {
    const auto until =
        ifBusy == IfBusy::Wait ? endOfBusyFileWait() : std::chrono::steady_clock::now();
    // Twice, since a file that was only reformatted stops the first try and no more.
    for (int tries = 0; tries < 2; ++tries) {
        try {
            retryWhileBusy([&] { write(campaign); }, until);
            return true;
        } catch (const FileChanged&) {
            check();
            if (trouble_) {
                return false;
            }
        } catch (const FileBusy& busy) {
            trouble_ = {Trouble::Kind::Busy, qt(busy.what())};
            return false;
        } catch (const Refusal& refusal) {
            trouble_ = {Trouble::Kind::CannotSave, qt(refusal.what())};
            return false;
        }
    }
    trouble_ = {Trouble::Kind::CannotSave, tr("Another program keeps changing the file.")};
    return false;
}

void LinkedFile::write(const Campaign& campaign) {
    QByteArray bytes = storage::campaignFile(campaign);
    const bool discards = !read_.notice.empty() || !campaign.keepsAllOf(read_.campaign);
    const storage::Saved saved =
        storage::saveChangeWithoutWaiting(path_, bytes_, bytes, discards, backup_);
    stamp_ = saved.stamp;
    backup_ = saved.backup;
    backupWarning_ = saved.warning;
    bytes_ = std::move(bytes);
    read_.campaign = campaign;
    read_.notice.clear();
    trouble_.reset();
    endOfWait_.reset();
}

bool LinkedFile::needsCheck() {
    const storage::FileStamp now = storage::stampOf(path_);
    return std::exchange(stamp_, now) != now || endOfWait_ || hasTrouble(Trouble::Kind::Busy);
}

std::optional<LinkedFile> LinkedFile::check() {
    using enum Trouble::Kind;
    const QString shown = QDir::toNativeSeparators(path_);
    const auto endOfEarlierWait = std::exchange(endOfWait_, std::nullopt);
    if (!QFileInfo::exists(path_)) {
        trouble_ = {Missing, tr("%1 is no longer there. It may have been moved, or its drive "
                                "taken out.")
                                 .arg(shown)};
        return std::nullopt;
    }
    try {
        QByteArray bytes = storage::readWithoutWaiting(path_);
        if (bytes != bytes_) {
            storage::Loaded read = storage::loadFile(path_, bytes);
            if (read.kind != storage::FileKind::Campaign) {
                throw Refusal(tr("%1 no longer holds a campaign.").arg(shown).toStdString());
            }
            if (storage::campaignFile(read.campaign) != storage::campaignFile(read_.campaign)) {
                trouble_ = {ChangedElsewhere,
                            tr("%1 was changed by another program or window, "
                               "and is left as it is. Either choice keeps both versions.")
                                .arg(shown)};
                return LinkedFile(path_, std::move(bytes), std::move(read));
            }
            bytes_ = std::move(bytes);
        }
        trouble_.reset();
    } catch (const FileBusy& busy) {
        endOfWait_ = endOfEarlierWait.value_or(endOfBusyFileWait());
        // An earlier trouble is withdrawn at once, since it was about bytes that may be gone.
        if (trouble_ || std::chrono::steady_clock::now() >= endOfWait_) {
            trouble_ = {Busy, qt(busy.what())};
        }
    } catch (const NewerFile& refusal) {
        trouble_ = {Newer, qt(refusal.what())};
    } catch (const Refusal& refusal) {
        trouble_ = {Damaged, tr("The file is damaged. %1").arg(qt(refusal.what()))};
    }
    return std::nullopt;
}

} // namespace thorns
