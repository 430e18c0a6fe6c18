#pragma once

#include "core/busy_file.hpp"
#include "core/campaign/unfinished_scenario.hpp"

#include <QFileDevice>
#include <QString>

#include <string>

// How files are named, in the system and in a refusal.
namespace thorns::storage {

/// Absolute and with links followed, so that one file has one lock and one set of backups.
[[nodiscard]] QString realPath(const QString& path);

/// A path as the user's system writes it.
[[nodiscard]] std::string shownPath(const QString& path);

/// Why the last thing that was tried on a file failed, as a clause.
[[nodiscard]] std::string causeOf(const QFileDevice& file);
[[nodiscard]] std::string busyMessage(const QFileDevice& file, const std::string& failure);
/// "larger than the 64 MiB that this program reads".
[[nodiscard]] std::string tooLarge();

/// Runs `work`, putting the file's name, if it has one, in front of any refusal.
template <class Work>
auto inFile(const QString& path, Work work) {
    if (path.isEmpty()) {
        return work();
    }
    try {
        return work();
    } catch (const NewerFile& refusal) {
        throw NewerFile(shownPath(path) + ": " + refusal.what());
    } catch (const UnfinishedScenario& draft) {
        throw UnfinishedScenario(shownPath(path) + ": " + draft.what(), *draft.rules, draft.file);
    } catch (const FileBusy&) {
        throw; // it names its file already
    } catch (const Refusal& refusal) {
        throw Refusal(shownPath(path) + ": " + refusal.what());
    }
}

} // namespace thorns::storage
