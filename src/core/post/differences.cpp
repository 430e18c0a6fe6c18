#include "core/post/differences.hpp"

#include "core/overloaded.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace thorns {
namespace {

struct Section {
    std::string heading;
    std::vector<std::string> lines{};
};

std::string rowText(const Post::Table& table, const std::vector<Line>& row) {
    std::vector<std::string> cells;
    for (std::size_t column = 1; column < row.size(); ++column) {
        if (!row[column].empty()) {
            cells.push_back(table.columns[column].heading.plain() + " " + row[column].plain());
        }
    }
    return row.front().plain() + ": " + joined(cells, ", ") + ".";
}

std::vector<Section> sectionsOf(const Post& post) {
    std::vector<Section> sections(1);
    const auto add = [&](std::string line) { sections.back().lines.push_back(std::move(line)); };
    for (const Post::Block& block : post.blocks) {
        std::visit(
            Overloaded{[&](const Post::Heading& it) { sections.push_back({it.text.plain()}); },
                       [&](const Post::Paragraph& it) { add(it.text.plain()); },
                       [&](const Post::List& it) {
                           for (const Post::Item& item : it.items) {
                               add(item.text.plain());
                           }
                       },
                       [&](const Post::Table& it) {
                           for (const std::vector<Line>& row : it.rows) {
                               add(rowText(it, row));
                           }
                       },
                       [](const auto& /*other*/) {}},
            block);
    }
    return sections;
}

/// Takes the lines that both have out of both.
void dropCommon(std::vector<std::string>& one, std::vector<std::string>& other) {
    std::erase_if(one, [&](const std::string& line) {
        const auto twin = std::ranges::find(other, line);
        const bool common = twin != other.end();
        if (common) {
            other.erase(twin);
        }
        return common;
    });
}

} // namespace

std::vector<std::string> differencesBetween(const Post& was, const Post& now) {
    std::vector<Section> old = sectionsOf(was);
    std::vector<Section> present = sectionsOf(now);
    for (const Section& section : old) {
        if (std::ranges::count(present, section.heading, &Section::heading) == 0) {
            present.push_back({section.heading});
        }
    }
    std::vector<std::string> differences;
    for (Section& section : present) {
        const auto twin = std::ranges::find(old, section.heading, &Section::heading);
        std::vector<std::string> gone =
            twin != old.end() ? twin->lines : std::vector<std::string>{};
        dropCommon(gone, section.lines);
        if (!section.heading.empty() && gone.size() + section.lines.size() > 0) {
            differences.push_back(section.heading + ":");
        }
        for (const std::string& line : gone) {
            differences.push_back("Was: " + line);
            // The line that has taken its place most likely opens with the same words.
            const auto opening = [&](const std::string& it) {
                return std::ranges::mismatch(it, line).in1 - it.begin();
            };
            constexpr std::ptrdiff_t leastAlike = 3;
            if (const auto next = std::ranges::max_element(section.lines, {}, opening);
                next != section.lines.end() && opening(*next) >= leastAlike) {
                differences.push_back("Now: " + *next);
                section.lines.erase(next);
            }
        }
        for (const std::string& line : section.lines) {
            differences.push_back("Now: " + line);
        }
    }
    return differences;
}

} // namespace thorns
