#pragma once

#include "core/campaign/correspondence.hpp"
#include "core/campaign/rule_set.hpp"
#include "core/campaign/viewers.hpp"
#include "core/post/formats.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace thorns {

struct Corrected;

struct SavedStep {
    std::string order;
    std::vector<int> dice;
    std::optional<Date> day{};
    bool automatic = false;
    std::optional<std::chrono::sys_seconds> due{};
    /// The line whose hash gave the dice, if they are open.
    std::string diceFrom{};
    bool operator==(const SavedStep&) const = default;
};

struct Step {
    std::string order;
    std::string name;
    std::vector<std::string> remarks;
    std::vector<int> dice;
    /// The game after this step.
    GamePtr game;
    /// All that were rolled up to here, these included.
    std::uint64_t diceSoFar = 0;
    bool withdraws = false;
    /// When it was entered, if that is known.
    std::optional<Date> day{};
    /// The program played it, in answer to the step before. Undo and Redo take the two as one.
    bool automatic = false;
    /// These two are as in Game::Played.
    std::vector<std::string> seats{};
    bool isAside = false;
    /// For a correction of steps.
    std::shared_ptr<const Corrected> corrected{};
    /// These two are as in Game::Played.
    std::optional<std::chrono::sys_seconds> due{};
    std::string needsConsent{};
    std::string diceFrom{};

    /// Like a note, it makes no difference to the game.
    [[nodiscard]] bool isRemark() const { return isAside && seats.empty() && needsConsent.empty(); }
    [[nodiscard]] SavedStep saved() const { return {order, dice, day, automatic, due, diceFrom}; }
    [[nodiscard]] Dice sameDice() const { return Dice(dice, diceFrom); }
};

/// The steps of a file, kept as text since the rules refused one of them.
struct SetAside {
    std::vector<SavedStep> steps;
    /// The place in `steps` of the one that was refused.
    std::size_t refused = 0;
    std::string reason;

    /// Step 5, "take sidon", can no longer be played. ...
    [[nodiscard]] std::string sentence() const;
};

/// A scenario and a list of orders. Undo is a cursor in that list.
class Campaign {
public:
    static constexpr std::size_t longestTitle = 100;

    /// With a snapshot, the campaign goes on from that finished year. Throws Refusal, as does
    /// every order below, and then nothing has changed.
    Campaign(const RuleSet& rules, const JsonReader& scenario,
             const std::optional<JsonReader>& snapshot, Seed seed, std::string_view title);

    /// Before any order: goes on from a position that a file stored, with the record of how it
    /// came about. `stored` is as Game::resumed takes it, with the count of "dice_rolled".
    void resume(const JsonReader& stored);
    void setAside(SetAside steps) { setAside_.push_back(std::move(steps)); }

    /// An order that belongs to the start, such as naming a player. Undo never takes it back.
    void setUp(std::string_view order);
    /// The day that the next steps are entered on. Without one, they have no day.
    void setToday(std::optional<Date> day,
                  std::optional<std::chrono::sys_seconds> now = std::nullopt) {
        calendar_.today = day;
        calendar_.now = now;
    }
    void setOpenDice(std::optional<OpenDice> open) { openDice_ = std::move(open); }
    [[nodiscard]] const std::optional<OpenDice>& openDice() const { return openDice_; }
    void setZones(ZoneLookup zones) { calendar_.zones = zones; }
    [[nodiscard]] const Calendar& calendar() const { return calendar_; }
    /// Plays an order at the cursor, and then any that a side of the program's answers with. Steps
    /// that were undone are dropped.
    void play(std::string_view order);
    /// For an order that is no move. The undone steps stay, as far as they still fit after it.
    void playKeepingRedo(std::string_view order);
    /// Plays one step with these dice, and leaves the program's answers to the caller.
    void playAlone(std::string_view order, Dice dice, bool automatic = false) {
        keep(order, std::move(dice), calendar_, automatic);
    }
    /// Plays a saved step with the dice that it had.
    void replay(const SavedStep& step);
    void retitle(std::string_view title);
    /// Says who has played a seat from the start. It is no step, except in a game by mail.
    void nameFirstPlayer(const Seat& seat, std::string_view player);
    /// Takes a scenario that differs only in its looks, for the past too. It is no step.
    void redraw(const Json& scenario);
    void setPostFormat(const PostFormat& format) { postFormat_ = &format; }

    /// Such a copy makes no choice for the other seat, and rolls no dice from the seed. It undoes
    /// no roll, and no step that both copies have.
    void setCorrespondence(std::optional<Correspondence> it) { correspondence_ = std::move(it); }
    [[nodiscard]] const std::optional<Correspondence>& correspondence() const {
        return correspondence_;
    }

    [[nodiscard]] bool canUndo() const { return cursor_ > 0; }
    [[nodiscard]] bool canRedo() const { return cursor_ < steps_.size(); }
    /// The last step in force that the program did not play. There must be one to undo.
    [[nodiscard]] const Step& stepToUndo() const;
    void undo();
    void redo();

