#include "rules/crown/record/report_log.hpp"

#include "core/post/links.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/correction/correction.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"

namespace thorns::crown {
namespace {

Line own(std::string_view words) {
    return std::string(words);
}

/// The moment matters: a Road can change a Prize, or who wins at the year's end.
Line whenWords(const State& before) {
    if (!before.battleUnderWay()) {
        return {};
    }
    const std::optional<BattleResult>& result = before.battle->result;
    return result ? " after " + typed((*before.board)[result->gains.back()].name) + " was gained"
                  : own(logWords::duringBattle);
}

Line roadLine(const Board& board, RoadChange change, const Line& when) {
    return own(change.added ? logWords::roadAdded : logWords::roadRemoved) + when + ": " +
           roadChangeText(board, change);
}

Line strongholdLine(const StrongholdChange& change, const std::string& former, const Line& when) {
    return strongholdChangeLabel(change) + when + ": " + strongholdChangeText(change, former);
}

Line startLine(const Board& board, const StartOrder& start) {
    return own(logWords::takenOver) + std::to_string(start.year) + ": " +
           typed(board[start.attacker].name) + " is to attack" +
           (start.defenderHasFailed
                ? ", " + typed(board[enemyOf(start.attacker)].name) + " has failed,"
                : Line(",")) +
           " and " + typed(board[start.holder].name) + " holds " +
           typed(inWords(board.names(start.held))) + ".";
}

Line recordLine(const Board& board, const PlayerRecord& record) {
    return own(logWords::earlierRecord) + typed(board[record.faction].name) + ": " +
           typed(record.name) + " won " + std::to_string(record.won) + ", drew " +
           std::to_string(record.drawn) + ", lost " + std::to_string(record.lost) + ", inflicted " +
           std::to_string(record.inflicted) + ", suffered " + std::to_string(record.suffered) + ".";
}

Line plainly(const Line& line) {
    Line plain;
    for (const Span& span : line.spans()) {
        plain += span.typed ? typed(span.text) : Line(span.text);
    }
    return plain;
}

/// Sentences, each after a space.
Line whatItWas(const Board& board, const CrownGame::Move& marker) {
    const Correction& correction = *marker.correction;
    const Battle& was = correction.was;
    Line text;
    if (was.result != correction.now.result) {
        text += " It read \"" + plainly(outcomeText(board, was)) + "\"";
    }
    if (was.field != correction.now.field) {
        text += " The map type was " + mapTypeName(was.field) + ".";
    }
    for (const Faction faction : bothSides) {
        if (const std::string& named = was.players[faction];
            named != correction.now.players[faction]) {
            text += " " + typed(isolated(correction.now.players[faction])) + " fought for " +
                    typed(board[faction].name) +
                    (named.empty() ? "." : ", not " + typed(isolated(named)) + ".");
        }
    }
    if (std::get<CorrectOrder>(marker.order).keepsMap) {
        text += " The map is kept, and the gains stand.";
    }
    if (correction.withdrawn > 0) {
        text += " " + counted(correction.withdrawn, "later battle") + " had to be withdrawn.";
    }
    return text;
}

} // namespace

Line asideLine(const CrownGame& moment) {
    const State& before = moment.lastMove()->from->state();
    const Order& order = moment.lastMove()->order;
    if (const auto* road = std::get_if<RoadOrder>(&order)) {
        return roadLine(*before.board, road->change, whenWords(before));
    }
    if (const auto* fix = std::get_if<StrongholdOrder>(&order)) {
        return strongholdLine(fix->change, (*before.board)[fix->change.id].name, whenWords(before));
    }
    if (const auto* start = std::get_if<StartOrder>(&order)) {
        return startLine(*before.board, *start);
    }
    if (const auto* player = std::get_if<PlayerOrder>(&order)) {
        return own(logWords::newPlayer) + whenWords(before) + ": " + typed(player->name) +
               own(logWords::takesOver) + typed((*before.board)[player->faction].name) + " from " +
               typed(before.players[player->faction]) + ".";
    }
    if (isOneOf<PassOrder>(order)) {
        return own(logWords::pass) + typed((*before.board)[*factionToAct(before.position)].name) +
               " makes no more attacks in " + std::to_string(before.position.year) + ".";
    }
    if (const auto* gift = std::get_if<GiveOrder>(&order)) {
        return own(logWords::handedOver) + whenWords(before) + ": " +
               typed((*before.board)[gift->stronghold].name) + " to " +
               typed((*before.board)[gift->to].name) + ", because " + withLinks(gift->reason);
    }
    if (const auto* link = std::get_if<LinkOrder>(&order)) {
        return own(logWords::report) + Line::of({link->address, true, false, Span::Kind::Link});
    }
    return own(logWords::note) + withLinks(std::get<NoteOrder>(order).text);
}

Line datesLine(const Battle& battle) {
    std::vector<std::string> parts;
    for (const auto& [what, day] :
         {std::pair("declared ", battle.declared), std::pair("result ", battle.decided)}) {
        if (day) {
            parts.push_back(what + dateInWords(*day));
        }
    }
    return own(logWords::dates) + joined(parts, ", ") + ".";
}

Line tieLine(const Board& board, const YearRecord::Tie& tie) {
    return own(logWords::levelShields) + typed(board[tie.first].name) + " goes first, " +
           (tie.byLot ? "by lot." : "named by the organiser.");
}

Line logLine(const State& state, bool namesDefender) {
    const Board& board = *state.board;
    const Battle& battle = *state.battle;
    const auto army = [&](Faction faction) {
        const bool named = namesDefender && faction != battle.attacker;
        return withPlayer(board[faction], named ? battle.players[faction] : "") + " " +
               alliesPhrase(board, alliesOf(board, battle)[faction]);
    };
    Line line = withPlayer(board[battle.attacker], battle.players[battle.attacker]) + ": attacks " +
                attackRoute(board, battle.attack) + ". => " + army(battle.attacker) + " against " +
                army(enemyOf(battle.attacker)) + ".";
    if (!battle.field.name.empty()) {
        using enum Battlefield::Source;
        const bool unusual = battle.field.source == RolledElsewhere || battle.field.source == Named;
        line += " " + (unusual ? fieldText(battle.field) : mapTypeName(battle.field)) + ".";
    }
    if (battle.result) {
        line += " => " + outcomeText(board, battle);
    }
    if (const auto* prize = state.position.in<PrizePhase>()) {
        line += " Still choosing, with " + std::to_string(prize->left.count) + " of " +
                inShields(battle.result->prize->total()) + " left.";
    }
    return line;
}

std::vector<Line> linesUnder(const Chronicle& chronicle, const YearRecord& year,
                             const Battle& battle) {
    std::vector<Line> lines;
    if (battle.result && !battle.result->ruling.empty()) {
        lines.push_back(own(logWords::ruling) + withLinks(battle.result->ruling));
    }
    if (battle.result && battle.result->prize && battle.result->prize->isKept) {
        lines.push_back(own(logWords::keptPrize) + keptPrizeText(*battle.result->prize));
    }
    if (battle.keptAllies) {
        lines.push_back(own(logWords::keptAllies) + ", although the map gives others.");
    }
    if (battle.field.source == Battlefield::Source::RolledElsewhere &&
        !battle.field.proof.empty()) {
        lines.push_back(own(logWords::dice) + withLinks(battle.field.proof));
    }
    for (const CrownGame* marker : chronicle.corrections) {
        if (const Correction& correction = *marker->lastMove()->correction;
            correction.was.key() == battle.key()) {
            lines.push_back(own(logWords::corrected) +
                            whatItWas(*marker->state().board, *marker->lastMove()));
        }
    }
    for (const YearRecord::Aside& aside : year.asides) {
        if (aside.battle == battle.number) {
            lines.push_back(asideLine(*aside.moment));
        }
    }
    return lines;
}

void addYear(Post& post, const Chronicle& chronicle, const YearRecord& year) {
    if (year.battles.empty() && year.asides.empty() && !year.tie && year.end == nullptr) {
        return;
    }
    const Board& board = *chronicle.start->state().board;
    post.add(Post::Heading{"Year " + std::to_string(year.year)});
    for (std::size_t index = 0; index <= year.asides.size(); ++index) {
        if (year.tie && year.tie->afterAsides == index) {
            post.add(Post::Paragraph{tieLine(board, *year.tie)});
        }
        if (index < year.asides.size() && year.asides[index].battle == 0) {
            post.add(Post::Paragraph{asideLine(*year.asides[index].moment)});
        }
    }
    Post::List log{true, {}};
    for (const CrownGame* moment : year.battles) {
        log.items.emplace_back(logLine(moment->state(), chronicle.hasHadTeams),
                               linesUnder(chronicle, year, *moment->state().battle));
    }
    if (!log.items.empty()) {
        post.add(std::move(log));
    } else if (year.end != nullptr && year.asides.empty()) {
        post.add(Post::Paragraph{"No attack was possible."});
    }
}

void addOrigin(Post& post, const State& start, bool withRecords) {
    const int firstYear = start.position.year;
    const Board& board = *start.board;
    const bool over = start.position.in<OverPhase>() != nullptr;
    if (firstYear == board.scenario().firstYear && !over) {
        return;
    }
    const StrongholdSet held = start.position.held[Faction::Second];
    post.add(Post::Paragraph{own(logWords::goesOn) +
                             std::to_string(over ? firstYear : firstYear - 1) + ", when " +
                             typed(board[Faction::Second].name) + " held " +
                             (held.empty() ? "nothing" : typed(inWords(board.names(held)))) + "."});
    for (const RoadChange change : start.board->roadChanges()) {
        post.add(Post::Paragraph{roadLine(board, change, own(logWords::earlier))});
    }
    for (const auto& [change, former] : board.strongholdChanges()) {
        post.add(Post::Paragraph{strongholdLine(change, former, own(logWords::earlier))});
    }
    for (const PlayerRecord& record : start.arranged().earlierRecords) {
        if (withRecords && record.played() > 0) {
            post.add(Post::Paragraph{recordLine(board, record)});
        }
    }
}

void addCorrection(Post& post, const CrownGame& marker) {
    const Board& board = *marker.state().board;
    const Correction& correction = *marker.lastMove()->correction;
    const Battle& now = correction.now;
    post.add(Post::Paragraph{
        bold(own(logWords::correction) + nameOf(now.key())) + " (" +
        attackRoute(board, now.attack) + "):" + whatItWas(board, *marker.lastMove()) + " Now: " +
        mapTypeName(now.field) + "." + (now.result ? " " + outcomeText(board, now) : "")});
}

} // namespace thorns::crown
