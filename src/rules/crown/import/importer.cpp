#include "rules/crown/import/importer.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"

#include "rules/crown/import/line_player.hpp"
#include "rules/crown/import/prose.hpp"
#include "rules/crown/import/thread_reader.hpp"
#include "rules/crown/play/arranging.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/record/codec.hpp"
#include "rules/crown/record/codec_arrangements.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace thorns::crown {
namespace {

using Stage = Entry::When::Stage;

/// The campaign that a log goes on from, where that is a saved year.
Campaign campaignAt(const Campaign& start, const Board& board, const Thread& thread) {
    Json snapshot{{"year", thread.origin->year},
                  {"players", Json::object()},
                  {"road_changes", Json::array()},
                  {"records", recordsJson(board, thread.earlierRecords)}};
    for (const Faction faction : bothSides) {
        snapshot["factions"][board[faction].id]["strongholds"] = Json::array();
    }
    for (const StrongholdId id : board.all()) {
        const Faction holder =
            thread.origin->heldBySecond.contains(id) ? Faction::Second : Faction::First;
        snapshot["factions"][board[holder].id]["strongholds"].push_back(board[id].id);
    }
    for (const Entry& entry : thread.entries) {
        const auto* aside = std::get_if<Entry::Aside>(&entry.says);
        if (aside == nullptr || aside->when.stage != Stage::BeforeTheLog) {
            continue;
        }
        if (const auto* road = std::get_if<RoadOrder>(&aside->order)) {
            snapshot["road_changes"].push_back(roadChangeJson(board, road->change));
        } else if (const auto* fix = std::get_if<StrongholdOrder>(&aside->order)) {
            snapshot["stronghold_changes"].push_back(strongholdChangeJson(board, fix->change));
        }
    }
    Campaign campaign(start.rules(), JsonReader(start.scenario()), JsonReader(snapshot),
                      start.seed(), start.title());
    campaign.setZones(start.calendar().zones);
    campaign.setOpenDice(start.openDice());
    return campaign;
}

/// Decides which entries are new, and in what order they happened. LinePlayer plays them.
class Importer {
public:
    Importer(ThreadImport& result, const Thread& thread, const std::vector<std::string>& agreed)
        : result_(result), thread_(thread), player_(result, agreed, hasTeams()) {}

    void run() {
        nameFirstPlayers();
        for (const Entry& entry : thread_.entries) {
            entry_ = &entry;
            std::visit(*this, entry.says);
        }
        player_.finishBattle();
        for (const Thread::Deadline& deadline : thread_.deadlines) {
            const BattleKey next{state().position.year, state().battleNumber()};
            const DeadlineOrder order{deadline.date, deadline.time, deadline.wait};
            if (!whyNotDeadline(state(), order) && deadline.battle.value_or(next) == next &&
                Due{deadline.date, deadline.time} != state().deadline) {
                player_.play(deadline.line, order);
            }
        }
        for (const auto& [line, order] : thread_.frontMatter.items) {
            player_.play(line, order);
            if (const auto* team = std::get_if<TeamOrder>(&order)) {
                settleTurn(line, team->faction);
            }
        }
        checkStandings();
        checkMentions();
        std::ranges::move(thread_.omissions.findings(result_.campaign.game().isOver()),
                          std::back_inserter(result_.findings));
    }

    void operator()(const Entry::Year& heading) {
        if (!seen_.empty() && heading.year > seen_.back().key.year) {
            player_.finishBattle();
        }
        year_ = heading.year;
        repeating_ = !seen_.empty() && heading.year <= seen_.back().key.year;
    }

    void operator()(const Entry::Fight& fight) {
        if (const Seen* earlier = repeatOf(fight)) {
            compare(*earlier, fight.battle);
            repeating_ = true;
            return;
        }
        repeating_ = false;
        player_.finishBattle();
        checkPlace(fight);
        player_.declare(entry_->line, fight.battle);
        seen_.push_back({state().battle->key(), entry_->line, fight.battle});
        seen_.back().battle.route.source = state().battle->attack.source;
        ++result_.battles;
    }

    void operator()(const Entry::Aside& aside) {
        const bool again = !asides_.insert(entry_->text).second;
        if (aside.when.stage == Stage::BeforeTheLog || (again && repeating_)) {
            return;
        }
        if (aside.when.stage == Stage::DuringPrize) {
            player_.playUpTo(aside.when.after);
        } else if (aside.when.stage == Stage::Afterwards &&
                   !isOneOf<NoteOrder, LinkOrder>(aside.order)) {
            player_.finishBattle();
        }
        // In a team, the one who leaves need not be the one who fought last.
        if (const auto* relief = std::get_if<PlayerOrder>(&aside.order);
            relief != nullptr && hasTeams() && !aside.leaving.empty()) {
            player_.play(entry_->line, TeamOrder{relief->faction, {aside.leaving}});
        }
        player_.play(entry_->line, aside.order);
    }

