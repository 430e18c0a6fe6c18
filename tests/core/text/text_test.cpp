#include "core/json/json.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {

TEST_CASE("Names match whatever their case and accents in any script") {
    const auto [typed, name] = GENERATE(table<std::string, std::string>({{"иван", "Иван"},
                                                                         {"stefan", "Ștefan"},
                                                                         {"ΟΔΥΣΣΕΥΣ", "Οδυσσεύς"},
                                                                         {"nguyen", "Nguyễn"},
                                                                         {"strasse", "Straße"},
                                                                         {"lodz", "Łódź"},
                                                                         {"soren", "SØREN"},
                                                                         {"izmir", "İzmir"}}));
    CHECK(folded(typed) == folded(name));
}

TEST_CASE("Marks that make another letter or syllable are kept") {
    CHECK(folded("か") != folded("が"));
    CHECK(folded("कि") != folded("क"));
}

TEST_CASE("Names fold their case and accents and spacing") {
    CHECK(folded("Saône") == folded("SAONE"));
    CHECK(folded("Krak  des_Chevaliers") == "krak des chevaliers");
    CHECK(folded("Middle-Eastern") == "middle eastern");
    CHECK(folded("Tyre") != folded("Tire"));
}

TEST_CASE("Quoted text has no control characters") {
    CHECK(inQuotes(std::string("a\0b\x1B[2J\tô", 10)) == "\"a?b?[2J ô\"");
}

TEST_CASE("A whole number is digits and nothing else") {
    CHECK(wholeNumber("061") == 61);
    for (const char* text : {"", "-1", "+1", "4.5", "12a", "1 2", "99999999999999999999"}) {
        CAPTURE(text);
        CHECK_FALSE(wholeNumber(text).has_value());
    }
}

TEST_CASE("Lists and counts read as English") {
    CHECK(inWords({"Acre"}) == "Acre");
    CHECK(inWords({"Acre", "Tyre", "Sidon"}, "or") == "Acre, Tyre or Sidon");
    CHECK(counted(1, "Shield") == "1 Shield");
    CHECK(counted(0, "Shield") == "0 Shields");
}

TEST_CASE("A wide character takes two columns and a zero-width space none") {
    CHECK(displayWidth("ô") == 1);
    CHECK(displayWidth("李") == 2);
    CHECK(displayWidth("a" + std::string(zeroWidthSpace)) == 1);
}

TEST_CASE("Broken JSON is refused with its line and column") {
    CHECK_THAT(refusalOf([] { (void)parseJson("{\n  \"a\": ?\n}"); }), has("line 2, column 8"));
    CHECK_THAT(refusalOf([] { (void)parseJson(" \n"); }), has("empty"));
    CHECK_THAT(refusalOf([] { (void)parseJson(std::string(100'000, '[')); }), has("nested"));
}

TEST_CASE("The JSON reader converts nothing and names the path") {
    const Json json = parseJson(R"({"list": [3.9, true, "3", 11]})");
    const std::vector<JsonReader> items = JsonReader(json)["list"].items();
    for (std::size_t index = 0; index < items.size(); ++index) {
        CHECK_THAT(refusalOf([&] { (void)items[index].integer(1, 10); }),
                   has("list[" + std::to_string(index) + "]: "));
    }
    CHECK_THAT(refusalOf([&] { (void)JsonReader(json)["absent"]; }), has("absent"));
}

} // namespace thorns::test
