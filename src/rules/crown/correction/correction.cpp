#include "rules/crown/correction/correction.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/correction/correction_changes.hpp"
#include "rules/crown/play/allies.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/play/sequence.hpp"
#include "rules/crown/record/chronicle.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace thorns::crown {
namespace {

using Moment = std::shared_ptr<const CrownGame>;
using Place = std::vector<const CrownGame*>::const_iterator;

std::size_t effortWithOneMore(const std::vector<const CrownGame*>& moments) {
    constexpr std::size_t ofABoard = 100;
    const Board& board = *moments.back()->state().board;
    std::size_t earlier = 0;
    for (const CrownGame* moment : moments) {
        if (moment->lastMove() && moment->lastMove()->correction) {
            earlier = moment->lastMove()->correction->effort;
        }
    }
    return checkedEffort(earlier + moments.size() +
                         ofABoard *
                             (board.roadChanges().size() + board.strongholdChanges().size()));
}

class Replayer {
public:
    Replayer(const CrownGame& game, const CorrectOrder& order)
        : Replayer(game, order, momentOfBattle(game, order.battle).state()) {}

    /// `fought` is the battle's last moment as it stands.
    Replayer(const CrownGame& game, const CorrectOrder& order, const State& fought)
        : order_(order), was_(*fought.battle), wasClosed_(!fought.battleUnderWay()),
          old_(game.moments()) {
        if (!was_.result && (order.result || order.take || order.done)) {
            throw Refusal(nameOf(was_.key()) +
                          " has no result yet, so only its map type can be corrected.");
        }
        if (!was_.result && order.fought != PerSide<std::string>{}) {
            throw Refusal(nameOf(was_.key()) + " is still being fought. To say who fights it, "
                                               "field that player.");
        }
        if (order.keepsMap && order.take) {
            throw Refusal("A correction can keep the map, or change the gains, but not both.");
        }
        next_ = std::ranges::find_if(old_,
                                     [&](const CrownGame* it) { return isInBattle(it->state()); });
        if ((*next_)->lastMove()->recalled) {
            throw Refusal(nameOf(was_.key()) + " comes from the file's stored record, which cannot "
                                               "be played again. Add a note instead.");
        }
        effort_ = effortWithOneMore(old_);
        now_ = (*next_++)->self();
    }

    /// Plays the battle's own steps again, with the corrected ones in their place.
    const State& replayBattle() {
        if (order_.field) {
            step(asOrder(*order_.field));
        }
        for (; next_ != old_.end() && before().battleUnderWay(); ++next_) {
            const Order& order = move().order;
            if (isOneOf<ResultOrder, RuleOrder>(order)) {
                nameFighters();
                step(correctedResult(order), {}, move().calendar);
            } else if (const auto* take = std::get_if<TakeOrder>(&order)) {
                keepOldPicks(*take);
            } else if (isOneOf<DoneOrder>(order)) {
                finishedEarly_ = true;
            } else if (!order_.field || !isOneOf<DiceOrder, TerrainOrder>(order)) {
                keepAside();
            }
        }
        takeNamed();
        return state();
    }

    Replay replayAll() {
        replayBattle();
        const bool sameResult = state().battle->result == was_.result;
        if (order_.done || (finishedEarly_ && (sameResult || order_.keepsMap)) ||
            (order_.take && wasClosed_)) {
            closePrize();
        }
        const Battle now = *state().battle;
        if (now == was_) {
            throw Refusal("That is what " + nameOf(was_.key()) +
                          " already says, so nothing is corrected.");
        }
        for (; next_ != old_.end(); ++next_) {
            replayLater();
        }
        now_ = now_->marked(
            order_, std::make_shared<const Correction>(Correction{was_, now, withdrawn_, effort_}));
        return {now_, changesBetween(*old_.back(), *now_, order_.battle), later_.misfit()};
    }

private:
    [[nodiscard]] const State& state() const { return now_->state(); }
    [[nodiscard]] const CrownGame::Move& move() const { return *(*next_)->lastMove(); }
    /// The state that the old step was played in.
    [[nodiscard]] const State& before() const { return move().from->state(); }
    [[nodiscard]] bool isInBattle(const State& some) const {
        return some.battle && some.battle->key() == order_.battle;
    }

