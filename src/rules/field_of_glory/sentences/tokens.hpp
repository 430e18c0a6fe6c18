#pragma once

#include "rules/field_of_glory/model/board.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A line of forum prose as words, numbers, marks and the names that the campaign knows.
namespace thorns::field_of_glory {

struct Token {
    enum class Kind : std::uint8_t { End, Word, Number, Mark, Side, Stronghold };
    Kind kind = Kind::End;
    /// Folded. Every kind of dash is "-", and every apostrophe "'".
    std::string text;
    /// Its bytes in the line.
    std::size_t from = 0;
    std::size_t to = 0;
    int number = 0;
    /// For a Side: nothing if the name fits both.
    std::optional<Faction> side;
    StrongholdId stronghold{};

    /// Whether this word or mark is in a list with spaces between its entries.
    [[nodiscard]] bool is(std::string_view list) const;
};

/// Any place may be asked for: before the start and after the end there is an End.
class Tokens {
public:
    Tokens(std::string line, std::vector<Token> tokens)
        : line_(std::move(line)), tokens_(std::move(tokens)) {}

    [[nodiscard]] const Token& operator[](int place) const;
    [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()); }
    [[nodiscard]] bool has(int place, Token::Kind kind) const {
        return (*this)[place].kind == kind;
    }
    /// The first place from `start` on whose token is in a list, or size().
    [[nodiscard]] int find(std::string_view list, int start = 0) const;
    /// As they were typed, from one place up to but not including another.
    [[nodiscard]] std::string typedText(int first, int end) const;
    /// What was typed between two tokens.
    [[nodiscard]] std::string between(int before, int after) const;
    /// Whether no space stands between a token and the next.
    [[nodiscard]] bool touchesNext(int place) const;

private:
    std::string line_;
    std::vector<Token> tokens_;
};

/// The names of the factions, the Strongholds and some players.
class Vocabulary {
public:
    explicit Vocabulary(const Board& board);

    void addPlayer(Faction faction, const std::string& name);
    [[nodiscard]] Tokens read(std::string_view line) const;

private:
    struct Name {
        std::vector<std::string> words;
        Token meaning;
        /// For a side that shares its name with a Stronghold.
        std::optional<StrongholdId> place{};
    };
    void add(std::string_view name, const Token& meaning);

    std::vector<Name> names_;
};

} // namespace thorns::field_of_glory
