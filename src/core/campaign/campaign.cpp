#include "core/campaign/campaign.hpp"

#include "core/campaign/renaming.hpp"
#include "core/campaign/step_correction.hpp"
#include "core/refusal.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace thorns {
namespace {

constexpr std::string_view scratchMark = "What if: ";

void checkLimits(const RuleSet& rules, std::string_view order, std::size_t stepsSoFar) {
    if (stepsSoFar >= limits::steps) {
        throw Refusal("A campaign can have " + grouped(limits::steps) +
                      " steps at most. Export a finished year or turn, and go on from that.");
    }
    if (const std::size_t length = characterCount(order); length > rules.longestOrder()) {
        throw Refusal("An order can have " + grouped(rules.longestOrder()) +
                      " characters at most, and this one has " + grouped(length) + ".");
    }
}

} // namespace

std::string SetAside::sentence() const {
    return "Step " + std::to_string(refused + 1) + ", " + inQuotes(steps[refused].order) +
           ", can no longer be played. " + reason;
}

Campaign::Campaign(const RuleSet& rules, const JsonReader& scenario,
                   const std::optional<JsonReader>& snapshot, Seed seed, std::string_view title)
    : rules_(&rules), scenario_(std::make_shared<const Json>(scenario.value())),
      continuedFrom_(snapshot ? std::make_shared<const Json>(snapshot->value()) : nullptr),
      seed_(seed), start_(rules.start(scenario, snapshot)) {
    retitle(title);
}

void Campaign::resume(const JsonReader& stored) {
    const std::uint64_t dice = stored["dice_rolled"].unsignedInteger();
    start_ = start_->resumed(stored);
    storedPosition_ = std::make_shared<const Json>(stored.value());
    diceBeforeSteps_ = dice;
}

void Campaign::setUp(std::string_view order) {
    if (!steps_.empty()) {
        throw Refusal("The campaign has begun, so its start cannot change.");
    }
    Dice none{std::vector<int>{}};
    checkLimits(*rules_, order, setUpOrders_.size());
    Game::Played played = start_->play(order, none);
    setUpOrders_.push_back(std::move(played.order));
    start_ = std::move(played.game);
}

void Campaign::play(std::string_view order) {
    const std::vector<std::string> known = sharedPlayers(game().seats());
    keep(order, nextDice(), calendar_, false);
    for (const std::string& warning : sharedPlayers(game().seats())) {
        if (std::ranges::count(known, warning) == 0) {
            steps_.back().remarks.push_back(warning);
        }
    }
    while (game().isProgramsTurn() && cursor_ < limits::steps) {
        keep(game().suggestion()->order, nextDice(), calendar_, true);
    }
}

void Campaign::playKeepingRedo(std::string_view order) {
    const std::vector<Step> undone(steps_.begin() + static_cast<std::ptrdiff_t>(cursor_),
                                   steps_.end());
    play(order);
    const std::size_t cursor = cursor_;
    Replaying replaying;
    for (const Step& step : undone) {
        replaying.attempt(
            false, [&] { replay(step.saved()); }, [&] { return step.name; });
    }
    cursor_ = cursor;
}

std::uint64_t Campaign::diceSoFar() const {
    return cursor_ == 0 ? diceBeforeSteps_ : steps_[cursor_ - 1].diceSoFar;
}

void Campaign::replay(const SavedStep& step) {
    keep(step.order, Dice(step.dice, step.diceFrom), {step.day, step.due},
         step.automatic && cursor_ > 0);
}

Step Campaign::stepFor(std::string_view order, Dice& dice, const Calendar& calendar) const {
    checkLimits(*rules_, order, cursor_);
    if (isRenaming(order)) {
        const auto earlier =
            std::ranges::count_if(std::span(steps_).first(cursor_), isRenaming, &Step::order);
        (void)checkedEffort(static_cast<std::size_t>(earlier + 1) * cursor_);
    }
    const std::optional<StepCorrection> correction =
        rules_->stepCorrections != nullptr ? parseStepCorrection(order) : std::nullopt;
    const auto corrected =
        correction ? std::make_shared<const Corrected>(withStepsCorrected(*this, *correction, dice))
                   : nullptr;
    if (corrected && corrected->misfit && !correction->dropsLater) {
        throw Refusal(corrected->misfit->sentence() +
                      " Correct that step as well, after a |. Or add \"| drop later steps\", which "
                      "withdraws " +
                      counted(corrected->withdrawn, "step") + ".");
    }
    Game::Played played = corrected ? corrected->played : game().play(order, dice, calendar);
    return {.order = std::move(played.order),
            .name = std::move(played.name),
            .remarks = std::move(played.remarks),
            .dice = dice.rolled(),
            .game = std::move(played.game),
            .diceSoFar = diceSoFar() + dice.rolled().size(),
            .withdraws = played.withdraws,
            .day = calendar.today,
            .seats = std::move(played.seats),
            .isAside = played.isAside,
            .corrected = corrected,
            .due = played.due,
            .needsConsent = std::move(played.needsConsent),
            .diceFrom = dice.line()};
}

