#include "core/campaign/order_text.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/model/roster.hpp"
#include "rules/chronopia/orders/army_list.hpp"

namespace thorns::chronopia {
namespace {

class UnitRowReader {
public:
    UnitRowReader(const ArmyList& list, const ArmyList::Row& row, BearerPrices prices)
        : list_(list), row_(row), prices_(prices) {}

    /// Throws Refusal.
    ArmyListReading::Row read() {
        using enum ArmyList::Column;
        if (const std::string name = cell(Name);
            folded(name).find(", cost ") != std::string::npos) {
            const Roster given = parseRoster(name);
            if (given.size() != 1) {
                throw Refusal("A row can have only one unit.");
            }
            unit_ = given.front();
            unit_.kind = kind();
        } else {
            readParts();
        }
        // The order's own reader checks every bound.
        unit_ = parseRoster(formatUnit(unit_)).front();
        return {unit_, points(), {}, doubt_};
    }

private:
    [[nodiscard]] std::string cell(ArmyList::Column column) const {
        for (std::size_t place = 0; place < row_.cells.size(); ++place) {
            if (list_.columns[place] == column && !folded(row_.cells[place]).empty()) {
                return row_.cells[place];
            }
        }
        return {};
    }
    [[nodiscard]] std::optional<int> number(ArmyList::Column column) const {
        const std::string text = cell(column);
        if (!text.empty() && pointsIn(text).value_or(mostPoints + 1) > mostPoints) {
            throw Refusal(inQuotes(text) + " is not a whole number up to " + grouped(mostPoints) +
                          ".");
        }
        return pointsIn(text);
    }
    [[nodiscard]] std::string name(ArmyList::Column column) const {
        return checkedName(
            trimmed(replaced(replaced(replaced(cell(column), ",", ""), ";", ""), "#", "")),
            "A name");
    }
    [[nodiscard]] Unit::Kind kind() const {
        return row_.role == ArmyList::Role::Warband
                   ? Unit::Kind::Warband
                   : (row_.role == ArmyList::Role::Spellcaster ? Unit::Kind::Spellcaster
                                                               : Unit::Kind::Individual);
    }
    [[nodiscard]] int points() const {
        int total = unit_.models * unit_.cost + unit_.extra;
        for (const Bearer bearer : bearers) {
            total += unit_.bearers.contains(bearer) ? prices_[bearer] : 0;
        }
        for (const Spell& spell : unit_.spells) {
            total += spell.cost;
        }
        return total;
    }

    void readBearer(Bearer bearer, ArmyList::Column column) {
        const std::string answer = folded(cell(column));
        const std::string word = bearerWords[indexOf(bearer)];
        const auto isOneOf = [&](std::initializer_list<std::string_view> words) {
            return std::ranges::count(words, answer) > 0;
        };
        if (isOneOf({"", "no", "n", "0", "false", "none", "nil", "n/a", "–", "—"})) {
            return;
        }
        if (!isOneOf({"yes", "y", "x", "1", "true", "✓", "✔", word})) {
            if (!pointsIn(answer)) {
                throw Refusal(inQuotes(cell(column)) + " does not say whether it has a " + word +
                              ". Write yes, no or its price.");
            }
            const int price = *number(column);
            unit_.extra += std::max(price - prices_[bearer], 0);
            if (price < prices_[bearer]) {
                doubt_ = "It gives " + std::to_string(price) + " for a " + word + ", which costs " +
                         std::to_string(prices_[bearer]) + " in this campaign.";
            }
        }
        unit_.bearers.set(bearer);
        unit_.mayHaveBearers = true;
    }

