#include "rules/chronopia/orders/spreadsheet.hpp"

#include "core/refusal.hpp"
#include "rules/chronopia/orders/army_list.hpp"

namespace thorns::chronopia {

Roster rosterFromRows(std::string_view text) {
    constexpr BearerPrices usualPrices{{30, 20}};
    const ArmyList list = layOutArmyList(text);
    const ArmyListReading reading = readArmyList(list, usualPrices);
    for (std::size_t place = 0; place < list.rows.size(); ++place) {
        if (const ArmyListReading::Row& row = reading.rows[place];
            !(row.fault + row.doubt).empty()) {
            throw Refusal("Row " + std::to_string(list.rows[place].number) + ": " + row.fault +
                          row.doubt);
        }
    }
    Roster roster = reading.roster();
    if (roster.empty() || roster.size() > mostUnits) {
        throw Refusal(
            roster.empty()
                ? "No unit was found. Copy rows with a unit's name, its models and the cost of one."
                : "An army can have " + std::to_string(mostUnits) + " units at most.");
    }
    if (reading.statedTotal.value_or(reading.sum) != reading.sum) {
        throw Refusal("The list gives a total of " + std::to_string(*reading.statedTotal) +
                      ", but its units come to " + std::to_string(reading.sum) + ".");
    }
    return roster;
}

} // namespace thorns::chronopia
