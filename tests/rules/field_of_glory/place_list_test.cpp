#include "core/text/strings.hpp"
#include "rules/field_of_glory/editing/draft_file.hpp"
#include "rules/field_of_glory/editing/place_list.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

field_of_glory::Draft listedOnBlank(const std::string& text) {
    return withPlaceList(blankDraft(Table().state().board->scenario()), text);
}

std::string outlineOf(const field_of_glory::Draft& draft) {
    std::vector<std::string> parts;
    for (const field_of_glory::Stronghold& place : draft.scenario.strongholds) {
        parts.push_back(joined({place.name, std::to_string(place.shields.count),
                                draft.scenario.factions[place.firstOwner].name},
                               " "));
    }
    for (const field_of_glory::Road& road : draft.scenario.roads) {
        parts.push_back(
            joined({draft[road.from].name, draft[road.to].name}, road.isBySea ? "~" : "-"));
    }
    return joined(parts, "; ");
}

} // namespace

TEST_CASE("A list of places reads alike however a spreadsheet writes it") {
    const std::string text = GENERATE(
        "Hull\t1\tYork\tDover\nDover\t2\tYork\tHull, Le Mans (sea)\nLe Mans\t3\tFrance\t\n",
        "Hull\t1\tYork\tDover\t\r\nDover\t2\tYork\tHull\tle mans (by sea)\r\n\t\t\r\nLe "
        "Mans\t3\tFrance",
        "Name,Shields,Owner,Neighbours\nHull,,York,Dover\nDover,2,york,\"Hull, Le Mans (sea)\"\nLe "
        "Mans,3,France,",
        "Hull;1;York;Dover\nDover;2;York;Hull, Le Mans (Sea)\nLe Mans;3;France;Dover",
        "\nOwner\tPlace\tRoads\tSHIELDS\nYork\tHull\t\"Dover\nHull\"\t1\nYork\tDover\tLe Mans "
        "(sea)\t2\nFrance\t Le Mans \t\t3");
    CAPTURE(text);
    const field_of_glory::Draft draft = listedOnBlank(text);
    CHECK(outlineOf(draft) ==
          "Hull 1 York; Dover 2 York; Le Mans 3 France; Hull-Dover; Dover~Le Mans");
    CHECK(draft.unplaced == 3);
    CHECK(draft[draft.scenario.factions.values[0].capital.value()].name == "Dover");
}

TEST_CASE("A fault in a list of places is named with its line") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{" \n", "The list has no places."},
         {"Hull, 1\nDover, ten", "Line 2: Shields are a whole number from 1 to 9, not \"ten\"."},
         {"Hull\n\nhull", "Line 3: hull is listed twice."},
         {"A, 1, X\nB, 1, Y\nC, 1, Z",
          "Line 3: \"Z\" would be one faction too many, beside X and Y."},
         {"Name, Value\nHull, 1", "Line 1: The heading \"Value\" is not known."},
         {", 2, York", "Line 1: A place's name cannot be empty."}}));
    CHECK_THAT(refusalOf([&typed = text] { (void)listedOnBlank(typed); }), has(cause));
}

TEST_CASE("An owner keeps the faction that already has its name") {
    CHECK(outlineOf(listedOnBlank("Hull, 1, York\nArea 5, 1, Red")) == "Hull 1 York; Area 5 1 Red");
}

TEST_CASE("A draft keeps the places that still wait") {
    field_of_glory::Draft draft = listedOnBlank("Hull, 1, York, Dover\nDover, 2, Kent");
    draft.unplaced = 1;
    const field_of_glory::Draft read = field_of_glory::readDraft(JsonReader(draftJson(draft)));
    CHECK(read.unplaced == 1);
    CHECK(outlineOf(read) == "Hull 1 York; Dover 2 Kent; Hull-Dover");
    CHECK(read.placedPart().roads.empty());
}

} // namespace thorns::test