    void operator()(const Entry::Tie& tie) {
        const bool settled = year_ && !seen_.empty() && *year_ <= seen_.back().key.year;
        if (!settled && (asides_.insert(std::to_string(year_.value_or(0))).second || !year_)) {
            player_.finishBattle();
            player_.play(entry_->line, tie.order);
        }
    }

    void operator()(const Entry::Unreadable& unreadable) {
        player_.finishBattle();
        throw Stop{entry_->line, unreadable.reason, {}};
    }

    // These two are checked against the whole campaign, at the end.
    void operator()(const Entry::Holds& /*holds*/) {}
    void operator()(const Entry::Mention& /*mention*/) {}

private:
    struct Seen {
        BattleKey key;
        int line = 0;
        LoggedBattle battle;
    };

    [[nodiscard]] const State& state() const { return player_.state(); }
    [[nodiscard]] const Board& board() const { return *state().board; }
    void say(Finding::Kind kind, std::string text) {
        result_.findings.push_back({kind, entry_->line, std::move(text)});
    }

    [[nodiscard]] bool hasTeams() const { return thread_.frontMatter.hasHadTeams; }

    void nameFirstPlayers() {
        for (const Faction faction : bothSides) {
            std::string name = hasTeams() ? "" : thread_.firstPlayers[faction];
            for (const Entry& entry : thread_.entries) {
                if (const auto* fight = std::get_if<Entry::Fight>(&entry.says);
                    fight != nullptr && name.empty()) {
                    name = fight->battle.attacker == faction ? fight->battle.player
                                                             : fight->battle.defender;
                    if (hasTeams()) {
                        break; // such a log names both players of every battle
                    }
                }
            }
            name = name.empty() ? thread_.players[faction] : name;
            if (!name.empty()) {
                result_.campaign.setUp(formatOrder(board(), PlayerOrder{faction, name}));
            }
        }
    }

    /// As the post says, unless later posts have gone on from there. Then the turn passes from the
    /// player who fought last.
    void settleTurn(int line, Faction faction) {
        if (state().position.in<BattlePhase>() != nullptr || result_.campaign.game().isOver()) {
            return;
        }
        const std::vector<std::string>& team = state().arranged().teams[faction];
        std::string next = thread_.frontMatter.next[faction];
        if (state().battle && (next.empty() || (thread_.arrangedAfter &&
                                                state().battle->key() > thread_.arrangedAfter))) {
            next = nextInTeam(team, state().battle->players[faction]);
            result_.findings.push_back({Finding::Kind::Note, line,
                                        "The thread does not say who fights next for " +
                                            board()[faction].name + ", so it is taken to be " +
                                            isolated(next) + "."});
        }
        if (!next.empty() && next != (state().battleUnderWay() ? nextToFight(state(), faction)
                                                               : state().players[faction])) {
            player_.play(line, FieldOrder{faction, next});
        }
    }

    /// Threads quote their log, and follow it with a short post for each event.
    [[nodiscard]] const Seen* repeatOf(const Entry::Fight& fight) const {
        const LoggedBattle& battle = fight.battle;
        const Seen* alike = nullptr;
        for (const Seen& earlier : seen_) {
            const LoggedRoute& route = earlier.battle.route;
            if (earlier.battle.attacker != battle.attacker || route.target != battle.route.target ||
                route.source != battle.route.source.value_or(*route.source)) {
                continue;
            }
            const bool pending = &earlier == &seen_.back() && !earlier.battle.result;
            if (pending || (year_ == earlier.key.year && fight.number == earlier.key.number)) {
                return &earlier;
            }
            alike = !battle.result || battle.result == earlier.battle.result ? &earlier : alike;
        }
        // The same attack can come again, even with the same score. Only one that cannot is a
        // quote.
        return alike != nullptr && !player_.couldDeclare(battle) ? alike : nullptr;
    }

    void compare(const Seen& earlier, const LoggedBattle& battle) {
        const LoggedBattle& first = earlier.battle;
        const std::string line = "line " + std::to_string(earlier.line);
        const bool sameResult = !first.result || !battle.result || first.result == battle.result;
        const bool goesFurther = sameResult && battle.result &&
                                 (!first.result || battle.gains.size() > first.gains.size() ||
                                  (first.stillChoosing && !battle.stillChoosing));
        const bool otherGains =
            first.result && std::ranges::any_of(battle.gains, [&](StrongholdId gain) {
                return std::ranges::find(first.gains, gain) == first.gains.end();
            });
        if (goesFurther && &earlier == &seen_.back()) {
            player_.revise(entry_->line, battle);
            const LoggedRoute route = first.route;
            seen_.back().battle = battle;
            seen_.back().battle.route = route;
            say(Finding::Kind::Note, "Goes on with the battle of " + line + ".");
        } else if (!sameResult || otherGains) {
            say(Finding::Kind::Disagreement, "It gives " + nameOf(earlier.key) +
                                                 " another outcome than " + line +
                                                 ", which stands.");
        } else {
            say(Finding::Kind::Note, "Repeats the battle of " + line + ".");
        }
    }

