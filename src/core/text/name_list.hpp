#pragma once

#include <string>
#include <string_view>
#include <vector>

// Names with commas between them. One that has a comma of its own stands in quotes.
namespace thorns {

/// Quotes around a name without a comma belong to that name.
[[nodiscard]] std::vector<std::string> namesIn(std::string_view list);
/// The list in the form that namesIn reads.
[[nodiscard]] std::string listOfNames(const std::vector<std::string>& names);
/// Each name as a reader should see it in a list.
[[nodiscard]] std::vector<std::string> namesToShow(std::vector<std::string> names);

} // namespace thorns
