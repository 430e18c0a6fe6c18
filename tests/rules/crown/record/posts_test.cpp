#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

Table story() {
    return Table(contentsOf(projectFile("tests/fixtures/posts/crown/story.orders")));
}

/// A campaign in which one text is the title, both players, a note and a reason.
Table allCalled(const std::string& text) {
    Table table("player amalric " + text + "\nplayer bohemond x\nnote " + text +
                "\nattack tripoli from beirut\nrule draw because " + text + "\nplayer bohemond " +
                text + "\nattack beirut from tripoli");
    table.campaign.retitle(text);
    return table;
}

std::string everyKindOf(const Table& table, const std::string& format) {
    return table.post(format) + table.post(format, 1163) +
           table.post(format, std::nullopt, PostKind::Latest) +
           table.post(format, std::nullopt, PostKind::SetUp);
}

} // namespace

TEST_CASE("Each format gives its golden post") {
    const std::string name =
        GENERATE("phpbb.txt", "xenforo.txt", "discord.txt", "markdown.md", "text.txt", "csv.csv");
    CHECK(story().post(name.substr(0, name.find('.'))) ==
          contentsOf(projectFile("tests/fixtures/posts/crown/" + name)));
}

TEST_CASE("The short kinds give their golden posts") {
    CHECK(story().post("text", std::nullopt, PostKind::Latest) ==
          contentsOf(projectFile("tests/fixtures/posts/crown/latest.txt")));
    CHECK(story().post("text", std::nullopt, PostKind::SetUp) ==
          contentsOf(projectFile("tests/fixtures/posts/crown/set-up.txt")));
    CHECK(story().post("text", 1163) ==
          contentsOf(projectFile("tests/fixtures/posts/crown/year.txt")));
}

TEST_CASE("Typed text adds no markup to any format") {
    // What each place would act on, wherever it came from.
    const auto [format, markup] = GENERATE(table<std::string, std::string>({
        {"phpbb", R"(\[/?[a-zA-Z*]|:[a-z)?]|;\)|www\.|\w@\w|8\))"},
        {"xenforo", R"((?i)\[/?(?!plain\])[a-z*]+[\]=])"},
        {"discord", R"((?s)```.*?```(*SKIP)(*F)|\\.(*SKIP)(*F)|[*_~`|\[<#]|@\w|://)"},
        {"markdown", R"((?s)\\.(*SKIP)(*F)|[*_~`|\[<#&]|@\w|://)"},
        {"html", R"(<[a-z/!]+|&(?!amp;|lt;|gt;|quot;|#39;|apos;))"},
    }));
    const std::string hostile =
        GENERATE("[B]Bob[/b][/PLAIN][/code][*][url=x]y", "**a** _b_ ~~c~~ ``` ||d|| # e | \\",
                 "@everyone <@123> ftp://x.org http://<b>x.org a@b.c",
                 "</p><script>alert(1)</script>&lt; \"'", ":o ;) www.x.org :crown: Bob8");
    CAPTURE(format, hostile);

    const auto count = [&format = format, &markup = markup](const std::string& name) {
        const std::string posts = everyKindOf(allCalled(name), format);
        // A long name takes more lines of text in a page's pictures.
        return occurrences(posts, markup) - occurrences(posts, "</?text");
    };
    CHECK(count(hostile) == count("Bob"));
}

TEST_CASE("XenForo keeps typed text literal and its PLAIN cannot be closed from within") {
    const std::string post = allCalled("[/PLAIN][B]:)").post("xenforo");
    CHECK(occurrences(post, "\\[PLAIN\\]") == occurrences(post, "\\[/PLAIN\\]"));
    CHECK_THAT(replaced(post, zeroWidthSpace, ""), has("Note: [PLAIN][/PLAIN][B]:)[/PLAIN]"));
}

TEST_CASE("Typed text is no formula in a spreadsheet and stays in its cell") {
    CHECK_THAT(allCalled("=1+1").post("csv"), has("1163,1,Amalric,'=1+1,Bohemond,x,"));
    CHECK_THAT(allCalled("@a, \"b\"").post("csv"), has("Amalric,\"'@a, \"\"b\"\"\",Bohemond"));
}

TEST_CASE("A name that looks like a number or a date stays text in a spreadsheet") {
    for (const std::string name : {"3-1", "007", "1e5", "12:30 PM", "Mar 3", "5%", "(7)", "TRUE"}) {
        CHECK_THAT(allCalled(name).post("csv"), has("Amalric,\u200B" + name + ",Bohemond"));
    }
    for (const std::string name : {"Bob50", "3rd Lancers", "May"}) {
        CHECK_THAT(allCalled(name).post("csv"), has("Amalric," + name + ",Bohemond"));
    }
}

TEST_CASE("A long post is cut between battles and loses nothing") {
    const PostFormat& format = *findPostFormat(GENERATE("discord", "xenforo"));
    Table table;
    for (int round = 0; round < 30; ++round) {
        table.play("attack tripoli from beirut\nnote " + std::string(300, 'n') +
                   "\nresult amalric 60-59\nattack tripoli from krak\nresult bohemond 60-59");
    }
    const std::vector<Post> parts = partsOf(table.campaign.post(format), format);
    REQUIRE(parts.size() > 1);
    std::string all;
    for (const Post& part : parts) {
        const std::string text = format.write(part, {});
        CHECK(text.size() <= format.limit);
        CHECK(occurrences(text, "```") % 2 == 0);
        CHECK(occurrences(text, "\\[LIST") == occurrences(text, "\\[/LIST"));
        all += text;
    }
    CHECK(occurrences(all, ": attacks Tripoli from .* and gains Tripoli\\.\n") == 60);
    CHECK(occurrences(all, "Note: n{300}\n") == 30);
    CHECK_THAT(all, has("\n60. Bohemond: attacks"));
}

TEST_CASE("The web page is one file with the chart and each year's map") {
    const std::string page = story().post("html");
    CHECK(occurrences(page, "<figure>") == 3);
    CHECK_THAT(page, has("The map: End of 1163") && has("The map: 1164, battle 1") &&
                         has("Shields, battle by battle"));
    CHECK(occurrences(page, "data:image/jpeg") == 1);
    CHECK(occurrences(page, R"((href="|src="|url\()(?!data:|#))") == 0);
}

TEST_CASE("The chart has the Shields at the start and after each battle") {
    const Chart chart = story().campaign.game().chart();
    CHECK(chart.series[0].values == std::vector{24, 26, 20, 20, 22});
    CHECK(chart.series[1].values == std::vector{10, 8, 14, 14, 12});
    CHECK(chart.periods.back().first == 4);
}

} // namespace thorns::test
