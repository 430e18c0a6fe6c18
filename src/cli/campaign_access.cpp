#include "cli/campaign_access.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "storage/backups.hpp"
#include "storage/campaign_file.hpp"
#include "storage/clock.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/saving.hpp"
#include "storage/scenario_warnings.hpp"

#include <QFileInfo>

namespace thorns::cli {
namespace {

void warnOfFile(const Invocation& call, const storage::Opened& opened) {
    warn(call, opened.noticeFor(viewerAskedFor(call, opened.campaign)));
    for (const std::string& warning :
         storage::scenarioWarnings(opened.campaign, storage::FileKind::Campaign)) {
        warn(call, warning);
    }
    if (const std::optional<ReadBackup> ahead =
            storage::Backups(call.file()).aheadOf(opened.bytes)) {
        warn(call, "The file lacks steps that were saved on " + storage::timeOf(ahead->backup) +
                       " (" + ahead->moment() +
                       "). An older copy may have been put in its place. See: thorns-cli backups");
    }
}

/// Empty if there is none.
std::string offerOfBackup(const QString& path) {
    try {
        const std::optional<ReadBackup> good = storage::newestGoodBackup(path);
        return !good ? ""
                     : "\nThe newest good backup is from " + storage::timeOf(good->backup) + " (" +
                           good->moment() + "). To go on from it" +
                           (QFileInfo::exists(path) ? ", and keep this file too" : "") +
                           ": thorns-cli restore \"" + storage::shownPath(path) + "\"";
    } catch (const FileBusy& busy) {
        return std::string("\nIt has a backup. ") + busy.what();
    }
}

storage::Opened openOrOfferBackup(const QString& path) {
    try {
        return storage::openCampaign(path);
    } catch (const NewerFile&) {
        throw;
    } catch (const FileBusy&) {
        throw;
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.what() + offerOfBackup(path));
    }
}

void requireBackups(const QString& path) {
    if (storage::backupsOf(path).empty()) {
        throw Refusal(storage::shownPath(path) + " has no backups. They would be in " +
                      storage::shownPath(storage::backupFolder(path)) + ".");
    }
}

std::optional<ReadBackup> backupAskedFor(const Invocation& call) {
    const std::optional<QString> typed = call.secondArgument();
    const std::optional<int> number = typed ? wholeNumber(typed->toStdString()) : std::nullopt;
    if (typed && !number) {
        throw UsageError("Name a backup by its number in: thorns-cli backups FILE");
    }
    requireBackups(call.file());
    const std::vector<Backup> backups = storage::backupsOf(call.file());
    if (!number) {
        return storage::newestGoodBackup(call.file());
    }
    if (*number < 1 || *number > std::ssize(backups)) {
        throw Refusal("There is no backup " + std::to_string(*number) + ". They run from 1 to " +
                      std::to_string(backups.size()) + ".");
    }
    return storage::readBackup(backups[static_cast<std::size_t>(*number - 1)]);
}

} // namespace

void warn(const Invocation& call, const std::string& warning) {
    if (!warning.empty()) {
        call.streams().err << "thorns-cli: warning: " << warning << '\n';
    }
}

Viewer viewerAskedFor(const Invocation& call, const Campaign& campaign) {
    const std::optional<QString> reader = call.text("for");
    return reader ? viewerNamed(campaign.game(), reader->toStdString()) : Viewer{};
}

QByteArray inputOf(const Invocation& call) {
    if (const std::optional<QString> path = call.secondArgument(); path && *path != u"-") {
        return storage::readBytes(*path);
    }
    return storage::readBytes(call.streams().in);
}

Campaign campaignOf(const Invocation& call) {
    storage::Opened opened = openOrOfferBackup(call.file());
    warnOfFile(call, opened);
    storage::tellTime(opened.campaign);
    return std::move(opened.campaign);
}

Campaign changeCampaign(const Invocation& call, const std::function<bool(Campaign&)>& change) {
    // Each lost race means that another program has saved, so only an endless crowd gets this far.
    constexpr int mostTries = 1000;
    for (int tries = 1;; ++tries) {
        const storage::Opened opened = openOrOfferBackup(call.file());
        if (tries == 1) {
            warnOfFile(call, opened);
        }
        Campaign changed = opened.campaign;
        storage::tellTime(changed);
        try {
            if (change(changed)) {
                const bool discards =
                    !opened.notice.empty() || !changed.keepsAllOf(opened.campaign);
                warn(call, storage::saveChange(call.file(), opened.bytes,
                                               storage::campaignFile(changed), discards));
                call.noteSaved();
            }
            return changed;
        } catch (const FileChanged&) {
            if (tries == mostTries) {
                throw;
            }
        }
    }
}

void createCampaign(const Invocation& call, const Campaign& campaign) {
    warn(call, storage::saveNew(call.file(), storage::campaignFile(campaign)));
    call.noteSaved();
    call.streams().err << "Created " << storage::shownPath(call.file()) << ".\n";
}

void listBackups(const Invocation& call) {
    requireBackups(call.file());
    // An old backup may not know a player who came later, and no player's secret is listed.
    const bool isReferee = folded(call.text("for").value_or(QString()).toStdString()) == "referee";
    int number = 0;
    for (const ReadBackup& read : storage::readBackups(call.file())) {
        call.streams().out << ++number << '\t' << storage::timeOf(read.backup) << '\t'
                           << read.moment() << '\t'
                           << read.description(isReferee ? Viewer::referee() : Viewer{}) << '\n';
    }
}

void restoreBackup(const Invocation& call) {
    const std::optional<ReadBackup> chosen = backupAskedFor(call);
    if (chosen && chosen->whyUnread) {
        throw FileBusy(*chosen->whyUnread);
    }
    if (!chosen || !chosen->campaign) {
        throw Refusal(std::string(chosen ? "That backup cannot" : "No backup can") +
                      " be opened, so nothing was restored.");
    }
    warn(call, storage::saveOver(call.file(),
                                 storage::readBytes(QString::fromStdString(chosen->backup.path))));
    call.noteSaved();
    call.streams().err << "Restored the backup of " << storage::timeOf(chosen->backup) << " ("
                       << chosen->moment() << "). What the file held is now a backup too.\n";
}

} // namespace thorns::cli
