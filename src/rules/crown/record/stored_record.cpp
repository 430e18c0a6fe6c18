#include "rules/crown/record/stored_record.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/refusal.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/battle.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/play/victory.hpp"
#include "rules/crown/record/codec.hpp"
#include "rules/crown/record/codec_arrangements.hpp"
#include "rules/field_of_glory/orders/names.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

/// Lays the record out as a chain of moments, so that history, log and maps read it like any other.
class StoredRecordReader {
public:
    explicit StoredRecordReader(const CrownGame& start)
        : now_(start.self()), state_(start.state()),
          roadChangesSeen_(board().roadChanges().size()) {}

    /// The last battle of an unfinished year may still be `open`.
    void addYear(const JsonReader& year, bool open) {
        asides_ = year.itemsOf("asides");
        std::ranges::reverse(asides_);
        addAsides(0);
        (void)year["year"].integer(state_.position.year, state_.position.year);
        const std::vector<JsonReader> battles = year["battles"].items();
        for (const JsonReader& battle : battles) {
            addBattle(battle, open && &battle == &battles.back());
            addAsides(state_.battle->number);
        }
    }

    void closeYear(const JsonReader& snapshot) {
        takeStanding(snapshot);
        Position& position = state_.position;
        if (const auto winner = snapshot.find("winner")) {
            position.phase = overWith(*winner);
            position.mayAttack = {{false, false}};
        } else if (position.year < board().scenario().lastYear) {
            position = {position.held, InitiativePhase{}, position.year + 1, {{true, true}}};
        }
        keep(unloggedOrder());
    }

    std::shared_ptr<const CrownGame> endAt(const JsonReader& status) {
        (void)status["year"].integer(state_.position.year, state_.position.year);
        takeStanding(status);
        for (const Faction faction : bothSides) {
            state_.position.mayAttack[faction] =
                status["may_attack"][board()[faction].id].boolean();
        }
        state_.position.phase = phaseOf(status);
        if (!isPlayable()) {
            status["phase"].refuse("no move can follow this position.");
        }
        keep(unloggedOrder());
        return now_;
    }

private:
    /// An order of which no log speaks.
    static Order unloggedOrder() { return DeadlineOrder{}; }

    [[nodiscard]] const Board& board() const { return *state_.board; }

    void keep(const Order& order) {
        state_.hasBegun = state_.hasBegun || opensPlay(order);
        now_ = std::make_shared<const CrownGame>(
            state_, CrownGame::Move{now_.get(), order, {}, nullptr, true});
    }

    [[nodiscard]] Faction factionOf(const JsonReader& id) const { return readFaction(board(), id); }

    [[nodiscard]] OverPhase overWith(const JsonReader& winner) const {
        return {{outcomeOf(board(), state_.position.held).kind,
                 winner.text() == "draw" ? std::nullopt : std::optional(factionOf(winner))}};
    }

    void takeStanding(const JsonReader& record) {
        state_.position.held = readHoldings(board(), record["factions"]);
        state_.players = readPlayers(board(), record["players"]);
        const auto arrangements =
            std::make_shared<CrownArrangements>(readArrangements(board(), record));
        arrangements->earlierRecords = state_.arranged().earlierRecords;
        state_.arrangements = arrangements;
        std::tie(state_.deadline, state_.deadlineFor) = readDeadline(record);
        const std::vector<RoadChange> changes = readRoadChanges(board(), record);
        while (roadChangesSeen_ < changes.size()) {
            changeRoad(changes[roadChangesSeen_]);
        }
        state_.board = withStoredStrongholds(state_.board, record);
    }

    /// The scenario may have been given the same change by hand.
    void changeRoad(RoadChange change) {
        if (!board().has(change)) {
            state_.board = std::make_shared<const Board>(board().with(change));
        }
        ++roadChangesSeen_;
    }

