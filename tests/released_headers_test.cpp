// Written as a program would have been against the first release.
#include "core/order_text.hpp"
#include "core/post/thread_text.hpp"
#include "rules/chronopia/chronopia_game.hpp"
#include "rules/crown/sequence.hpp"
#include "rules/crown/state.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {

TEST_CASE("Released headers and names still work") {
    CHECK(placeNamed("two", "word", {{"1", "one"}, {"2", "two"}}) == 1);
    CHECK(without("the", "The Welsh") == "Welsh");
    CHECK(thorns::isoDate(thorns::parseDate("2027-1-31").value()) == "2027-01-31");
    CHECK(thorns::threadLines("[b]Year 1163[/b]").front().text == "Year 1163");
    CHECK_THROWS_AS(heed("No."), Refusal);
    CHECK(chronopia::Told{{}, {}, "News"}.text == "News");
    const Table table;
    CHECK(crown::frontLength(*table.state().board, table.state().position.held) == 1);
}

} // namespace thorns::test
