#include "rules/crown/record/news.hpp"

#include "core/post/links.hpp"
#include "core/text/name_list.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/advice/stakes.hpp"
#include "rules/crown/correction/correction.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/victory.hpp"
#include "rules/crown/record/report_log.hpp"

#include <set>

namespace thorns::crown {
namespace {

void addSentence(Line& text, const Line& sentence) {
    text += text.empty() || sentence.empty() ? sentence : " " + sentence;
}

Line allyNews(const Board& board, Faction faction, const Holdings& before, const Holdings& now) {
    const std::optional<AllyId> was = allyOf(board, before[faction]);
    const std::optional<AllyId> is = allyOf(board, now[faction]);
    if (was == is) {
        return {};
    }
    const Line name = typed(board[faction].name);
    if (!is) {
        return name + " loses the " + typed(board[*was].name) + " allies.";
    }
    return name + " gains " + typed(board[*is].name) + " allies" +
           (was ? ", in place of the " + typed(board[*was].name) + " ones." : ".");
}

/// Picks out what a later chronicle has added to an earlier one.
class LogSince {
public:
    LogSince(const CrownGame& earlier, const Chronicle& now)
        : was_(earlier.state()), then_(chronicleOf(earlier)), now_(now) {
        for (const YearRecord& year : then_.years) {
            for (const YearRecord::Aside& aside : year.asides) {
                told_.insert(asideLine(*aside.moment).plain());
            }
        }
    }

    void addTo(Post& post) {
        for (std::size_t place = then_.corrections.size(); place < now_.corrections.size();
             ++place) {
            addCorrection(post, *now_.corrections[place]);
        }
        for (const YearRecord& year : now_.years) {
            const std::size_t heading = post.blocks.size();
            post.add(Post::Heading{"Year " + std::to_string(year.year)});
            if (const auto old = std::ranges::find(then_.years, year.year, &YearRecord::year);
                year.tie && (old == then_.years.end() || !old->tie)) {
                post.add(Post::Paragraph{tieLine(*was_.board, *year.tie)});
            }
            addAsides(post, year, 0);
            for (const CrownGame* moment : year.battles) {
                addBattle(post, year, moment->state());
            }
            post.blocks.resize(post.blocks.size() > heading + 1 ? post.blocks.size() : heading);
        }
    }

private:
    /// Each line that was told is passed over once, since the same may happen again.
    bool isNew(const Line& line) {
        const auto told = told_.find(line.plain());
        if (told == told_.end()) {
            return true;
        }
        told_.erase(told);
        return false;
    }

    [[nodiscard]] bool hasMovedOn(const State& state) const {
        if (!was_.battle || state.battle->key() != was_.battle->key()) {
            return !was_.battle || state.battle->key() > was_.battle->key();
        }
        const bool isCorrected =
            now_.corrections.size() > then_.corrections.size() &&
            now_.corrections.back()->lastMove()->correction->now == state.battle;
        return was_.battleUnderWay() && !isCorrected &&
               (state.battle->field != was_.battle->field ||
                state.battle->result != was_.battle->result || !state.battleUnderWay());
    }

    void addAsides(Post& post, const YearRecord& year, int battle) {
        for (const YearRecord::Aside& aside : year.asides) {
            if (aside.battle != battle || !isNew(asideLine(*aside.moment))) {
                continue;
            }
            const Order& order = aside.moment->lastMove()->order;
            const std::string name = nameOf(BattleKey{year.year, battle});
            if (const auto* link = std::get_if<LinkOrder>(&order)) {
                post.add(Post::Paragraph{"A report on " + name + ": " + withLinks(link->address)});
            } else if (const auto* note = std::get_if<NoteOrder>(&order);
                       note != nullptr && note->battle) {
                post.add(Post::Paragraph{"A note on " + name + ": " + withLinks(note->text)});
            } else {
                post.add(Post::Paragraph{asideLine(*aside.moment)});
            }
        }
    }

    void addBattle(Post& post, const YearRecord& year, const State& state) {
        if (!hasMovedOn(state)) {
            addAsides(post, year, state.battle->number);
            return;
        }
        std::vector<Line> under = linesUnder(now_, year, *state.battle);
        std::erase_if(under, [this](const Line& it) { return !isNew(it); });
        if (!std::holds_alternative<Post::List>(post.blocks.back())) {
            post.add(Post::List{true, {}, state.battle->number});
        }
        std::get<Post::List>(post.blocks.back())
            .items.emplace_back(logLine(state, now_.hasHadTeams), std::move(under));
    }

