#include "core/campaign/step_correction.hpp"

#include "core/post/differences.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <set>

namespace thorns {
namespace {

std::string numberOf(std::size_t place) {
    return std::to_string(place + 1);
}

class StepReplayer {
public:
    StepReplayer(const Campaign& campaign, Dice& fresh)
        : campaign_(campaign), old_(campaign.record()), fresh_(fresh) {}

    Corrected run(StepCorrection correction) {
        std::ranges::stable_sort(correction.edits, {}, [](const StepEdit& it) {
            return std::pair(it.step, it.kind != StepEdit::Kind::Insert);
        });
        check(correction.edits);
        const std::size_t first = correction.edits.front().step;
        result_.effort = effortFrom(first);
        result_.record.assign(old_.begin(), old_.begin() + static_cast<std::ptrdiff_t>(first));
        auto edit = correction.edits.begin();
        for (std::size_t place = first; place < old_.size(); ++place) {
            bool stands = true;
            for (; edit != correction.edits.end() && edit->step == place; ++edit) {
                stands = edit->kind == StepEdit::Kind::Insert;
                make(*edit);
                momentOfLastEdit_ = gameBefore(place).moment();
            }
            if (stands) {
                playAgain(place);
            }
        }
        result_.misfit = later_.misfit();
        correction.dropsLater = result_.misfit.has_value();
        conclude(correction, gameBefore(first).moment());
        return std::move(result_);
    }

private:
    [[nodiscard]] const Game& gameBefore(std::size_t place) const {
        return place == 0 ? campaign_.start() : *old_[place - 1].game;
    }
    [[nodiscard]] const Game& now() const {
        return result_.record.empty() ? campaign_.start() : *result_.record.back().game;
    }

    [[nodiscard]] GamePtr nowWithNote(const CorrectionNote& note) const {
        return campaign_.rules().stepCorrections->withNoteLogged(now(), note);
    }

    [[nodiscard]] std::string shown(const std::string& order) const {
        return inQuotes(campaign_.inPlainWords(order));
    }

    void check(const std::vector<StepEdit>& edits) const {
        std::set<std::size_t> changed;
        for (const StepEdit& edit : edits) {
            if (edit.step >= old_.size()) {
                throw Refusal("There is no step " + numberOf(edit.step) + ". The campaign has " +
                              counted(static_cast<int>(old_.size()), "step") + ".");
            }
            if (edit.kind != StepEdit::Kind::Insert && old_[edit.step].corrected) {
                throw Refusal("Step " + numberOf(edit.step) +
                              " is a correction, and stays in the log. Correct the step that it "
                              "changed instead.");
            }
            if (edit.kind != StepEdit::Kind::Insert && !changed.insert(edit.step).second) {
                throw Refusal("Step " + numberOf(edit.step) + " is changed twice.");
            }
        }
    }

    [[nodiscard]] std::size_t effortFrom(std::size_t first) const {
        constexpr std::size_t ofAStep = 4;
        std::size_t earlier = 0;
        for (const Step& step : old_) {
            earlier = step.corrected ? step.corrected->effort : earlier;
        }
        return checkedEffort(earlier + first + ofAStep * (old_.size() - first));
    }

    void keep(Game::Played played, std::vector<int> dice, const std::string& diceFrom,
              const Step& like) {
        result_.record.push_back({.order = std::move(played.order),
                                  .name = std::move(played.name),
                                  .remarks = {},
                                  .dice = std::move(dice),
                                  .game = std::move(played.game),
                                  .day = like.day,
                                  .seats = std::move(played.seats),
                                  .isAside = played.isAside,
                                  .due = played.due,
                                  .needsConsent = std::move(played.needsConsent),
                                  .diceFrom = diceFrom});
    }

    /// A step that is nobody's choice concerns everybody, and so do dice.
    void concern(const Step& step) {
        seats_.insert(step.seats.begin(), step.seats.end());
        const bool isCommon =
            step.seats.empty() || !step.dice.empty() || !step.needsConsent.empty();
        for (const Seat& seat : isCommon ? now().seats() : std::vector<Seat>{}) {
            seats_.insert(seat.id);
        }
    }

    /// With the dice of the step that it replaces, if they fit, so that a correction is no new
    /// roll.
    void playNew(const StepEdit& edit) {
        const Step& old = old_[edit.step];
        const std::size_t rolled = fresh_.rolled().size();
        Dice trial = fresh_;
        (void)now().play(edit.order, trial, campaign_.calendar());
        // On the old step's day, so that it means the same whenever the file is opened.
        const Calendar then{old.day, old.due};
        const std::string order = withZoneResolved(edit.order, campaign_.calendar());
        if (const std::size_t needed = trial.rolled().size() - rolled;
            edit.kind == StepEdit::Kind::Replace && needed > 0 && needed == old.dice.size()) {
            Dice same = old.sameDice();
            keep(now().play(order, same, then), old.dice, old.diceFrom, old);
            return;
        }
        Game::Played played = now().play(order, fresh_, then);
        keep(std::move(played),
             {fresh_.rolled().begin() + static_cast<std::ptrdiff_t>(rolled), fresh_.rolled().end()},
             fresh_.line(), old);
    }

