#include "rules/crown/record/report.hpp"

#include "core/drawing/map_drawing.hpp"
#include "core/post/links.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/art/map.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/record/challenge.hpp"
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
    for (const Faction faction : factions) {
        const StrongholdSet held = state.position.held[faction];
        list.items.emplace_back(bold(withPlayers(state, faction)) + " holds " +
                                (held.empty() ? "nothing" : typed(inWords(board.names(held)))) +
                                ".");
    }
    return list;
}

Line attacksLeft(const State& state) {
    const PerFaction<bool>& may = state.position.mayAttack;
    const std::string year = std::to_string(state.position.year);
    if (may[Faction::First] == may[Faction::Second]) {
        return (may[Faction::First] ? "Both factions may still attack in "
                                    : "Neither faction may attack again in ") +
               year + ".";
    }
    const Faction left = may[Faction::First] ? Faction::First : Faction::Second;
    return "Only " + typed((*state.board)[left].name) + " may still attack in " + year + ".";
}

Line deadlineText(const State& state) {
    return state.deadline
               ? " " + bold(std::string(logWords::deadline) + dueText(*state.deadline) + ".")
               : Line();
}

/// Whose move it is and what is at stake, or who won and how.
Line situation(const State& state) {
    const Board& board = *state.board;
    if (const auto* over = state.position.in<OverPhase>()) {
        const std::optional<Faction> winner = over->outcome.winner;
        return bold(winner ? withPlayers(state, *winner) + " wins the campaign."
                           : whatComesNext(state)) +
               " " + outcomeGround(board, state.position.held);
    }
    Line text = bold(momentOf(state) + ".") + " " + whatComesNext(state) + " ";
    if (state.position.in<PrizePhase>() != nullptr) {
        text += "Can be taken next: " +
                typed(inWords(board.names(prizeChoices(board, state.position)), "or")) + ". ";
    }
    return text + attacksLeft(state) + deadlineText(state);
}

/// What the standings are compared with.
struct Baseline {
    Holdings held;
    std::string name;
};

/// " and the organiser", if a Stronghold was handed over after a battle of this key or a later one.
std::string giftsSince(std::span<const YearRecord> years, BattleKey since) {
    for (const YearRecord& year : years) {
        for (const YearRecord::Aside& aside : year.asides) {
            if (isOneOf<GiveOrder>(aside.moment->lastMove()->order) &&
                BattleKey{year.year, aside.battle} >= since) {
                return " and the organiser";
            }
        }
    }
    return {};
}

Baseline beforeLatestResult(const Chronicle& chronicle) {
    Baseline baseline{chronicle.years.front().opening, "the organiser"};
    const CrownGame* latest = nullptr;
    for (const CrownGame* moment : battlesOf(chronicle)) {
        latest = moment->state().battle->result ? moment : latest;
    }
    if (latest != nullptr) {
        const Battle& battle = *latest->state().battle;
        baseline = {battle.before, "the battle for " +
                                       (*latest->state().board)[battle.attack.target].name +
                                       giftsSince(chronicle.years, battle.key())};
    }
    return baseline;
}

void addStandings(Post& post, const State& state, const Baseline& baseline) {
    post.add(standingsTable(state, baseline.held));
    if (baseline.held != state.position.held) {
        post.add(Post::Paragraph{"In brackets: what " + typed(baseline.name) + " changed."});
    }
}

void addHoldings(Post& post, const State& state) {
    post.add(holdingsList(state));
    if (state.position.in<OverPhase>() == nullptr) {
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

/// On a page, today's map stands between the situation and the options.
Post optionsPost(const State& state, const ReportRequest& request) {
    Post post{{Post::Title{typed(request.title)}, Post::Paragraph{situation(state)}}};
    addMap(post, state, request, momentOf(state), mapWithHalos);
    addOptions(post, state);
    return post;
}

Post openingOf(const State& state, const ReportRequest& request) {
    if (request.illustrated) {
        Post page = optionsPost(state, request);
        addOrganisersWords(page, state.arranged());
        return page;
    }
    Post post{{Post::Title{typed(request.title)}}};
    if (addOrganisersWords(post, state.arranged())) {
        post.add(Post::Heading{std::string(arrangementWords::afterThem)});
    }
    post.add(Post::Paragraph{situation(state)});
    return post;
}

Post campaignPost(const CrownGame& game, const ReportRequest& request) {
    const Chronicle chronicle = chronicleOf(game);
    Post post = openingOf(game.state(), request);
    post.add(Post::Heading{"Standings"});
    addStandings(post, game.state(), beforeLatestResult(chronicle));
    addHoldings(post, game.state());
    if (const Chart chart = chartOf(chronicle);
        request.illustrated && chart.series.front().values.size() > 1) {
        post.add(Post::Figure{std::make_shared<const Drawing>(drawingOf(chart, request.title)),
                              chart.title});
    }
    addRecords(post, chronicle, chronicle.years.back(), game.state());
    addArrangements(post, game.state());
    addOrigin(post, game.moments().front()->state(), chronicle.years.front().year,
              chronicle.hasHadTeams);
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
    addStandings(post, state,
                 {year.opening, "the battles of " + name + giftsSince({&year, 1}, {})});
    addHoldings(post, state);
    addRecords(post, chronicle, year, state);
    addLog(post, chronicle, year, request);
    if (year.end == nullptr) {
        addMap(post, state, request, momentOf(state));
    }
    return post;
}

/// A report or a note that has just been put under an earlier battle.
std::optional<Line> lateAddition(const CrownGame& game) {
    const Order* order = game.lastMove() ? &game.lastMove()->order : nullptr;
    const auto isLate = [&](const auto* it) {
        return it != nullptr && it->battle && *it->battle != game.state().battle->key();
    };
    if (const auto* link = std::get_if<LinkOrder>(order); isLate(link)) {
        return "A report on " + nameOf(*link->battle) + ": " + withLinks(link->address);
    }
    if (const auto* note = std::get_if<NoteOrder>(order); isLate(note)) {
        return "A note on " + nameOf(*note->battle) + ": " + withLinks(note->text);
    }
    return std::nullopt;
}

Post latestPost(const CrownGame& game, const ReportRequest& request) {
    const Chronicle chronicle = chronicleOf(game);
    const auto withBattle =
        std::find_if(chronicle.years.rbegin(), chronicle.years.rend(),
                     [](const YearRecord& year) { return !year.battles.empty(); });
    Post post;
    post.add(Post::Title{typed(request.title)});
    if (game.lastMove() && game.lastMove()->correction) {
        addCorrection(post, game);
    } else if (const std::optional<Line> addition = lateAddition(game)) {
        post.add(Post::Paragraph{*addition});
    } else {
        if (withBattle != chronicle.years.rend()) {
            addYear(post, chronicle, *withBattle, static_cast<int>(withBattle->battles.size()));
            if (withBattle->end != nullptr) {
                post.add(Post::Paragraph{"That ends " + std::to_string(withBattle->year) + "."});
            }
        }
        if (const YearRecord& present = chronicle.years.back();
            present.battles.empty() && present.end == nullptr) {
            addYear(post, chronicle, present);
        }
    }
    post.add(Post::Paragraph{situation(game.state())});
    addStandings(post, game.state(), beforeLatestResult(chronicle));
    addMap(post, game.state(), request, momentOf(game.state()));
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
    if (state.battleUnderWay()) {
        post.add(Post::Paragraph{logLine(state, state.arranged().hasHadTeams)});
    }
    post.add(Post::Heading{"Standings"});
    addStandings(post, state, {state.position.held, {}});
    addHoldings(post, state);
    return post;
}

} // namespace thorns::crown
