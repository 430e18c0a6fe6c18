#include "rules/crown/import/thread_reader.hpp"

#include "core/campaign/campaign.hpp"
#include "core/post/links.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "rules/crown/import/own_lines.hpp"
#include "rules/crown/import/prose.hpp"
#include "rules/crown/record/report_log.hpp"
#include "rules/field_of_glory/orders/names.hpp"
#include "rules/field_of_glory/sentences/thread_text.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

/// In characters. Reading a sentence takes time by the square of its length.
constexpr std::size_t longestLine = 4000;

/// "1163, battle 2".
std::optional<BattleKey> momentOpening(const Tokens& line) {
    const bool opens = line.has(0, Token::Kind::Number) && line[1].is(",") &&
                       line[2].is("battle") && line.has(3, Token::Kind::Number);
    return opens ? std::optional(BattleKey{line[0].number, line[3].number}) : std::nullopt;
}

/// Cuts text to what an order takes, with spaces for tabs.
std::string fitted(std::string_view text, std::size_t most) {
    std::string kept;
    for (; most > 0 && !text.empty(); --most) {
        const std::string_view character = takeCharacter(text);
        kept += static_cast<unsigned char>(character.front()) < ' ' ? " " : character;
    }
    return std::string(trimmed(kept));
}

class ThreadReader {
public:
    ThreadReader(const Board& board, std::string_view text)
        : lines_(threadLines(text)), board_(withLaterNames(board, lines_)), names_(board_),
          withPlayers_(board_) {}

    Thread read() {
        thread_.frontMatter = takeFrontMatter(board_, lines_);
        for (const auto& [line, order] : thread_.frontMatter.items) {
            if (const auto* set = std::get_if<SetOrder>(&order)) {
                thread_.omissions.noteIfShortened(line, set->text);
            }
        }
        for (at_ = 0; at_ < lines_.size(); ++at_) {
            if (lines_[at_].text.empty()) {
                continue;
            }
            current_ = lines_[at_];
            const Tokens tokens = names_.read(current_.text);
            try {
                if (characterCount(current_.text) > longestLine) {
                    refuseIfBattle(tokens);
                    continue;
                }
                const bool ofTheLog = readTitle() || readOwnWords(tokens) || readHeading(tokens) ||
                                      readBattle(tokens);
                if (!ofTheLog) {
                    readProse(tokens);
                }
                afterLog_ = ofTheLog;
            } catch (const Refusal& refusal) {
                add(Entry::Unreadable{refusal.what()});
            }
        }
        return std::move(thread_);
    }

private:
    template <class Says>
    void add(Says says) {
        thread_.entries.push_back({current_.line, current_.text, std::move(says)});
    }

    static void refuseIfBattle(const Tokens& overlong) {
        if (findRoute(overlong)) {
            throw Refusal("It tells of an attack, but is too long to read. Put each battle on a "
                          "line of its own.");
        }
    }

    void notePlayer(Faction faction, const std::string& name, bool certain) {
        if (certain || thread_.players[faction].empty()) {
            thread_.players[faction] = fitted(name, PlayerOrder::longestName);
        }
        withPlayers_.addPlayer(faction, name);
    }

    [[nodiscard]] std::size_t nextWithText() const {
        std::size_t next = at_ + 1;
        while (next < lines_.size() && lines_[next].text.empty()) {
            ++next;
        }
        return next;
    }

    /// Our posts follow their title with whose move it is, or with who won.
    [[nodiscard]] static bool isSituation(const Tokens& line) {
        const int campaign = line.find("campaign");
        return (momentOpening(line) && line[4].is(".")) ||
               (line.has(0, Token::Kind::Side) && line[campaign - 2].is("wins") &&
                line[campaign + 1].is(".")) ||
               (campaign == 1 && line[3].is("drawn"));
    }

    bool readTitle() {
        const std::size_t next = nextWithText();
        const bool title = thread_.title.empty() && thread_.entries.empty() &&
                           next < lines_.size() && isSituation(names_.read(lines_[next].text));
        if (title) {
            thread_.title = fitted(current_.text, Campaign::longestTitle);
        }
        return title;
    }

