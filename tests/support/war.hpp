#pragma once

#include "rules/proxy/proxy_game.hpp"
#include "support/table.hpp"

namespace thorns::test {

[[nodiscard]] Json warScenario();

/// A game of War by Proxy, as a script sees it.
class War : public Table {
public:
    using Phase = proxy::Phase;

    /// From the set-up.
    explicit War(const std::string& script = {}, const Json& scenario = warScenario());
    /// At a phase of turn 1, on a board that has only the independents, the mercenaries and
    /// `pieces`. England has the initiative, and each side 3 impulses. Edward I and Philippe III
    /// are kings if they are there, and whoever enters an area second is the aggressor.
    ///
    /// `pieces` are like "english: england, wales; edward-i in england with 3 troops", or else the
    /// changes of rulings.
    War(Phase phase, const std::string& pieces,
        const std::function<void(proxy::State&)>& adjust = {});

    /// "england", or else the leader's state, such as "captive".
    [[nodiscard]] std::string whereIs(const std::string& leader) const;
    /// "2 troops and 1 England knight", of a leader or unassigned in an area.
    [[nodiscard]] std::string troopsOf(const std::string& holder) const;
    [[nodiscard]] std::string log() const { return post("text"); }
    /// On a copy.
    [[nodiscard]] std::string answerTo(const std::string& orders) const;
    [[nodiscard]] bool accepts(const std::string& orders) const {
        return answerTo(orders) == "accepted";
    }
    [[nodiscard]] const proxy::State& position() const {
        return proxy::asProxy(campaign.game()).state();
    }
};

/// For War's `adjust`.
[[nodiscard]] std::function<void(proxy::State&)> toAct(proxy::Side side);

} // namespace thorns::test