void Campaign::keep(std::string_view order, Dice dice, const Calendar& calendar, bool automatic) {
    Step step = stepFor(order, dice, calendar);
    step.automatic = automatic;
    if (const std::optional<Suggestion> own = automatic ? game().suggestion() : std::nullopt;
        own && own->order == step.order) {
        step.remarks = {own->reason};
    }
    // The other player is asked about a correction when it arrives.
    if (correspondence_ && !automatic && !step.corrected) {
        for (const std::string& seat : step.seats) {
            if (seat != correspondence_->seat) {
                throw Refusal(
                    "That choice is for " + nameOf(game(), {Viewer::Role::Player, seat}) +
                    ", who plays on the other copy. Send your moves, and wait for theirs.");
            }
        }
    }
    steps_.resize(cursor_);
    steps_.push_back(std::move(step));
    ++cursor_;
}

bool Campaign::awaitsOtherCopy() const {
    if (!correspondence_) {
        return false;
    }
    const std::string awaited = rules_->mail->seatAwaited(game());
    return awaited.empty() ? rules_->mail->awaitsDice(game()) : awaited != correspondence_->seat;
}

std::vector<std::string> Campaign::orders() const {
    return awaitsOtherCopy() ? std::vector<std::string>() : game().orders();
}

std::vector<Step> Campaign::record() const {
    const auto end = steps_.begin() + static_cast<std::ptrdiff_t>(cursor_);
    const auto last = std::find_if(std::reverse_iterator(end), steps_.rend(),
                                   [](const Step& step) { return step.corrected != nullptr; });
    if (last == steps_.rend()) {
        return {steps_.begin(), end};
    }
    std::vector<Step> record = last->corrected->record;
    record.insert(record.end(), std::prev(last.base()), end);
    return record;
}

void Campaign::retitle(std::string_view title) {
    title_ = checkedLine(title, "A title", longestTitle);
}

void Campaign::nameFirstPlayer(const Seat& seat, std::string_view player) {
    if (correspondence_ && !correspondence_->messages.empty()) {
        // The other copy has the same past, and must keep it.
        play(playerOrder(seat, player));
        return;
    }
    std::vector<std::string> setUpOrders = setUpOrders_;
    std::erase(setUpOrders, playerOrder(seat, seat.player));
    setUpOrders.push_back(playerOrder(seat, player));
    rebuild(*scenario_, setUpOrders);
}

void Campaign::redraw(const Json& scenario) {
    rebuild(scenario, setUpOrders_);
}

void Campaign::rebuild(const Json& scenario, const std::vector<std::string>& setUpOrders) {
    Campaign again(*rules_, JsonReader(scenario),
                   continuedFrom_ ? std::optional(JsonReader(*continuedFrom_)) : std::nullopt,
                   seed_, title_);
    again.postFormat_ = postFormat_;
    again.openDice_ = openDice_;
    again.setAside_ = setAside_;
    again.calendar_ = calendar_;
    if (storedPosition_) {
        again.resume(JsonReader(*storedPosition_));
    }
    for (const std::string& order : setUpOrders) {
        again.setUp(order);
    }
    for (const Step& step : steps_) {
        again.replay(step.saved());
    }
    again.cursor_ = cursor_;
    again.correspondence_ = correspondence_;
    *this = std::move(again);
}

const Step& Campaign::stepToUndo() const {
    std::size_t index = cursor_ - 1;
    while (steps_[index].automatic) {
        --index;
    }
    return steps_[index];
}

void Campaign::undo() {
    if (!canUndo()) {
        throw Refusal("There is nothing to undo.");
    }
    const auto before = static_cast<std::size_t>(&stepToUndo() - steps_.data());
    if (correspondence_ && before < correspondence_->exchanged()) {
        throw Refusal("The other player's copy has " + stepToUndo().name +
                      " too, so it cannot be undone. Correct the step instead, and send that.");
    }
    if (correspondence_ && !stepToUndo().dice.empty()) {
        throw Refusal("By mail, a roll cannot be undone.");
    }
    cursor_ = before;
}

void Campaign::redo() {
    if (!canRedo()) {
        throw Refusal("There is nothing to redo.");
    }
    do {
        ++cursor_;
    } while (canRedo() && steps_[cursor_].automatic);
}

const Game& Campaign::gameAfter(std::size_t steps) const {
    return steps == 0 ? *start_ : *steps_[steps - 1].game;
}