    /// The lines that only our own posts have.
    bool readOwnWords(const Tokens& tokens) {
        const std::string& text = current_.text;
        if (const auto note = following(text, logWords::note); note && !note->empty()) {
            thread_.omissions.noteIfShortened(current_.line, *note);
            add(Entry::Aside{NoteOrder{fitted(*note, longestRemark)}, {}});
        } else if (const auto reason = following(text, logWords::ruling);
                   reason && !reason->empty()) {
            thread_.omissions.noteIfShortened(current_.line, *reason);
            addRuling(fitted(*reason, longestRemark));
        } else if (const auto address =
                       webAddressOf(following(text, logWords::report).value_or(""))) {
            add(Entry::Aside{LinkOrder{*address}, {}});
        } else if (following(text, logWords::dice)) {
            return readLineOfDice(lastFight() != nullptr ? &lastFight()->battle : nullptr, text);
        } else if (const std::optional<PlayerRecord> record = earlierRecordIn(board_, text)) {
            thread_.earlierRecords.push_back(*record);
        } else if (following(text, logWords::pass) && tokens[2].side) {
            add(Entry::Aside{PassOrder{}, {}});
        } else if (following(text, logWords::corrected)) {
            add(Entry::Aside{NoteOrder{fitted(text, longestRemark)}, {}});
        } else if (following(text, logWords::levelShields) && tokens[4].side) {
            add(Entry::Tie{{tokens[4].side, tokens.find("lot") < tokens.size()}});
        } else if (const std::optional<StartOrder> start = startIn(board_, tokens)) {
            add(Entry::Aside{*start, {}});
        } else if (const auto origin = following(text, logWords::goesOn)) {
            thread_.origin = {names_.read(*origin)[0].number,
                              strongholdsAfter(tokens, tokens.find("held"))};
        } else if (isSituation(tokens) || following(text, "Deadline:") ||
                   waitNamedIn(text) != Wait::Result) {
            noteMoment(tokens);
            readDeadline(tokens);
        } else {
            return (lastFight() != nullptr && readLineUnder(lastFight()->battle, text)) ||
                   readRoad(tokens) || readStrongholdChange(tokens) || readGift(tokens) ||
                   readNewPlayer(tokens) || readHolds(tokens);
        }
        return true;
    }

    /// Null unless it is the latest entry.
    Entry::Fight* lastFight() {
        return thread_.entries.empty() ? nullptr
                                       : std::get_if<Entry::Fight>(&thread_.entries.back().says);
    }

    void addRuling(std::string reason) {
        Entry::Fight* fight = lastFight();
        auto* ruling = fight != nullptr && fight->battle.result
                           ? std::get_if<RuleOrder>(&*fight->battle.result)
                           : nullptr;
        if (ruling != nullptr && ruling->reason.empty()) {
            ruling->reason = std::move(reason);
        } else {
            add(Entry::Aside{NoteOrder{fitted(current_.text, longestRemark)}, {}});
        }
    }

    void noteMoment(const Tokens& situation) {
        if (const std::optional<BattleKey> battle = momentOpening(situation);
            battle && current_.line < thread_.frontMatter.line) {
            const bool isDeclared = situation.find("choosing awaits") < situation.size();
            thread_.arrangedAfter = {battle->year, battle->number - (isDeclared ? 0 : 1)};
        }
    }

    void readDeadline(const Tokens& tokens) {
        if (const std::optional<Due> due = deadlineAtEndOf(current_.text)) {
            const std::optional<BattleKey> battle = momentOpening(tokens);
            thread_.deadlines.push_back({battle ? battle : setUpOf_, due->date, current_.line,
                                         due->time, waitNamedIn(current_.text)});
            thread_.omissions.forgetDeadline();
        } else {
            thread_.omissions.noteIfDeadline(current_, tokens);
        }
    }

    [[nodiscard]] StrongholdSet strongholdsAfter(const Tokens& tokens, int verb) const {
        StrongholdSet set;
        for (const StrongholdId id : readStrongholds(board_, tokens, verb + 1)) {
            set.insert(id);
        }
        return set;
    }

    /// The words between a line's label and its colon.
    [[nodiscard]] static std::optional<Entry::When> whenOf(const Tokens& tokens) {
        using enum Entry::When::Stage;
        if (tokens[2].is("after") && tokens.has(3, Token::Kind::Stronghold)) {
            return Entry::When{DuringPrize, tokens[3].stronghold};
        }
        if (tokens[2].is(": earlier during")) {
            return Entry::When{tokens[2].is(":")
                                   ? Afterwards
                                   : (tokens[2].is("during") ? BeforeResult : BeforeTheLog),
                               {}};
        }
        return std::nullopt;
    }

