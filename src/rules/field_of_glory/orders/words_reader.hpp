#pragma once

#include "core/campaign/order_text.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/orders/shared_orders.hpp"

// Reading orders. Whether one is legal now is the business of each game's referee.
namespace thorns::field_of_glory {

/// A base for what reads the words after one verb. Each function throws Refusal.
class WordsReader : protected OrderReader {
public:
    WordsReader(const Board& board, std::string_view text, std::string_view example)
        : OrderReader(example), board_(board), text_(text) {}

protected:
    struct RulingWords {
        /// Nothing for a draw.
        std::optional<Faction> victor;
        std::string_view numbers;
        std::string reason;
    };

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] std::string_view text() const { return text_; }

    [[nodiscard]] int number(std::string_view word) const;
    /// "61-53".
    [[nodiscard]] std::array<int, 2> twoNumbers(std::string_view numbers) const;
    /// "tripoli from beirut".
    [[nodiscard]] Attack route(std::string_view words) const;
    /// "amalric wins 40-15 because REASON".
    [[nodiscard]] RulingWords ruling(std::string_view words) const;

    // Each of these gives the words that follow too, of which there must be some.
    [[nodiscard]] std::pair<BattleKey, std::string_view> leadingBattle() const;
    /// A faction's name may have several words.
    [[nodiscard]] std::pair<Faction, std::string_view> leadingFaction(std::string_view words) const;

private:
    const Board& board_;
    std::string_view text_;
};

/// These games' grammars give shapes, where the others give examples.
template <class Grammar>
[[nodiscard]] auto parseByShape(const Grammar& grammar, const Board& board, std::string_view text) {
    try {
        return grammar.parse(board, text);
    } catch (const IllFormedOrder&) {
        throw Refusal(inQuotes(trimmed(text)) +
                      " cannot be read. Write it as: " + std::string(grammar.example) + ".");
    }
}

/// Refuses text that is no such order, and then suggests the game's other verbs too.
[[nodiscard]] SharedOrder parseShared(const Board& board, std::string_view text,
                                      std::vector<std::string> otherVerbs);

/// One of a game's own orders, or else a shared one.
template <class Reader, class Order, std::size_t Count>
[[nodiscard]] Order parseWith(const std::array<OrderGrammar<Reader, Order>, Count>& own,
                              const Board& board, std::string_view text) {
    if (const auto* grammar = grammarOf(own, text)) {
        return parseByShape(*grammar, board, text);
    }
    return std::visit([](const auto& order) { return Order(order); },
                      parseShared(board, text, verbsOf(own)));
}

} // namespace thorns::field_of_glory
