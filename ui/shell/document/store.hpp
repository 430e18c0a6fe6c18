#pragma once

#include "core/campaign/backup.hpp"

#include <QByteArray>
#include <QString>

namespace thorns {

/// Files, as the shell needs them. Reading one takes the list of rule sets, which the shell must
/// not know, so the program hands this in. Every failure is a Refusal that names file and cause.
struct Store {
    struct Parsed {
        Campaign campaign;
        /// False for a scenario or a saved year, from which a new campaign can start.
        bool isCampaignFile = false;
        /// Says so if steps have just had to be set aside.
        std::string notice;
        /// Of its scenario, a line each.
        std::string warnings{};
    };

    QByteArray (*read)(const QString& path);
    QByteArray (*readWithoutWaiting)(const QString& path);
    std::string (*readText)(const QString& path);
    Parsed (*parse)(const QString& path, const QByteArray& bytes);

    // Each leaves the file whole and new, or as it was. storage/saving.hpp has the rest.
    void (*saveCopy)(const QString& original, const QString& path, const QByteArray& bytes);
    void (*saveExport)(const QString& path, const QByteArray& bytes);
    std::string (*saveChangeWithoutWaiting)(const QString& path, const QByteArray& was,
                                            const QByteArray& now, bool discards);
    std::string (*saveOver)(const QString& path, const QByteArray& bytes);
    void (*saveAside)(const QString& path, const QByteArray& bytes, Backup::Reason reason);

    QString (*backupFolder)(const QString& path);
    /// The newest first.
    std::vector<ReadBackup> (*backups)(const QString& path);
    std::optional<ReadBackup> (*newestGoodBackup)(const QString& path);
    std::optional<ReadBackup> (*backupAhead)(const QString& path, const QByteArray& bytes);

    QByteArray (*campaignFile)(const Campaign& campaign);
    QByteArray (*savedYearFile)(const Campaign& campaign, int year, const Viewer& viewer);
    void (*tellTime)(Campaign& campaign);
    Assets assets;
    Campaign (*standard)(const RuleSet& rules);
    Campaign (*example)(const RuleSet& rules);

    // storage/mail/exchange.hpp explains these.
    std::string (*sendMoves)(Campaign& campaign, const std::string& seat);
    std::string (*messageAgain)(const Campaign& campaign, std::size_t number);
    Campaign (*withMovesReceived)(const Campaign* campaign, std::string_view text, bool agreed);
};

} // namespace thorns
