#pragma once

#include <QString>

namespace thorns {

/// A title as a file name that Windows, macOS and Linux all accept.
[[nodiscard]] QString fileNameFor(const QString& title);

/// A path for a new campaign that no file has yet.
[[nodiscard]] QString unusedCampaignPath(const QString& folder, const QString& title);

/// The folder if it exists, or else the user's documents.
[[nodiscard]] QString folderLike(const QString& folder);

} // namespace thorns