    void step(const Order& order, std::vector<int> faces = {}, const Calendar& calendar = {}) {
        Dice dice(std::move(faces));
        now_ = now_->after(order, dice, calendar);
    }

    /// Plays the old step as it was entered.
    void stepAgain() {
        Dice dice(move().dice, move().diceFrom);
        now_ = now_->after(move().order, dice, move().calendar);
    }

    /// Spelt as in the team, if they are in it.
    void nameFighters() {
        for (const Faction faction : bothSides) {
            if (const std::string& name = order_.fought[faction]; !name.empty()) {
                const std::vector<std::string>& team =
                    old_.back()->state().arranged().teams[faction];
                const auto member = findByName(team, name, std::identity{});
                step(FoughtOrder{faction, member != team.end() ? *member : name});
            }
        }
    }

    [[nodiscard]] Order correctedResult(const Order& old) const {
        if (!order_.result) {
            return old;
        }
        auto corrected = *order_.result;
        Dice none{std::vector<int>{}};
        const BattleResult result = *apply(state(), asOrder(corrected), none).battle->result;
        const BattleResult& was = *was_.result;
        if (order_.keepsMap && result.verdict.victor != was.verdict.victor) {
            throw Refusal("With that result, " + nameOf(was_.key()) +
                          " has another outcome, so "
                          "its gains cannot stand. To keep the map, correct it to a ruling with "
                          "the old outcome.");
        }
        // A Prize that was kept before stays so, unless its score changes again.
        if (was.prize && (order_.keepsMap || (was.prize->isKept && result.score == was.score &&
                                              result.verdict == was.verdict))) {
            std::visit([&](auto& it) { it.keptPrize = was.prize->total(); }, corrected);
        }
        return asOrder(corrected);
    }

    /// The game was played with them, whatever the corrected map would give.
    void keepAlliesAsFought() {
        const auto closed = std::find_if(next_, old_.cend(), [](const CrownGame* it) {
            return it->state().battle->result.has_value();
        });
        if (closed == old_.end()) {
            return;
        }
        const Allies fought = alliesOf(*state().board, *(*closed)->state().battle);
        for (const Faction faction : bothSides) {
            if (alliesOf(*state().board, *state().battle)[faction] != fought[faction]) {
                step(AlliesOrder{faction, fought[faction]});
            }
        }
    }

    void closePrize() {
        if (state().position.in<PrizePhase>() != nullptr) {
            step(DoneOrder{});
        }
    }

    void keepOldPicks(const TakeOrder& take) {
        for (const StrongholdId pick : take.strongholds) {
            if (!order_.take && !whyNotTake(state(), pick)) {
                step(TakeOrder{{pick}});
            }
        }
    }

    void takeNamed() {
        if (!order_.take) {
            return;
        }
        const std::vector<StrongholdId> gained = state().battle->result->gains;
        for (const StrongholdId pick : order_.take->strongholds) {
            // People name the first Stronghold too, though it needs no naming.
            if (gained.empty() || pick != gained.front()) {
                step(TakeOrder{{pick}});
            }
        }
    }

    /// Notes, players, Roads and earlier corrections outlive the steps around them.
    void keepAside() {
        if (const std::shared_ptr<const Correction>& earlier = move().correction) {
            if (state().battle->key() >= earlier->was.key()) {
                now_ = now_->marked(move().order, earlier);
            }
        } else if (const auto* deadline = std::get_if<DeadlineOrder>(&move().order);
                   deadline == nullptr || !whyNotDeadline(state(), *deadline)) {
            stepAgain();
        }
    }

    void replayLater() {
        const Order& order = move().order;
        const bool lasting =
            isOneOf<PlayerOrder, NoteOrder, RoadOrder, CorrectOrder, LinkOrder, TeamOrder, SetOrder,
                    ProgramOrder, UsualLengthOrder, StrongholdOrder>(order);
        if (!later_.misfit() && !before().battleUnderWay() && state().battleUnderWay() &&
            attackFollows()) {
            // A Prize that has grown closes as it was chosen.
            openPrize_ = {now_, next_};
            closePrize();
        }
        const bool fits = later_.attempt(
            lasting,
            [&] { lasting || isOneOf<DeadlineOrder>(order) ? keepAside() : replayMove(order); },
            [&] { return stepName(before(), order) + " (" + momentOf(before()) + ")"; });
        if (!fits && openPrize_) {
            // Nothing follows it after all, so its victor may go on choosing.
            std::tie(now_, next_) = *std::exchange(openPrize_, std::nullopt);
            --next_;
            return;
        }
        if (isOneOf<AttackOrder, PassOrder, GiveOrder>(order)) {
            openPrize_.reset();
        }
        withdrawn_ += later_.misfit() && isOneOf<AttackOrder>(order) ? 1 : 0;
    }

