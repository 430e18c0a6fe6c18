#include "rules/chronopia/record/explain.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/text/direction.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/battle/meeting.hpp"
#include "rules/chronopia/play/economy/troops.hpp"
#include "rules/chronopia/play/sequence.hpp"

namespace thorns::chronopia {
namespace {

std::string agentsText(const State& state, const Agents& agents) {
    const std::string stem = state[agents.hex].holder == agents.owner ? " counterspi" : " spi";
    return "The " + state.name(agents.owner) + " have " + std::to_string(agents.count) +
           (agents.count == 1 ? stem.substr(0, stem.size() - 1) + "y" : stem + "es") + " here";
}

std::string playersIn(const State& state, Audience audience) {
    std::vector<std::string> names;
    for (std::size_t player = 0; player < state.players.size(); ++player) {
        if (audience.contains(static_cast<PlayerId>(player))) {
            names.push_back(state.the(static_cast<PlayerId>(player)));
        }
    }
    return names.empty() ? "" : inWords(names);
}

std::string errandText(const State& state, const Errand& errand) {
    constexpr std::array waits{"The spies of %1 in %2 wait for their roll.",
                               "The spies of %1 in %2 have a critical success to use.",
                               "%1 are exploring %2, and wait for their dice.",
                               "%1 are exploring %2, and keep one pair of dice.",
                               "%1 have found a magic item in %2, and roll for it."};
    return capitalised(
        replaced(replaced(wordFor(errand.stage, waits), "%2", state.name(errand.hex)), "%1",
                 state.the(errand.player)));
}

} // namespace

std::string nameOf(Terrain terrain) {
    return wordFor(terrain, terrainWords);
}

std::string nameOf(Improvement improvement) {
    return replaced(wordFor(improvement, improvementWords), "-", " ");
}

std::string nameOf(Option option) {
    return replaced(wordFor(option, optionWords), "-", " ");
}

std::string nameOf(Phase phase) {
    constexpr std::array names{"the muster",
                               "spying",
                               "splitting",
                               "movement",
                               "joining",
                               "battles",
                               "claiming and exploring",
                               "spending",
                               "the turn",
                               "the campaign"};
    return wordFor(phase, names);
}

std::string withArticle(Improvement improvement) {
    const std::string name = nameOf(improvement);
    return (name.ends_with("walls") || improvement == Improvement::Roads ? "" : "a ") + name;
}

std::string hexCount(std::size_t count) {
    return std::to_string(count) + (count == 1 ? " hex" : " hexes");
}

std::string audienceText(const State& state, Audience audience) {
    const std::string names = playersIn(state, audience);
    return audience == everybody ? "Everybody is told."
           : names.empty()       ? "No player is told."
                                 : "Only " + names + " are told.";
}

std::string withPlayer(const State& state, PlayerId player) {
    return state.name(player) +
           (state[player].name.empty() ? "" : " (" + isolated(state[player].name) + ")");
}

std::string groundText(const State& state, HexId hex) {
    constexpr std::array grounds{"plains",         "woods",    "mountains",  "wastelands",
                                 "an open cavern", "a tunnel", "solid rock", "unknown"};
    const World& world = state.scenario->world;
    std::string text = wordFor(state[hex].terrain, grounds);
    if (state[hex].terrain != Terrain::Unknown && state.uses(Option::Rivers) &&
        world.riverIn(hex) != nullptr) {
        const std::optional<HexId> next = world.downriverOf(hex);
        text +=
            next ? ", with a river that flows to " + state.name(*next) : ", with a river's mouth";
    }
    return text;
}

std::string builtText(const Hex& hex) {
    std::vector<std::string> names;
    for (const Improvement improvement : improvements) {
        if (hex.built.contains(improvement)) {
            names.push_back(nameOf(improvement));
        }
    }
    return names.empty() ? "" : inWords(names);
}

std::string benefitText(const Scenario& scenario, Improvement improvement) {
    constexpr std::array uses{"two hexes a move along roads",
                              "",
                              "",
                              "",
                              "",
                              "",
                              "",
                              "level 1 defences",
                              "level 2 defences",
                              "level 3 defences",
                              "one temple standard or musician",
                              "trains units",
                              "teaches spells"};
    const ImprovementInfo& info = scenario.improvements[improvement];
    std::vector<std::string> parts{wordFor(improvement, uses),
                                   info.income > 0 ? withSign(info.income) + " income" : ""};
    const char* verb = "allows ";
    for (const auto& [count, what] : {std::pair{info.allows.individuals, "individual"},
                                      {info.allows.bearers[Bearer::Standard], "standard"},
                                      {info.allows.bearers[Bearer::Musician], "musician"}}) {
        parts.push_back(count > 0 ? std::exchange(verb, "") + counted(count, what) : "");
    }
    std::erase(parts, "");
    return parts.empty() ? "No benefit." : capitalised(joined(parts, ", ")) + ".";
}

std::string optionText(Option option) {
    constexpr std::array texts{
        "Spies learn an enemy's strength, and can set an ambush.",
        "Hexes that are cut off spend only their own points.",
        "A people's own terrain yields more, and its home is of that terrain.",
        "Armies move two hexes downriver. Each home is a river's mouth.",
        "A second level, entered where exploring finds a way down.",
        "A warband that routed on a 20 may leave for good.",
        "Closer readings of the text: armies that swap hexes meet, destroying means withdrawing, a "
        "pinned army stays, and a hex is watched only from within.",
        "Of three armies in a hex, dice decide which two meet first, and the winner chooses anew."};
    return wordFor(option, texts);
}

std::string sightingText(const State& seen, HexId hex) {
    if (seen.reader.value_or(thePublic) == thePublic || seen[hex].knownTo == everybody ||
        !seen.armiesOf(*seen.reader, hex).empty() || !seen[*seen.reader].sightings.contains(hex)) {
        return {};
    }
    const Sighting& last = seen[*seen.reader].sightings.at(hex);
    std::vector<std::string> forces;
    for (const PlayerId player : seen.scenario->allPlayers()) {
        if (last.forces.contains(player)) {
            forces.push_back(seen.the(player));
        }
    }
    return "Last seen in turn " + std::to_string(last.turn) + ", with " +
           (forces.empty() ? "no forces" : "forces of " + inWords(forces));
}

std::vector<std::string> hexLines(const State& state, HexId hex) {
    const Hex& it = state[hex];
    std::vector<std::string> lines{capitalised(groundText(state, hex))};
    if (it.holder) {
        lines.front() +=
            std::string(state.scenario->world.homeOf(*it.holder) == hex ? ". Home of "
                                                                        : ". Held by ") +
            state.the(*it.holder);
    }
    if (std::string sighting = sightingText(state, hex); !sighting.empty()) {
        lines.push_back(std::move(sighting));
    }
    if (!it.built.empty()) {
        lines.push_back(capitalised(builtText(it)));
    }
    if (it.holder && state.shows(*it.holder)) {
        const Objection objection = whyNoIncome(state, hex);
        lines.push_back(
            "Income " + std::to_string(yieldOf(state, hex).total()) +
            (objection ? ", but none for this turn. " + objection->substr(0, objection->size() - 1)
                       : ""));
    } else if (it.contested) {
        lines.emplace_back("Contested");
    }
    if (it.holder && state[*it.holder].pockets.contains(hex)) {
        lines.push_back("It has " + counted(state[*it.holder].pockets.at(hex), "point") +
                        ", cut off from the treasury");
    }
    if (it.entrance) {
        lines.push_back("An entrance leads to " + state.name(state.grid().otherLevel(hex)));
    }
    if (it.explored) {
        lines.emplace_back("It has been explored");
    }
    for (const Agents& agents : state.agents) {
        if (agents.hex == hex) {
            lines.push_back(agentsText(state, agents));
        }
    }
    if (!state.reader && it.knownTo != everybody) {
        lines.push_back(it.knownTo.empty() ? "Unknown to every player"
                                           : "Known only to " + playersIn(state, it.knownTo));
    }
    return lines;
}

std::string namesOf(const Roster& units) {
    std::vector<std::string> names;
    for (const Unit& unit : units) {
        names.push_back(unit.name);
    }
    return inWords(names);
}

std::string unitText(const Scenario& scenario, const Unit& unit) {
    std::vector<std::string> parts{
        unit.isWarband()
            ? (unit.models < unit.fullModels ? std::to_string(unit.models) + " of " : "") +
                  counted(unit.fullModels, "model") + " at " + std::to_string(unit.cost)
            : wordFor(unit.kind, kindWords)};
    for (const Bearer bearer : bearers) {
        if (unit.bearers.contains(bearer) || unit.templeBearer == bearer) {
            parts.push_back((unit.templeBearer ? "temple " : "") + wordFor(bearer, bearerWords));
        }
    }
    if (unit.visits > 0) {
        parts.push_back((unit.isWarband() ? "elite after " : "hero after ") +
                        counted(unit.visits, "visit"));
    }
    for (const StatGain& gain : unit.gains) {
        parts.push_back(withSign(gain.points) + " " + gain.stat);
    }
    parts.insert(parts.end(), unit.abilities.begin(), unit.abilities.end());
    for (const Spell& spell : unit.spells) {
        parts.push_back("knows " + spell.name);
    }
    if (unit.study) {
        parts.push_back("studying " + unit.study->name);
    }
    for (const std::string& name : unit.items) {
        const auto item = std::ranges::find(scenario.items, name, &MagicItem::name);
        parts.push_back(name + (item == scenario.items.end() ? "" : " (" + item->power + ")"));
    }
    return joined(parts, ", ");
}

std::vector<std::string> waitingText(const State& state, PlayerId player) {
    std::vector<std::string> parts;
    if (const int gifts = state[player].freeBearers; gifts > 0) {
        parts.push_back(counted(gifts, "free temple standard") +
                        (gifts == 1 ? " or musician" : " or musicians"));
    }
    for (const Bearer bearer : bearers) {
        if (const int spare = state[player].spareBearers[bearer]; spare > 0) {
            parts.push_back(counted(spare, "surviving temple " + wordFor(bearer, bearerWords)));
        }
    }
    for (const std::string& item : state[player].items) {
        parts.push_back("the " + item);
    }
    return parts;
}

std::string spendingText(const State& state, PlayerId player) {
    const int all = pointsToSpend(state, player);
    const int cutOff = all - state[player].treasury;
    return std::to_string(all) + " to spend" +
           (cutOff > 0 ? ", " + std::to_string(cutOff) + " of it cut off" : "");
}

std::string shortfallText(const State& state, int points) {
    const int lack = state[Number::Claim] - points;
    return lack > 0 ? "That is " + counted(lack, "point") +
                          " too few to claim a hex, until the army has grown."
                    : "";
}

std::string limitsText(const State& state, PlayerId player) {
    const Allowance has = limitedIn(state.unitsOf(player));
    const Allowance most = allowanceOf(state, player);
    const auto share = [](int count, int limit, const std::string& what) {
        return what + " " + std::to_string(count) + " (limit " + std::to_string(limit) + ")";
    };
    return joined(
               {share(has.individuals, most.individuals, "Individuals"),
                share(has.bearers[Bearer::Standard], most.bearers[Bearer::Standard], "standards"),
                share(has.bearers[Bearer::Musician], most.bearers[Bearer::Musician], "musicians"),
                share(templeBearersOf(state, player), templesOf(state, player), "from temples")},
               ", ") +
           ".";
}

std::string onlookersOf(const State& state, const Meeting& meeting) {
    std::vector<std::string> names;
    for (const PlayerId player : state.playersIn(meeting.hex)) {
        if (!meeting.parties().contains(player)) {
            names.push_back(state.the(player));
        }
    }
    return inWords(names);
}

std::string meetingTitle(const State& state, const Meeting& meeting) {
    if (meeting.stage == Meeting::Stage::Lot) {
        std::vector<std::string> names;
        for (const PlayerId player : state.playersIn(meeting.hex)) {
            names.push_back(state.name(player));
        }
        return state.name(meeting.hex) + ": " + inWords(names);
    }
    const std::string others = onlookersOf(state, meeting);
    return state.name(meeting.hex) + ": " + state.name(meeting.attacker) + " against " +
           state.name(meeting.defender) + (others.empty() ? "" : ", with " + others + " waiting");
}

std::string waitText(const State& state, const Meeting& meeting) {
    constexpr std::array waits{"A d20 each decides which two meet first.",
                               "Both entered, so a d20 each names the attacker.",
                               " attack, and have the first chance to withdraw.",
                               " defend, and may withdraw in their turn.",
                               " face a garrison that stays inside.",
                               "It is to be fought at the table, and its result entered.",
                               "Warbands that routed on a 20 test for desertion.",
                               " choose where to fall back."};
    const std::optional<PlayerId> chooser = chooserIn(meeting);
    return (chooser ? "The " + state.name(*chooser) : "") + wordFor(meeting.stage, waits);
}

std::vector<std::string> insightLines(const State& state, const Meeting& meeting) {
    std::vector<std::string> lines;
    for (const Agents& agents : state.agents) {
        if (agents.hex == meeting.hex && agents.insight &&
            meeting.parties().contains(agents.owner)) {
            lines.push_back("Spies of " + state.the(agents.owner) +
                            (agents.insight == Insight::Ambush
                                 ? " have set an ambush, for a battle in the open."
                                 : " have pinned the enemy down."));
        }
    }
    return lines;
}

std::string battleText(const State& state, const Meeting& meeting) {
    const PlayerId first = meeting.aggressor.value_or(meeting.attacker);
    constexpr std::array deeds{" fight a main battle against ", " raid ", " ambush ",
                               " assault the fortifications of "};
    return "The " + state.name(first) + wordFor(meeting.kind, deeds) +
           state.the(meeting.foeOf(first)) + " in " + state.name(meeting.hex) + ".";
}

std::string momentOf(const State& state) {
    // Whether there is a phase of spying would give the spies away.
    constexpr std::array names{"muster",  "opening",  "opening",  "movement", "joining",
                               "battles", "claiming", "spending", "end"};
    return state.phase == Phase::Over
               ? "The end"
               : "Turn " + std::to_string(state.turn) + ", " + wordFor(state.phase, names);
}

std::string whatComesNext(const State& state) {
    constexpr std::array texts{"The players choose their starting armies.",
                               "Spies go on their missions.",
                               "Armies may split, before any of them moves.",
                               "Armies move.",
                               "Armies that share a hex may join.",
                               "Armies that have met withdraw or fight.",
                               "Unopposed armies claim and explore their hexes.",
                               "The players spend their points.",
                               "Its income is collected as the next turn opens.",
                               "The campaign is over."};
    return state.errand ? errandText(state, *state.errand) : wordFor(state.phase, texts);
}

std::string leadText(const State& state) {
    std::vector<std::string> names;
    const std::vector<PlayerId> leaders = leadersOf(state);
    for (const PlayerId player : leaders) {
        names.push_back(state.the(player));
    }
    const std::string held = hexCount(state.hexesOf(leaders.front()).size());
    if (names.size() == 1) {
        return capitalised(names.front()) +
               (state.phase == Phase::Over ? " win, with " : " lead, with ") + held + ".";
    }
    const std::string level =
        (names.size() == state.players.size() ? "all are level" : inWords(names) + " are level") +
        ", with " + held + " each.";
    return state.phase == Phase::Over ? "A draw: " + level : capitalised(level);
}

std::string titleOf(const Grid& grid, Chapter chapter) {
    constexpr std::array titles{"Set-up",   "Income",           "Spying",
                                "Movement", "Meeting in ",      "Claims and exploration",
                                "Spending", "From the referee", "The end of the turn"};
    return wordFor(chapter.topic, titles) + (chapter.hex ? grid.name(*chapter.hex) : "");
}

} // namespace thorns::chronopia
