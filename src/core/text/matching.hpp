#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Finding the name that somebody meant.
namespace thorns {

/// The form in which typed names are compared: without case or accents, in any script, with
/// straight apostrophes, and with one space for any run of spaces, hyphens and underscores.
[[nodiscard]] std::string folded(std::string_view text);

/// The same for the letters of Latin-1 and Latin Extended-A alone. Saved files rely on names being
/// distinct whenever they differ in this form, so it decides what is a duplicate.
[[nodiscard]] std::string foldedLatin(std::string_view text);

/// The first thing with that name or, failing that, with a name that differs only in the case and
/// accents of other scripts. `nameOf` gives a thing's name.
template <class Things, class NameOf>
[[nodiscard]] auto findByName(Things& things, std::string_view name, NameOf nameOf) {
    const auto findWith = [&](std::string (*fold)(std::string_view)) {
        return std::ranges::find(things, fold(name), [&](const auto& thing) {
            return fold(std::invoke(nameOf, thing));
        });
    };
    const auto found = findWith(foldedLatin);
    return found != things.end() ? found : findWith(folded);
}

/// The candidate that `typed` is most likely a slip for, if any is close.
[[nodiscard]] std::optional<std::size_t> nearestName(std::string_view typed,
                                                     const std::vector<std::string>& candidates);

} // namespace thorns
