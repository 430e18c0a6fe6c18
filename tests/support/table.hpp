#pragma once

#include "core/campaign/campaign.hpp"
#include "rules/crown/crown_game.hpp"

#include <nlohmann/json.hpp>

#include <functional>
#include <set>
#include <string>

namespace thorns::test {

using Ids = std::set<std::string>;

[[nodiscard]] Json standardScenario();
/// Six Strongholds, and no name that the Holy Land has.
[[nodiscard]] Json smallScenario();
/// York and Lancaster are factions and towns too. It has armies, a fixed terrain and a sea route,
/// and no name has been given a place.
[[nodiscard]] Json rosesScenario();

/// Those of the finished campaign that comes with the program.
[[nodiscard]] std::string exampleOrders();

/// The message of the Refusal that `act` throws, or "accepted".
[[nodiscard]] std::string refusalOf(const std::function<void()>& act);

/// A campaign as a script sees it: of Crown of Thorns, unless it is given another.
class Table {
public:
    explicit Table(const std::string& script = {}, Seed seed = Seed{1});
    explicit Table(Campaign started) : campaign(std::move(started)) {}
    /// Goes on from a year at whose end Bohemond held these, and Amalric the rest.
    [[nodiscard]] static Table afterYear(int year, const Ids& bohemonds);
    [[nodiscard]] static Table on(const Json& scenario);
    /// Of any rule set, as its file would start it.
    [[nodiscard]] static Table started(const Json& scenario, const std::string& script = {},
                                       Seed seed = Seed{1});

    Table& play(const std::string& script);
    /// Also checks that the refused order changed nothing.
    [[nodiscard]] std::string refusal(const std::string& order);

    /// A value of the status, by its JSON pointer without the first slash.
    [[nodiscard]] Json at(const std::string& pointer) const;
    [[nodiscard]] Json status() const { return campaign.game().status(Viewer::referee()); }
    [[nodiscard]] Ids heldBy(const std::string& faction) const;
    [[nodiscard]] Ids orders() const;
    [[nodiscard]] const crown::State& state() const;
    [[nodiscard]] std::string post(const std::string& format,
                                   std::optional<int> year = std::nullopt,
                                   PostKind kind = PostKind::Campaign) const;

    Campaign campaign;
};

/// A saved campaign, such as "format-1/campaign". The test fails if any step is set aside.
[[nodiscard]] Table fixture(const std::string& name);

/// How often a regular expression matches.
[[nodiscard]] std::ptrdiff_t occurrences(const std::string& text, const std::string& pattern);

/// Plays listed orders, and results of any size, until the campaign ends.
void playAtRandom(Campaign& campaign, unsigned seed, const std::function<void()>& afterEach = {});

} // namespace thorns::test
