#include "rules/chronopia/model/grid.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <numbers>

namespace thorns::chronopia {

bool Grid::isCoast(HexId hex) const {
    return !isBelow(hex) && (columnOf(hex) == 0 || columnOf(hex) == columns - 1 ||
                             rowOf(hex) == 0 || rowOf(hex) == rows - 1);
}

Hexes Grid::all(bool withLabyrinth) const {
    Hexes hexes;
    for (int index = 0; index < size() * (withLabyrinth ? 2 : 1); ++index) {
        hexes.push_back(static_cast<HexId>(index));
    }
    return hexes;
}

std::array<std::optional<HexId>, Grid::sides> Grid::acrossEachSide(HexId hex) const {
    constexpr std::array sideways{1, 0, -1, -1, 0, 1};
    constexpr std::array downwards{-1, -1, -1, 0, 1, 0};
    const int column = columnOf(hex);
    const int row = rowOf(hex);
    std::array<std::optional<HexId>, sides> all;
    for (std::size_t side = 0; side < sides; ++side) {
        const int right = sideways[side];
        const int down = downwards[side] + (right != 0 ? column % 2 : 0);
        if (column + right >= 0 && column + right < columns && row + down >= 0 &&
            row + down < rows) {
            all[side] = static_cast<HexId>(static_cast<int>(hex) + down * columns + right);
        }
    }
    return all;
}

Hexes Grid::around(HexId hex) const {
    Hexes hexes;
    for (const std::optional<HexId> next : acrossEachSide(hex)) {
        if (next) {
            hexes.push_back(*next);
        }
    }
    return hexes;
}

bool Grid::touch(HexId one, HexId other) const {
    return std::ranges::count(acrossEachSide(one), other) > 0;
}

MapPoint Grid::centreOf(HexId hex) const {
    return {1 + 1.5 * columnOf(hex),
            std::numbers::sqrt3 * (rowOf(hex) + (columnOf(hex) % 2 == 0 ? 0.5 : 1))};
}

std::string Grid::name(HexId hex) const {
    return std::string(isBelow(hex) ? "U" : "") + static_cast<char>('A' + columnOf(hex)) +
           std::to_string(rowOf(hex) + 1);
}

std::vector<std::string> Grid::names(const Hexes& hexes) const {
    std::vector<std::string> texts;
    for (const HexId hex : hexes) {
        texts.push_back(name(hex));
    }
    return texts;
}

HexId Grid::named(std::string_view text) const {
    const std::string word = folded(text);
    const bool below = word.size() > 2 && word[0] == 'u' && word[1] >= 'a';
    const std::size_t letter = below ? 1 : 0;
    const int column = word.size() > 1 ? word[letter] - 'a' : -1;
    const int row = column < 0 ? 0 : wholeNumber(word.substr(letter + 1)).value_or(0);
    if (column < 0 || column >= columns || row < 1 || row > rows) {
        throw Refusal("There is no hex " + inQuotes(trimmed(text)) + ". The map runs from A1 to " +
                      name(at(columns - 1, rows - 1)) + ".");
    }
    return below ? otherLevel(at(column, row - 1)) : at(column, row - 1);
}

Hexes Grid::allNamed(std::string_view text) const {
    Hexes hexes;
    const std::string spaced = replaced(std::string(text), ",", " ");
    for (FirstWord cut = firstWord(spaced); !cut.word.empty(); cut = firstWord(cut.rest)) {
        hexes.push_back(named(cut.word));
    }
    return hexes;
}

} // namespace thorns::chronopia
