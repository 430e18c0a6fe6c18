#pragma once

#include "shell/document/store.hpp"

namespace thorns {

/// The shell's files, kept by the storage library.
class FileStore : public Store {
public:
    [[nodiscard]] QByteArray read(const QString& path) const override;
    [[nodiscard]] QByteArray readWithoutWaiting(const QString& path) const override;
    [[nodiscard]] Text readText(const QString& path) const override;
    void saveCopy(const QString& path, const QByteArray& bytes) const override;
    void saveExport(const QString& path, const QByteArray& bytes) const override;
    [[nodiscard]] std::string saveChangeWithoutWaiting(const QString& path, const QByteArray& was,
                                                       const QByteArray& now,
                                                       bool discards) const override;
    [[nodiscard]] std::string saveOver(const QString& path, const QByteArray& bytes) const override;
    void saveAside(const QString& path, const QByteArray& bytes,
                   Backup::Reason reason) const override;
    [[nodiscard]] QString backupFolder(const QString& path) const override;
    [[nodiscard]] std::vector<ReadBackup> backups(const QString& path) const override;
    [[nodiscard]] std::optional<ReadBackup> newestGoodBackup(const QString& path) const override;
    [[nodiscard]] std::optional<ReadBackup> backupAhead(const QString& path,
                                                        const QByteArray& bytes) const override;
    [[nodiscard]] Parsed parse(const QString& path, const QByteArray& bytes) const override;
    [[nodiscard]] QByteArray campaignFile(const Campaign& campaign) const override;
    [[nodiscard]] QByteArray savedYearFile(const Campaign& campaign, int year) const override;
    [[nodiscard]] Assets assets() const override;
    [[nodiscard]] Campaign standard(const RuleSet& rules) const override;
    [[nodiscard]] Campaign example(const RuleSet& rules) const override;
};

} // namespace thorns
