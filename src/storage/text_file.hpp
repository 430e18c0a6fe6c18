#pragma once

#include "core/refusal.hpp"

#include <QByteArray>
#include <QString>

#include <string>

// Files as bytes and as text. Every failure is a Refusal that names the file and the cause.
namespace thorns::storage {

/// Text as editors save it (UTF-8, UTF-16 or Windows-1252, with any line ends and kinds of
/// space), as composed UTF-8 with \n.
[[nodiscard]] std::string decodeText(const QByteArray& bytes);

[[nodiscard]] QByteArray readBytes(const QString& path);

/// Afterwards the file is either whole and new, or as it was.
void writeAtomically(const QString& path, const QByteArray& bytes);

/// A map image or font of ours as a data URI, for Assets.
[[nodiscard]] std::string bundledAsset(const std::string& path);

/// A path as the user's system writes it.
[[nodiscard]] std::string shownPath(const QString& path);

/// Runs `work`, putting the file's name in front of any refusal.
template <class Work>
auto inFile(const QString& path, Work work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        throw Refusal(shownPath(path) + ": " + refusal.what());
    }
}

} // namespace thorns::storage
