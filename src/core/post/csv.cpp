#include "core/post/writer.hpp"
#include "core/text/direction.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>

namespace thorns {
namespace {

/// Whether a spreadsheet would take it for a number, a date, a time, a truth value or an error.
bool looksLikeValue(const std::string& text) {
    constexpr std::string_view wordsOfValues =
        " january february march april may june july august september october november december am "
        "pm e t z ";
    std::string words = folded(text);
    if (words == "true" || words == "false" || words.starts_with('#')) {
        return true;
    }
    std::ranges::replace_if(
        words, [](char it) { return it < 'a' || it > 'z'; }, ' ');
    return text.find_first_of("0123456789") != std::string::npos &&
           std::ranges::all_of(split(words, ' '), [&](std::string_view word) {
               // A month may be cut to three letters.
               const std::string start = " " + std::string(word) + (word.size() < 3 ? " " : "");
               return word.empty() || wordsOfValues.find(start) != std::string_view::npos;
           });
}

std::string csvField(const Line& cell) {
    std::string text = withoutIsolates(cell.plain());
    if (!text.empty() && cell.spans().front().typed) {
        if (text.find_first_of("=+-@") == 0) {
            text.insert(0, "'"); // or it would be run as a formula
        } else if (looksLikeValue(text)) {
            text.insert(0, zeroWidthSpace);
        }
    }
    // A semicolon too, since Excel splits there in much of Europe.
    return text.find_first_of(",;\"\r\n") == std::string::npos
               ? text
               : "\"" + replaced(text, "\"", "\"\"") + "\"";
}

std::string csvRecord(const std::vector<Line>& cells) {
    std::vector<std::string> fields;
    for (const Line& cell : cells) {
        fields.push_back(csvField(cell));
    }
    return joined(fields, ",") + "\r\n";
}

} // namespace

std::string csvOf(const Post& post) {
    // Without a byte-order mark, Excel does not read UTF-8.
    std::string text = "\xEF\xBB\xBF";
    for (const Post::Block& block : post.blocks) {
        if (const auto* table = std::get_if<Post::Table>(&block)) {
            text += csvRecord(table->headings());
            for (const std::vector<Line>& row : table->rows) {
                text += csvRecord(row);
            }
        }
    }
    return text;
}

} // namespace thorns
