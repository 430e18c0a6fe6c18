#include "core/campaign/order_text.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <algorithm>

namespace thorns {

std::optional<Halves> cutAt(std::string_view text, std::string_view keyword) {
    for (FirstWord cut = firstWord(text); !cut.word.empty(); cut = firstWord(cut.rest)) {
        if (cut.word.size() == keyword.size() && folded(cut.word) == keyword) {
            return Halves{trimmed({text.data(), cut.word.data()}), cut.rest};
        }
    }
    return std::nullopt;
}

Halves cutLastWord(std::string_view text) {
    const std::size_t gap = text.find_last_of(" \t");
    return gap == std::string_view::npos
               ? Halves{{}, text}
               : Halves{trimmed(text.substr(0, gap)), text.substr(gap + 1)};
}

std::string_view withoutFirstWord(std::string_view word, std::string_view text) {
    return folded(firstWord(text).word) == word ? firstWord(text).rest : text;
}

std::vector<int> facesIn(std::string_view text, int sides) {
    std::vector<int> faces;
    const std::string spaced = replaced(std::string(text), ",", " ");
    for (FirstWord cut = firstWord(spaced); !cut.word.empty(); cut = firstWord(cut.rest)) {
        const std::optional<int> face = wholeNumber(cut.word);
        if (!face || *face < 1 || *face > sides) {
            throw Refusal("A die shows 1 to " + std::to_string(sides) + ", not " +
                          inQuotes(cut.word) + ".");
        }
        faces.push_back(*face);
    }
    return faces;
}

std::size_t indexOfName(std::string_view name, const std::string& what,
                        const std::vector<KnownName>& known) {
    // Saved orders have plain ids, and a file has thousands of them.
    if (const auto found = std::ranges::find(known, name, &KnownName::id); found != known.end()) {
        return static_cast<std::size_t>(found - known.begin());
    }
    for (const auto fold : {foldedLatin, folded}) {
        const auto found =
            std::ranges::find_if(known, [fold, wanted = fold(name)](const KnownName& it) {
                return !wanted.empty() && (wanted == fold(it.id) || wanted == fold(it.name) ||
                                           wanted == fold(it.shortName));
            });
        if (found != known.end()) {
            return static_cast<std::size_t>(found - known.begin());
        }
    }
    const std::string wanted = folded(name);
    std::vector<std::string> names;
    std::vector<std::string> sharing;
    std::size_t place = 0;
    for (const KnownName& it : known) {
        if ((" " + folded(it.name) + " ").find(" " + wanted + " ") != std::string::npos) {
            place = names.size();
            sharing.emplace_back(it.name);
        }
        names.emplace_back(it.name);
    }
    if (sharing.size() == 1) {
        return place;
    }
    if (!sharing.empty()) {
        throw Refusal(inQuotes(trimmed(name)) + " could be " + inWords(sharing, "or") + ".");
    }
    const std::optional<std::size_t> nearest = nearestName(name, names);
    throw Refusal("There is no " + what + " called " + inQuotes(trimmed(name)) + "." +
                  (nearest ? " Did you mean " + names[*nearest] + "?" : ""));
}

std::string_view withoutComment(std::string_view order) {
    return trimmed(order.substr(0, order.find('#')));
}

void refuseVerb(std::string_view verb, std::string_view rules,
                const std::vector<std::string>& known) {
    const std::optional<std::size_t> nearest = nearestName(verb, known);
    throw Refusal(inQuotes(verb) + " is not an order of " + std::string(rules) + "." +
                  (nearest ? " Did you mean " + known[*nearest] + "?"
                           : " thorns-cli orders lists what can be played."));
}

void OrderReader::expect(bool isWellFormed) const {
    if (!isWellFormed) {
        throw IllFormedOrder("Write it as in: " + std::string(example_) + ".");
    }
}

std::string_view OrderReader::given(std::string_view text) const {
    expect(!text.empty());
    return text;
}

Halves OrderReader::halves(std::string_view text, std::string_view keyword) const {
    const std::optional<Halves> cut = cutAt(text, keyword);
    expect(cut.has_value());
    return *cut;
}

} // namespace thorns
