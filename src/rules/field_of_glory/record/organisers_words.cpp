#include "rules/field_of_glory/record/organisers_words.hpp"

#include "core/post/links.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

namespace thorns::field_of_glory {

std::vector<std::string> paragraphsOf(std::string_view text) {
    const std::string lines = replaced(std::string(text), paragraphBreak, "\n");
    std::vector<std::string> paragraphs;
    for (const std::string_view line : split(lines, '\n')) {
        if (!line.empty()) {
            paragraphs.emplace_back(line);
        }
    }
    return paragraphs;
}

bool addOrganisersWords(Post& post, const Arrangements& arrangements) {
    using namespace arrangementWords;
    if (const std::string& address = arrangements[Setting::Picture]; !address.empty()) {
        post.add(Post::Paragraph{std::string(picture) +
                                 Line::of({address, true, false, Span::Kind::Picture})});
    }
    const std::size_t before = post.blocks.size();
    for (const std::string& text : paragraphsOf(arrangements[Setting::Introduction])) {
        if (post.blocks.size() == before) {
            post.add(Post::Heading{std::string(introduction)});
        }
        post.add(Post::Paragraph{withLinks(text)});
    }
    Post::List rules{true, {}};
    for (const std::string& text : paragraphsOf(arrangements[Setting::HouseRules])) {
        rules.items.emplace_back(withLinks(text));
    }
    if (!rules.items.empty()) {
        post.add(Post::Heading{std::string(houseRules)});
        post.add(std::move(rules));
    }
    return post.blocks.size() > before;
}

void addArrangementList(Post& post, Post::List list, const Arrangements& arranged) {
    const auto add = [&](std::string_view words, const Line& rest) {
        list.items.emplace_back(std::string(words) + rest);
    };
    if (const std::optional<UsualLength>& usual = arranged.usualLength) {
        add(arrangementWords::usualLength,
            counted(usual->days, "day") +
                (usual->time ? ", until " + timeOfDayInWords(*usual->time) : ""));
    }
    for (const Setting setting : lobbySettings) {
        if (!arranged[setting].empty()) {
            add(capitalised(settingWord(setting)) + ": ", withLinks(arranged[setting]));
        }
    }
    if (!list.items.empty()) {
        post.add(Post::Heading{std::string(arrangementWords::arrangements)});
        post.add(std::move(list));
    }
}

} // namespace thorns::field_of_glory
