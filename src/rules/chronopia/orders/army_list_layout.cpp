#include "core/campaign/order_text.hpp"
#include "core/limits.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/orders/army_list.hpp"
#include "rules/chronopia/orders/army_list_line.hpp"
#include "rules/chronopia/orders/pasted_line.hpp"

#include <span>

namespace thorns::chronopia {
namespace {

using Cells = std::vector<std::string>;
using ListColumn = ArmyList::Column;
using Role = ArmyList::Role;

Cells cellsOf(std::string_view row, char separator) {
    Cells cells(1);
    bool quoted = false;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (row[at] == '"' && quoted && row.substr(at + 1).starts_with('"')) {
            cells.back() += row[at++];
        } else if (row[at] == '"' && (quoted || trimmed(cells.back()).empty())) {
            quoted = !quoted;
        } else if (row[at] == separator && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += row[at];
        }
    }
    for (std::string& cell : cells) {
        cell = trimmed(cell);
    }
    return cells;
}

/// Empty, unless these are headings.
std::vector<ListColumn> columnsNamedBy(const Cells& cells) {
    static const std::array<std::vector<std::string>, indexOf(ListColumn::SpellCost)> spellings{
        {{"unit", "units", "name", "unit name", "troops", "warband"},
         {"models", "number", "no", "no.", "count", "qty", "quantity", "size", "figures"},
         {"cost each", "each", "points each", "pts each", "cost per model", "points per model",
          "cost/model", "pts/model"},
         {"total", "total cost", "total points", "sum", "subtotal"},
         {"cost", "price", "points", "pts"},
         {"kind", "type"},
         {"extra", "extras", "upgrades"},
         {"leadership", "ld"},
         {"standard", "standard bearer", "banner"},
         {"musician"},
         {"spell"},
         {"spell cost"}}};
    std::vector<ListColumn> columns(cells.size());
    int named = 0;
    for (std::size_t kind = 0; kind < spellings.size(); ++kind) {
        for (const std::string& spelling : spellings[kind]) {
            const auto column = static_cast<ListColumn>(kind + 1);
            const auto cell = std::ranges::find(cells, spelling, folded);
            if (cell != cells.end() &&
                (column == ListColumn::Points || std::ranges::count(columns, column) == 0)) {
                columns[static_cast<std::size_t>(cell - cells.begin())] = column;
                ++named;
            }
        }
    }
    if (named < 2 || std::ranges::any_of(cells, [](const std::string& it) {
            return wholeNumber(it).has_value();
        })) {
        return {};
    }
    if (std::ranges::count(columns, ListColumn::Name) == 0 &&
        columns.front() == ListColumn::Ignored) {
        columns.front() = ListColumn::Name;
    }
    return columns;
}

/// Without headings, words are a name and then a kind, and numbers are models and then points.
std::vector<ListColumn> columnsOfRow(const Cells& cells) {
    using enum ArmyList::Column;
    constexpr std::array words{Name, Kind};
    constexpr std::array numbers{Models, Points, Points};
    std::span<const ListColumn> wordsLeft = words;
    std::span<const ListColumn> numbersLeft = numbers;
    std::vector<ListColumn> columns;
    for (const std::string& cell : cells) {
        auto& left = !cell.empty() && wholeNumber(cell.substr(0, 1)) ? numbersLeft : wordsLeft;
        columns.push_back(left.empty() ? Ignored : left.front());
        left = left.subspan(left.empty() ? 0 : 1);
    }
    return columns;
}

bool isSectionsName(std::string_view text) {
    constexpr std::array<std::string_view, 9> names{"individuals", "spellcasters", "casters",
                                                    "wizards",     "characters",   "heroes",
                                                    "warbands",    "troops",       "units"};
    return std::ranges::count(names, folded(replaced(std::string(withoutBullet(text)), ":", ""))) >
           0;
}

bool isTotalsWord(std::string_view text) {
    const std::string plain = folded(replaced(std::string(text), ":", " "));
    return plain.starts_with("total") || plain == "sum" || plain.ends_with(" total");
}

class ListLayout {
public:
    ArmyList layOut(const std::vector<std::string>& lines) {
        for (const char separator : {'\t', ';', ','}) {
            const auto isRow = [separator](const std::string& line) {
                const Cells cells = cellsOf(line, separator);
                // A tab may only follow a bullet, and prose has commas too.
                if (separator == '\t' && withoutBullet(line).find('\t') == std::string_view::npos) {
                    return false;
                }
                const auto numbers = std::ranges::count_if(
                    cells, [](const std::string& it) { return pointsIn(it).has_value(); });
                return cells.size() > (separator == '\t' ? 1U : 2U) &&
                       numbers > (separator == ',' ? 1 : 0);
            };
            if (const auto first = std::ranges::find_if(lines, isRow); first != lines.end()) {
                list_.columns = columnsOfRow(cellsOf(*first, separator));
                takeRows(lines, separator);
                return finished();
            }
        }
        list_.columns.assign(columnsOfLines.begin(), columnsOfLines.end());
        int number = 0;
        for (const std::string& line : lines) {
            takeLine(++number, trimmed(line));
        }
        findTitle();
        doubtLinesAmongUnits();
        return finished();
    }

private:
    [[nodiscard]] std::string cell(const ArmyList::Row& row, ListColumn column) const {
        const auto place = static_cast<std::size_t>(std::ranges::find(list_.columns, column) -
                                                    list_.columns.begin());
        return place < row.cells.size() ? row.cells[place] : "";
    }

