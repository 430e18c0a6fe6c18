#pragma once

namespace thorns {

/// A StepPanel or a RefereeDialog that knows its rule set's own game, state and orders.
template <class Base, class OwnGame, class OwnOrder>
class ForGame : public Base {
public:
    using Base::Base;

    [[nodiscard]] const OwnGame& game() const { return dynamic_cast<const OwnGame&>(Base::game()); }
    /// The referee's state, with every secret.
    [[nodiscard]] const auto& state() const { return game().state(); }

    /// Any further arguments go on to the base's playText.
    void play(const OwnOrder& order, const auto&... more) const {
        Base::playText(game().textOf(order), more...);
    }
};

} // namespace thorns
