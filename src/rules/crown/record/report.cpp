#include "rules/crown/record/report.hpp"

#include "core/drawing/map_drawing.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/art/map.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/record/challenge.hpp"
#include "rules/crown/record/finale.hpp"
#include "rules/crown/record/news.hpp"
#include "rules/crown/record/player_records.hpp"
#include "rules/crown/record/report_arrangements.hpp"
#include "rules/crown/record/report_log.hpp"
#include "rules/crown/record/report_options.hpp"
#include "rules/crown/record/report_tables.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

Post::List holdingsList(const State& state) {
    const Board& board = *state.board;
    Post::List list;
    for (const Faction faction : bothSides) {
        const StrongholdSet held = state.position.held[faction];
        list.items.emplace_back(
            inColourOf(board, faction, withPlayers(state, faction)) + " holds " +
            (held.empty() ? "nothing" : typed(inWords(board.names(held)))) + ".");
    }
    return list;
}

Line attacksLeft(const State& state) {
    const PerSide<bool>& may = state.position.mayAttack;
    const std::string year = std::to_string(state.position.year);
    if (may[Faction::First] == may[Faction::Second]) {
        return may[Faction::First] ? "" : " Neither faction may attack again in " + year + ".";
    }
    const Faction left = may[Faction::First] ? Faction::First : Faction::Second;
    return " Only " + typed((*state.board)[left].name) + " may still attack in " + year + ".";
}

/// Whose move it is and what is at stake, or who won and how.
Line situation(const State& state, bool saysWhoMayAttack = true) {
    const Board& board = *state.board;
    if (const auto* over = state.position.in<OverPhase>()) {
        const std::optional<Faction> winner = over->outcome.winner;
        return (winner ? inColourOf(board, *winner,
                                    withPlayers(state, *winner) + " wins the campaign.")
                       : bold(whatComesNext(state))) +
               " " + outcomeGround(board, state.position.held);
    }
    Line text = bold(momentOf(state) + ".") + " " + whatComesNext(state);
    if (state.position.in<PrizePhase>() != nullptr) {
        text += " Can be taken next: " +
                typed(inWords(board.names(prizeChoices(board, state.position)), "or")) + ".";
    }
    return text + (saysWhoMayAttack ? attacksLeft(state) : "") +
           deadlineText(state.deadline, state.deadlineFor);
}

/// What the standings are compared with.
struct Baseline {
    Holdings held;
    std::string name;
};

bool hasGift(const YearRecord& year) {
    return std::ranges::any_of(year.asides, [](const YearRecord::Aside& it) {
        return isOneOf<GiveOrder>(it.moment->lastMove()->order);
    });
}

/// Only a battle that is the last event in the log, but for remarks on it, gets brackets.
Baseline beforeLastBattle(const Chronicle& chronicle, const State& now) {
    const auto followsIt = [&](const YearRecord& year) {
        return std::ranges::any_of(year.asides, [&](const YearRecord::Aside& it) {
            return BattleKey{year.year, it.battle} >= now.battle->key() &&
                   !isOneOf<NoteOrder, LinkOrder>(it.moment->lastMove()->order);
        });
    };
    if (!now.battle || !now.battle->result || std::ranges::any_of(chronicle.years, followsIt)) {
        return {now.position.held, {}};
    }
    return {now.battle->before, "the battle for " + (*now.board)[now.battle->attack.target].name};
}

void addStandings(Post& post, const State& state, const Baseline& baseline) {
    post.add(standingsTable(state, baseline.held));
    if (baseline.held != state.position.held) {
        post.add(Post::Paragraph{"In brackets: what " + typed(baseline.name) + " changed."});
    }
}

void addHoldings(Post& post, const State& state) {
    post.add(holdingsList(state));
    if (state.position.in<OverPhase>() == nullptr &&
        state.position.held != firstHoldings(*state.board) && comingVictory(state).empty()) {
        post.add(Post::Paragraph{outlook(*state.board, state.position.held)});
    }
}

void addMap(Post& post, const State& state, const ReportRequest& request, const std::string& moment,
            MapModel (*draw)(const State&) = mapOf) {
    if (request.illustrated) {
        MapModel map = draw(state);
        map.title = request.title;
        map.moment = moment;
        post.add(
            Post::Figure{std::make_shared<const Drawing>(drawingOf(map)), "The map: " + moment});
    }
}

void addRecords(Post& post, const Chronicle& chronicle, const YearRecord& year,
                const State& state) {
    if (state.arranged().hasHadTeams) {
        post.add(Post::Heading{std::string(arrangementWords::records)});
        post.add(recordsTable(*state.board, recordsOf(chronicle, year, state)));
    }
}

void addLog(Post& post, const Chronicle& chronicle, const YearRecord& year,
            const ReportRequest& request) {
    addYear(post, chronicle, year);
    if (year.end != nullptr && !year.battles.empty()) {
        addMap(post, year.end->state(), request, "End of " + std::to_string(year.year));
    }
}

void addIfAny(Post& post, const Line& text) {
    if (!text.empty()) {
        post.add(Post::Paragraph{text});
    }
}

Post optionsPost(const State& state, const ReportRequest& request) {
    Post post;
    addIfAny(post, comingVictory(state));
    addMap(post, state, request, momentOf(state), mapWithHalos);
    if (!addOptions(post, state)) {
        post.add(Post::Paragraph{situation(state)});
    }
    return post;
}

Post openingOf(const State& state, const ReportRequest& request) {
    Post post{{Post::Title{typed(request.title)}}};
    if (!request.illustrated && addOrganisersWords(post, state.arranged())) {
        post.add(Post::Heading{std::string(arrangementWords::afterThem)});
    }
    post.add(Post::Paragraph{situation(state)});
    addIfAny(post, comingVictory(state));
    if (request.illustrated) {
        addMap(post, state, request, momentOf(state), mapWithHalos);
        addOptions(post, state);
        addOrganisersWords(post, state.arranged());
    }
    return post;
}

