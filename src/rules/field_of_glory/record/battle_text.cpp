#include "rules/field_of_glory/record/battle_text.hpp"

#include "core/post/links.hpp"
#include "core/text/direction.hpp"
#include "core/text/wording.hpp"

namespace thorns::field_of_glory {

std::string percent(int number) {
    return std::to_string(number) + "%";
}

std::string pairText(Score score, Faction first) {
    return std::to_string(score.inflicted[first]) + "-" +
           std::to_string(score.inflicted[enemyOf(first)]);
}

std::string inShields(Shields shields) {
    return counted(shields.count, "Shield");
}

Line withPlayer(const FactionInfo& faction, const std::string& player) {
    const Line name = typed(faction.name);
    return player.empty() ? name : name + " (" + typed(isolated(player)) + ")";
}

Line attackRoute(const Board& board, Attack attack) {
    return typed(board[attack.target].name) + " from " + typed(board[attack.source].name);
}

Line roadEnds(const Board& board, RoadChange road) {
    return typed(board[road.from].name) + " and " + typed(board[road.to].name);
}

Line roadChangeText(const Board& board, RoadChange road) {
    return "between " + roadEnds(board, road) + (road.isBySea ? ", by sea." : ".");
}

Line strongholdChangeText(const StrongholdChange& change, const std::string& formerName) {
    const auto* shields = std::get_if<Shields>(&change.to);
    return typed(formerName) + (shields != nullptr
                                    ? " has " + std::to_string(shields->count) + " from now on."
                                    : " is now " + typed(std::get<std::string>(change.to)) + ".");
}

std::string strongholdChangeLabel(const StrongholdChange& change) {
    return std::holds_alternative<Shields>(change.to) ? "Shields changed" : "Name changed";
}

Line mapTypeName(const Battlefield& field) {
    return field.name.empty() ? "Not recorded" : typed(field.name);
}

Line fieldText(const Battlefield& field) {
    return mapTypeName(field) + " (" + mapTypeSource(field) + ")";
}

Line proofText(const Battlefield& field) {
    if (field.source == Battlefield::Source::RolledElsewhere) {
        return withLinks(field.proof);
    }
    return "to check them, put \"" + typed(field.proof) +
           "\" into any SHA-256 calculator, skip the letters in its answer, and read 0 as 10.";
}

std::string mapTypeSource(const Battlefield& field) {
    if (field.source == Battlefield::Source::Fixed) {
        return "fixed for this Stronghold";
    }
    if (field.source == Battlefield::Source::PotLuck) {
        return "the game picks one";
    }
    if (!field.dice) {
        return field.source == Battlefield::Source::Logged ? "from the imported log"
                                                           : "set by the organiser";
    }
    const std::string first = std::to_string(field.dice->first);
    const std::string dice = field.dice->second
                                 ? "dice " + first + " and " + std::to_string(*field.dice->second)
                                 : "die " + first;
    return dice + (field.source == Battlefield::Source::RolledHere ? " rolled by the program"
                                                                   : " rolled elsewhere");
}

Line verdictHeadline(const Duel& duel, const Decision& result) {
    if (!result.score) {
        return "Draw";
    }
    const Faction first = result.verdict.victor.value_or(duel.attacker);
    if (result.verdict.victor) {
        return typed(duel.sides[first].name) + " wins " + pairText(*result.score, first);
    }
    if (result.score->leadOf(first) == 0) {
        return "Draw " + pairText(*result.score, first);
    }
    const auto figure = [&](Faction faction) {
        return typed(duel.sides[faction].name) + " lost " +
               percent(result.score->inflicted[enemyOf(faction)]);
    };
    return "Draw: " + figure(first) + ", " + figure(enemyOf(first));
}

std::string scoreText(const Duel& duel, Score score, Faction first) {
    return duel.sides[first].name + " inflicted " + percent(score.inflicted[first]) + " and " +
           duel.sides[enemyOf(first)].name + " " + percent(score.inflicted[enemyOf(first)]) + ".";
}

std::string verdictGround(const Duel& duel, const Decision& result) {
    const RoutRule& rout = duel.rout;
    const std::optional<Faction> victor = result.verdict.victor;
    if (result.verdict.ground == Verdict::Ground::Ruled) {
        return "Ruled by the organiser: " + result.ruling;
    }
    if (result.verdict.ground == Verdict::Ground::BothBroken) {
        return "Both armies are at " + percent(rout.outright) + " or more.";
    }
    if (!victor) {
        return "Neither army is routed. That takes " + percent(rout.outright) + ", or " +
               percent(rout.withLead) + " with a difference of " + std::to_string(rout.lead) +
               ", even if the game named a winner at its turn limit.";
    }
    const std::string routed = possessive(duel.sides[enemyOf(*victor)].name) + " army is routed: ";
    if (result.verdict.ground == Verdict::Ground::Outright) {
        return routed + percent(rout.outright) + " or more.";
    }
    return routed + percent(rout.withLead) + " or more, with a difference of " +
           std::to_string(rout.lead) + " or more.";
}

Line dueText(const Due& due) {
    return Line::of({.text = dueInWords(due), .instant = due.instant()});
}

std::string deadlineLabel(Wait wait) {
    return std::array{"Deadline", "Deadline for the attack",
                      "Deadline for the Prize"}[indexOf(wait)];
}

Line inColourOf(const Board& board, Faction faction, Line line) {
    return coloured(std::move(line), board[faction].emblem.colour);
}

Line deadlineText(const std::optional<Due>& due, Wait wait) {
    return due ? " " + bold(deadlineLabel(wait) + ": " + dueText(*due) + ".") : Line();
}

} // namespace thorns::field_of_glory
