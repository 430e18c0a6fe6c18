#pragma once

#include "storage/campaign_file.hpp"
#include "storage/saving.hpp"

#include <QCoreApplication>

#include <optional>

namespace thorns {

/// The file that an open campaign is kept in, and whatever has come between the two.
class LinkedFile {
    Q_DECLARE_TR_FUNCTIONS(LinkedFile)

public:
    struct Trouble {
        enum class Kind : std::uint8_t {
            CannotSave,
            Busy,
            ChangedElsewhere,
            Missing,
            Damaged,
            Newer
        };
        Kind kind{};
        QString cause;
        bool operator==(const Trouble&) const = default;
    };

    /// `bytes` are what the file holds, and `read` is what they mean.
    LinkedFile(const QString& path, QByteArray bytes, storage::Loaded read);
    /// Writes a campaign to a file, whatever that held. Throws Refusal.
    [[nodiscard]] static LinkedFile written(const QString& path, const Campaign& campaign);

    [[nodiscard]] const QString& path() const { return path_; }
    /// The campaign as it was last read or written.
    [[nodiscard]] const Campaign& campaign() const { return read_.campaign; }
    [[nodiscard]] const std::optional<Trouble>& trouble() const { return trouble_; }
    /// Tells of steps that were set aside in reading, until the next save.
    [[nodiscard]] const std::string& notice() const { return read_.notice; }
    /// Why the last save left no backup, if it left none.
    [[nodiscard]] const std::string& backupWarning() const { return backupWarning_; }

    [[nodiscard]] bool hasTrouble(Trouble::Kind kind) const {
        return trouble_ && trouble_->kind == kind;
    }

    enum class IfBusy : std::uint8_t { Wait, GiveUp };
    /// On failure, trouble() has the cause.
    [[nodiscard]] bool save(const Campaign& campaign, IfBusy ifBusy);

    /// Whether the file was busy, or its size or times have changed since this was last asked.
    [[nodiscard]] bool needsCheck();
    /// Reads the file anew without waiting, and brings trouble() up to date. Returns what it holds,
    /// if that is a sound campaign and not the one last read or written.
    std::optional<LinkedFile> check();

private:
    void write(const Campaign& campaign);

    QString path_;
    QByteArray bytes_;
    storage::Loaded read_;
    std::optional<storage::FileStamp> stamp_;
    /// The one that the last save made.
    std::string backup_;
    std::optional<Trouble> trouble_;
    /// Set while checks find the file busy. Until then that is not yet a trouble.
    std::optional<std::chrono::steady_clock::time_point> endOfWait_;
    std::string backupWarning_;
};

} // namespace thorns
