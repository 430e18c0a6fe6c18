#pragma once

#include "core/post/post.hpp"
#include "rules/field_of_glory/model/arrangements.hpp"

// The organiser's words and arrangements in a whole post.
namespace thorns::field_of_glory {

namespace arrangementWords {
inline constexpr std::string_view picture = "The map: ";
// Headings.
inline constexpr std::string_view introduction = "Introduction";
inline constexpr std::string_view houseRules = "House rules";
inline constexpr std::string_view afterThem = "Where things stand";
inline constexpr std::string_view records = "Players";
inline constexpr std::string_view arrangements = "Arrangements";
// These two take a faction's name, and then a colon.
inline constexpr std::string_view team = "Team of ";
inline constexpr std::string_view next = "Next for ";
inline constexpr std::string_view program = "Played by the program: ";
inline constexpr std::string_view usualLength = "Usual length: ";
} // namespace arrangementWords

[[nodiscard]] std::vector<std::string> paragraphsOf(std::string_view text);

/// The picture, the introduction and the house rules. Returns whether it added a heading.
bool addOrganisersWords(Post& post, const Arrangements& arrangements);
/// A game's own items, the usual length and changes to the lobby, if there are any. Never the
/// password.
void addArrangementList(Post& post, Post::List list, const Arrangements& arranged);

} // namespace thorns::field_of_glory
