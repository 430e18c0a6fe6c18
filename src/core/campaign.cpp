#include "core/campaign.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace thorns {

Campaign::Campaign(const RuleSet& rules, const JsonReader& scenario,
                   const std::optional<JsonReader>& snapshot, Seed seed, std::string_view title)
    : rules_(&rules), scenario_(std::make_shared<const Json>(scenario.value())),
      continuedFrom_(snapshot ? std::make_shared<const Json>(snapshot->value()) : nullptr),
      seed_(seed), start_(rules.start(scenario, snapshot)) {
    retitle(title);
}

void Campaign::setUp(std::string_view order) {
    if (!steps_.empty()) {
        throw Refusal("The campaign has begun, so its start cannot change.");
    }
    Dice none{std::vector<int>{}};
    Game::Played played = start_->play(order, none);
    setUpOrders_.push_back(std::move(played.order));
    start_ = std::move(played.game);
}

void Campaign::play(std::string_view order) {
    std::uint64_t diceSoFar = 0;
    for (std::size_t index = 0; index < cursor_; ++index) {
        diceSoFar += steps_[index].dice.size();
    }
    keep(order, Dice(seed_, diceSoFar));
}

void Campaign::replay(std::string_view order, std::vector<int> dice) {
    keep(order, Dice(std::move(dice)));
}

void Campaign::keep(std::string_view order, Dice dice) {
    Game::Played played = game().play(order, dice);
    steps_.resize(cursor_);
    steps_.push_back({std::move(played.order), std::move(played.name), std::move(played.remarks),
                      dice.rolled(), std::move(played.game)});
    ++cursor_;
}

void Campaign::retitle(std::string_view title) {
    title_ = checkedLine(title, "A title", longestTitle);
}

void Campaign::respell(const Seat& seat, std::string_view player) {
    const std::string wrong = playerOrder(seat, seat.player);
    const std::string right = playerOrder(seat, player);
    std::vector<std::string> setUpOrders = setUpOrders_;
    std::erase(setUpOrders, wrong);
    const auto atStart = start_->seats();
    if (std::ranges::find(atStart, seat.id, &Seat::id)->player == seat.player) {
        setUpOrders.push_back(right);
    }
    std::vector<Step> steps = steps_;
    for (Step& step : steps) {
        step.order = step.order == wrong ? right : step.order;
    }
    rebuild(*scenario_, setUpOrders, steps);
}

void Campaign::redraw(const Json& scenario) {
    rebuild(scenario, setUpOrders_, steps_);
}

void Campaign::rebuild(const Json& scenario, const std::vector<std::string>& setUpOrders,
                       const std::vector<Step>& steps) {
    Campaign again(*rules_, JsonReader(scenario),
                   continuedFrom_ ? std::optional(JsonReader(*continuedFrom_)) : std::nullopt,
                   seed_, title_);
    again.postFormat_ = postFormat_;
    for (const std::string& order : setUpOrders) {
        again.setUp(order);
    }
    for (const Step& step : steps) {
        again.replay(step.order, step.dice);
    }
    again.cursor_ = cursor_;
    *this = std::move(again);
}

void Campaign::undo() {
    if (!canUndo()) {
        throw Refusal("There is nothing to undo.");
    }
    --cursor_;
}

void Campaign::redo() {
    if (!canRedo()) {
        throw Refusal("There is nothing to redo.");
    }
    ++cursor_;
}

const Game& Campaign::game() const {
    return cursor_ == 0 ? *start_ : *steps_[cursor_ - 1].game;
}

MapModel Campaign::map(const Viewer& viewer, const std::optional<HistoryEntry>& past) const {
    MapModel model = (past ? *past->game : game()).map(viewer);
    model.title = title_;
    if (past) {
        model.moment = past->moment;
    }
    return model;
}

Post Campaign::post(const PostFormat& format, PostKind kind, std::optional<int> year,
                    const Viewer& viewer) const {
    using enum PostFormat::Medium;
    return game().report({title_, viewer, year,
                          format.medium == Spreadsheet ? PostKind::Battles : kind,
                          format.medium == Page});
}

} // namespace thorns