    [[nodiscard]] bool attackFollows() const {
        return std::any_of(next_, old_.cend(), [](const CrownGame* it) {
            return opensPlay(it->lastMove()->order) ||
                   isOneOf<StrongholdOrder>(it->lastMove()->order);
        });
    }

    void replayMove(const Order& order) {
        if (isOneOf<DoneOrder>(order)) {
            closePrize();
        } else if (const auto* take = std::get_if<TakeOrder>(&order)) {
            for (const StrongholdId pick : take->strongholds) {
                step(TakeOrder{{pick}});
            }
        } else if (isOneOf<FirstOrder, AttackOrder, PassOrder>(order)) {
            replayOpening(order);
        } else if (const auto* gift = std::get_if<GiveOrder>(&order);
                   gift == nullptr || !state().position.held[gift->to].contains(gift->stronghold)) {
            stepAgain();
        }
    }

    void replayOpening(const Order& order) {
        const bool tied = state().position.in<InitiativePhase>() != nullptr;
        if (isOneOf<FirstOrder>(order)) {
            if (tied) {
                step(order, move().dice);
            }
            return;
        }
        const Faction attacker = *factionToAct(before().position);
        if (tied) {
            step(FirstOrder{attacker});
        }
        if (factionToAct(state().position) != attacker) {
            throw Refusal("It is no longer " + (*state().board)[attacker].name + "'s turn. " +
                          whatComesNext(state()).plain());
        }
        if (state().position.year != before().position.year) {
            throw Refusal("By then the year is " + std::to_string(state().position.year) + ".");
        }
        stepAgain();
        if (isOneOf<AttackOrder>(order)) {
            keepAlliesAsFought();
        }
    }

    const CorrectOrder& order_;
    Battle was_;
    bool wasClosed_;
    std::vector<const CrownGame*> old_;
    Place next_;
    /// Where a Prize was closed only to let the next attack follow.
    std::optional<std::pair<Moment, Place>> openPrize_;
    Moment now_;
    bool finishedEarly_ = false;
    Replaying later_;
    int withdrawn_ = 0;
    std::size_t effort_ = 0;
};

} // namespace

const CrownGame& momentOfBattle(const CrownGame& game, BattleKey battle) {
    const std::vector<const CrownGame*> battles = battlesOf(chronicleOf(game));
    for (const CrownGame* moment : battles) {
        if (moment->state().battle->key() == battle) {
            return *moment;
        }
    }
    throw Refusal("The log has no battle " + std::to_string(battle.number) + " in " +
                  std::to_string(battle.year) + ". " +
                  (battles.empty()
                       ? "No attack has been declared."
                       : "It runs from " + nameOf(battles.front()->state().battle->key()) + " to " +
                             nameOf(battles.back()->state().battle->key()) + "."));
}

State correctedBattle(const CrownGame& game, const CorrectOrder& order) {
    return Replayer(game, order).replayBattle();
}

Replay replayCorrected(const CrownGame& game, const CorrectOrder& order) {
    return Replayer(game, order).replayAll();
}

bool canKeepMap(const CrownGame& game, CorrectOrder order) {
    try {
        return !std::exchange(order.keepsMap, true) && !replayCorrected(game, order).broken;
    } catch (const Refusal&) {
        return false;
    }
}

std::string breakText(const Replay& replay) {
    const int withdrawn = replay.game->lastMove()->correction->withdrawn;
    return replay.broken->sentence() + " That step and all later moves would go" +
           (withdrawn == 0 ? "."
                           : ", with " + counted(withdrawn, "battle") + " withdrawn from the log.");
}

} // namespace thorns::crown
