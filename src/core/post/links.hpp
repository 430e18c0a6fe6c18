#pragma once

#include "core/post/post.hpp"

#include <string_view>

namespace thorns {

/// Whether all of a text is one http or https address, with nothing in it that could be markup.
[[nodiscard]] bool isWebAddress(std::string_view text);

/// A typed address in that form: less the brackets or quotes around it, and with any marks inside
/// it encoded. Nothing unless the text is one address.
[[nodiscard]] std::optional<std::string> webAddressOf(std::string_view text);

/// The organiser's own words: each whole web address is a link, and all else is typed text.
[[nodiscard]] Line withLinks(std::string_view text);

} // namespace thorns