    /// For a line without figures, which may say what follows.
    Role roleOfWords(std::string_view text) {
        const std::string plain = folded(replaced(std::string(text), ":", ""));
        const auto has = [&](std::initializer_list<const char*> parts) {
            return std::ranges::any_of(
                parts, [&](const char* it) { return plain.find(it) != std::string::npos; });
        };
        if (has({"individuals", "casters", "wizards", "characters", "heroes", "warbands", "troops",
                 "units"})) {
            areCasters_ = has({"casters", "wizards"}) && !has({" and "});
            return Role::LeftOut;
        }
        const bool follows = std::ranges::any_of(
            list_.rows, [](const ArmyList::Row& it) { return it.role != Role::LeftOut; });
        return follows && !hasEnded_ && !text.ends_with(':') ? Role::Bare : Role::LeftOut;
    }

    void addUnitRow(ArmyList::Row row) {
        const std::string kind = folded(cell(row, ListColumn::Kind));
        const bool casts = !cell(row, ListColumn::Spell).empty() || namesACaster(kind);
        const std::string models = cell(row, ListColumn::Models);
        const bool isOne = (models.empty() || pointsIn(models) == 1) && kind != "warband";
        row.role = casts || (isOne && areCasters_)
                       ? Role::Spellcaster
                       : (kind == "individual" ? Role::Individual
                                               : (isOne ? Role::Single : Role::Warband));
        const std::string name = cell(row, ListColumn::Name);
        if (std::ranges::any_of(row.cells, isTotalsWord) || (name.empty() && models.empty())) {
            row.role = Role::ListTotal;
        }
        if (folded(name).starts_with("sub") && folded(name).ends_with("total")) {
            row.role = Role::LeftOut;
        } else if (isSectionsName(name) && models.empty()) {
            row.role = roleOfWords(name);
        }
        hasEnded_ = row.role == Role::ListTotal;
        list_.rows.push_back(std::move(row));
    }

    void takeRows(const std::vector<std::string>& lines, char separator) {
        int number = 0;
        bool hasUnits = false;
        for (const std::string& line : lines) {
            Cells cells = cellsOf(line, separator);
            if (list_.columns.front() == ListColumn::Name) {
                cells.front() = std::string(withoutBullet(cells.front()));
            }
            ++number;
            const bool hasFigures = std::ranges::any_of(cells, [](const std::string& it) {
                return !it.empty() && wholeNumber(it.substr(0, 1));
            });
            const auto filled =
                std::ranges::count_if(cells, [](const std::string& it) { return !it.empty(); });
            if (const std::vector<ListColumn> named = columnsNamedBy(cells); !named.empty()) {
                list_.columns = hasUnits ? list_.columns : named;
                list_.rows.push_back({number, Role::LeftOut, cells});
            } else if (filled == 1 && isTotalsWord(trimmed(line))) {
                list_.rows.push_back({number, Role::ListTotal, cells});
                hasEnded_ = true;
            } else if (hasFigures && (filled > 1 || hasUnits) && cells.size() > 1) {
                addUnitRow({number, {}, cells});
                hasUnits = true;
            } else if (filled > 0) {
                list_.rows.push_back({number, roleOfWords(trimmed(line)), cells});
            }
        }
    }

    void takeLine(int number, std::string_view written) {
        const std::string_view line = withoutBullet(written);
        if (folded(line).find(", cost ") != std::string::npos) {
            for (const std::string_view unit : split(line, ';')) {
                const std::string plain = folded(unit);
                const Role role =
                    plain.find(", spellcaster") != std::string::npos
                        ? Role::Spellcaster
                        : (plain.find(", individual") != std::string::npos ? Role::Individual
                                                                           : Role::Warband);
                list_.rows.push_back(
                    {number, unit.empty() ? Role::LeftOut : role, {std::string(unit)}});
            }
        } else if (const Cells cells = cellsOfLine(line);
                   !cells.empty() && !written.starts_with(". ")) {
            // After a dot, an army builder lists the parts of the unit above.
            addUnitRow({number, {}, cells});
        } else if (!line.empty()) {
            (void)roleOfWords(line);
            const bool hasFigure = line.find_first_of("0123456789") != std::string_view::npos &&
                                   line.find('?') == std::string_view::npos;
            list_.rows.push_back(
                {number, hasFigure ? Role::Bare : Role::LeftOut, {std::string(line)}});
        }
    }