void addHowToWin(Post& post, const Board& board, const std::string& diceTag) {
    post.add(Post::Heading{"How to win"});
    post.add(Post::Paragraph{"Hold " + typed(board[board.capitalOf(Faction::Second)].name) + ", " +
                             typed(board[board.capitalOf(Faction::First)].name) +
                             " and a chain of Strongholds between them as a year ends. Failing "
                             "that, whoever has conquered more Shields by the end of " +
                             std::to_string(board.scenario().lastYear) + " wins."});
    post.add(Post::Paragraph{
        "The sides take turns to attack, and each goes on until it fails to win an attack. The "
        "victor of a battle takes Strongholds, and a wider margin takes more." +
        (diceTag.empty()
             ? Line()
             : " Each set-up shows how to check its dice against this campaign's tag, " +
                   typed(diceTag) + ".")});
}

Post campaignPost(const CrownGame& game, const ReportRequest& request) {
    const Chronicle chronicle = chronicleOf(game);
    Post post = openingOf(game.state(), request);
    post.add(Post::Heading{"Standings"});
    addStandings(post, game.state(), beforeLastBattle(chronicle, game.state()));
    addHoldings(post, game.state());
    if (!game.isOver()) {
        addHowToWin(post, *game.state().board, request.diceTag);
    }
    if (const Chart chart = chartOf(chronicle);
        request.illustrated && chart.series.front().values.size() > 1) {
        post.add(Post::Figure{std::make_shared<const Drawing>(drawingOf(chart, request.title)),
                              chart.title});
    }
    addRecords(post, chronicle, chronicle.years.back(), game.state());
    addArrangements(post, game.state());
    addOrigin(post, game.moments().front()->state(), chronicle.hasHadTeams);
    for (const YearRecord& year : chronicle.years) {
        addLog(post, chronicle, year, request);
    }
    return post;
}

const YearRecord& yearAskedFor(const CrownGame& game, const Chronicle& chronicle, int year) {
    const auto found = std::ranges::find(chronicle.years, year, &YearRecord::year);
    if (found == chronicle.years.end()) {
        (void)lastEntryOf(game, year);
    }
    return *found;
}

Post yearPost(const CrownGame& game, const ReportRequest& request) {
    const Chronicle chronicle = chronicleOf(game);
    const YearRecord& year = yearAskedFor(game, chronicle, *request.period);
    const State& state = year.end != nullptr ? year.end->state() : game.state();
    const std::string name = std::to_string(year.year);
    Post post;
    post.add(Post::Title{typed(request.title)});
    if (year.end == nullptr ||
        (state.position.in<OverPhase>() != nullptr && state.position.year == year.year)) {
        post.add(Post::Paragraph{situation(state)});
    }
    post.add(Post::Heading{year.end != nullptr ? "Standings at the end of " + name : "Standings"});
    addStandings(
        post, state,
        {year.opening, "the battles of " + name + (hasGift(year) ? " and the organiser" : "")});
    addHoldings(post, state);
    addRecords(post, chronicle, year, state);
    addLog(post, chronicle, year, request);
    if (year.end == nullptr) {
        addMap(post, state, request, momentOf(state));
    }
    return post;
}

Post latestPost(const CrownGame& game, const ReportRequest& request) {
    const CrownGame& earlier =
        request.since != nullptr ? asCrown(*request.since) : beforeLatestEvent(game);
    const State& state = game.state();
    Post post;
    const bool isTakenUp = earlier.state().takenUpIn != state.takenUpIn;
    addIfAny(post,
             game.isOver() ? situation(state) : newsOf(isTakenUp ? state : earlier.state(), state));
    addLogSince(post, earlier, game);
    if (!game.isOver()) {
        post.add(Post::Paragraph{
            situation(state, state.position.mayAttack == earlier.state().position.mayAttack)});
    }
    if (earlier.state().position.held != state.position.held) {
        post.add(standingsTable(state, (isTakenUp ? state : earlier.state()).position.held));
    }
    addMap(post, state, request, momentOf(state));
    return post;
}

} // namespace

Post postOf(const CrownGame& game, const ReportRequest& request) {
    switch (request.kind) {
    case PostKind::Latest:
        return latestPost(game, request);
    case PostKind::SetUp: {
        Post post = setUpPost(game.state(), request);
        addMap(post, game.state(), request, momentOf(game.state()));
        return post;
    }
    case PostKind::Options:
        return optionsPost(game.state(), request);
    case PostKind::Reminder:
        return reminderPost(game.state(), request);
    case PostKind::Finale:
        return finalePost(game, request);
    case PostKind::Battles: {
        const Chronicle chronicle = chronicleOf(game);
        const std::span years = request.period
                                    ? std::span(&yearAskedFor(game, chronicle, *request.period), 1)
                                    : std::span(chronicle.years);
        return {{battlesTable(chronicle, years)}};
    }
    case PostKind::Campaign:
    case PostKind::Receipt:
        break;
    }
    return request.period ? yearPost(game, request) : campaignPost(game, request);
}

Post summaryPost(const State& state) {
    Post post;
    post.add(Post::Paragraph{situation(state)});
    addIfAny(post, comingVictory(state));
    if (state.battleUnderWay()) {
        post.add(Post::Paragraph{logLine(state, state.arranged().hasHadTeams)});
    }
    post.add(Post::Heading{"Standings"});
    addStandings(post, state, {state.position.held, {}});
    addHoldings(post, state);
    return post;
}

} // namespace thorns::crown
