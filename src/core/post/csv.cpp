#include "core/post/writer.hpp"
#include "core/text/strings.hpp"

namespace thorns {
namespace {

std::string csvField(const Line& cell) {
    std::string text = cell.plain();
    // A spreadsheet would run it as a formula.
    if (!text.empty() && cell.spans().front().typed && text.find_first_of("=+-@") == 0) {
        text.insert(0, "'");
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
