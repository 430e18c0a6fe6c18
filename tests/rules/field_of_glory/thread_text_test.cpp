#include "rules/field_of_glory/sentences/thread_text.hpp"
#include "support/catch.hpp"

namespace thorns::test {

TEST_CASE("Markup elsewhere in a thread does not change a name") {
    const std::string name =
        GENERATE("__Bob__", "Bob**", "B**b", "[B]Bob", "[i]van", "a\\b", "2**3");
    const std::string elsewhere = GENERATE("", "**Well played**", "a ** b", "# of battles: 3",
                                           "**One**\n**Two**", "[b]Bold[/b] [i]too[/i]");
    const std::string line = "Amalric (" + name + "): attacks Tripoli from Beirut.";
    CAPTURE(elsewhere);
    CHECK(field_of_glory::threadLines(line + "\n" + elsewhere).front().text == line);
}

TEST_CASE("Markup that is closed again is taken off") {
    const std::string thread =
        GENERATE("**Amalric** (Bob_1) wins", "**Amalric** (Bob\\_1) wins\n## 1164",
                 "[b]Amalric (Bob_1) wins\nagain[/b]");
    CHECK(field_of_glory::threadLines(thread).front().text == "Amalric (Bob_1) wins");
}

} // namespace thorns::test
