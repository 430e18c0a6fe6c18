#include "rules/rounds/record/report.hpp"

#include "core/drawing/map_drawing.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/field_of_glory/record/honours.hpp"
#include "rules/field_of_glory/record/organisers_words.hpp"
#include "rules/rounds/art/map.hpp"
#include "rules/rounds/play/sequence.hpp"
#include "rules/rounds/record/finale.hpp"
#include "rules/rounds/record/report_tables.hpp"
#include "rules/rounds/record/set_ups.hpp"
#include "rules/rounds/record/words.hpp"

namespace thorns::rounds {
namespace {

using Remarks = std::multimap<BattleKey, const Remark*>;

Post::Paragraph situation(const State& state) {
    if (state.phase == Phase::Over) {
        return {whatComesNext(state) + " " + outcomeGround(state)};
    }
    return {bold(momentOf(state) + " of " + std::to_string(state.rules().count) + ".") + " " +
            whatComesNext(state) + deadlineText(state.deadline, state.deadlineFor)};
}

void addMap(Post& post, const State& state, const ReportRequest& request) {
    if (request.illustrated) {
        MapModel map = mapOf(state);
        map.title = request.title;
        post.add(Post::Figure{std::make_shared<const Drawing>(drawingOf(map)),
                              "The map: " + map.moment});
    }
}

std::vector<Line> linesAt(const Remarks& remarks, const Board& board, BattleKey place) {
    std::vector<Line> lines;
    for (auto [found, end] = remarks.equal_range(place); found != end; ++found) {
        lines.push_back(remarkText(board, *found->second));
    }
    return lines;
}

/// Nothing for a round in which nothing has happened.
void addLog(Post& post, const State& round, const Remarks& remarks) {
    const std::vector<Line> lines = linesAt(remarks, *round.board, {round.round, 0});
    if (lines.empty() && round.battles.empty() && round.phase != Phase::Closed) {
        return;
    }
    post.add(Post::Heading{"Round " + std::to_string(round.round)});
    Post::List list{true, {}};
    for (const auto& battle : round.battles) {
        list.items.emplace_back(logLine(round, *battle),
                                linesAt(remarks, *round.board, {round.round, battle->number}));
    }
    if (!list.items.empty()) {
        post.add(std::move(list));
    } else if (round.phase == Phase::Closed) {
        post.add(Post::Paragraph{"There is no fighting."});
    }
    for (const Line& line : lines) {
        post.add(Post::Paragraph{line});
    }
}

void addHowToWin(Post& post, const State& state, const std::string& diceTag) {
    const RoundRules& rules = state.rules();
    std::vector<std::string> regions;
    for (const Region& region : state.board->scenario().regions) {
        const StrongholdSet members = state.board->inRegion(regions.size());
        regions.push_back(region.name + " " + withSign(region.bonus) + " (" +
                          joined(state.board->names(members), ", ") + ")");
    }
    post.add(Post::Heading{"How to win"});
    post.add(Post::Paragraph{
        "Have the most points after round " + std::to_string(rules.count) +
        ", or be the last faction left. Each Shield that you hold is a point." +
        (regions.empty() ? Line()
                         : " A whole region adds its bonus: " + typed(inWords(regions)) + ".")});
    post.add(Post::Paragraph{
        "In each round, every faction declares " + counted(rules.attacks, "attack") +
        " along a Road, in turn. " + orderRuleText(rules.order) +
        ". All battles are then fought at once, and when the last result is in, each victorious "
        "attacker takes its target." +
        (diceTag.empty() || state.board->scenario().mapTypes.firstDie.empty()
             ? Line()
             : " Each set-up shows how to check its dice against this campaign's tag, " +
                   typed(diceTag) + ".")});
}

void addPeople(Post& post, const State& state) {
    if (!state.arranged().earlierRecords.empty()) {
        post.add(Post::Heading{std::string(arrangementWords::records)});
        post.add(recordsTable(*state.board, recordsOf(state)));
    }
    Post::List turns;
    for (const Faction faction : factionsIn(state)) {
        if (!state.arranged().teams[faction].empty() && state.phase != Phase::Over) {
            turns.items.emplace_back(std::string(arrangementWords::next) +
                                     typed((*state.board)[faction].name) + ": " +
                                     typed(state.players[faction]));
        }
    }
    addArrangementList(post, std::move(turns), state.arranged());
}

Post campaignPost(const RoundsGame& game, const ReportRequest& request) {
    const State& state = game.state();
    const Chronicle chronicle = chronicleOf(game);
    Post post{{Post::Title{typed(request.title)}}};
    if (addOrganisersWords(post, state.arranged())) {
        post.add(Post::Heading{std::string(arrangementWords::afterThem)});
    }
    post.add(situation(state));
    addMap(post, state, request);
    post.add(Post::Heading{"Standings"});
    post.add(standingsTable(state));
    post.add(holdingsList(state));
    if (!game.isOver()) {
        addHowToWin(post, state, request.diceTag);
    }
    if (state.phase == Phase::Declare && chronicle.closed.empty()) {
        addOptions(post, state);
    }
    if (request.illustrated && !chronicle.closed.empty()) {
        const Chart chart = chartOf(chronicle);
        post.add(Post::Figure{std::make_shared<const Drawing>(drawingOf(chart, request.title)),
                              chart.title});
    }
    addPeople(post, state);
    const Remarks remarks = chronicle.remarksByPlace();
    for (const State* round : chronicle.rounds()) {
        addLog(post, *round, remarks);
    }
    return post;
}

/// The results of a round that has closed, and the standings of a moment since then.
void addResults(Post& post, const RoundsGame& close, const Remarks& remarks, const State& since) {
    const State& state = close.state();
    post.add(Post::Paragraph{bold("Round " + std::to_string(state.round) + " is over.") +
                             roundInBrief(state) +
                             (endsCampaign(state) ? "" : " " + leadText(state))});
    addLog(post, state, remarks);
    post.add(Post::Heading{"Standings"});
    post.add(standingsTable(since, &close.before()->state()));
}

Post roundPost(const RoundsGame& game, const ReportRequest& request) {
    const State& now = game.state();
    if (request.period != now.round) {
        (void)lastEntryOf(game, *request.period, PeriodKind::Round);
    }
    const Chronicle chronicle = chronicleOf(game);
    const Remarks remarks = chronicle.remarksByPlace();
    const auto closed = std::ranges::find(chronicle.closed, *request.period,
                                          [](const RoundRecord& it) { return it.state().round; });
    // Until the next round's first attack, a round's post also says how play goes on.
    const bool isLatest = closed == chronicle.closed.end() ||
                          (closed + 1 == chronicle.closed.end() && now.battles.empty());
    const State& state = isLatest ? now : closed->state();
    Post post{{Post::Title{typed(request.title)}}};
    if (isLatest && state.round == request.period) {
        post.add(situation(now));
    }
    if (closed != chronicle.closed.end()) {
        addResults(post, *closed->moment, remarks, state);
    } else {
        addLog(post, now, remarks);
        post.add(Post::Heading{"Standings"});
        post.add(standingsTable(now));
    }
    post.add(holdingsList(state));
    if (state.round != request.period) {
        post.add(situation(state));
        addLog(post, state, remarks);
    }
    if (state.phase == Phase::Declare) {
        addOptions(post, state);
    }
    addMap(post, state, request);
    return post;
}

/// The battles that a moment added or changed, and its remark.
std::vector<Line> newsOf(const RoundsGame& moment) {
    std::vector<Line> lines;
    const State& state = moment.state();
    const auto& earlier = moment.before()->state().battles;
    for (const auto& battle : state.battles) {
        if (std::ranges::count(earlier, battle) == 0) {
            lines.push_back("Battle " + std::to_string(battle->number) + ": " +
                            logLine(state, *battle));
        }
    }
    if (moment.remark()) {
        lines.push_back(remarkText(*state.board, *moment.remark()));
    }
    return lines;
}

Post latestPost(const RoundsGame& game, const ReportRequest& request) {
    // Counted, since a correction or a new name leaves `since` on another chain.
    std::ptrdiff_t unseen =
        request.since == nullptr
            ? 0
            : std::ssize(game.moments()) - std::ssize(asRounds(*request.since).moments());
    const bool seeksNews = unseen <= 0;
    std::vector<const RoundsGame*> closes;
    std::vector<Line> lines;
    for (const RoundsGame* moment = &game;
         moment->before() != nullptr && (seeksNews ? lines.empty() && closes.empty() : unseen > 0);
         moment = moment->before(), --unseen) {
        if (moment->state().phase == Phase::Closed) {
            closes.insert(closes.begin(), moment);
        } else if (closes.empty()) {
            const std::vector<Line> news = newsOf(*moment);
            lines.insert(lines.begin(), news.begin(), news.end());
        }
    }
    Post post;
    if (game.isOver()) {
        post.add(situation(game.state()));
    }
    for (const RoundsGame* close : closes) {
        addResults(post, *close, chronicleOf(game).remarksByPlace(), close->state());
    }
    if (!lines.empty()) {
        post.add(Post::List{false, {lines.begin(), lines.end()}});
    }
    if (!game.isOver()) {
        post.add(situation(game.state()));
    }
    if (game.state().phase == Phase::Declare && game.state().battles.empty()) {
        addOptions(post, game.state());
    }
    addMap(post, game.state(), request);
    return post;
}

} // namespace

Post postOf(const RoundsGame& game, const ReportRequest& request) {
    const State& state = game.state();
    Post post;
    switch (request.kind) {
    case PostKind::Campaign:
    case PostKind::Receipt:
        return request.period ? roundPost(game, request) : campaignPost(game, request);
    case PostKind::Latest:
        return latestPost(game, request);
    case PostKind::Reminder:
        return reminderPost(state, request);
    case PostKind::Finale:
        return finalePost(game, request);
    case PostKind::Battles: {
        std::vector<const State*> rounds = chronicleOf(game).rounds();
        if (request.period) {
            (void)lastEntryOf(game, *request.period, PeriodKind::Round);
            std::erase_if(rounds, [&](const State* it) { return it->round != request.period; });
        }
        return {{battlesTable(rounds)}};
    }
    case PostKind::SetUp:
        post = setUpsPost(state, state.openBattles(), request);
        break;
    case PostKind::Options:
        post.add(situation(state));
        if (state.phase == Phase::Declare) {
            addOptions(post, state);
        }
        break;
    }
    addMap(post, state, request);
    return post;
}

Post summaryPost(const State& state) {
    Post post{{situation(state)}};
    addLog(post, state, {});
    post.add(Post::Heading{"Standings"});
    post.add(standingsTable(state));
    post.add(holdingsList(state));
    return post;
}

} // namespace thorns::rounds
