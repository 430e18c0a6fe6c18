#include "core/post/formats.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

#include <QString>

#include <numeric>

namespace thorns::test {
namespace {

/// Counted apart from the program's own way, after each forum's rule.
std::size_t lengthOnForum(std::string text, const PostFormat& format) {
    if (format.id == "phpbb") {
        text = replaced(replaced(text, "&", "&amp;"), "\"", "&quot;");
        text = replaced(replaced(text, "<", "&lt;"), ">", "&gt;");
    }
    return static_cast<std::size_t>(QString::fromStdString(text).size());
}

/// The words of a post, but for those that each part repeats.
std::string contentOf(const std::vector<Post>& parts) {
    std::string words;
    for (const Post& part : parts) {
        for (const Post::Block& block : part.blocks) {
            if (const auto* table = std::get_if<Post::Table>(&block)) {
                for (const std::vector<Line>& row : table->rows) {
                    words += std::accumulate(row.begin(), row.end(), Line()).plain();
                }
            } else if (const auto* list = std::get_if<Post::List>(&block)) {
                for (const Post::Item& item : list->items) {
                    words +=
                        std::accumulate(item.notes.begin(), item.notes.end(), item.text).plain();
                }
            } else if (const auto* paragraph = std::get_if<Post::Paragraph>(&block)) {
                words += paragraph->text.plain();
            }
        }
    }
    return words;
}

void checkCodeBlocks(const std::string& text) {
    bool inCode = false;
    for (const std::string_view line : split(text, '\n')) {
        inCode = inCode != (line == "```" || line == "[code]" || line == "[/code]");
        REQUIRE((!inCode || displayWidth(line) <= 72));
    }
    REQUIRE_FALSE(inCode);
}

void checkParts(const Post& post, const PostFormat& format) {
    const std::vector<Post> parts = partsOf(post, format);
    for (const Post& part : parts) {
        const std::string text = format.write(part, {});
        REQUIRE(lengthOnForum(text, format) <= format.limit);
        checkCodeBlocks(text);
    }
    REQUIRE((contentOf(parts) == contentOf({post})));
}

std::string repeated(const std::string& text, int times) {
    return joined(std::vector(static_cast<std::size_t>(times), text), "");
}

} // namespace

TEST_CASE("Every part of every post of a random campaign fits its forum") {
    const RuleSet& rules = *ruleSets()[GENERATE(range(std::size_t{0}, ruleSets().size()))];
    const unsigned seed = GENERATE(1U, 2U, 3U);
    Campaign campaign = storage::standardCampaign(rules, Seed{seed});
    const std::array<std::string, 3> letters{"<&", "\"_", "😀*"};
    for (const Seat& seat : campaign.game().seats()) {
        campaign.play(playerOrder(seat, seat.id + repeated(letters[seed - 1], 22)));
    }
    playAtRandom(campaign, seed);
    for (const Viewer& reader : viewersOf(campaign.game())) {
        for (const PostFormat& format : postFormats()) {
            CAPTURE(std::string(rules.id), seed, std::string(format.id), reader.seat);
            if (format.limit > 0) {
                checkParts(campaign.post(format, PostKind::Campaign, std::nullopt, reader), format);
                checkParts(campaign.post(format, PostKind::Latest, std::nullopt, reader), format);
            }
        }
    }
}

TEST_CASE("A table is cut between rows and each part has its headings") {
    Post::Table table{{{"Turn", true}, {"For"}}, {}};
    for (int turn = 1; turn <= 200; ++turn) {
        table.rows.push_back({std::to_string(turn), typed(repeated("word ", turn % 40))});
    }
    const Post post{{Post::Heading{"Ledger"}, table}};
    const PostFormat& discord = *findPostFormat("discord");
    checkParts(post, discord);
    const std::vector<Post> parts = partsOf(post, discord);
    REQUIRE(parts.size() > 5);
    CHECK(discord.write(parts.back(), {}).starts_with("## Ledger, continued\n```\nTurn  For\n"));
}

TEST_CASE("A line that is longer than a post is cut and stays typed text") {
    const Line line = "Note: " + typed(repeated(GENERATE("@é ", "*", "😀"), 30'000));
    for (const std::string id : {"discord", "xenforo", "phpbb"}) {
        checkParts({{Post::Paragraph{line}, Post::List{true, {{line, {line}}}}}},
                   *findPostFormat(id));
    }
    CHECK_THAT(written({{Post::Paragraph{line}}}, *findPostFormat("discord"), {}),
               !has("@é") && !has("**"));
}

TEST_CASE("phpBB's limit is counted after HTML escaping") {
    const PostFormat& phpbb = *findPostFormat("phpbb");
    CHECK(postLength("<>&\"a", phpbb) == 4 + 4 + 5 + 6 + 1);
    CHECK(postLength("<>&\"a", *findPostFormat("xenforo")) == 5);
    Post post;
    post.blocks.assign(30, Post::Paragraph{typed(std::string(500, '"'))});
    CHECK(partsOf(post, phpbb).size() == 2);
}

} // namespace thorns::test
