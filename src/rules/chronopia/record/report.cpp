#include "rules/chronopia/record/report.hpp"

#include "core/drawing/map_drawing.hpp"
#include "core/post/links.hpp"
#include "core/post/writer.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/art/map.hpp"
#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/checklist.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"
#include "rules/chronopia/play/sheets/following.hpp"
#include "rules/chronopia/record/battle_sheet.hpp"
#include "rules/chronopia/record/chronicle.hpp"
#include "rules/chronopia/record/explain.hpp"
#include "rules/chronopia/record/order_form.hpp"
#include "rules/chronopia/record/players_guide.hpp"
#include "rules/chronopia/record/secrets.hpp"

// Every State here is one that seenBy has let through. Names come from a scenario file and from
// rosters, so whole sentences count as typed.
namespace thorns::chronopia {
namespace {

Line situationOf(const State& seen) {
    if (seen.phase == Phase::Over) {
        return bold(typed(leadText(seen)));
    }
    const std::string turn =
        std::to_string(seen.turn) + " of " + std::to_string(seen[Number::Turns]);
    return bold((seen.phase == Phase::TurnEnd ? "The end of turn " : "Turn ") + turn + ".") + " " +
           typed((seen.phase == Phase::TurnEnd ? "" : whatComesNext(seen) + " ") + leadText(seen)) +
           (seen.turn == seen[Number::Turns] ? bold(" The most hexes at the end of this turn win.")
                                             : Line()) +
           (seen.deadline && seen.phase != Phase::TurnEnd
                ? " Deadline: " +
                      Line::of({.text = dueInWords(*seen.deadline),
                                .instant = seen.deadline->instant()}) +
                      "."
                : "");
}

void addList(
    Post& post, const std::vector<std::string>& lines,
    Line (*marked)(std::string_view) = [](std::string_view it) { return typed(std::string(it)); }) {
    Post::List list;
    for (const std::string& line : lines) {
        list.items.emplace_back(marked(line));
    }
    if (!lines.empty()) {
        post.add(std::move(list));
    }
}

void addStandings(Post& post, const State& seen) {
    std::vector<PlayerId> ranked = seen.scenario->allPlayers();
    std::ranges::stable_sort(ranked, std::greater{},
                             [&](PlayerId it) { return seen.hexesOf(it).size(); });
    Post::Table table{{{"People"}, {"Hexes", true}, {"Settlements", true}}, {}};
    Post::List list;
    for (const PlayerId player : ranked) {
        const Hexes held = seen.hexesOf(player);
        table.rows.push_back({typed(withPlayer(seen, player)), std::to_string(held.size()),
                              std::to_string(std::ranges::count_if(held, [&](HexId it) {
                                  return seen[it].oneOf(settlements).has_value();
                              }))});
        Hexes forces;
        for (const Army& army : seen.armies) {
            if (army.id.player == player && std::ranges::count(forces, army.hex) == 0) {
                forces.push_back(army.hex);
            }
        }
        list.items.emplace_back(
            coloured(typed("The " + seen.name(player)), (*seen.scenario)[player].emblem.colour) +
            " hold " + (held.empty() ? "nothing" : inWords(seen.grid().names(held))) + "." +
            (forces.empty() ? ""
                            : " They have forces in " + inWords(seen.grid().names(forces)) + "."));
    }
    for (const Meeting& meeting : seen.meetings) {
        list.items.emplace_back(
            typed(meetingTitle(seen, meeting) + ". " + waitText(seen, meeting)));
    }
    Hexes contested = seen.allHexes();
    std::erase_if(contested, [&](HexId it) { return !seen[it].contested; });
    if (!contested.empty()) {
        list.items.emplace_back("Contested: " + inWords(seen.grid().names(contested)) + ".");
    }
    post.add(Post::Heading{"Standings"});
    post.add(std::move(table));
    post.add(std::move(list));
}

std::vector<std::string> meansOf(const State& seen, PlayerId player) {
    std::vector<std::string> lines{counted(pointsToSpend(seen, player), "point") + " to spend."};
    if (seen.phase != Phase::Over) {
        const int due = incomeDue(seen, player);
        lines.front() +=
            seen.phase == Phase::TurnEnd
                ? " With this turn's income of " + std::to_string(due) +
                      ", the next turn opens with " +
                      std::to_string(due + pointsToSpend(seen, player)) + "."
                : " As things stand, this turn's income will be " + std::to_string(due) + ".";
    }
    if (const Hexes cutOff = pocketsOf(seen, player); !cutOff.empty()) {
        lines.push_back("Cut off from the treasury, and keeping their own income: " +
                        inWords(seen.grid().names(cutOff)) + ".");
    }
    for (const auto& [hex, points] : seen[player].pockets) {
        lines.push_back("Of the points, " + std::to_string(points) + " lie in " + seen.name(hex) +
                        ".");
    }
    lines.push_back(limitsText(seen, player));
    if (const std::vector<std::string> waiting = waitingText(seen, player); !waiting.empty()) {
        lines.push_back("To give to a unit: " + inWords(waiting) + ".");
    }
    for (const Agents& agents : seen.agents) {
        if (agents.owner == player) {
            lines.push_back((seen[agents.hex].holder == player ? "Counterspies in " : "Spies in ") +
                            seen.name(agents.hex) + ": " + std::to_string(agents.count) + ".");
        }
    }
    return lines;
}

void addHexes(Post& post, const State& seen, PlayerId player) {
    Post::Table table{{{"Hex"}, {"Ground"}, {"Improvements"}, {"Income", true}}, {}};
    std::vector<std::string> scouted;
    for (const HexId id : seen.allHexes()) {
        const Hex& hex = seen[id];
        if (hex.holder == player) {
            table.rows.push_back(
                {seen.name(id), nameOf(hex.terrain) + (hex.explored ? ", explored" : ""),
                 builtText(hex),
                 whyNoIncome(seen, id) ? (hex.contested ? "contested" : "new: none yet")
                                       : std::to_string(yieldOf(seen, id).total())});
        } else if (hex.knownTo != everybody && hex.knownTo.contains(player)) {
            scouted.push_back(seen.name(id) + " (" + groundText(seen, id) +
                              (seen.reader && !sightingText(seen, id).empty()
                                   ? "; " + uncapitalised(sightingText(seen, id))
                                   : "") +
                              ")");
        }
    }
    if (!table.rows.empty()) {
        post.add(std::move(table));
    }
    if (!scouted.empty()) {
        post.add(Post::Paragraph{"Scouted, and held by nobody: " + inWords(scouted) + "."});
    }
}

void addRealm(Post& post, const State& seen, PlayerId player) {
    post.add(Post::Heading{typed("The " + seen.name(player))});
    addList(post, meansOf(seen, player));
    for (const ArmyId id : seen.armiesOf(player)) {
        const Army& army = seen[id];
        post.add(Post::Paragraph{bold(typed(seen.name(id))) + " in " + seen.name(army.hex) + ", " +
                                 counted(seen.points(army), "point") + "." +
                                 typed(isLegal(seen, army) ? "" : " " + dutyOf(seen, army))});
        post.add(rosterList(*seen.scenario, *army.units));
    }
    addHexes(post, seen, player);
}

void addPosition(Post& post, const State& seen) {
    addStandings(post, seen);
    for (const PlayerId player : seen.scenario->allPlayers()) {
        if (seen.shows(player)) {
            addRealm(post, seen, player);
        }
    }
}

void addPassage(Post& post, const State& seen, const Passage& passage) {
    post.add(Post::Paragraph{bold(titleOf(seen.grid(), passage.chapter))});
    addList(post, passage.lines, withLinks);
}

void addLedger(Post& post, const ChronopiaGame& game, PlayerId player, std::optional<int> turn) {
    Post::Table table{{{"Turn", true},
                       {"For"},
                       {"Points", true},
                       {"To spend", true},
                       {"Troops", true},
                       {"In armies", true}},
                      {}};
    const auto change = [](int points) { return points == 0 ? "" : withSign(points); };
    for (const LedgerRow& row : ledgerOf(game, player)) {
        if (turn.value_or(row.turn) == row.turn) {
            table.rows.push_back({std::to_string(row.turn), typed(row.booking.text),
                                  change(row.booking.treasury), std::to_string(row.treasury),
                                  change(row.booking.armies), std::to_string(row.armies)});
        }
    }
    if (!table.rows.empty()) {
        post.add(Post::Heading{typed("Ledger of " + game.state().the(player))});
        post.add(std::move(table));
    }
}

void addMap(Post& post, const State& seen, const std::string& title) {
    MapModel map = mapOf(seen);
    map.title = title;
    post.add(Post::Figure{std::make_shared<const Drawing>(drawingOf(map)), map.moment});
}

void addCampaign(Post& post, const ChronopiaGame& game, const ReportRequest& request) {
    const State seen = seenBy(game.state(), request.viewer);
    post.add(Post::Paragraph{situationOf(seen)});
    if (request.illustrated) {
        addMap(post, seen, request.title);
        const Chart chart = game.chart();
        post.add(Post::Figure{std::make_shared<const Drawing>(drawingOf(chart, request.title)),
                              chart.title});
    }
    if (seen.reader == thePublic && seen.turn == 1 && seen.phase != Phase::Over) {
        post.add(Post::Paragraph{bold("How to win:") + " Hold the most hexes after turn " +
                                 std::to_string(seen[Number::Turns]) +
                                 ", or be the last people on the map."});
    }
    addPosition(post, seen);
    int turn = 0;
    for (const Passage& passage : passagesOf(game, seen.reader, request.period)) {
        if (std::exchange(turn, passage.turn) != passage.turn) {
            post.add(Post::Heading{"Turn " + std::to_string(turn)});
        }
        addPassage(post, seen, passage);
    }
    for (const PlayerId player : seen.scenario->allPlayers()) {
        if (seen.shows(player)) {
            addLedger(post, game, player, request.period);
        }
    }
}

/// What a player must know of the present turn, to give its orders.
void addOpening(Post& post, const ChronopiaGame& game, const State& seen,
                const ReportRequest& request) {
    post.add(Post::Heading{"Turn " + std::to_string(seen.turn) + ", so far"});
    for (const Passage& passage : passagesOf(game, seen.reader, seen.turn)) {
        addPassage(post, seen, passage);
    }
    if (game.state()[*seen.reader].isNew) {
        if (request.illustrated) {
            addMap(post, seen, request.title);
        }
        addRealm(post, seen, *seen.reader);
    }
}

void addReceipt(Post& post, const State& seen) {
    if (seen.reader.value_or(thePublic) == thePublic || !seen[*seen.reader].sheet) {
        throw Refusal("A receipt is for a player whose sheet is held. Name that player.");
    }
    const OrderSheet& sheet = *seen[*seen.reader].sheet;
    post.add(Post::Paragraph{"Your sheet for turn " + std::to_string(seen.turn) + " has " +
                             counted(static_cast<int>(sheet.received->lines.size()), "order") +
                             "."});
    addList(post, receiptLines(sheet));
    post.add(
        Post::Paragraph{"To add to it, begin your reply with PS. Any other reply replaces it."});
}

Post::Table meetingTable(const ChronopiaGame& game, std::optional<PlayerId> reader,
                         std::optional<int> turn) {
    Post::Table table{{{"Turn", true}, {"Hex"}, {"Account"}}, {}};
    for (const Passage& passage : passagesOf(game, reader, turn)) {
        if (passage.chapter.hex) {
            table.rows.push_back({std::to_string(passage.turn),
                                  game.state().name(*passage.chapter.hex),
                                  typed(joined(passage.lines, " "))});
        }
    }
    return table;
}

} // namespace

Post summaryOf(const State& seen) {
    Post post{{Post::Paragraph{situationOf(seen)}}};
    std::vector<std::string> lines;
    for (const Task& task : seen.reader ? std::vector<Task>{} : checklistOf(seen)) {
        lines.push_back((task.required ? "Needed: " : "") + task.title +
                        (task.detail.empty() ? "" : ". " + task.detail));
    }
    if (const std::vector<PlayerId> missing = sheetsMissing(seen);
        !seen.reader && awaitsSheets(seen)) {
        std::vector<std::string> names;
        std::ranges::transform(missing, std::back_inserter(names),
                               [&](PlayerId it) { return seen.the(it); });
        lines.insert(lines.begin(),
                     "Waiting for sheets. No order sheet yet from " + inWords(names) + ".");
    }
    addList(post, lines);
    addPosition(post, seen);
    return post;
}

Post postOf(const ChronopiaGame& game, const ReportRequest& request) {
    const bool isPast = request.period && *request.period != game.state().turn;
    const GamePtr shown =
        isPast ? lastEntryOf(game, *request.period, PeriodKind::Turn).game : game.self();
    const std::optional<PlayerId> reader = readerFor(*game.state().scenario, request.viewer);
    Post post{{Post::Title{typed(request.title)}}};
    if (request.kind == PostKind::Battles) {
        post.add(meetingTable(game, reader, request.period));
        return post;
    }
    if (reader != thePublic) {
        post.add(Post::Paragraph{bold(typed(reader ? "For " + game.state().the(*reader) + " only."
                                                   : "For the referee only."))});
    }
    if (request.kind == PostKind::Campaign) {
        addCampaign(post, asChronopia(*shown), request);
        // The report of the turn that has just ended asks for the present turn's orders.
        const State& now = game.state();
        if (reader.value_or(thePublic) != thePublic && !game.isOver() && !now.isOut(*reader) &&
            request.period.value_or(now.turn) >= now.turn - 1) {
            const State seen = seenBy(now, request.viewer);
            if (isPast) {
                addOpening(post, game, seen, request);
            }
            if (seen.turn == game.start().state().turn || now[*reader].isNew) {
                addPlayersGuide(post, seen);
            }
            addOrderForm(post, seen);
        }
    } else if (request.kind == PostKind::Receipt) {
        addReceipt(post, seenBy(game.state(), request.viewer));
    } else if (const State seen = seenBy(game.state(), request.viewer);
               request.kind == PostKind::SetUp) {
        addBattleSheets(post, seen);
    } else {
        post.blocks.erase(post.blocks.begin());
        post.add(Post::Paragraph{situationOf(seen)});
        for (const Passage& passage : latestPassages(game, reader, request.since)) {
            addPassage(post, seen, passage);
        }
    }
    return post;
}

std::string quotableText(const ChronopiaGame& game, PlayerId player) {
    const Viewer viewer{Viewer::Role::Player, (*game.state().scenario)[player].id};
    const int lastTurn = std::max(game.state().turn - 1, game.start().state().turn);
    std::string text;
    for (const std::optional<int> turn : {std::optional(lastTurn), std::optional<int>()}) {
        const Post report = postOf(game, {{}, viewer, turn});
        text += textWriter().write(report);
        for (const Post::Block& block : report.blocks) {
            const auto* table = std::get_if<Post::Table>(&block);
            for (const auto& row :
                 table != nullptr ? table->rows : std::vector<std::vector<Line>>{}) {
                for (const Line& cell : row) {
                    text += cell.plain();
                }
            }
        }
    }
    return text;
}

} // namespace thorns::chronopia
