#include "rules/chronopia/orders/spreadsheet.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <map>

namespace thorns::chronopia {
namespace {

enum class Heading : std::uint8_t {
    Name,
    Models,
    Cost,
    Kind,
    Extra,
    Leadership,
    Standard,
    Musician,
    Spell,
    SpellCost,
    Total
};
using Cells = std::vector<std::string>;
using Columns = std::map<Heading, std::size_t>;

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

/// Nothing, unless these are headings.
std::optional<Columns> columnsNamedBy(const Cells& cells) {
    static const std::array<std::vector<std::string>, indexOf(Heading::Total) + 1> spellings{
        {{"unit", "units", "name", "unit name", "troops", "warband"},
         {"models", "number", "no", "no.", "count", "qty", "quantity", "size", "figures"},
         {"cost", "cost each", "each", "points each", "pts each", "cost per model",
          "points per model", "cost/model", "pts/model", "price", "points", "pts"},
         {"kind", "type"},
         {"extra", "extras", "upgrades"},
         {"leadership", "ld"},
         {"standard", "standard bearer", "banner"},
         {"musician"},
         {"spell"},
         {"spell cost"},
         {"total", "total cost", "total points", "sum"}}};
    Columns columns;
    // By the best spelling, so that "Points" is a model's cost only where nothing else is.
    for (std::size_t heading = 0; heading < spellings.size(); ++heading) {
        for (const std::string& spelling : spellings[heading]) {
            if (const auto cell = std::ranges::find(cells, spelling, folded); cell != cells.end()) {
                columns.try_emplace(static_cast<Heading>(heading), cell - cells.begin());
            }
        }
    }
    if (columns.size() < 2 || std::ranges::any_of(cells, [](const std::string& it) {
            return wholeNumber(it).has_value();
        })) {
        return std::nullopt;
    }
    columns.try_emplace(Heading::Name, 0);
    return columns;
}

class Row {
public:
    Row(const Cells& cells, const Columns& columns) : cells_(cells), columns_(columns) {}

    [[nodiscard]] std::string operator[](Heading heading) const {
        const auto column = columns_.find(heading);
        return column != columns_.end() && column->second < cells_.size() ? cells_[column->second]
                                                                          : "";
    }

    /// In the words of an order, whose reader then checks it.
    [[nodiscard]] Unit unit() const {
        const std::string models = has(Heading::Models) ? number(Heading::Models) : "1";
        std::vector<std::string> traits{name(Heading::Name), kind(models), models + " models"};
        for (const auto& [heading, word] : {std::pair{Heading::Cost, "cost "},
                                            {Heading::Extra, "extra "},
                                            {Heading::Leadership, "leadership "}}) {
            if (has(heading)) {
                traits.push_back(word + number(heading));
            }
        }
        for (const auto& [heading, word] :
             {std::pair{Heading::Standard, "standard"}, {Heading::Musician, "musician"}}) {
            if (const std::string answer = folded((*this)[heading]);
                !answer.empty() && answer != "no" && answer != "n" && answer != "0" &&
                answer != "false") {
                traits.emplace_back(word);
            }
        }
        if (has(Heading::Spell)) {
            traits.push_back("spell " + name(Heading::Spell) + " " +
                             (has(Heading::SpellCost) ? number(Heading::SpellCost) : "0"));
        }
        if (!has(Heading::Cost)) {
            throw Refusal("It gives no cost of a model. The columns are the unit, its models and "
                          "the cost of one, unless a row of headings names them.");
        }
        return parseRoster(joined(traits, ", ")).front();
    }

private:
    [[nodiscard]] bool has(Heading heading) const { return !folded((*this)[heading]).empty(); }

    [[nodiscard]] std::string name(Heading heading) const {
        return replaced(replaced(replaced((*this)[heading], ",", ""), ";", ""), "#", "");
    }

    /// "20.00" and "20 pts" are 20.
    [[nodiscard]] std::string number(Heading heading) const {
        std::string text = (*this)[heading];
        for (const std::string_view ending : {"points", "pts", ".00", ",00", ".0", ",0"}) {
            if (text.ends_with(ending)) {
                text = trimmed(text.substr(0, text.size() - ending.size()));
            }
        }
        if (!wholeNumber(text)) {
            throw Refusal(inQuotes((*this)[heading]) + " is not a whole number.");
        }
        return text;
    }

    [[nodiscard]] std::string kind(const std::string& models) const {
        const std::string word = folded((*this)[Heading::Kind]);
        const bool casts = std::ranges::any_of(
            std::array{"caster", "wizard", "mage", "sorcer"},
            [&](const char* part) { return word.find(part) != std::string::npos; });
        return casts || has(Heading::Spell)         ? "spellcaster"
               : models == "1" && word != "warband" ? "individual"
               : word == "individual"               ? word
                                                    : "warband";
    }

    const Cells& cells_;
    const Columns& columns_;
};

} // namespace

Roster rosterFromRows(std::string_view text) {
    const char separator = text.find('\t') != std::string_view::npos  ? '\t'
                           : text.find(';') != std::string_view::npos ? ';'
                                                                      : ',';
    const std::string lines =
        replaced(replaced(std::string(text), "\r\n", "\n"), "\r", "\n") + "\n";
    Columns columns{
        {Heading::Name, 0}, {Heading::Models, 1}, {Heading::Cost, 2}, {Heading::Kind, 3}};
    Roster roster;
    int number = 0;
    // Not split(), which would trim the tab before a row's empty first cell.
    for (std::size_t start = 0; start < lines.size(); start = lines.find('\n', start) + 1) {
        ++number;
        const Cells cells = cellsOf(
            std::string_view(lines).substr(start, lines.find('\n', start) - start), separator);
        const Row row(cells, columns);
        const std::string name = folded(row[Heading::Name]);
        const auto filled =
            std::ranges::count_if(cells, [](const std::string& it) { return !it.empty(); });
        if (const std::optional<Columns> named =
                roster.empty() ? columnsNamedBy(cells) : std::nullopt) {
            columns = *named;
        } else if (filled > 1 && !name.starts_with("total") && name != "sum" &&
                   !(name.empty() && row[Heading::Models].empty())) {
            try {
                roster.push_back(row.unit());
            } catch (const Refusal& refusal) {
                throw Refusal("Row " + std::to_string(number) + ": " + refusal.what());
            }
        } else if (filled == 1 && !roster.empty() && !name.empty() && !name.starts_with("total")) {
            throw Refusal("Row " + std::to_string(number) + ": " + inQuotes(row[Heading::Name]) +
                          " has no models and no cost.");
        }
    }
    if (roster.empty() || roster.size() > mostUnits) {
        throw Refusal(
            roster.empty()
                ? "No unit was found. Copy rows with a unit's name, its models and the cost of one."
                : "An army can have " + std::to_string(mostUnits) + " units at most.");
    }
    return roster;
}

} // namespace thorns::chronopia
