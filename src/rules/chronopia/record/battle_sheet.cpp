#include "rules/chronopia/record/battle_sheet.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/battle/result.hpp"
#include "rules/chronopia/record/explain.hpp"

namespace thorns::chronopia {
namespace {

std::vector<std::string> fieldOf(const State& seen, const Meeting& meeting) {
    const Hex& hex = seen[meeting.hex];
    std::vector<std::string> lines{capitalised(groundText(seen, meeting.hex)) + ". " +
                                   (seen.grid().isBelow(meeting.hex)
                                        ? "Fight by the Dwarven Labyrinth rulebook."
                                        : "Lay out the table to match.")};
    if (seen.uses(Option::Rivers) && seen.scenario->world.riverIn(meeting.hex) != nullptr) {
        lines.emplace_back(hex.built.contains(Improvement::Roads)
                               ? "The hex has roads, so a bridge crosses the river."
                               : "The hex has no roads, and so no bridge. Give the river a ford, "
                                 "which is rough terrain and soft cover.");
    }
    if (const std::optional<Improvement> walls = hex.oneOf(defences)) {
        lines.push_back(
            "Fortifications: " + nameOf(*walls) + " (" +
            uncapitalised(replaced(benefitText(*seen.scenario, *walls), ".", "")) + "). " +
            (meeting.kind == Meeting::Kind::Assault ? "The garrison starts inside."
                                                    : "This battle is fought outside them."));
    } else {
        lines.emplace_back("No fortifications.");
    }
    if (!hex.built.empty()) {
        lines.push_back("Improvements" + (hex.holder ? " of " + seen.the(*hex.holder) : "") + ": " +
                        builtText(hex) + ".");
    }
    return lines;
}

std::vector<std::string> remindersFor(const State& seen, const Meeting& meeting) {
    std::vector<std::string> lines{
        meeting.kind == Meeting::Kind::Ambush
            ? "Breaking off: the ambushed side may leave by any edge, but all by the one that its "
              "first unit took. The ambushers leave by any."
            : "Breaking off: a side leaves by the edge that it came on from. The battle ends once "
              "a side has nobody on the table.",
        "Standards: one affects friend or foe only in line of sight. Friends need not face it.",
        "Morale: a warband that has lost half its models takes a leadership test, and runs if it "
        "fails. Immunity to panic does not excuse it."};
    if (seen.uses(Option::Deserters)) {
        lines.emplace_back("Deserters: note each warband that routs on a morale roll of 20.");
    }
    lines.emplace_back(
        "Bring back the models that each unit lost, and what became of its standard or musician.");
    return lines;
}

/// With a box to cross out for each model, standard and musician.
Post::List lossList(const Scenario& scenario, const Roster& units) {
    constexpr int mostBoxes = 20;
    Post::List list = rosterList(scenario, units);
    auto item = list.items.begin();
    for (const Unit& unit : units) {
        std::string boxes = unit.models > mostBoxes ? "______" : "";
        for (int model = 0; model < unit.models && unit.models <= mostBoxes; ++model) {
            boxes += model > 0 && model % 5 == 0 ? " □" : "□";
        }
        for (const Bearer bearer : bearers) {
            if (unit.bearers.contains(bearer) || unit.templeBearer == bearer) {
                boxes += joined({",", bearerWords[indexOf(bearer)], "□"}, " ");
            }
        }
        (item++)->text += " Lost: " + typed(boxes);
    }
    return list;
}

} // namespace

void addBattleSheet(Post& post, const State& seen, const Meeting& meeting) {
    const auto addPart = [&](const char* title, const std::vector<std::string>& lines) {
        post.add(Post::Paragraph{bold(title)});
        Post::List list;
        for (const std::string& line : lines) {
            list.items.emplace_back(typed(line));
        }
        post.add(std::move(list));
    };
    post.add(Post::Heading{"Turn " + std::to_string(seen.turn) + ": " +
                           wordFor(meeting.kind, battleWords) + " in " + seen.name(meeting.hex)});
    post.add(Post::Paragraph{typed(battleText(seen, meeting))});
    addPart("Objective", objectiveOf(seen, meeting));
    addPart("The field", fieldOf(seen, meeting));
    for (const PlayerId player : {meeting.attacker, meeting.defender}) {
        if (seen.shows(player)) {
            post.add(
                Post::Paragraph{bold(typed(withPlayer(seen, player) + ": " +
                                           counted(seen.points(player, meeting.hex), "point")))});
            post.add(lossList(*seen.scenario, seen.unitsOf(player, meeting.hex)));
        }
    }
    addPart("Reminders", remindersFor(seen, meeting));
}

Post::List rosterList(const Scenario& scenario, const Roster& units) {
    Post::List list;
    for (const Unit& unit : units) {
        list.items.emplace_back(typed(unit.name + ": " + unitText(scenario, unit) + ". " +
                                      counted(pointsOf(scenario, unit), "point") + "."));
    }
    return list;
}

std::vector<std::string> objectiveOf(const State& seen, const Meeting& meeting) {
    const std::string hex = seen.name(meeting.hex);
    const PlayerId first = meeting.aggressor.value_or(meeting.attacker);
    const std::string others = onlookersOf(seen, meeting);
    const std::string prize =
        others.empty()
            ? "The side that is left on the table holds " + hex + ", and the other retreats."
            : "The loser retreats. The winner must still face " + others + ", who are in " + hex +
                  " too, and the last side to stand there holds it.";
    switch (meeting.kind) {
    case Meeting::Kind::Raid:
        return {"The " + seen.name(first) + " must get a third of their force off the far edge" +
                    (seen.shows(first)
                         ? ": " + counted(pointsToGetThrough(seen, meeting), "point") + "."
                         : "."),
                "That destroys " +
                    (meeting.target ? "the " + nameOf(*meeting.target)
                                    : "the improvement that they have named") +
                    ". The hex does not change hands." +
                    (others.empty() ? "" : " " + capitalised(others) + " are there too.")};
    case Meeting::Kind::Ambush:
        return {"The " + seen.name(meeting.foeOf(first)) +
                    " set up first, in the middle of the table. Then " + seen.the(first) +
                    " set up around its edge.",
                prize};
    case Meeting::Kind::Assault:
        return {"The " + seen.name(first) +
                    " must drive the garrison out of its fortifications, which destroys them.",
                prize};
    default:
        return {prize};
    }
}

void addBattleSheets(Post& post, const State& seen) {
    if (std::ranges::count(seen.meetings, Meeting::Stage::Table, &Meeting::stage) == 0) {
        throw Refusal("No battle waits for the table. " + whatComesNext(seen));
    }
    for (const Meeting& meeting : seen.meetings) {
        if (meeting.stage == Meeting::Stage::Table) {
            addBattleSheet(post, seen, meeting);
        }
    }
}

} // namespace thorns::chronopia
