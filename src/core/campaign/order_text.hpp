#pragma once

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The parts of reading an order that no rule set has to itself. Each throws Refusal.
namespace thorns {

struct Halves {
    std::string_view before;
    std::string_view after;
};

/// Around the first place where `keyword` stands as a word of its own.
[[nodiscard]] std::optional<Halves> cutAt(std::string_view text, std::string_view keyword);
[[nodiscard]] Halves cutLastWord(std::string_view text);
/// The text, less `word` if it starts with that.
[[nodiscard]] std::string_view withoutFirstWord(std::string_view word, std::string_view text);

/// The faces of dice that were rolled elsewhere, as in "3 5" or "3, 5".
[[nodiscard]] std::vector<int> facesIn(std::string_view text, int sides);

struct KnownName {
    std::string_view id;
    std::string_view name;
    std::string_view shortName{};
};
/// Matches by id or name, whatever the case or accents, or by any words that no other name shares.
/// A near miss gets a suggestion. `what` is like "area".
[[nodiscard]] std::size_t indexOfName(std::string_view name, const std::string& what,
                                      const std::vector<KnownName>& known);

[[nodiscard]] std::string_view withoutComment(std::string_view order);

[[noreturn]] void refuseVerb(std::string_view verb, std::string_view rules,
                             const std::vector<std::string>& known);

/// One verb of a rule set's orders.
template <class Reader, class Order>
struct OrderGrammar {
    std::string_view verb;
    Order (Reader::*read)() const;
    std::string_view example;
    /// It ends in free text, where # starts no comment.
    bool free = false;

    /// `text` is a whole order that starts with this verb.
    template <class Scenario>
    [[nodiscard]] Order parse(const Scenario& scenario, std::string_view text) const {
        const std::string_view line = free ? text : withoutComment(text);
        return (Reader(scenario, firstWord(line).rest, example).*read)();
    }
};

/// The one for an order's verb, or null.
template <class Grammars>
[[nodiscard]] const auto* grammarOf(const Grammars& grammars, std::string_view order) {
    const auto found = std::ranges::find(grammars, folded(firstWord(withoutComment(order)).word),
                                         &Grammars::value_type::verb);
    return found == grammars.end() ? nullptr : &*found;
}

template <class Grammars>
[[nodiscard]] std::vector<std::string> verbsOf(const Grammars& grammars) {
    std::vector<std::string> verbs;
    for (const auto& grammar : grammars) {
        verbs.emplace_back(grammar.verb);
    }
    return verbs;
}

/// The words after a verb have the wrong shape.
class IllFormedOrder : public Refusal {
public:
    using Refusal::Refusal;
};

/// A base for what reads the words after one verb. It answers ill-formed ones with an example.
class OrderReader {
protected:
    explicit OrderReader(std::string_view example) : example_(example) {}

    void expect(bool isWellFormed) const;
    /// The text, which must not be empty.
    [[nodiscard]] std::string_view given(std::string_view text) const;
    [[nodiscard]] Halves halves(std::string_view text, std::string_view keyword) const;
    [[nodiscard]] std::string_view example() const { return example_; }

private:
    std::string_view example_;
};

} // namespace thorns