std::vector<HistoryEntry> Campaign::sinceLastSent() const {
    if (!correspondence_) {
        return {};
    }
    std::size_t sent = 0;
    for (const Correspondence::Message& message : correspondence_->messages) {
        sent = message.from == correspondence_->seat ? message.end : sent;
    }
    // The dice that the last message left due were rolled as it arrived.
    return rules_->mail->accountSince(gameAfter(endOfRolls(correspondence_->exchanged())),
                                      gameAfter(sent));
}

std::size_t Campaign::endOfRolls(std::size_t from) const {
    while (from < cursor_ && (steps_[from].automatic || !steps_[from].dice.empty())) {
        ++from;
    }
    return from;
}

Campaign Campaign::scratchCopy(Seed seed) const {
    Campaign copy = *this;
    copy.seed_ = seed;
    copy.openDice_.reset();
    copy.correspondence_.reset();
    copy.steps_.resize(cursor_);
    copy.title_ = scratchMark;
    for (std::string_view rest = title_;
         !rest.empty() && characterCount(copy.title_) < longestTitle;) {
        copy.title_ += takeCharacter(rest);
    }
    copy.retitle(copy.title_);
    return copy;
}

bool Campaign::keepsAllOf(const Campaign& earlier) const {
    const auto [theirs, ours] =
        std::ranges::mismatch(earlier.steps_, steps_, [](const Step& one, const Step& other) {
            return one.order == other.order && one.dice == other.dice;
        });
    return theirs == earlier.steps_.end() &&
           std::none_of(ours, steps_.end(), [](const Step& step) { return step.withdraws; }) &&
           seed_ == earlier.seed_ && setAside_.size() == earlier.setAside_.size() &&
           (scenario_ == earlier.scenario_ ||
            nlohmann::json(*scenario_) == nlohmann::json(*earlier.scenario_));
}

MapModel Campaign::map(const Viewer& viewer, const std::optional<HistoryEntry>& past) const {
    MapModel model = (past ? *past->game : game()).map(viewer);
    model.title = title_;
    if (past) {
        model.moment = past->moment;
    }
    return model;
}

std::string Campaign::inPlainWords(const std::string& order) const {
    return rules_->stepCorrections->inPlainWords(game(), order);
}

MapModel Campaign::mapOfOptions() const {
    MapModel model =
        rules_->advice != nullptr ? rules_->advice->mapOfOptions(game()) : game().map({});
    model.title = title_;
    return model;
}

Drawing Campaign::pictureOfFinale() const {
    const Post page = post(*findPostFormat("html"), PostKind::Finale);
    const auto figure = std::ranges::find_if(page.blocks, [](const Post::Block& it) {
        return std::holds_alternative<Post::Figure>(it);
    });
    return *std::get<Post::Figure>(*figure).drawing;
}

std::optional<int> Campaign::usualPostPeriod() const {
    if (rules_->periodKind == PeriodKind::Year) {
        return std::nullopt;
    }
    const bool opensThread =
        rules_->periodKind == PeriodKind::Round && finishedPeriods(game()).empty();
    return opensThread ? std::nullopt : std::optional(game().history().back().period);
}

Post Campaign::post(const PostFormat& format, PostKind kind, std::optional<int> period,
                    const Viewer& viewer) const {
    if (!rules_->has(kind)) {
        throw Refusal(std::string(rules_->name) + " has no post of that kind.");
    }
    using enum PostFormat::Medium;
    // The latest event has the whole of the last message, and the order that the program answered.
    std::size_t before = cursor_;
    if (correspondence_ && !correspondence_->messages.empty()) {
        before = correspondence_->stepsIn(correspondence_->messages.size() - 1);
    } else if (cursor_ > 0 && steps_[cursor_ - 1].automatic) {
        before = static_cast<std::size_t>(&stepToUndo() - steps_.data());
    }
    return postFor(game(), {.title = {},
                            .viewer = viewer,
                            .period = period,
                            .kind = format.medium == Spreadsheet ? PostKind::Battles : kind,
                            .illustrated = format.medium == Page,
                            .since = before < cursor_ ? &gameAfter(before) : nullptr});
}

Post Campaign::newsSince(const Game* earlier, const Game& later) const {
    return postFor(
        later,
        {.title = {}, .viewer = {}, .period = {}, .kind = PostKind::Latest, .since = earlier});
}

Post Campaign::postFor(const Game& moment, ReportRequest request) const {
    request.title = title_;
    request.calendar = calendar_;
    request.diceTag = openDice_ ? openDice_->tag : "";
    request.seed = seed_;
    Post post = moment.report(request);
    // A page needs its title, and no post of a scratch copy may pass for the campaign's.
    if ((title_.starts_with(scratchMark) || request.illustrated) &&
        !std::holds_alternative<Post::Title>(post.blocks.front())) {
        post.blocks.insert(post.blocks.begin(), Post::Title{typed(title_)});
    }
    return post;
}

} // namespace thorns