    void addAsides(int battle) {
        for (; !asides_.empty() && asides_.back()["after_battle"].integer(0, mostBattles) <= battle;
             asides_.pop_back()) {
            const Order order = parseOrder(board(), asides_.back()["order"].text());
            const auto* first = std::get_if<FirstOrder>(&order);
            if (const auto* road = std::get_if<RoadOrder>(&order)) {
                changeRoad(road->change);
            } else if (const auto* fix = std::get_if<StrongholdOrder>(&order)) {
                state_.board = std::make_shared<const Board>(board().with(fix->change));
            } else if (const auto* start = std::get_if<StartOrder>(&order)) {
                refuseIfAny(whyNotStart(state_, *start));
                state_.position = positionAt(board(), *start);
                state_.takenUpIn = start->year;
            } else if (const auto* player = std::get_if<PlayerOrder>(&order)) {
                state_.players[player->faction] = player->name;
            } else if (first != nullptr && first->faction && battle == 0) {
                state_.position.phase = AttackPhase{*first->faction};
            } else if (isOneOf<PassOrder>(order) && !state_.battleUnderWay()) {
                addPass(factionOf(asides_.back()["faction"]));
            } else if (const auto* gift = std::get_if<GiveOrder>(&order)) {
                giveAway(*gift);
            } else if (!isOneOf<NoteOrder, LinkOrder>(order)) {
                asides_.back().refuse("this order cannot stand beside a battle.");
            }
            keep(order);
        }
    }

    void giveAway(const GiveOrder& gift) {
        state_.position.held[gift.to].insert(gift.stronghold);
        state_.position.held[enemyOf(gift.to)].erase(gift.stronghold);
        if (state_.position.in<BattlePhase>() != nullptr) {
            const Allies allies = alliesOf(board(), *state_.battle);
            state_.battle->before = state_.position.held;
            keepAllies(board(), *state_.battle, allies);
        }
    }

    void takeDaysAndAllies(const JsonReader& json) {
        Battle& battle = *state_.battle;
        for (const auto& [key, day] :
             {std::pair("declared", &battle.declared), std::pair("decided", &battle.decided)}) {
            if (const auto text = json.find(key)) {
                *day = readDate(*text);
            }
        }
        if (const auto named = json.find("allies")) {
            Allies allies;
            for (const Faction faction : bothSides) {
                const auto id = named->find(board()[faction].id);
                allies[faction] = id ? findAlly(board(), id->text()) : std::nullopt;
            }
            keepAllies(board(), battle, allies);
        }
    }

    void addPass(Faction faction) {
        state_.position.phase = AttackPhase{faction};
        keep(unloggedOrder());
        state_.position.mayAttack[faction] = false;
        state_.position.phase = AttackPhase{enemyOf(faction)};
    }

    void addBattle(const JsonReader& json, bool open) {
        Position& position = state_.position;
        const Faction attacker = factionOf(json["attacker"]);
        const Attack attack{readStrongholdId(board().scenario(), json["target"]),
                            readStrongholdId(board().scenario(), json["source"])};
        if (!position.held[attacker].contains(attack.source) ||
            position.held[attacker].contains(attack.target)) {
            json.refuse("the attack does not fit the battles before it.");
        }
        state_.players = readPlayers(board(), json["players"]);
        state_.battle =
            Battle{position.year,  state_.battleNumber(), attacker,    attack, position.held,
                   state_.players, readBattlefield(json), std::nullopt};
        takeDaysAndAllies(json);
        position.phase = BattlePhase{attacker, attack};
        keep(AttackOrder{attack});
        if (open && !json.find("gains")) {
            return;
        }
        const BattleResult& result = state_.battle->result.emplace(resultFrom(json));
        const std::optional<Faction> victor = result.verdict.victor;
        for (const StrongholdId gain : result.gains) {
            position.held[*victor].insert(gain);
            position.held[enemyOf(*victor)].erase(gain);
        }
        position.mayAttack[attacker] = keepsAttacking(attacker, victor);
        position.phase =
            AttackPhase{position.mayAttack[enemyOf(attacker)] ? enemyOf(attacker) : attacker};
        if (open && victor) {
            position.phase = prizeWith({});
        }
        keep(ResultOrder{result.score.value_or(Score{})});
    }