    void readParts() {
        using enum ArmyList::Column;
        unit_ = {name(Name), kind()};
        unit_.models = unit_.fullModels = number(Models).value_or(1);
        unit_.extra = number(Extra).value_or(0);
        for (const char* part : {" standard", " banner", " musician"}) {
            if (unit_.models > 1 && folded(unit_.name).find(part) != std::string::npos) {
                doubt_ = "Its name mentions a" + std::string(part) + ", which is not counted.";
            }
        }
        unit_.leadership = number(Leadership);
        readBearer(Bearer::Standard, Standard);
        readBearer(Bearer::Musician, Musician);
        if (!cell(Spell).empty()) {
            unit_.spells.push_back({name(Spell), number(SpellCost).value_or(0)});
        }
        if (number(Points) && unit_.models > 1) {
            throw Refusal("It does not say whether " + cell(Points) +
                          " is the cost of one model or of the unit.");
        }
        const std::optional<int> total = number(Total) ? number(Total) : number(Points);
        if (!number(Cost) && !total) {
            throw Refusal("It gives no cost of a model. The columns are the unit, its models and "
                          "the cost of one, unless a row of headings names them.");
        }
        unit_.cost = number(Cost) ? *number(Cost)
                                  : std::max(*total - points(), 0) / std::max(unit_.models, 1);
        if (const int surplus = total.value_or(points()) - points();
            surplus > 0 && (list_.surplusIsExtra || !number(Cost))) {
            unit_.extra += surplus;
        } else if (surplus != 0) {
            doubt_ = "Its total is given as " + std::to_string(*total) + ", but it comes to " +
                     std::to_string(points()) + ".";
        }
        checkUnit(unit_);
    }

    const ArmyList& list_;
    const ArmyList::Row& row_;
    BearerPrices prices_;
    Unit unit_;
    std::string doubt_;
};

std::optional<int> totalStatedIn(const ArmyList::Row& row) {
    std::optional<int> largest;
    for (const std::string& cell : row.cells) {
        for (FirstWord cut = firstWord(cell); !cut.word.empty(); cut = firstWord(cut.rest)) {
            largest = std::max(largest, pointsIn(cut.word));
        }
    }
    return largest;
}

} // namespace

std::optional<int> pointsIn(std::string_view cell) {
    std::string text(trimmed(cell));
    for (const std::string_view ending : {"points", "pts", "pt", "p", ".00", ",00", ".0", ",0"}) {
        if (text.ends_with(ending)) {
            text = trimmed(text.substr(0, text.size() - ending.size()));
        }
    }
    return wholeNumber(
        text.size() > 4 && text[text.size() - 4] == ',' ? text.erase(text.size() - 4, 1) : text);
}

Roster ArmyListReading::roster() const {
    Roster units;
    for (const Row& row : rows) {
        if (row.unit) {
            units.push_back(*row.unit);
        }
    }
    return units;
}

ArmyListReading readArmyList(const ArmyList& list, BearerPrices prices, const Roster& known) {
    using enum ArmyList::Role;
    ArmyListReading reading;
    for (const ArmyList::Row& row : list.rows) {
        ArmyListReading::Row& read = reading.rows.emplace_back();
        if (row.role == ListTotal) {
            reading.statedTotal = totalStatedIn(row);
        } else if (row.role == Bare) {
            const std::string text(trimmed(joined(row.cells, " ")));
            read.doubt = inQuotes(text) + (text.find_first_of("0123456789") == std::string::npos
                                               ? " has no models and no cost."
                                               : " could not be read as one unit with its cost.");
        } else if (row.role != LeftOut) {
            try {
                read = UnitRowReader(list, row, prices).read();
                reading.sum += read.points;
                read.doubt = read.doubt.empty() ? doubtAboutCost(*read.unit, known) : read.doubt;
            } catch (const Refusal& refusal) {
                read.fault = refusal.what();
            }
        }
    }
    if (std::ranges::none_of(reading.rows,
                             [](const auto& it) { return it.unit || !it.fault.empty(); })) {
        reading.fault =
            "No line could be read as a unit. Write each with its models and the cost of "
            "one, as in: 10 Swordsmen @ 22";
    }
    return reading;
}

} // namespace thorns::chronopia
