#pragma once

#include "core/drawing/svg.hpp"

#include <QByteArray>
#include <QString>

namespace thorns {

/// ForumSize is a JPEG that phpBB takes as an attachment.
enum class PictureKind : std::uint8_t { Png, Svg, ForumSize };

inline constexpr int pictureWidth = 1440;
inline constexpr qsizetype largestAttachment = qsizetype{256} * 1024;

/// The file name's ending decides. Throws Refusal.
[[nodiscard]] PictureKind pictureKindOf(const QString& path);
[[nodiscard]] QString endingOf(PictureKind kind);

[[nodiscard]] QByteArray pictureFile(const Drawing& drawing, const std::string& title,
                                     PictureKind kind, const Assets& assets);

} // namespace thorns
