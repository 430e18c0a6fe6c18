#pragma once

#include <QString>

namespace thorns {

/// A title as a file name that Windows, macOS and Linux all accept.
[[nodiscard]] QString fileNameFor(const QString& title);

/// A path for a new campaign that no file has yet.
[[nodiscard]] QString unusedCampaignPath(const QString& folder, const QString& title);

} // namespace thorns
