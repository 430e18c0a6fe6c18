#include "core/text/name_list.hpp"

#include "core/text/direction.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace thorns {
namespace {

/// Takes a name with a comma off the start of a list, if it stands there between these quotes.
std::optional<std::string> takeQuotedName(std::string_view& list, std::string_view open,
                                          std::string_view close) {
    for (std::size_t at = list.starts_with(open) ? list.find(close, open.size()) : list.size();
         at < list.size(); at = list.find(close, at + 1)) {
        const std::string_view name = list.substr(open.size(), at - open.size());
        if (const std::string_view rest = trimmed(list.substr(at + close.size()));
            rest.empty() || rest.starts_with(',')) {
            if (name.find(',') == std::string_view::npos) {
                break;
            }
            list = rest;
            return std::string(name);
        }
    }
    return std::nullopt;
}

std::string quotedIfNeeded(const std::string& name) {
    return name.find(',') == std::string::npos ? name : "\"" + name + "\"";
}

} // namespace

std::vector<std::string> namesIn(std::string_view list) {
    std::vector<std::string> names;
    for (;; list.remove_prefix(1)) {
        list = trimmed(list);
        std::optional<std::string> name = takeQuotedName(list, "\"", "\"");
        if (!name) {
            name = takeQuotedName(list, "“", "”");
        }
        if (!name) {
            const std::size_t end = std::min(list.find(','), list.size());
            name = trimmed(list.substr(0, end));
            list.remove_prefix(end);
        }
        names.push_back(std::move(*name));
        if (list.empty()) {
            return names;
        }
    }
}

std::string listOfNames(const std::vector<std::string>& names) {
    std::vector<std::string> quoted;
    std::ranges::transform(names, std::back_inserter(quoted), quotedIfNeeded);
    return joined(quoted, ", ");
}

std::vector<std::string> namesToShow(std::vector<std::string> names) {
    for (std::string& name : names) {
        name = isolated(quotedIfNeeded(name));
    }
    return names;
}

} // namespace thorns
