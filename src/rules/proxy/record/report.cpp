#include "rules/proxy/record/report.hpp"

#include "core/drawing/map_drawing.hpp"
#include "core/post/links.hpp"
#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/art/map.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/battle.hpp"
#include "rules/proxy/play/battle/combat.hpp"
#include "rules/proxy/play/phases/score.hpp"
#include "rules/proxy/record/chronicle.hpp"
#include "rules/proxy/record/explain.hpp"

// Names come from a scenario file, so whole sentences count as typed.
namespace thorns::proxy {
namespace {

Line situationOf(const State& state) {
    if (state.phase == Phase::Over) {
        return bold(outcomeText(state));
    }
    return bold(typed(turnText(state) + ".")) + " " + typed(whatComesNext(state)) + " " +
           leadText(state) +
           (state.turn == state.scenario->turns ? bold(" Whoever leads when this turn ends wins.")
                                                : Line());
}

Post::Table scoreTable(const State& state) {
    Post::Table table{
        {{"Side"}, {"VP", true}, {"Areas", true}, {"Leaders", true}, {"In prison", true}}, {}};
    for (const Side side : sides) {
        table.rows.push_back({typed(withPlayer(state, side)), std::to_string(state.points[side]),
                              std::to_string(state.areasOf(side).size()),
                              std::to_string(state.leadersOf(side).size()),
                              std::to_string(state.leadersOf(side, Fate::Captive).size())});
    }
    return table;
}

Post::List controlList(const State& state) {
    Post::List list;
    for (const Side side : sides) {
        const Areas areas = state.areasOf(side);
        list.items.emplace_back(
            coloured("The " + adjective(side), emblemOf(side).colour) + " control " +
            (areas.empty() ? "nothing" : typed(inWords(state.names(areas)))) + ".");
    }
    std::vector<std::string> forces;
    for (const IndependentId id : state.scenario->allIndependents()) {
        forces.push_back(
            state.name(id) + " " +
            (state[id].strength == 0 ? "eliminated" : std::to_string(state[id].strength) + " SP"));
    }
    if (const Areas contested = battlefields(state);
        !contested.empty() && state.phase != Phase::Over) {
        list.items.emplace_back("Battles to come: " + typed(inWords(state.names(contested))) + ".");
    }
    if (!forces.empty()) {
        list.items.emplace_back("Independents: " + typed(joined(forces, ", ")) + ".");
    }
    for (const AreaId area : state.scenario->allAreas()) {
        Troops idle = state[area].unassigned;
        std::erase_if(idle, [&](const Unit& unit) {
            return unit.kind == Kind::Mercenary && unit.origin == area;
        });
        if (!idle.empty()) {
            list.items.emplace_back(typed("Unassigned in " + state.name(area) + ": " +
                                          troopsText(*state.scenario, idle) + "."));
        }
    }
    return list;
}

Post::List leaderList(const State& state, Side side) {
    Post::List list;
    for (const Fate fate : {Fate::InPlay, Fate::Fallen, Fate::Routed, Fate::Captive}) {
        for (const LeaderId id : state.leadersOf(side, fate)) {
            const LeaderInfo& info = state.info(id);
            list.items.emplace_back(
                bold(typed(info.name)) + " (" + ratingsText(info) + ", age " +
                std::to_string(std::max(state.turn - info.arrives, 0)) +
                (state.isKing(id) ? ", king). " : "). ") +
                typed(whereabouts(state, id) +
                      (fate == Fate::InPlay
                           ? " with " + troopsText(*state.scenario, state[id].troops)
                           : "") +
                      (state[id].disgraced ? ", in disgrace." : ".")));
        }
    }
    if (!state.king[side]) {
        list.items.emplace_back(list.items.empty() ? "None." : "They have no king.");
    }
    return list;
}

void addPosition(Post& post, const State& state) {
    post.add(Post::Heading{"Score and control"});
    post.add(scoreTable(state));
    post.add(controlList(state));
    for (const Side side : sides) {
        post.add(Post::Heading{coloured(adjective(side) + " leaders", emblemOf(side).colour)});
        post.add(leaderList(state, side));
    }
    post.add(Post::Paragraph{"Age is in turns. A leader dies on a roll of that or less."});
}

void addChapter(Post& post, const Chapter& chapter) {
    post.add(Post::Paragraph{bold(typed(chapter.entry().chapter))});
    Post::List list;
    for (const std::string& line : chapter.lines()) {
        list.items.emplace_back(withLinks(line));
    }
    post.add(std::move(list));
}

void addMap(Post& post, const State& state, const std::string& title) {
    MapModel map = mapOf(state);
    map.title = title;
    post.add(Post::Figure{std::make_shared<const Drawing>(drawingOf(map)), map.moment});
}

void addCampaign(Post& post, const ProxyGame& game, const ReportRequest& request) {
    const bool isPast = request.period && *request.period != game.state().turn;
    const GamePtr shown =
        isPast ? lastEntryOf(game, *request.period, PeriodKind::Turn).game : game.self();
    const State& state = asProxy(*shown).state();
    post.add(Post::Paragraph{situationOf(state)});
    if (request.illustrated) {
        addMap(post, state, request.title);
        const Chart chart = shown->chart();
        post.add(Post::Figure{std::make_shared<const Drawing>(drawingOf(chart, request.title)),
                              chart.title});
    }
    if (state.turn == 1 && state.phase != Phase::Over) {
        post.add(Post::Paragraph{bold("How to win:") +
                                 " Each turn scores victory points (VP) for areas, and for enemy "
                                 "leaders killed or held. A lead of " +
                                 std::to_string(state.scenario->winningLead) +
                                 " as a turn ends wins, and so does any lead after turn " +
                                 std::to_string(state.scenario->turns) + "."});
    }
    addPosition(post, state);
    int turn = 0;
    for (const Chapter& chapter : chaptersOf(asProxy(*shown))) {
        if (request.period && request.period != chapter.entry().turn) {
            continue;
        }
        if (std::exchange(turn, chapter.entry().turn) != chapter.entry().turn) {
            post.add(Post::Heading{"Turn " + std::to_string(turn)});
        }
        addChapter(post, chapter);
        if (request.illustrated && chapter.endsTurn() && &chapter.state() != &state) {
            addMap(post, chapter.state(), request.title);
        }
    }
}

void addPendingBattle(Post& post, const State& state) {
    if (!state.battle) {
        throw Refusal("No battle is being fought. " + whatComesNext(state));
    }
    post.add(Post::Heading{typed(battleTitle(state))});
    Post::List list;
    for (const Side side : sides) {
        Post::Item& item =
            list.items.emplace_back(bold(typed("The " + partyName(state, side))) + ": " +
                                    std::to_string(strengthInBattle(state, side)) + " SP.");
        if (!isIndependents(*state.battle, side) &&
            !state.leadersIn(state.battle->area, side).empty()) {
            item.notes.push_back(typed(forceText(state, state.battle->area, side) + "."));
        }
        if (hasRoundOdds(state)) {
            item.notes.emplace_back(roundOddsText(state, side));
        }
    }
    post.add(std::move(list));
    if (hasSiegeOdds(state)) {
        post.add(Post::Paragraph{siegeOddsText(state)});
    }
    post.add(Post::Paragraph{situationOf(state)});
}

Post::Table battleTable(const ProxyGame& game, std::optional<int> turn) {
    Post::Table table{{{"Turn", true}, {"Battle"}, {"Outcome"}, {"Account"}}, {}};
    for (const Chapter& chapter : chaptersOf(game)) {
        const Entry& entry = chapter.entry();
        if (entry.isBattle && turn.value_or(entry.turn) == entry.turn) {
            table.rows.push_back({std::to_string(entry.turn), typed(entry.chapter),
                                  typed(chapter.headline()), typed(joined(chapter.lines(), " "))});
        }
    }
    return table;
}

} // namespace

Post summaryOf(const State& state) {
    Post post{{Post::Paragraph{situationOf(state)}}};
    addPosition(post, state);
    return post;
}

Post postOf(const ProxyGame& game, const ReportRequest& request) {
    Post post{{Post::Title{typed(request.title)}}};
    switch (request.kind) {
    case PostKind::Campaign:
        addCampaign(post, game, request);
        break;
    case PostKind::Latest:
        post = {{Post::Paragraph{situationOf(game.state())}}};
        for (const Chapter& chapter : latestChapters(game, request.since)) {
            addChapter(post, chapter);
        }
        break;
    case PostKind::SetUp:
        addPendingBattle(post, game.state());
        break;
    case PostKind::Options:
    case PostKind::Reminder:
    case PostKind::Receipt:
    case PostKind::Finale:
        throw Refusal("War by Proxy has no post of that kind.");
    case PostKind::Battles:
        if (request.period && request.period != game.state().turn) {
            (void)lastEntryOf(game, *request.period, PeriodKind::Turn);
        }
        post.add(battleTable(game, request.period));
    }
    return post;
}

} // namespace thorns::proxy
