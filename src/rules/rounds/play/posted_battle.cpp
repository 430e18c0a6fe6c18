#include "rules/rounds/play/posted_battle.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/sentences/posted_result.hpp"
#include "rules/rounds/play/fighters.hpp"
#include "rules/rounds/play/objections.hpp"

#include <set>

namespace thorns::rounds {
namespace {

/// The campaign's names that a text has as whole words.
class NamesInText {
public:
    NamesInText(const State& state, std::string_view text)
        : whole_(folded(postedWords(text, " "))),
          rest_(replaced(spaced(whole_), " neutrals ", " neutral ")) {
        const Board& board = *state.board;
        std::vector<std::string> places;
        for (const Stronghold& stronghold : board.scenario().strongholds) {
            std::ranges::copy(spellingsOf(stronghold), std::back_inserter(places));
        }
        std::vector<std::string> sides{board[Faction::Neutral].name};
        for (const Faction faction : board.factions()) {
            sides.push_back(board[faction].name);
            std::ranges::copy(playersOf(state, faction), std::back_inserter(sides));
        }
        for (const auto& battle : state.battles) {
            for (const Combatant& side : battle->sides.values) {
                sides.push_back(side.player);
            }
        }
        // The longest first, so that "Red Castle" does not name Red. A side comes before its town.
        std::vector<std::pair<std::string, bool>> all;
        for (const auto& [names, isSide] : {std::pair(&sides, true), {&places, false}}) {
            for (const std::string& name : *names) {
                all.emplace_back(spaced(name), isSide);
            }
        }
        std::ranges::stable_sort(all, std::greater{},
                                 [](const auto& it) { return it.first.size(); });
        for (const auto& [name, isSide] : all) {
            take(name, isSide);
        }
    }

    [[nodiscard]] bool hasPlace(const Stronghold& stronghold) const {
        return std::ranges::any_of(spellingsOf(stronghold),
                                   [this](const auto& it) { return places_.contains(spaced(it)); });
    }

    /// As the posts number it: "Battle 3:".
    [[nodiscard]] bool hasNumberOf(const Battle& battle) const {
        const std::string name = "battle " + std::to_string(battle.number);
        return whole_.find(name + ":") != std::string::npos ||
               whole_.find(name + ",") != std::string::npos;
    }

    /// Whether it names nobody else.
    [[nodiscard]] bool fits(const Board& board, const Battle& battle) const {
        std::set<std::string> others = sides_;
        for (const Combatant& side : battle.sides.values) {
            others.erase(spaced(board[side.faction].name));
            others.erase(spaced(side.player));
            // A stand-in may be named with their own faction, which by itself means another battle.
            if (sides_.contains(spaced(side.player))) {
                others.erase(spaced(board[side.playsFor].name));
            }
        }
        return others.empty();
    }

private:
    /// With a space at each end, and for each mark.
    static std::string spaced(std::string_view text) {
        std::string words = folded(text);
        std::ranges::replace_if(
            words,
            [](char it) {
                return std::string_view(".,:;!?()[]'\"*@/=<>").find(it) != std::string_view::npos;
            },
            ' ');
        return " " + std::string(trimmed(folded(words))) + " ";
    }

    void take(const std::string& name, bool isSide) {
        if (trimmed(name).empty() || rest_.find(name) == std::string::npos) {
            return;
        }
        // Where an attack came from says nothing of which battle it is.
        if (isSide || replaced(rest_, " from" + name, " ").find(name) != std::string::npos) {
            (isSide ? sides_ : places_).insert(name);
        }
        rest_ = replaced(rest_, name, " | ");
    }

    std::string whole_;
    std::string rest_;
    std::set<std::string> sides_;
    std::set<std::string> places_;
};

/// "In Midford" is how this game's orders name a battle, and its posts speak of the neutrals.
Tokens withUsualWords(const Vocabulary& vocabulary, const Tokens& sentence) {
    std::string line;
    for (int at = 0; at < sentence.size(); ++at) {
        const bool isAt = sentence[at].is("in") && sentence.has(at + 1, Token::Kind::Stronghold);
        const bool isNeutral = sentence[at].is("neutrals");
        line += isAt ? "at" : (isNeutral ? "Neutral" : sentence.typedText(at, at + 1));
        line += sentence.touchesNext(at) ? "" : " ";
    }
    return vocabulary.read(line);
}

} // namespace

std::vector<const Battle*> battlesMeantBy(const State& state, std::string_view text) {
    if (state.battles.empty()) {
        throw Refusal(state.phase == Phase::Over
                          ? *whyNoAttack(state)
                          : "No attack has been declared in round " + std::to_string(state.round) +
                                ", so no result is awaited.");
    }
    const Board& board = *state.board;
    const NamesInText names(state, text);
    std::vector<const Battle*> byPlace;
    std::vector<const Battle*> bySides;
    for (const auto& battle : state.battles) {
        if (names.hasPlace(board[battle->attack.target]) || names.hasNumberOf(*battle)) {
            byPlace.push_back(battle.get());
        }
        if (names.fits(board, *battle)) {
            bySides.push_back(battle.get());
        }
    }
    for (const StrongholdId id : byPlace.empty() ? board.all() : StrongholdSet()) {
        if (names.hasPlace(board[id])) {
            (void)battleIn(state, id);
        }
    }
    std::erase_if(bySides, [&](const Battle* it) {
        return !byPlace.empty() && std::ranges::count(byPlace, it) == 0;
    });
    if (bySides.empty()) {
        throw Refusal(byPlace.empty() ? "No battle of this round is between those whom it names."
                                      : "It names somebody who does not fight the battle for " +
                                            board[byPlace.front()->attack.target].name + ".");
    }
    return bySides;
}

Reading readResultOf(const State& state, const Battle& battle, std::string_view text) {
    const Board& board = *state.board;
    if (const std::vector<const Battle*> meant = battlesMeantBy(state, text);
        std::ranges::count(meant, battle.number, &Battle::number) == 0) {
        throw Refusal("That is about the battle for " + board[meant.front()->attack.target].name +
                      ", and not this one.");
    }
    const Duel duel = duelOf(board, battle);
    return readPosted(boardOf(duel, board), duel, text, withUsualWords);
}

} // namespace thorns::rounds