    /// A correction does not take back a later move merely because the turns would have gone in
    /// another order.
    template <class Play>
    void withTurnsKept(std::size_t place, Play play) {
        const Step& old = old_[place];
        const auto orderToKeep = [&] {
            return campaign_.rules().stepCorrections->orderOfTurns(gameBefore(place), now());
        };
        const std::optional<std::string> order =
            old.seats.empty() || gameBefore(place).moment() == momentOfLastEdit_ ? std::nullopt
                                                                                 : orderToKeep();
        if (const std::size_t kept = result_.record.size(); order) {
            try {
                Dice dice = fresh_;
                keep(now().play(*order, dice, {old.day, {}}), {}, {}, old);
                play();
                if (!orderToKeep()) { // the new step may have set another
                    details_.push_back(gameBefore(place).moment() +
                                       " keeps its order, since it has begun.");
                }
                return;
            } catch (const Refusal&) {
                result_.record.resize(kept); // the move does not fit in that order either
            }
        }
        play();
    }

    void make(StepEdit& edit) {
        const Step& old = old_[edit.step];
        const std::string step = "step " + numberOf(edit.step);
        if (edit.kind != StepEdit::Kind::Insert) {
            concern(old);
        }
        if (edit.kind == StepEdit::Kind::Remove) {
            details_.push_back(capitalised(step) + ", " + shown(old.order) + ", is removed.");
            return;
        }
        if (later_.misfit()) {
            return;
        }
        try {
            withTurnsKept(edit.step, [&] { playNew(edit); });
        } catch (const Refusal& refusal) {
            throw Refusal(inQuotes(edit.order) + " cannot be played at " + step + ". " +
                          refusal.what());
        }
        const Step& made = result_.record.back();
        concern(made);
        edit.order = made.order;
        if (edit.kind == StepEdit::Kind::Insert) {
            details_.push_back(shown(made.order) + " is put in before " + step + ".");
        } else if (made.order != old.order || made.dice != old.dice) {
            details_.push_back(capitalised(step) + " was " + shown(old.order) + ", and is now " +
                               shown(made.order) + ".");
        }
    }

    /// Only where it means what it meant: at the same moment, by the same side, with the same dice.
    void replay(std::size_t place, bool lasting) {
        const Step& old = old_[place];
        if (old.corrected) {
            GamePtr game = nowWithNote(old.corrected->note);
            result_.record.emplace_back(old).game = std::move(game);
            return;
        }
        if (!lasting && now().moment() != gameBefore(place).moment()) {
            throw Refusal("The game would by then be elsewhere: " + now().moment() + ". " +
                          now().whoseMove());
        }
        withTurnsKept(place, [&] { playAsBefore(old); });
    }

    void playAsBefore(const Step& old) {
        Dice dice = old.sameDice();
        Game::Played played = now().play(old.order, dice, {old.day, old.due});
        if (played.seats != old.seats) {
            throw Refusal("It would be another side's choice. " + now().whoseMove());
        }
        if (dice.rolled() != old.dice) {
            throw Refusal("It would take fewer dice than were rolled for it.");
        }
        keep(std::move(played), old.dice, old.diceFrom, old);
        result_.record.back().automatic = old.automatic;
    }

    void playAgain(std::size_t place) {
        const Step& old = old_[place];
        const bool lasting = old.corrected || old.isAside;
        const std::size_t kept = result_.record.size();
        later_.attempt(
            lasting, [&] { replay(place, lasting); },
            [&] {
                result_.misfitAt = place;
                return "step " + numberOf(place) + ", " + shown(old.order) + " (" +
                       gameBefore(place).moment() + ")";
            });
        const bool isWithdrawn = result_.record.size() == kept;
        result_.withdrawn += isWithdrawn ? 1 : 0;
        // A later move was an answer to the step as it was.
        if (isWithdrawn || !lasting) {
            concern(old);
        }
    }

    void conclude(const StepCorrection& correction, std::string moment) {
        if (details_.empty()) {
            throw Refusal("That is what the step already says, so nothing is corrected.");
        }
        if (result_.withdrawn > 0) {
            details_.push_back(counted(result_.withdrawn, "later step") +
                               (result_.withdrawn == 1 ? " is withdrawn." : " are withdrawn."));
        }
        result_.note = {std::move(moment), joined(details_, " ")};
        std::vector<std::string> changes = differencesBetween(
            campaign_.game().summary(Viewer::referee()), now().summary(Viewer::referee()));
        if (changes.empty()) {
            changes.emplace_back("The present position stays as it is.");
        }
        changes.insert(changes.begin(), details_.begin(), details_.end());
        result_.played = {nowWithNote(result_.note), formatStepCorrection(correction),
                          "the correction",          std::move(changes),
                          result_.withdrawn > 0,     {seats_.begin(), seats_.end()}};
    }

    const Campaign& campaign_;
    std::vector<Step> old_;
    Dice& fresh_;
    Replaying later_;
    Corrected result_;
    std::vector<std::string> details_;
    std::set<std::string> seats_;
    std::string momentOfLastEdit_;
};

} // namespace

Corrected withStepsCorrected(const Campaign& campaign, StepCorrection correction, Dice& dice) {
    return StepReplayer(campaign, dice).run(std::move(correction));
}

std::size_t firstStepOf(const std::vector<Step>& record, const HistoryEntry& entry) {
    const std::size_t length = entry.game->history().size();
    const auto first = std::ranges::partition_point(
        record, [length](const Step& step) { return step.game->history().size() < length; });
    return static_cast<std::size_t>(first - record.begin());
}

} // namespace thorns