    void checkPlace(const Entry::Fight& fight) {
        const int year = state().position.year;
        const bool playing =
            state().position.in<OverPhase>() == nullptr && !state().battleUnderWay();
        if (playing && year_ > year) {
            throw Stop{
                entry_->line,
                "It stands under " + std::to_string(*year_) + ", but " +
                    (seen_.empty()
                         ? "the campaign begins in " + std::to_string(year) +
                               ". Import the log from its start, or start from today's position."
                         : "by the rules " + std::to_string(year) + " has not ended. " +
                               whatComesNext(state()).plain() + " Is a battle missing above?"),
                {}};
        }
        if (playing && year_ && year_ < year) {
            say(Finding::Kind::Disagreement,
                "It stands under " + std::to_string(*year_) +
                    ", but by the rules that year has ended. It is played in " +
                    std::to_string(year) + ".");
            year_ = year;
        }
        // Some logs count on through the years.
        const int number = state().battleNumber();
        if (playing && fight.number > number && fight.number != result_.battles + 1) {
            say(Finding::Kind::Disagreement, "It is numbered " + std::to_string(*fight.number) +
                                                 ", but comes as battle " + std::to_string(number) +
                                                 " of " + std::to_string(year) +
                                                 ". Is one missing above?");
        }
    }

    /// A thread has standings of many dates. Where none are the present ones, the first are named.
    void checkStandings() {
        for (const Faction faction : bothSides) {
            const Entry* stale = nullptr;
            bool agrees = false;
            for (const Entry& entry : thread_.entries) {
                if (const auto* holds = std::get_if<Entry::Holds>(&entry.says);
                    holds != nullptr && holds->faction == faction) {
                    agrees = agrees || holds->held == state().position.held[faction];
                    stale = stale != nullptr ? stale : &entry;
                }
            }
            if (stale != nullptr && !agrees) {
                const StrongholdSet listed = std::get<Entry::Holds>(stale->says).held;
                const StrongholdSet held = state().position.held[faction];
                entry_ = stale;
                say(Finding::Kind::Disagreement,
                    "These standings differ from where the log leads, over " +
                        inWords(board().names((listed - held) | (held - listed))) + ".");
                return;
            }
        }
    }

    void checkMentions() {
        for (const Entry& entry : thread_.entries) {
            const auto* mention = std::get_if<Entry::Mention>(&entry.says);
            const auto logged = [&](const Seen& seen) {
                const auto* result =
                    seen.battle.result ? std::get_if<ResultOrder>(&*seen.battle.result) : nullptr;
                return mention->numbers ? result != nullptr &&
                                              std::ranges::is_permutation(
                                                  *mention->numbers, result->score.inflicted.values)
                                        : seen.battle.route.target == mention->route->target;
            };
            if (mention != nullptr && std::ranges::none_of(seen_, logged)) {
                entry_ = &entry;
                say(Finding::Kind::Disagreement,
                    inQuotes(entry.text) + " seems to tell of " +
                        (mention->numbers ? "a result" : "an attack") +
                        ", but is not in a form that the import reads. It is not played.");
            }
        }
    }

    ThreadImport& result_;
    const Thread& thread_;
    LinePlayer player_;
    const Entry* entry_ = nullptr;
    std::optional<int> year_;
    std::vector<Seen> seen_;
    std::set<std::string> asides_;
    bool repeating_ = false;
};

} // namespace

ThreadImport importThread(const Campaign& start, std::string_view thread,
                          const std::vector<std::string>& agreed) {
    ThreadImport result{start, {}, {}, 0, false};
    const Board& board = *asCrown(start.game()).state().board;
    try {
        if (thread.size() > limits::textBytes) {
            throw Refusal("The text is larger than the " +
                          grouped(limits::textBytes / limits::mebibyte) +
                          " MiB that a thread may have. Keep only the post with the log.");
        }
        const Thread read = readThread(board, thread);
        if (read.origin) {
            result.campaign = campaignAt(start, board, read);
        }
        if (!read.title.empty()) {
            result.campaign.retitle(read.title);
        }
        Importer(result, read, agreed).run();
        if (result.battles == 0 && read.title.empty()) {
            throw Refusal("No line is in a form that the import reads. " + formThatIsRead(board));
        }
    } catch (const Stop& stop) {
        result.findings.push_back({Finding::Kind::Stop, stop.line, stop.reason});
        result.remedies = stop.remedies;
        result.stopped = true;
    } catch (const Refusal& refusal) {
        result.findings.push_back({Finding::Kind::Stop, 0, refusal.what()});
        result.stopped = true;
    }
    std::ranges::stable_sort(result.findings, {}, &Finding::line);
    return result;
}

} // namespace thorns::crown
