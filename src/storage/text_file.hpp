#pragma once

#include "core/busy_file.hpp"
#include "core/campaign/unfinished_scenario.hpp"

#include <QByteArray>
#include <QString>

#include <istream>
#include <string>

// Files as bytes and as text. Every failure is a Refusal that names the file and the cause.
// A file that another program holds is waited for, and only then refused as FileBusy.
namespace thorns::storage {

/// UTF-8, or what a byte-order mark names, with any line ends and kinds of space. It comes back as
/// composed UTF-8 with \n.
[[nodiscard]] std::string decodeText(const QByteArray& bytes);

/// For text that was decoded in some other way, such as from JSON's escapes.
[[nodiscard]] std::string composed(const std::string& text);

[[nodiscard]] QByteArray readBytes(const QString& path);
[[nodiscard]] std::string readText(const QString& path);
[[nodiscard]] QByteArray readWithoutWaiting(const QString& path);
/// Refuses more than a file may hold, however long the source goes on.
[[nodiscard]] QByteArray readBytes(std::istream& stream);

/// Afterwards the file is either whole and new, or as it was.
void writeAtomically(const QString& path, const QByteArray& bytes);
void writeWithoutWaiting(const QString& path, const QByteArray& bytes);
/// The copy is as private, or as shared, as its original.
void writeCopyOf(const QString& original, const QString& path, const QByteArray& bytes);

[[noreturn]] void refuseToSave(const QString& path, const std::string& cause);
/// Finds out by trying, and leaves nothing behind.
[[nodiscard]] std::string whyNotWritable(const QString& path);

/// Absolute and with links followed, so that one file has one lock and one set of backups.
[[nodiscard]] QString realPath(const QString& path);

/// A map image or font of ours as a data URI, for Assets.
[[nodiscard]] std::string bundledAsset(const std::string& path);

/// A path as the user's system writes it.
[[nodiscard]] std::string shownPath(const QString& path);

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
