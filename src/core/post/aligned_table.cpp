#include "core/post/writer.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>
#include <numeric>

namespace thorns {
namespace {

using Cells = std::vector<std::string>;

constexpr std::size_t columnGap = 2;

/// As wide as their cells, but the widest columns of text give way until the table is narrow
/// enough.
std::vector<std::size_t> columnWidths(const Post::Table& table, const std::vector<Cells>& rows) {
    constexpr std::size_t narrowestText = 8;
    std::vector<std::size_t> widths(table.columns.size());
    for (const Cells& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] = std::max(widths[column], displayWidth(row[column]));
        }
    }
    for (std::size_t total =
             std::accumulate(widths.begin(), widths.end(), columnGap * widths.size());
         total > widestAlignedTable + columnGap; --total) {
        std::size_t* widest = nullptr;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            if (!table.columns[column].numeric &&
                widths[column] > (widest != nullptr ? *widest : narrowestText)) {
                widest = &widths[column];
            }
        }
        if (widest == nullptr) {
            break;
        }
        --*widest;
    }
    return widths;
}

/// Takes as many words as fit from the start of a text, or letters if the first word is too long.
std::string_view takeLine(std::string_view& text, std::size_t width) {
    std::size_t end = 0;
    std::size_t used = 0;
    for (std::string_view rest = text; !rest.empty(); end = text.size() - rest.size()) {
        used += displayWidth(takeCharacter(rest));
        if (used > width) {
            const std::size_t space = text.rfind(' ', end);
            end = space != std::string_view::npos && space > 0 ? space : end;
            break;
        }
    }
    const std::string_view line = text.substr(0, end);
    text = trimmed(text.substr(end));
    return line;
}

} // namespace

std::string alignedTable(const Post::Table& table, const Escape& escape) {
    std::vector<Cells> rows;
    const auto addRow = [&](const std::vector<Line>& cells) {
        rows.emplace_back();
        for (const Line& cell : cells) {
            rows.back().push_back(markedUp(cell, escape));
        }
    };
    addRow(table.headings());
    std::ranges::for_each(table.rows, addRow);
    const std::vector<std::size_t> widths = columnWidths(table, rows);
    std::vector<std::string> lines;
    for (const Cells& row : rows) {
        std::vector<std::string_view> rest(row.begin(), row.end());
        do {
            std::string& line = lines.emplace_back();
            for (std::size_t column = 0; column < widths.size(); ++column) {
                const std::string cell(takeLine(rest[column], widths[column]));
                const std::string padding(widths[column] - displayWidth(cell), ' ');
                line += table.columns[column].numeric ? padding + cell : cell + padding;
                line.append(columnGap, ' ');
            }
            line.erase(line.find_last_not_of(' ') + 1);
        } while (!std::ranges::all_of(rest, &std::string_view::empty));
    }
    return joined(lines, "\n");
}

} // namespace thorns
