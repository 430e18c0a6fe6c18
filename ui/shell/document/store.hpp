#pragma once

#include "core/campaign/backup.hpp"

#include <QByteArray>
#include <QString>

namespace thorns {

/// Files, as the shell needs them. Reading one takes the list of rule sets, which the shell must
/// not know, so the program hands this in. Every failure is a Refusal that names file and cause.
class Store {
public:
    struct Parsed {
        Campaign campaign;
        /// False for a scenario or a saved year, from which a new campaign can start.
        bool isCampaignFile = false;
        /// Says so if steps have just had to be set aside.
        std::string notice;
        std::string encodingWarning{};
    };

    Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    virtual ~Store() = default;

    [[nodiscard]] virtual QByteArray read(const QString& path) const = 0;
    [[nodiscard]] virtual QByteArray readWithoutWaiting(const QString& path) const = 0;
    struct Text {
        std::string text;
        std::string encodingWarning;
    };
    /// In whatever encoding an editor saved it.
    [[nodiscard]] virtual Text readText(const QString& path) const = 0;

    // Each leaves the file whole and new, or as it was. storage/saving.hpp has the rest.
    virtual void saveCopy(const QString& path, const QByteArray& bytes) const = 0;
    virtual void saveExport(const QString& path, const QByteArray& bytes) const = 0;
    [[nodiscard]] virtual std::string saveChangeWithoutWaiting(const QString& path,
                                                               const QByteArray& was,
                                                               const QByteArray& now,
                                                               bool discards) const = 0;
    [[nodiscard]] virtual std::string saveOver(const QString& path,
                                               const QByteArray& bytes) const = 0;
    virtual void saveAside(const QString& path, const QByteArray& bytes,
                           Backup::Reason reason) const = 0;

    [[nodiscard]] virtual QString backupFolder(const QString& path) const = 0;
    /// The newest first.
    [[nodiscard]] virtual std::vector<ReadBackup> backups(const QString& path) const = 0;
    [[nodiscard]] virtual std::optional<ReadBackup> newestGoodBackup(const QString& path) const = 0;
    [[nodiscard]] virtual std::optional<ReadBackup> backupAhead(const QString& path,
                                                                const QByteArray& bytes) const = 0;

    [[nodiscard]] virtual Parsed parse(const QString& path, const QByteArray& bytes) const = 0;
    [[nodiscard]] virtual QByteArray campaignFile(const Campaign& campaign) const = 0;
    [[nodiscard]] virtual QByteArray savedYearFile(const Campaign& campaign, int year) const = 0;

    [[nodiscard]] virtual Assets assets() const = 0;
    [[nodiscard]] virtual Campaign standard(const RuleSet& rules) const = 0;
    [[nodiscard]] virtual Campaign example(const RuleSet& rules) const = 0;
};

} // namespace thorns