    [[nodiscard]] const Game& game() const { return gameAfter(cursor_); }
    /// The game as it stood after so many steps.
    [[nodiscard]] const Game& gameAfter(std::size_t steps) const;
    [[nodiscard]] const Game& start() const { return *start_; }
    /// The dice that the next step would get.
    [[nodiscard]] Dice nextDice() const {
        return correspondence_ ? Dice::withheld() : Dice(seed_, diceSoFar(), openDice_);
    }
    /// In a game by mail: the next choice or roll is made in the other player's copy.
    [[nodiscard]] bool awaitsOtherCopy() const;
    /// Those of Game::orders that can be played in this copy.
    [[nodiscard]] std::vector<std::string> orders() const;
    [[nodiscard]] const std::string& title() const { return title_; }
    [[nodiscard]] const PostFormat& postFormat() const { return *postFormat_; }
    [[nodiscard]] const RuleSet& rules() const { return *rules_; }
    [[nodiscard]] const Json& scenario() const { return *scenario_; }
    /// The snapshot that the campaign goes on from, or null.
    [[nodiscard]] const Json* continuedFrom() const { return continuedFrom_.get(); }
    /// What resume() was given, or null.
    [[nodiscard]] const Json* storedPosition() const { return storedPosition_.get(); }
    [[nodiscard]] const std::vector<SetAside>& stepsSetAside() const { return setAside_; }
    /// The dice that a stored position had used.
    [[nodiscard]] std::uint64_t diceBeforeSteps() const { return diceBeforeSteps_; }
    [[nodiscard]] Seed seed() const { return seed_; }
    [[nodiscard]] const std::vector<std::string>& setUpOrders() const { return setUpOrders_; }
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// How many steps are in force. The rest can be redone.
    [[nodiscard]] std::size_t cursor() const { return cursor_; }

    /// The steps in force as corrections have left them, which is how a correction numbers them.
    [[nodiscard]] std::vector<Step> record() const;

    /// Calls StepCorrections::inPlainWords, which the rule set must offer.
    [[nodiscard]] std::string inPlainWords(const std::string& order) const;

    /// In a game by mail: what has happened since this seat last sent its moves.
    [[nodiscard]] std::vector<HistoryEntry> sinceLastSent() const;

    /// Where the rolls that start at a step end, with the program's answers to them.
    [[nodiscard]] std::size_t endOfRolls(std::size_t from) const;

    /// A copy to try things out in, whose title says so and whose next dice come from `seed`.
    [[nodiscard]] Campaign scratchCopy(Seed seed) const;

    /// Whether this grew out of `earlier` with nothing dropped, withdrawn or rewritten.
    [[nodiscard]] bool keepsAllOf(const Campaign& earlier) const;

    /// The map now, or at a moment of the history, under the campaign's title.
    [[nodiscard]] MapModel map(const Viewer& viewer,
                               const std::optional<HistoryEntry>& past = std::nullopt) const;

    [[nodiscard]] MapModel mapOfOptions() const;
    /// Throws Refusal where there is no finale.
    [[nodiscard]] Drawing pictureOfFinale() const;

    /// What an ordinary post covers: nothing for the whole campaign or, where play goes by turns
    /// and their logs are long, the latest turn in which something has happened. Rounds are the
    /// same, but the first has the whole post, which opens the thread.
    [[nodiscard]] std::optional<int> usualPostPeriod() const;
    /// As much as a format can hold: pictures for a page, and the battles alone for a spreadsheet.
    [[nodiscard]] Post post(const PostFormat& format, PostKind kind = PostKind::Campaign,
                            std::optional<int> period = std::nullopt,
                            const Viewer& viewer = {}) const;
    /// The public's post of all that happened between two moments or, without the first, of the
    /// latest event.
    [[nodiscard]] Post newsSince(const Game* earlier, const Game& later) const;

private:
    [[nodiscard]] Post postFor(const Game& moment, ReportRequest request) const;
    [[nodiscard]] std::uint64_t diceSoFar() const;
    void keep(std::string_view order, Dice dice, const Calendar& calendar, bool automatic);
    [[nodiscard]] Step stepFor(std::string_view order, Dice& dice, const Calendar& calendar) const;
    /// Plays everything anew, and changes nothing if that is refused.
    void rebuild(const Json& scenario, const std::vector<std::string>& setUpOrders);

    const RuleSet* rules_;
    std::shared_ptr<const Json> scenario_;
    std::shared_ptr<const Json> continuedFrom_;
    std::shared_ptr<const Json> storedPosition_;
    std::vector<SetAside> setAside_;
    std::uint64_t diceBeforeSteps_ = 0;
    Seed seed_;
    std::optional<OpenDice> openDice_;
    Calendar calendar_;
    std::string title_;
    const PostFormat* postFormat_ = &postFormats().front();
    std::vector<std::string> setUpOrders_;
    std::optional<Correspondence> correspondence_;
    GamePtr start_;
    std::vector<Step> steps_;
    std::size_t cursor_ = 0;
};

} // namespace thorns
