#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Posts on their way back in: the writers' work, undone.
namespace thorns::field_of_glory {

struct ThreadLine {
    /// Its place in the text, counting from 1.
    int line = 0;
    /// Without markup, quote marks, bullet or list number. Empty for a blank line.
    std::string text;
    /// It had a bullet or a number.
    bool listed = false;
    std::optional<int> number;
};

/// Reads BBCode, Markdown or plain text, as source or as copied from the page.
[[nodiscard]] std::vector<ThreadLine> threadLines(std::string_view thread);

} // namespace thorns::field_of_glory