    [[nodiscard]] BattleResult resultFrom(const JsonReader& json) const {
        const auto named = json.find("victor");
        const auto victor = named ? std::optional(factionOf(*named)) : std::nullopt;
        const auto ruling = json.find("ruling");
        BattleResult result{{std::nullopt,
                             {Verdict::Ground::Ruled, victor},
                             ruling ? ruling->line(longestRemark) : ""}};
        if (victor || json.find("inflicted")) {
            Score& score = result.score.emplace();
            for (const Faction faction : bothSides) {
                score.inflicted[faction] =
                    json["inflicted"][board()[faction].id].integer(0, Score::most);
            }
            if (const Verdict today = judge(board().scenario().rout, score);
                !ruling && today.victor == victor) {
                result.verdict = today;
            }
        }
        if (victor) {
            const Battle& battle = *state_.battle;
            result.prize =
                prizeOfBattle(board(), battle.before, battle.attack, *victor, result.margin());
            if (const Shields total = shieldsOf(json["prize"]); total != result.prize->total()) {
                result.prize->asRecorded = total;
                result.prize->isKept = readFlag(json, "prize_kept");
            }
            for (const JsonReader& gain : json["gains"].items(1, mostStrongholds)) {
                result.gains.push_back(readStrongholdId(board().scenario(), gain));
            }
        }
        return result;
    }

    [[nodiscard]] Shields shieldsOf(const JsonReader& count) const {
        return {count.integer(0, board().shields(board().all()).count)};
    }

    [[nodiscard]] PrizePhase prizeWith(Shields left) const {
        const Battle& battle = *state_.battle;
        StrongholdSet chain;
        for (const StrongholdId link : prizeChain(battle)) {
            chain.insert(link);
        }
        return {battle.attacker, *battle.result->verdict.victor, left, board().neighbours(chain)};
    }

    [[nodiscard]] Phase phaseOf(const JsonReader& status) const {
        const Position& position = state_.position;
        const std::string name =
            phaseNames[status["phase"].oneOf({phaseNames.begin(), phaseNames.end()})];
        if (position.in<OverPhase>() != nullptr || state_.battleUnderWay()) {
            (void)status["phase"].oneOf({phaseNames[position.phase.index()]});
            return position.in<PrizePhase>() != nullptr
                       ? prizeWith(shieldsOf(status["prize"]["left"]))
                       : position.phase;
        }
        (void)status["phase"].oneOf({"initiative", "attack"});
        return name == "attack" ? Phase(AttackPhase{factionOf(status["to_act"])})
                                : Phase(InitiativePhase{});
    }

    [[nodiscard]] bool isPlayable() const {
        const Position& position = state_.position;
        if (const auto* battle = position.in<BattlePhase>()) {
            return position.held == state_.battle->before &&
                   battle->attack == state_.battle->attack;
        }
        if (position.in<PrizePhase>() != nullptr) {
            return !prizeChoices(board(), position).empty();
        }
        return position.in<OverPhase>() != nullptr || frontExists(board(), position.held);
    }

    static constexpr int mostBattles = 1'000'000;

    std::shared_ptr<const CrownGame> now_;
    State state_;
    std::size_t roadChangesSeen_;
    /// Those still to come in the year, the next one last.
    std::vector<JsonReader> asides_;
};

} // namespace

std::shared_ptr<const CrownGame> resumedFromRecord(const CrownGame& start,
                                                   const JsonReader& stored) {
    StoredRecordReader record(start);
    for (const JsonReader& snapshot : stored["snapshots"].items(0, mostYears)) {
        record.addYear(snapshot, false);
        record.closeYear(snapshot);
    }
    const JsonReader status = stored["status"];
    if (!status.find("winner")) {
        record.addYear(stored["this_year"], status.find("battle").has_value());
    }
    return record.endAt(status);
}

} // namespace thorns::crown
