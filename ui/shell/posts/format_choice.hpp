#pragma once

#include "shell/document/document.hpp"

#include <QComboBox>

namespace thorns {

/// Whether a format's text is saved as a file, where the others are pasted.
[[nodiscard]] bool isFileFormat(const PostFormat& format);

/// A list that shows and sets the format that the campaign remembers. With `filesToo` it also has
/// the formats for files, which are not remembered: they are not where the campaign is posted.
[[nodiscard]] QComboBox* formatChoice(Document& document, bool filesToo);
[[nodiscard]] const PostFormat& chosenFormat(const QComboBox& choice);

} // namespace thorns
