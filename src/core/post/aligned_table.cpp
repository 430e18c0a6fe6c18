#include "core/post/writer.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>
#include <numeric>

namespace thorns {
namespace {

using Cells = std::vector<std::string>;

struct TableLayout {
    std::vector<std::size_t> widths;
    std::size_t gap = 2;

    [[nodiscard]] bool fits() const {
        return std::accumulate(widths.begin(), widths.end(), gap * widths.size()) <=
               widestAlignedTable + gap;
    }
    /// The widest columns give way, each as far as its least width, until the table fits.
    void narrowTo(const std::vector<std::size_t>& least) {
        while (!fits()) {
            std::size_t* widest = nullptr;
            for (std::size_t column = 0; column < widths.size(); ++column) {
                if (widths[column] > std::max(least[column], widest != nullptr ? *widest : 0)) {
                    widest = &widths[column];
                }
            }
            if (widest == nullptr) {
                return;
            }
            --*widest;
        }
    }
};

/// Text wraps between its words first, and then the gaps narrow. Only after that does the first
/// column, which names the rows, give way. Words are broken last.
TableLayout layoutOf(const Post::Table& table, const std::vector<Cells>& rows) {
    constexpr std::size_t narrowestText = 8;
    TableLayout layout{std::vector<std::size_t>(table.columns.size())};
    std::vector<std::size_t> least(table.columns.size(), narrowestText);
    for (const Cells& row : rows) {
        for (std::size_t column = 0; column < least.size(); ++column) {
            const bool staysWhole = column == 0 || table.columns[column].numeric;
            layout.widths[column] = std::max(layout.widths[column], displayWidth(row[column]));
            for (const std::string_view word : split(row[column], staysWhole ? '\n' : ' ')) {
                least[column] = std::max(least[column], displayWidth(word));
            }
        }
    }
    layout.narrowTo(least);
    layout.gap = layout.fits() ? layout.gap : 1;
    for (std::size_t column = 0; column < least.size(); ++column) {
        least[column] = table.columns[column].numeric ? least[column] : narrowestText;
        layout.narrowTo(least);
    }
    return layout;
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
    const auto [widths, gap] = layoutOf(table, rows);
    std::vector<std::string> lines;
    for (const Cells& row : rows) {
        std::vector<std::string_view> rest(row.begin(), row.end());
        // A name that is too long for its column stands whole above its row.
        while (displayWidth(rest.front()) > widths.front()) {
            lines.emplace_back(takeLine(rest.front(), widestAlignedTable));
        }
        do {
            std::string& line = lines.emplace_back();
            for (std::size_t column = 0; column < widths.size(); ++column) {
                const std::string cell(takeLine(rest[column], widths[column]));
                const std::string padding(widths[column] - displayWidth(cell), ' ');
                line += table.columns[column].numeric ? padding + cell : cell + padding;
                line.append(gap, ' ');
            }
            line.erase(line.find_last_not_of(' ') + 1);
        } while (!std::ranges::all_of(rest, &std::string_view::empty));
    }
    return joined(lines, "\n");
}

} // namespace thorns