    bool readRoad(const Tokens& tokens) {
        const bool added = following(current_.text, logWords::roadAdded).has_value();
        const std::optional<Entry::When> when = whenOf(tokens);
        if (!when || (!added && !following(current_.text, logWords::roadRemoved))) {
            return false;
        }
        const std::size_t bySea = current_.text.rfind(", by sea");
        const Tokens named = names_.read(current_.text.substr(0, bySea));
        const std::vector<StrongholdId> ends = readStrongholds(board_, named, named.find(":") + 1);
        if (ends.size() != 2) {
            throw Refusal("A Road joins two Strongholds, and this line names " +
                          std::to_string(ends.size()) + ".");
        }
        add(Entry::Aside{RoadOrder{{added, ends[0], ends[1], added && bySea != std::string::npos}},
                         *when});
        return true;
    }

    bool readStrongholdChange(const Tokens& tokens) {
        const std::optional<Entry::When> when = whenOf(tokens);
        const std::optional<StrongholdChange> change = strongholdChangeIn(board_, current_.text);
        if (when && change) {
            add(Entry::Aside{StrongholdOrder{*change}, *when});
        }
        return when && change;
    }

    bool readGift(const Tokens& tokens) {
        const std::optional<Entry::When> when = whenOf(tokens);
        const int at = tokens.find(":") + 1;
        if (!when || !following(current_.text, logWords::handedOver) ||
            !tokens.has(at, Token::Kind::Stronghold) || !tokens[at + 2].side ||
            !tokens[at + 4].is("because")) {
            return false;
        }
        add(Entry::Aside{GiveOrder{tokens[at].stronghold, *tokens[at + 2].side,
                                   fitted(tokens.between(at + 4, tokens.size()), longestRemark)},
                         *when});
        return true;
    }

    bool readNewPlayer(const Tokens& tokens) {
        const std::optional<Entry::When> when = whenOf(tokens);
        if (!when || !following(current_.text, logWords::newPlayer)) {
            return false;
        }
        const std::string sentence = tokens.between(tokens.find(":"), tokens.size());
        const auto middleFor = [&](Faction faction) {
            return std::string(logWords::takesOver) + board_[faction].name + " from ";
        };
        const Faction faction = sentence.find(middleFor(Faction::First)) != std::string::npos
                                    ? Faction::First
                                    : Faction::Second;
        const std::size_t at = sentence.find(middleFor(faction));
        if (at == std::string::npos) {
            return false;
        }
        const std::string name = fitted(sentence.substr(0, at), PlayerOrder::longestName);
        std::string_view left = std::string_view(sentence).substr(at + middleFor(faction).size());
        left.remove_suffix(left.ends_with('.') ? 1 : 0);
        if (thread_.firstPlayers[faction].empty()) {
            thread_.firstPlayers[faction] = fitted(left, PlayerOrder::longestName);
        }
        withPlayers_.addPlayer(faction, name);
        add(Entry::Aside{PlayerOrder{faction, name}, *when,
                         fitted(left, PlayerOrder::longestName)});
        return true;
    }

    bool readHolds(const Tokens& tokens) {
        int verb = tokens.size() - 1;
        while (verb > 0 && !tokens[verb].is("holds")) {
            --verb;
        }
        const bool named = tokens[1].is("(") && tokens[verb - 1].is(")");
        if (!tokens[0].side || (verb != 1 && !named)) {
            return false;
        }
        for (int at = verb + 1; at < tokens.size(); ++at) {
            if (!tokens.has(at, Token::Kind::Stronghold) && !tokens[at].is(", and . nothing")) {
                return false;
            }
        }
        if (named && !thread_.frontMatter.hasTeam[*tokens[0].side] &&
            tokens.between(1, verb - 1) != "the program") {
            notePlayer(*tokens[0].side, tokens.between(1, verb - 1), true);
        }
        add(Entry::Holds{*tokens[0].side, strongholdsAfter(tokens, verb)});
        return true;
    }

