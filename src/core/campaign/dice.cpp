#include "core/campaign/dice.hpp"

#include "core/refusal.hpp"

#include <string>

namespace thorns {

int dieAt(Seed seed, std::uint64_t place, int sides) {
    return static_cast<int>(bitsAt(seed, place) % static_cast<std::uint64_t>(sides)) + 1;
}

Dice Dice::withheld() {
    Dice dice{std::vector<int>{}};
    dice.areWithheld_ = true;
    return dice;
}

void Dice::drawFrom(const std::string& words) {
    if (open_) {
        line_ = open_->tag + " " + words;
        digits_ = open_->sha256(line_);
    }
}

int Dice::roll(int sides) {
    if (areWithheld_) {
        throw Refusal("By mail, the dice are rolled in the other player's copy. Send your moves, "
                      "and the answer will bring the roll.");
    }
    if (const std::size_t digit = digits_.find_first_of("0123456789");
        sides == 10 && digit != std::string::npos) {
        const int face = digits_[digit] - '0';
        digits_.erase(0, digit + 1);
        return rolled_.emplace_back(face == 0 ? sides : face);
    }
    if (!recorded_) {
        return rolled_.emplace_back(dieAt(seed_, firstPlace_ + rolled_.size(), sides));
    }
    if (rolled_.size() == recorded_->size()) {
        throw Refusal("The order needs more dice than were saved with it.");
    }
    const int face = (*recorded_)[rolled_.size()];
    if (face < 1 || face > sides) {
        throw Refusal("A d" + std::to_string(sides) + " cannot show " + std::to_string(face) + ".");
    }
    return rolled_.emplace_back(face);
}

} // namespace thorns