    const State& was_;
    Chronicle then_;
    const Chronicle& now_;
    std::multiset<std::string> told_;
};

} // namespace

const CrownGame& beforeLatestEvent(const CrownGame& game) {
    const CrownGame* moment = &game;
    while (moment->lastMove() && moment->before()->lastMove() &&
           isOneOf<NoteOrder, LinkOrder, DeadlineOrder, UsualLengthOrder, SetOrder, FieldOrder>(
               moment->lastMove()->order) &&
           moment->before()->lastMove()->calendar.today == moment->lastMove()->calendar.today) {
        const auto* note = std::get_if<NoteOrder>(&moment->lastMove()->order);
        const auto* link = std::get_if<LinkOrder>(&moment->lastMove()->order);
        if ((note != nullptr && note->battle) || (link != nullptr && link->battle)) {
            break;
        }
        moment = moment->before();
    }
    if (!moment->lastMove()) {
        return *moment;
    }
    if (isOneOf<TakeOrder, DoneOrder>(moment->lastMove()->order)) {
        while (moment->before()->state().battle->result) {
            moment = moment->before();
        }
    }
    return *moment->before();
}

Line comingVictory(const State& state) {
    const Board& board = *state.board;
    const std::optional<Outcome> outcome = outcomeAtYearEnd(board, state.position);
    if (!outcome || !outcome->winner || state.position.in<OverPhase>() != nullptr) {
        return {};
    }
    const Line name = typed(board[*outcome->winner].name);
    const std::string end = "the end of " + std::to_string(state.position.year);
    return inColourOf(
        board, *outcome->winner,
        outcome->kind == Outcome::Kind::Link
            ? name + " has joined the capitals, and wins at " + end + " unless the chain is cut."
            : "As things stand, " + name + " wins at " + end + " on conquered Shields.");
}

Line newsOf(const State& before, const State& now) {
    const Board& board = *now.board;
    const Holdings& was = before.position.held;
    const Holdings& held = now.position.held;
    Line text = comingVictory(now);
    if (const std::optional<Faction> holder = linkHolder(*before.board, was);
        holder && holder != linkHolder(board, held)) {
        addSentence(text,
                    inColourOf(board, enemyOf(*holder),
                               typed(board[enemyOf(*holder)].name) + " cuts " + theChain + "."));
    }
    for (const Faction faction : bothSides) {
        const StrongholdId capital = board.capitalOf(faction);
        if (const Faction holder = holderOf(held, capital); holder != holderOf(was, capital)) {
            addSentence(text,
                        inColourOf(board, holder,
                                   typed(board[holder].name) +
                                       (holder == faction
                                            ? " wins back " + typed(board[capital].name) + "."
                                            : " takes " + typed(board[capital].name) + ", " +
                                                  typed(board[faction].name) + "'s capital.")));
        }
    }
    for (const Faction faction : bothSides) {
        addSentence(text, allyNews(board, faction, was, held));
    }
    if (now.position.year > before.position.year) {
        addSentence(text, "The year " + std::to_string(now.position.year - 1) + " is over.");
    }
    for (const Faction faction : bothSides) {
        if (!now.position.mayAttack[faction] &&
            (before.position.mayAttack[faction] || now.position.year != before.position.year)) {
            addSentence(text, typed(board[faction].name) + " can attack no more in " +
                                  std::to_string(now.position.year) + ".");
        }
    }
    return text;
}

void addLogSince(Post& post, const CrownGame& earlier, const CrownGame& game) {
    const Chronicle chronicle = chronicleOf(game);
    LogSince(earlier, chronicle).addTo(post);
    for (const Faction faction : bothSides) {
        const std::vector<std::string>& team = game.state().arranged().teams[faction];
        if (!team.empty() && team != earlier.state().arranged().teams[faction]) {
            post.add(Post::Paragraph{typed(inWords(namesToShow(team))) + " now fight for " +
                                     typed((*game.state().board)[faction].name) + "."});
        }
    }
}

} // namespace thorns::crown