    bool readHeading(const Tokens& tokens) {
        const std::optional<BattleKey> moment = momentOpening(tokens);
        const std::optional<int> year = moment && tokens[4].is(":")
                                            ? std::optional(moment->year)
                                            : yearHeading(board_.scenario(), tokens);
        if (year) {
            setUpOf_ = moment;
            add(Entry::Year{*year});
        }
        return year.has_value();
    }

    /// Whether a line is the rest of a battle that an editor or a mail program has wrapped.
    [[nodiscard]] bool continues(std::size_t next) const {
        const ThreadLine& line = lines_[next];
        const Tokens tokens = names_.read(line.text);
        if (tokens[0].is("=>")) {
            return true;
        }
        if (next > at_ + 1 || line.listed || opensAsBattle(tokens) ||
            yearHeading(board_.scenario(), tokens) ||
            (tokens[1].is(":") &&
             tokens[0].is("note ruling corrected deadline pass report dates dice prize allies")) ||
            tokens[0].is("road new handed") || tokens[1].is("changed")) {
            return false;
        }
        if (tokens.find("=>") < tokens.size() ||
            (tokens[0].is("still") && tokens[1].is("choosing")) ||
            findMapType(board_, tokens.typedText(0, tokens.find(". (")))) {
            return true;
        }
        // Not every log ends its lines with a stop, so after a last gain only more gains go on.
        const Tokens soFar = names_.read(current_.text);
        const bool afterGain =
            soFar.has(soFar.size() - 1, Token::Kind::Stronghold) && !resultPart(soFar, 0).empty();
        return !soFar[soFar.size() - 1].is(". !") && (!afterGain || tokens[0].is("and des de ,"));
    }

    bool readBattle(const Tokens& tokens) {
        const bool byFaction = opensAsBattle(tokens);
        if (!byFaction && !opensAsBattle(withPlayers_.read(current_.text))) {
            return false;
        }

        for (std::size_t next = nextWithText();
             next < lines_.size() &&
             characterCount(current_.text + lines_[next].text) < longestLine && continues(next);
             next = nextWithText()) {
            current_.text += (current_.text.ends_with('-') ? "" : " ") + lines_[next].text;
            at_ = next;
        }
        std::string text = current_.text;
        const std::string defender = takeDefender(board_, text);
        const Tokens whole = (byFaction ? names_ : withPlayers_).read(text);
        if (byFaction && whole[0].side && whole[1].is("(")) {
            withPlayers_.addPlayer(*whole[0].side, whole.between(1, whole.find(")")));
        }
        LoggedBattle battle = readLoggedBattle(board_, whole, withPlayers_);
        // In our own posts, which have a title, the brackets always hold a player.
        if (thread_.title.empty() && findFaction(board_, battle.player)) {
            battle.player.clear();
        }
        battle.player = fitted(battle.player, PlayerOrder::longestName);
        battle.defender = fitted(defender, PlayerOrder::longestName);
        withPlayers_.addPlayer(battle.attacker, battle.player);
        add(Entry::Fight{std::move(battle),
                         setUpOf_ ? std::optional(setUpOf_->number) : current_.number});
        return true;
    }

    void readProse(const Tokens& tokens) {
        if (thread_.omissions.noteIfLink(current_)) {
            return;
        }
        thread_.omissions.noteIfDeadline(current_, tokens);
        const PerSide<std::string> named = playersIn(tokens);
        for (const Faction faction : bothSides) {
            if (!named[faction].empty()) {
                notePlayer(faction, named[faction], false);
            }
        }
        // A correction quotes the result that was wrong.
        if (following(current_.text, logWords::correction) || isOption(tokens)) {
            return;
        }
        if (const auto mention = mentionIn(board_, tokens, current_.number && afterLog_)) {
            add(*mention);
        }
    }

    std::vector<ThreadLine> lines_;
    Board board_;
    std::size_t at_ = 0;
    ThreadLine current_;
    /// The line before was part of the log.
    bool afterLog_ = false;
    Vocabulary names_;
    Vocabulary withPlayers_;
    /// The battle that the heading above names, as a set-up post's does.
    std::optional<BattleKey> setUpOf_;
    Thread thread_;
};

} // namespace

Thread readThread(const Board& board, std::string_view text) {
    return ThreadReader(board, text).read();
}

} // namespace thorns::crown
