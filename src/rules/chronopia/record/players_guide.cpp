#include "rules/chronopia/record/players_guide.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/record/explain.hpp"

namespace thorns::chronopia {
namespace {

struct ExampleOrder {
    std::string_view purpose;
    std::string_view order;
    bool needsSpies = false;
};

constexpr std::array<ExampleOrder, 23> exampleOrders{{
    {"Make a second army", "split 1: Archers, Champion"},
    {"Go to a neighbouring hex", "move 1 to C4"},
    {"Make one army of two", "join 1 and 2"},
    {"Meet an enemy", "if attacking: fight"},
    {"Avoid a battle", "if attacked: withdraw"},
    {"Stay behind your walls", "if attacked: shelter"},
    {"Storm walls", "assault"},
    {"Besiege them", "contest"},
    {"Fight only to wreck something", "raid mine in C4"},
    {"Wreck it where nobody defends", "destroy mine in C4"},
    {"Say where to fall back", "retreat from C4 to C5"},
    {"Take a hex", "claim C4"},
    {"Search a hex", "explore C4"},
    {"Choose among its dice", "keep highest"},
    {"Improve a hex", "build village in C4"},
    {"Buy troops", "recruit 1: Pikemen, 10 models, cost 18"},
    {"Make up losses", "replace Archers, 3 models"},
    {"Use a temple", "temple Archers, standard"},
    {"Use an academy", "train Archers, MW 2"},
    {"Use a university", "study Wizard, Lightning 20"},
    {"Hand out a magic item", "give Champion, Silver Sword"},
    {"Post a spy", "hire spy in C4", true},
    {"Send that spy on a mission", "spy in C4", true},
}};

} // namespace

void addPlayersGuide(Post& post, const State& seen) {
    post.add(Post::Heading{"How to play"});
    Post::List rules;
    const auto add = [&rules](const std::string& line) { rules.items.emplace_back(line); };
    add("Whoever holds the most hexes after turn " + std::to_string(seen[Number::Turns]) +
        " wins. Hexes also give the points that you spend.");
    add("In a turn, armies split, move, join, fight, claim and explore, and then you spend. All "
        "players move at once. Battles are fought at the table.");
    add("A legal army has at least " +
        counted(std::max(seen[Number::LeastWarbands], 1), "warband") + ", and at most " +
        counted(seen[Number::IndividualsAWarband], "individual") +
        " for each warband. Any other must join an army as soon as it can.");
    const std::size_t withoutOptions = rules.items.size();
    for (const Option option : authorsOptions) {
        if (seen.uses(option)) {
            add("The optional rule \"" + nameOf(option) + "\" is on. " + optionText(option));
        }
    }
    if (rules.items.size() == withoutOptions) {
        add("No optional rule is on.");
    }
    post.add(std::move(rules));
    post.add(Post::Paragraph{"Write one order on each line, as in these examples:"});
    Post::List examples;
    for (const ExampleOrder& example : exampleOrders) {
        if (!example.needsSpies || seen.uses(Option::Spies)) {
            examples.items.emplace_back("To " + uncapitalised(std::string(example.purpose)) +
                                        ": \"" + std::string(example.order) + "\"");
        }
    }
    post.add(std::move(examples));
}

} // namespace thorns::chronopia
