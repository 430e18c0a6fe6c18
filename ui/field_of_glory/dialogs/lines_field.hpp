#pragma once

#include <QPlainTextEdit>

namespace thorns::field_of_glory {

/// A box for a list, an entry on each line. Its form asks before what was typed is thrown away.
[[nodiscard]] QPlainTextEdit* linesField(const QString& name, const std::vector<std::string>& lines,
                                         const QString& hint);
/// Blank lines are left out.
[[nodiscard]] std::vector<std::string> linesIn(const QString& text);

} // namespace thorns::field_of_glory