    [[nodiscard]] static bool isUnit(const ArmyList::Row& row) {
        return row.role >= Role::Warband && row.role <= Role::Single;
    }

    /// "Blackblood Horde (1000 pts)" stands first, has no models, and is worth more than any hero.
    void findTitle() {
        constexpr int dearestIndividual = 499;
        const auto first = std::ranges::find_if(list_.rows, isUnit);
        if (first != list_.rows.end() && first->role == Role::Single &&
            cell(*first, ListColumn::Models).empty() &&
            pointsIn(cell(*first, ListColumn::Points)) > dearestIndividual &&
            std::any_of(first + 1, list_.rows.end(), isUnit)) {
            first->role = Role::ListTotal;
        }
    }

    /// Chatter stands before the list or after it. A line within it may be a unit.
    void doubtLinesAmongUnits() {
        const auto first = std::ranges::find_if(list_.rows, isUnit);
        const auto end = std::find_if(list_.rows.rbegin(), list_.rows.rend(), isUnit).base();
        for (auto row = first; row < end; ++row) {
            const std::string& text = row->cells.front();
            if (row->role == Role::LeftOut && row->cells.size() == 1 && !text.empty() &&
                !text.ends_with(':') && !isSectionsName(text)) {
                row->role = Role::Bare;
            }
        }
    }

    /// Whether the list itself shows that a column has the cost of a model, or that of the unit.
    [[nodiscard]] ListColumn meaningOf(std::size_t place) const {
        using enum ArmyList::Column;
        constexpr int dearestModel = 77;
        bool couldBeTotals = true;
        bool isDear = false;
        bool besideCost = true;
        for (const ArmyList::Row& row : list_.rows) {
            const std::optional<int> points =
                place < row.cells.size() ? pointsIn(row.cells[place]) : std::nullopt;
            if (points && row.role == Role::Warband) {
                const int models = pointsIn(cell(row, Models)).value_or(1);
                couldBeTotals = couldBeTotals && *points >= models;
                isDear = isDear || *points > dearestModel;
                besideCost = besideCost && !cell(row, Cost).empty();
            }
        }
        for (const ListColumn meaning : {Cost, Total}) {
            ArmyList trial = list_;
            trial.columns[place] = meaning;
            if (const ArmyListReading read = readArmyList(trial, {});
                read.statedTotal == read.sum && std::ranges::count(list_.columns, Points) == 1 &&
                !besideCost) {
                return meaning;
            }
        }
        const bool hasTwin =
            std::count(list_.columns.begin() + static_cast<std::ptrdiff_t>(place) + 1,
                       list_.columns.end(), Points) > 0;
        return besideCost && std::ranges::count(list_.columns, Cost) > 0
                   ? Total
                   : (isDear && couldBeTotals && !hasTwin ? Points : Cost);
    }

    ArmyList finished() {
        for (const ArmyList::Row& row : list_.rows) {
            list_.columns.resize(std::max(list_.columns.size(), row.cells.size()));
        }
        for (ArmyList::Row& row : list_.rows) {
            row.cells.resize(list_.columns.size());
        }
        for (std::size_t place = 0; place < list_.columns.size(); ++place) {
            if (list_.columns[place] == ListColumn::Points) {
                list_.columns[place] = meaningOf(place);
            }
        }
        return std::move(list_);
    }

    ArmyList list_;
    bool areCasters_ = false;
    bool hasEnded_ = false;
};

} // namespace

ArmyList layOutArmyList(std::string_view text) {
    constexpr std::size_t mostLines = 500;
    constexpr std::size_t mostCells = 60;
    const std::string whole =
        replaced(replaced(replaced(std::string(text), "\r\n", "\n"), "\r", "\n"), "\xC2\xA0", " ") +
        "\n";
    std::vector<std::string> lines;
    // Not split(), which would trim the tab before a row's empty first cell.
    for (std::size_t start = 0; start < whole.size(); start = whole.find('\n', start) + 1) {
        const std::string& line =
            lines.emplace_back(whole.substr(start, whole.find('\n', start) - start));
        if (lines.size() > mostLines || whole.size() > limits::textBytes / 64 ||
            std::cmp_greater(std::ranges::count(line, '\t'), mostCells)) {
            throw Refusal("That is far more than an army list. Copy only the list.");
        }
    }
    return ListLayout().layOut(lines);
}

} // namespace thorns::chronopia
