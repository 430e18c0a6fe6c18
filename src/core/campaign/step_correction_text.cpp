#include "core/campaign/order_text.hpp"
#include "core/campaign/step_correction.hpp"
#include "core/enum_map.hpp"

#include <array>

namespace thorns {
namespace {

constexpr std::array editVerbs{"replace", "remove", "insert"};
constexpr std::string_view dropClause = "drop later steps";

[[noreturn]] void refuseClause() {
    throw Refusal("Write it as in: correct replace 12 with ORDER | remove 13 | insert ORDER before "
                  "14. thorns-cli steps gives the numbers.");
}

std::size_t placeOf(std::string_view text) {
    const std::optional<int> number = wholeNumber(withoutFirstWord("step", text));
    if (!number || *number < 1) {
        refuseClause();
    }
    return static_cast<std::size_t>(*number - 1);
}

std::optional<StepEdit::Kind> kindOf(std::string_view clause) {
    const auto verb = std::ranges::find(editVerbs, folded(firstWord(clause).word));
    return verb == editVerbs.end()
               ? std::nullopt
               : std::optional(static_cast<StepEdit::Kind>(verb - editVerbs.begin()));
}

StepEdit editOf(std::string_view clause) {
    const StepEdit::Kind kind = kindOf(clause).value();
    const std::string_view rest = firstWord(clause).rest;
    if (kind == StepEdit::Kind::Remove) {
        return {kind, placeOf(rest)};
    }
    if (const std::optional<Halves> cut = cutAt(rest, "with");
        cut && kind == StepEdit::Kind::Replace && !cut->after.empty()) {
        return {kind, placeOf(cut->before), std::string(cut->after)};
    }
    const auto [head, number] = cutLastWord(rest);
    Halves cut = cutLastWord(head);
    cut = folded(cut.after) == "step" ? cutLastWord(cut.before) : cut;
    if (kind != StepEdit::Kind::Insert || folded(cut.after) != "before" || cut.before.empty()) {
        refuseClause();
    }
    return {kind, placeOf(number), std::string(cut.before)};
}

/// A bar that no clause follows belongs to the text of a note.
std::vector<std::string_view> clausesOf(std::string_view text) {
    std::vector<std::string_view> clauses;
    for (const std::string_view part : split(text, '|')) {
        if (clauses.empty() || kindOf(part) || folded(part) == dropClause) {
            clauses.push_back(part);
        } else if (!part.empty()) {
            clauses.back() = {clauses.back().data(), part.data() + part.size()};
        }
    }
    return clauses;
}

} // namespace

std::optional<StepCorrection> parseStepCorrection(std::string_view order) {
    constexpr std::string_view verb = "correct";
    const auto [first, rest] = firstWord(order);
    if (first.size() != verb.size() || folded(first) != verb) {
        return std::nullopt;
    }
    if (!kindOf(rest)) {
        refuseClause();
    }
    StepCorrection correction;
    for (const std::string_view clause : clausesOf(rest)) {
        if (kindOf(clause)) {
            correction.edits.push_back(editOf(clause));
        } else if (folded(clause) == dropClause) {
            correction.dropsLater = true;
        } else {
            refuseClause();
        }
    }
    return correction;
}

std::string formatStepCorrection(const StepCorrection& correction) {
    std::vector<std::string> clauses;
    for (const StepEdit& edit : correction.edits) {
        const std::string number = std::to_string(edit.step + 1);
        std::vector<std::string> words{editVerbs[indexOf(edit.kind)], number};
        if (edit.kind == StepEdit::Kind::Replace) {
            words.insert(words.end(), {"with", edit.order});
        } else if (edit.kind == StepEdit::Kind::Insert) {
            words.insert(words.begin() + 1, {edit.order, "before"});
        }
        clauses.push_back(joined(words, " "));
    }
    if (correction.dropsLater) {
        clauses.emplace_back(dropClause);
    }
    return "correct " + joined(clauses, " | ");
}

} // namespace thorns
