#include "rules/field_of_glory/sentences/figures.hpp"

#include "rules/field_of_glory/sentences/clauses.hpp"
#include "rules/field_of_glory/sentences/numbers.hpp"

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

Tally tallyOf(Meaning meaning) {
    if (meaning == Meaning::Inflicted) {
        return Tally::Inflicted;
    }
    return meaning == Meaning::Suffered ? Tally::Suffered : Tally::Unsaid;
}

void addSingles(Figures& figures, const Clause& clause) {
    for (const Phrase& phrase : clause.phrases) {
        if (!phrase.figure) {
            continue;
        }
        Figures::Single single = *phrase.figure;
        if (phrase.kind == Phrase::Kind::Side) {
            single.owner = phrase.side;
        } else {
            // In "Amalric (45) v (12) Bohemond", the number belongs to the name after it.
            single.owner =
                clause.meaning == Meaning::Figure ? clause.phrases.back().side : clause.subject;
            single.tally = tallyOf(clause.meaning);
        }
        figures.singles.push_back(single);
    }
}

} // namespace

Figures figuresIn(const Tokens& tokens, const std::vector<Clause>& clauses) {
    Figures figures;
    for (const NumberRun& run : numbersIn(tokens)) {
        if (run.kind == NumberRun::Kind::Margin) {
            figures.margin = run.one;
        } else if (run.kind == NumberRun::Kind::Impossible && !figures.impossible) {
            figures.impossible = tokens.typedText(run.first, run.end);
        }
    }
    for (const Clause& clause : clauses) {
        for (const Phrase& phrase : clause.phrases) {
            if (phrase.kind == Phrase::Kind::Score) {
                figures.pairs.push_back(phrase.pair);
            }
        }
        if (clause.meaning != Meaning::Unknown) {
            addSingles(figures, clause);
        }
        figures.suffered = figures.suffered || clause.meaning == Meaning::Suffered;
        if (clause.meaning == Meaning::Favoured || clause.meaning == Meaning::Ahead) {
            figures.ahead = clause.subject;
        } else if (clause.meaning == Meaning::Behind && clause.subject) {
            figures.ahead = enemyOf(*clause.subject);
        }
    }
    return figures;
}

Figures figuresOf(const Board& board, const Tokens& tokens) {
    return figuresIn(tokens, clausesOf(board, tokens));
}

} // namespace thorns::field_of_glory
