#include "rules/field_of_glory/sentences/clauses.hpp"

#include "core/refusal.hpp"
#include "rules/field_of_glory/sentences/words.hpp"

#include <algorithm>
#include <array>

namespace thorns::field_of_glory {
namespace {

struct ClauseForm {
    Meaning meaning{};
    /// As lengthInForm reads it. If it has no SCORE, the clause may have one anywhere.
    std::string_view form;
    /// The words by which the other side may follow.
    std::string_view link{};
};

constexpr std::string_view overLoser = "against over vs v versus";
constexpr std::string_view underVictor = "to against vs v versus";

constexpr auto clauseForms = std::to_array<ClauseForm>({
    {Meaning::ScoreAlone, "it|GAME? final? score|scoreline|result? IS|ENDED? SCORE"},
    {Meaning::ScoreLine, "it|GAME? final? score|result? IS|ENDED? SIDE SCORE VERSUS|against? SIDE"},
    {Meaning::NameAndScore, "SIDE SCORE"},
    {Meaning::NameAndScore, "SCORE SIDE"},
    {Meaning::Favoured, "it|GAME? final? score|result? IS|ENDED? SCORE to|for SIDE"},
    {Meaning::Favoured, "in favour|favor of SIDE"},
    {Meaning::Favoured, "in SIDE favour|favor"},
    {Meaning::Pairing, "SIDE VERSUS|against|and|plays|played SIDE"},
    {Meaning::Pairing, "final? score|result? FIGURE to? FIGURE"},

    {Meaning::Won, "result? SIDE WINS it|out|day|GAME|PLACE?", overLoser},
    {Meaning::Won, "SIDE WINS GAME of|for PLACE", overLoser},
    {Meaning::Won, "SIDE GETS|with? VICTORY", overLoser},
    {Meaning::Won, "SIDE IS|emerges|emerged awarded|given|declared? VICTORY|victorious", overLoser},
    {Meaning::Won, "SIDE takes|took|edges|edged it|day|GAME", overLoser},
    {Meaning::Won, "SIDE comes|came out on top", overLoser},
    {Meaning::Won, "result? SIDE BEATS|defeat|d|over|> SIDE"},
    {Meaning::Won, "SIDE sees|saw|holds|held|fights|fought|beats|beat off SIDE"},
    {Meaning::Won, "SIDE edges|edged out|past SIDE"},
    {Meaning::Won, "SIDE INFLICTS defeat|loss on|upon SIDE"},
    {Meaning::Won, "it? IS? VICTORY IS|goes|went? to|for|by? SIDE", overLoser},
    {Meaning::Won, "it IS SIDE VICTORY", overLoser},
    {Meaning::Won, "it|GAME? IS? won by SIDE", overLoser},
    {Meaning::Won, "congrats|congratulations to? SIDE on|for his|her|your? VICTORY", overLoser},
    {Meaning::Lost, "SIDE LOSES it|out|GAME?", underVictor},
    {Meaning::Lost, "SIDE IS BEATS", "by"},
    {Meaning::Lost, "SIDE beaten"},
    {Meaning::Lost, "SIDE BEATS by SIDE"},
    {Meaning::Lost, "ARMY routs|routed|breaks|broke|broken"},
    {Meaning::Lost, "SIDE goes|went down", underVictor},
    {Meaning::Lost, "SIDE SUFFERS|admits|admitted|concedes|conceded? defeat|loss", "to by against"},
    {Meaning::Lost, "it? IS? defeat|loss for SIDE", "against vs v"},
    {Meaning::Lost, "loser IS? SIDE"},
    {Meaning::Drew, "it|GAME|result? IS|ENDED? in|as? DRAW GAME?"},
    {Meaning::Drew, "it|GAME|result? IS|ENDED? in|as? DRAW between SIDE and SIDE"},
    {Meaning::Drew, "SIDE DRAW", "with against vs v versus"},
    {Meaning::Drew, "SIDE DRAW SIDE"},
    {Meaning::Drew, "SIDE and|VERSUS SIDE IS|ENDED|fought|played? in|to|out? DRAW"},
    {Meaning::Ahead, "SIDE IS? up|ahead|leading|leads|lead|led|winning", "of against on over vs"},
    {Meaning::Ahead, "SIDE IS? leading|leads|lead|led|beating SIDE"},
    {Meaning::Behind, "SIDE IS? down|behind|trailing|trails|trailed|losing", underVictor},

    {Meaning::Inflicted, "SIDE INFLICTS NUMBER TOLL?", "on upon against to"},
    {Meaning::Inflicted, "SIDE scored|scores|scoring PERCENTAGE TOLL?", "against"},
    {Meaning::Inflicted, "NUMBER TOLL? INFLICTS by SIDE"},
    {Meaning::Inflicted, "TOLL? inflicted"},
    {Meaning::Suffered, "SIDE SUFFERS NUMBER TOLL?"},
    {Meaning::Suffered, "SIDE IS NUMBER routed|broken"},
    {Meaning::Suffered, "NUMBER TOLL? SUFFERS by SIDE"},
    {Meaning::Suffered, "own? casualties|losses suffered|incurred|taken?"},
    {Meaning::Suffered, "suffered|incurred"},
    {Meaning::Figure, "NUMBER for|to? SIDE"},
    {Meaning::Figure, "FIGURE VERSUS NUMBER SIDE"},
    {Meaning::Figure, "final? score|result? FIGURE"},
    {Meaning::Deed, "SIDE ATTACKS SIDE|PLACE"},
    {Meaning::Deed, "SIDE ATTACKS PLACE from PLACE"},
    {Meaning::Deed, "SIDE GAINS|take|capture|holds|held|hold|defends|defended|keeps PLACE"},
});

constexpr std::string_view clauseBreaks = ", ; : . ! ? => - ( ) [ ] | / … • · and but so";
constexpr std::string_view subordinators = "after despite although though while when because with";
constexpr std::string_view afterTheGame = "after our|their? GAME";
constexpr std::string_view headingWords = "result results final score update report league "
                                          "campaign round over finished done is in of for what "
                                          "victory win all both our";

bool isSide(const Phrase& phrase) {
    return phrase.kind == Phrase::Kind::Side;
}

bool hasForm(const ClauseForm& form, std::vector<Phrase> phrases) {
    const auto score = std::ranges::find(phrases, Phrase::Kind::Score, &Phrase::kind);
    if (score != phrases.end() && form.form.find("SCORE") == std::string_view::npos) {
        phrases.erase(score);
    }
    const std::size_t size = phrases.size();
    if (size > 2 && phrases[size - 2].is(form.link) && isSide(phrases.back())) {
        phrases.resize(size - 2);
    }
    return lengthInForm(form.form, phrases) == phrases.size();
}

/// `carried`: its subject is that of the clause before.
Meaning meaningOf(const std::vector<Phrase>& phrases, bool carried) {
    // "Holds Tripoli, winning 44-10" has ended, but "Amalric winning 44-10" has not.
    const bool ongoing = !carried && std::ranges::any_of(phrases, [](const Phrase& it) {
        return it.is("winning losing drawing beating defeating routing");
    });
    for (const ClauseForm& form : clauseForms) {
        const bool verdict = form.meaning == Meaning::Won || form.meaning == Meaning::Lost ||
                             form.meaning == Meaning::Drew;
        if (!(verdict && ongoing) && hasForm(form, phrases)) {
            return form.meaning;
        }
    }
    return Meaning::Unknown;
}

/// "B", "R1".
bool isLabel(std::string_view word) {
    return word.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

bool saysNothing(const Clause& clause) {
    const bool courtesy = clause.has(word::courtesy);
    const bool division = clause.has("division div section group league round");
    return std::ranges::all_of(clause.phrases, [&](const Phrase& it) {
        if (it.kind != Phrase::Kind::Word) {
            return it.kind != Phrase::Kind::Score && !it.figure &&
                   (it.kind == Phrase::Kind::Place || courtesy || clause.phrases.size() == 1);
        }
        return it.is(headingWords) || it.is(word::game) || it.is(word::courtesy) ||
               isLabel(it.token.text) || (courtesy && it.is("to bad many")) ||
               (division && !it.is(word::doubt) && !it.is("last previous next"));
    });
}

class ClauseCutter {
public:
    explicit ClauseCutter(std::span<const Phrase> phrases) : rest_(phrases) {}

    std::vector<Clause> cut() {
        for (; !rest_.empty(); rest_ = rest_.subspan(1)) {
            const Phrase& phrase = rest_.front();
            if (phrase.is(": - =") && joinsItsNeighbours()) {
                continue;
            }
            if ((phrase.is(clauseBreaks) && !joinsTwoSides()) ||
                lengthInForm("to take|capture|gain|hold PLACE", rest_)) {
                close(phrase.token);
                continue;
            }
            const bool subordinates =
                phrase.is(subordinators) && !lengthInForm("with SIDE|SCORE|VICTORY", rest_);
            if (subordinates || opensClause()) {
                close({});
                open_.subordinate = subordinates;
            }
            open_.phrases.push_back(phrase);
        }
        close({});
        return clauses_;
    }

private:
    [[nodiscard]] bool openIs(std::string_view form) const {
        return lengthInForm(form, open_.phrases) == open_.phrases.size();
    }

    /// Whether the phrases after this one have a form, and their clause ends there.
    [[nodiscard]] bool lastAre(std::string_view form) const {
        const std::optional<std::size_t> length = lengthInForm(form, rest_.subspan(1));
        return length && (*length + 1 == rest_.size() || rest_[*length + 1].is(clauseBreaks));
    }

    /// The colon in "Winner: Amalric", and the dashes in "Amalric - 44:0 - Bohemond".
    [[nodiscard]] bool joinsItsNeighbours() const {
        return (openIs("VICTORY|loser") && lastAre("SIDE SCORE?")) ||
               (openIs("SIDE") && lastAre("SCORE SIDE?")) ||
               (openIs("SIDE SCORE") && lastAre("SIDE"));
    }

    [[nodiscard]] bool joinsTwoSides() const {
        return lengthInForm("and SIDE", rest_) && !open_.phrases.empty() &&
               ((openIs("SIDE") && !open_.phrases[0].figure) || open_.has("between"));
    }

    [[nodiscard]] bool opensClause() const {
        return lengthInForm("in SIDE? favour|favor", rest_) ||
               lengthInForm("gg|wp|thanks|cheers|congrats", rest_) ||
               (openIs(afterTheGame) && lengthInForm("SIDE|SCORE", rest_)) ||
               (rest_[0].pair.bracketed && open_.find(Phrase::Kind::Score) != nullptr) ||
               (open_.has(word::draw) && lengthInForm("SCORE to|for SIDE", rest_));
    }

    void close(const Token& closer) {
        const int sentence = open_.sentence + (closer.is(word::sentenceEnd) ? 1 : 0);
        if (!open_.phrases.empty()) {
            open_.closer = closer;
            clauses_.push_back(std::move(open_));
        } else if (closer.is("?") && !clauses_.empty()) {
            clauses_.back().closer = closer;
        }
        open_ = {{}, closer, {}, sentence};
    }

    std::span<const Phrase> rest_;
    Clause open_;
    std::vector<Clause> clauses_;
};

/// Finds the subject. "I" and "him" are the enemy of the side that is named beside them.
void settleSides(Clause& clause, const std::vector<Phrase>& phrases, std::optional<Faction> role) {
    std::vector<std::optional<Faction>> sides;
    for (const Phrase& phrase : phrases) {
        if (isSide(phrase)) {
            sides.push_back(phrase.side);
        }
    }
    if (sides.empty()) {
        return;
    }
    clause.subject = sides[0] ? sides[0] : role;
    const std::optional<Faction> other = sides.size() > 1 ? sides[1] : std::nullopt;
    if (other && !clause.subject) {
        clause.subject = enemyOf(*other);
    }
    const bool decides = clause.meaning == Meaning::Won || clause.meaning == Meaning::Lost;
    if (other && other == clause.subject && decides) {
        throw Refusal("It names the same side as winner and loser.");
    }
    if ((other && other == clause.subject) || (role && role != clause.subject)) {
        clause.meaning = Meaning::Unknown;
    }
}

/// The side that a clause without a subject is about, as in "Amalric attacks and wins".
std::optional<Faction> carriedSubject(const Clause& before, bool who) {
    const auto last = std::ranges::find_if(before.phrases.rbegin(), before.phrases.rend(), isSide);
    if (before.meaning == Meaning::Unknown || (who && last != before.phrases.rbegin())) {
        return std::nullopt;
    }
    if (who) {
        return last->side;
    }
    const bool acts = before.meaning != Meaning::Pairing && before.meaning != Meaning::Favoured;
    return acts ? before.subject : std::nullopt;
}

/// `before` is the clause before it in the same sentence.
void understand(Clause& clause, const Clause* before) {
    std::vector<Phrase> phrases = clause.phrases;
    std::optional<Faction> role;
    if (const Phrase* as = clause.find(Phrase::Kind::Role)) {
        role = as->side;
        phrases.erase(phrases.begin() + (as - clause.phrases.data()));
    } else if (before != nullptr && before->meaning == Meaning::Nothing && phrases[0].is("i we")) {
        role = before->subject;
    }
    if (phrases.empty() || saysNothing(clause)) {
        clause.meaning = Meaning::Nothing;
        clause.subject = role;
        return;
    }
    clause.meaning = meaningOf(phrases, false);
    if (clause.meaning == Meaning::Unknown && phrases[0].kind == Phrase::Kind::Word) {
        const bool who = phrases[0].is("who");
        Phrase subject{Phrase::Kind::Side};
        subject.side = before != nullptr ? carriedSubject(*before, who) : std::nullopt;
        // A sentence that opens with its verb is about its writer.
        if (subject.side || (before == nullptr && !phrases[0].is("who defeat loss"))) {
            phrases.erase(phrases.begin(), phrases.begin() + (who ? 1 : 0));
            phrases.insert(phrases.begin(), subject);
            clause.meaning = meaningOf(phrases, subject.side.has_value());
        }
    }
    if (clause.meaning != Meaning::Unknown) {
        settleSides(clause, phrases, role);
    }
}

} // namespace

const Phrase* Clause::find(Phrase::Kind kind) const {
    const auto found = std::ranges::find(phrases, kind, &Phrase::kind);
    return found == phrases.end() ? nullptr : &*found;
}

bool Clause::has(std::string_view list) const {
    return std::ranges::any_of(phrases, [&](const Phrase& phrase) { return phrase.is(list); });
}

std::string Clause::typedText(const Tokens& tokens) const {
    return tokens.typedText(phrases.front().first, phrases.back().end);
}

std::vector<Clause> clausesOf(const Board& board, const Tokens& tokens) {
    const std::vector<Phrase> phrases = phrasesOf(board, tokens);
    std::vector<Clause> clauses = ClauseCutter(phrases).cut();
    const Clause* before = nullptr;
    for (Clause& clause : clauses) {
        if (!clause.subordinate) {
            const bool goesOn = before != nullptr && before->sentence == clause.sentence;
            understand(clause, goesOn ? before : nullptr);
        } else if (lengthInForm(afterTheGame, clause.phrases) == clause.phrases.size()) {
            clause.meaning = Meaning::Nothing;
        }
        before = &clause;
    }
    return clauses;
}

const Phrase* strangerIn(const Clause& clause) {
    constexpr std::size_t longestForm = 12;
    for (std::size_t at = 0; at < clause.phrases.size() && clause.phrases.size() <= longestForm;
         ++at) {
        std::vector<Phrase> phrases = clause.phrases;
        phrases[at] = {Phrase::Kind::Side};
        if (clause.phrases[at].kind == Phrase::Kind::Word &&
            meaningOf(phrases, false) != Meaning::Unknown) {
            return &clause.phrases[at];
        }
    }
    return nullptr;
}

} // namespace thorns::field_of_glory
