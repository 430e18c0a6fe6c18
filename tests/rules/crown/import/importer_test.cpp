#include "core/campaign/thread_import.hpp"
#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

#include <QRegularExpression>

#include <random>

namespace thorns::test {
namespace {

std::string sampleThread() {
    return contentsOf(projectFile("tests/fixtures/forum/thread.txt"));
}

/// The sample with every match of a regular expression replaced.
std::string edited(const std::string& pattern, const std::string& replacement) {
    const QRegularExpression expression(QString::fromStdString(pattern),
                                        QRegularExpression::MultilineOption);
    std::string text = QString::fromStdString(sampleThread())
                           .replace(expression, QString::fromStdString(replacement))
                           .toStdString();
    REQUIRE(text != sampleThread());
    return text;
}

ThreadImport imported(const std::string& thread, const std::vector<std::string>& agreed = {}) {
    return crown::ruleSet().threads->import(Table().campaign, thread, agreed);
}

/// All but the notes, a line each.
std::string complaintsOf(const ThreadImport& read) {
    std::string text;
    for (const Finding& finding : read.findings) {
        text += finding.kind == Finding::Kind::Note ? "" : finding.withPlace() + "\n";
    }
    return text;
}

/// Plays at random, with the organiser's own orders in between, and stops anywhere.
Table eventful(unsigned seed, const std::vector<std::string>& texts) {
    std::mt19937 random(seed);
    Table table = seed % 5 == 4
                      ? Table::afterYear(1164, {"antioch", "saone", "latakia", "margat", "tartus"})
                      : Table();
    const auto text = [&] { return texts[random() % texts.size()]; };
    const auto place = [&] {
        return (*table.state().board)[static_cast<crown::StrongholdId>(random() % 23)].id;
    };
    table.play("player amalric " + text())
        .play("player bohemond " + text())
        .campaign.retitle(text());
    for (std::size_t steps = random() % 160; steps > 0 && !table.orders().empty(); --steps) {
        const std::vector<std::string> moves = table.campaign.game().orders();
        const std::array roads{place(), place()};
        const crown::Road road = table.state().board->scenario().roads[random() % 20];
        const std::vector<std::string> asides{
            "note " + text(),
            "player bohemond " + text(),
            "deadline 2027-02-1" + std::to_string(seed % 10),
            "road add " + roads[0] + " " + roads[1],
            "road remove " + (*table.state().board)[road.from].id + " " +
                (*table.state().board)[road.to].id,
            "rule draw because " + text(),
            "rule bohemond wins 40-15 because " + text(),
            "rule amalric wins 62-65 because " + text(),
            "dice 3 8",
            "deadline 2027-03-01 20:30 -03:30",
            "link https://example.org/r_" + std::to_string(steps) + "?a=1&b=2",
            "annotate " + table.at("year").dump() + " 1 see http://example.org/a_b_c.",
            "give " + roads[0] + " to bohemond because " + text(),
            "correct " + table.at("year").dump() + " 1 keep the map; result amalric 70-35",
            "allies amalric byzantine",
            "set introduction " + text() + " // https://example.org/i",
            "set house rules " + text() + " // " + text(),
            "set picture https://example.org/map_1.png",
            "set message " + text(),
            "deadline usually 9 days 07:00 +02:00",
            seed % 2 == 0 ? "team amalric Ann, Ben, Cy" : "note odd",
            seed % 4 == 0 ? "team amalric Ben, Di" : "note odder",
            "field amalric Ben",
            seed % 3 == 0 ? "program plays bohemond" : "note oddest",
            "terrain Desert",
            "correct " + table.at("year").dump() + " 1 drop later steps; result amalric 60-35"};
        const std::string order =
            random() % 3 != 0 ? asides[random() % asides.size()] : moves[random() % moves.size()];
        table.campaign.setToday(
            std::chrono::sys_days(std::chrono::days(21'000 - static_cast<int>(steps))));
        (void)refusalOf([&] { table.campaign.play(order); });
    }
    return table;
}

} // namespace

TEST_CASE("A thread gives the campaign with its players and the pending attack") {
    const ThreadImport read = imported(sampleThread());
    const Table table(read.campaign);
    CHECK(read.findings.empty());
    CHECK(read.battles == 8);
    CHECK(table.heldBy("bohemond") == Ids{"antioch", "latakia", "saone"});
    CHECK(table.at("players") == Json{{"amalric", "PlayerA"}, {"bohemond", "PlayerB50"}});
    CHECK(table.at("year") == 1165);
    CHECK(table.at("battle/target") == "latakia");
    CHECK(table.at("terrain") == "Desert");
}

TEST_CASE("A thread reads the same however it was copied") {
    const auto [pattern, replacement] = GENERATE(table<std::string, std::string>({
        {"^\\d\\. ", ""},
        {"^\\d\\. ", "[*]"},
        {"^(\\d)\\. ", "  \\1) "},
        {"^\\d\\. ", "• "},
        {"^", "> "},
        {"(Amalric|Bohemond|Year \\d+)", "[b][color=#BF0000]\\1[/color][/b]"},
        {"(Amalric|Bohemond) wins", "**\\1** wins"},
        {"-", " – "},
        {"-", "‑"},
        {" ", "\u00A0"},
        {"=>", "→"},
        {" => ", " "},
        {" => ", "\n=> "},
        {"(.{50,}?) ", "\\1\n"},
        {"\\.$", ""},
        {"Year (\\d+)", "\\1 AD:"},
        {"Year \\d+", ""},
        {"Tartus", "Tortosa"},
        {"Krak des Chevaliers", "Krak de Chevalier"},
        {"Tripoli, Beirut, Sidon and Beaufort",
         "Beaufort (1), Sidon (1), Beirut (2) & Tripoli (2)"},
        {"(\\w+) \\((\\w+)\\):", "\\2 (\\1)"},
        {" \\(Player\\w+\\):", ""},
        {"Amalric wins", "PlayerA wins"},
        {"Bohemond wins 44-17", "Amalric loses 17-44"},
        {"^Year", "Re: A Crown of Thorns\nPost by Bob » Tue Dec 01, 2026 10:15 pm\nWell played! "
                  "Amalric attacks soon.\n\nYear"},
        {"^(1\\. .* 52-9.*)$", "\\1\n[quote=\"Bob\"]\\1[/quote]"},
        {"(?s)\\A(.*)\\z", "\\1\n\\1"},
        {"^(2\\. .*Desert\\.)( => .*)$", "\\1\n\nLater:\n\n\\1\\2"},
    }));
    CAPTURE(pattern, replacement);
    const ThreadImport read = imported(edited(pattern, replacement));
    CHECK(complaintsOf(read).empty());
    CHECK(Table(read.campaign).post("text") ==
          Table(imported(sampleThread()).campaign).post("text"));
}

TEST_CASE("A line that disagrees with the rules is named") {
    const auto [pattern, replacement, stops,
                complaint] = GENERATE(table<std::string, std::string, bool, std::string>({
        {"Amalric with Fatimid allies against", "Amalric without allies against", false,
         "line 7: It has Amalric without allies. By the rules Amalric is with Fatimid allies"},
        {"\\+27", "+17", false, "line 6: It says +17, but the score gives +27"},
        {"gains Margat", "gains Margat but not Latakia", false,
         "line 13: It names Latakia outside its list of gains"},
        {"gains Margat", "gains Margat. He also takes Latakia", false,
         "line 13: It names Latakia outside"},
        {"Desert\\. =>", "Desert, but we played Mediterranean Plain. =>", false,
         "line 13: It names both Desert and Mediterranean Plain"},
        {"\\z", "\nEDIT: sorry, that was 30-20.", false, "a result, but is not in a form"},
        {"\\z", "\nThen PlayerB50 went for Acre from Tyre.", false,
         "an attack, but is not in a form"},
        {"\\z", "2. Bohemond atacks Margat from Latakia. Desert.", true,
         "line 19: It looks like a battle"},
        {"\\z", "2. Bohemond: Latakia to Margat, Desert.", true, "line 19: It looks like a battle"},
        {"gains Margat", "gains nothing", false, "line 13: It does not name Margat as gained"},
        {"^Year 1165", "", false,
         "line 18: It stands under 1164, but by the rules that year has ended"},
        {"\\z", "\nPlayerB50 beats PlayerA 51-13, well done!", false,
         "a result, but is not in a form"},
        {"\\z", "\nI hear that Bohemond attacks Acre from Tyre.", false,
         "an attack, but is not in a form"},
        {"^(1\\. .*)63-48(.*)$", "\\163-48\\2\n\\163-47\\2", false,
         "line 6: It gives 1163, battle 1 another outcome than line 5"},
        {"^2\\. .*44-17.*\n", "", true,
         "line 6: Amalric attacks, but by the rules it is not Amalric's turn"},
        {"^4\\. .*\n", "", true,
         "line 11: It stands under 1164, but by the rules 1163 has not ended"},
        {"gains Tripoli\\.", "gains Tripoli and Tartus.", true,
         "line 5: Tartus and Tripoli come to 3 Shields, but the Prize is 2"},
        {"gains Tripoli\\.", "gains Tripoli and Sidon.", true,
         "line 5: It names Sidon as gained, but Amalric already holds it"},
        {"63-48", "35-20", true, "line 5: It says that Amalric won"},
        {"Draw 31-38", "Draw 31-38 and gains Beaufort", true,
         "line 7: It names gains, but nothing is gained in a draw"},
        {" => Draw 31-38\\.", "", true,
         "line 8: It declares an attack, but the battle of line 7 has no result"},
        {"Tripoli from Tartus", "Tripolli from Tartus", true,
         "line 6: There is no Stronghold called \"Tripolli\". Did you mean Tripoli?"},
        {"Sidon and Beaufort", "Sidon and Beufort", true,
         "line 6: There is no Stronghold called \"Beufort\""},
        {"^3\\. Amalric \\(PlayerA\\): attacks B", "3. Almaric (Somebody): attacks B", true,
         "line 7: It looks like a battle"},
        {"\n2\\. Bohemond \\(PlayerB50\\): attacks Tri", " 2. Bohemond (PlayerB50): attacks Tri",
         true, "line 5: It has two attacks"},
        {"(?s)Year 1163.*Year 1164", "Year 1164", true, "the campaign begins in 1163"},
        {"(?s)Year.*", "", true, "No line is in a form that the import reads"},
    }));
    CAPTURE(pattern, replacement);
    const ThreadImport read = imported(edited(pattern, replacement));
    CHECK_THAT(complaintsOf(read), has(complaint));
    CHECK(read.stopped == stops);
}

TEST_CASE("A Road that the log uses and the map lacks is offered") {
    const std::string attack = edited("Beaufort from Tyre", "Beaufort from Tiberias");
    const ThreadImport stopped = imported(attack);
    CHECK(stopped.battles == 2);
    REQUIRE(stopped.remedies.size() == 1);
    const ThreadImport mended = imported(attack, {stopped.remedies[0].order});
    CHECK(mended.battles == 8);
    CHECK(Table(mended.campaign).at("road_changes") ==
          Json::array({Json{{"change", "add"}, {"from", "tiberias"}, {"to", "beaufort"}}}));

    // 60% of 10 Shields is 6. Saône could be joined to Beirut, Tripoli or Krak.
    const std::string gain = "Amalric attacks Tripoli from Beirut. Desert. Amalric wins 70-10 and "
                             "gains Tripoli, Krak and Saône.";
    CHECK(imported(gain).remedies.size() == 3);
    CHECK(Table(imported(gain, {"road add krak saone"}).campaign).heldBy("bohemond") ==
          Ids{"antioch", "latakia", "margat", "tartus"});
}

TEST_CASE("A very long line is passed over unless it hides an attack") {
    std::string prose;
    while (prose.size() < 200'000) {
        prose += "Amalric won 12 and ";
    }
    CHECK(imported(prose + "\n" + sampleThread()).battles == 8);
    CHECK_THAT(complaintsOf(imported(sampleThread() + prose + "attacks Acre")),
               has("line 19: It tells of an attack, but is too long"));
}

TEST_CASE("A battle without a map type is given none") {
    const Table table(imported(edited(" Desert\\. => Amalric wins", " => Amalric wins")).campaign);
    CHECK_THAT(table.post("text"),
               has("against Amalric with Zengid allies. => Amalric wins 60-28"));
}

TEST_CASE("Our own posts import back to the same position and log") {
    const std::string format = GENERATE("phpbb", "xenforo", "text", "discord", "markdown");
    const std::vector<std::string> texts{"Alice",           "Bob8",
                                         awkwardName,       "[b]x[/list][*] y",
                                         "[/PLAIN] :) a@b", "**a** \\ _b_",
                                         "Amalric",         "(wins) 60-10 => x",
                                         "Year 1165",       "attacks Tyre from Acre",
                                         "Note: Draw."};
    for (unsigned seed = 0; seed < 50; ++seed) {
        const Table played = eventful(seed, texts);
        const std::string post = played.post(format);
        CAPTURE(format, seed, post);
        const ThreadImport read = imported(post);
        const Table back(read.campaign);
        CAPTURE(complaintsOf(read));
        REQUIRE(complaintsOf(read).empty());
        for (const char* key : {"year", "phase", "to_act", "winner", "factions", "prize", "terrain",
                                "players", "may_attack", "due", "road_changes"}) {
            CAPTURE(key);
            REQUIRE(back.at(key) == played.at(key));
        }
        // A correction comes back as a note, since the wrong result is not played again.
        // Discord's timestamp gives the instant, but not the organiser's zone.
        const auto logOf = [&](const Table& table) {
            Table shown = table;
            if (format == "discord" && !table.at("due").is_null()) {
                shown.play("deadline " + table.at("due").get<std::string>());
            }
            return replaced(shown.post("text"), "Note: Corrected:", "Corrected:");
        };
        const std::string log = logOf(played);
        const std::string again = logOf(back);
        const auto same =
            static_cast<std::size_t>(std::ranges::mismatch(log, again).in1 - log.begin());
        const std::size_t line = log.rfind('\n', same) + 1;
        REQUIRE(again.substr(line, same - line + 200) == log.substr(line, same - line + 200));
    }
}

TEST_CASE("A thread of short posts after each event imports as the campaign") {
    for (unsigned seed = 0; seed < 6; ++seed) {
        Table table("player amalric Alice\nplayer bohemond Bob");
        std::string thread;
        playAtRandom(table.campaign, seed, [&] {
            thread += table.post("phpbb", std::nullopt, PostKind::Latest) + "\nGood luck!\n\n";
            thread += table.at("phase") == "battle"
                          ? table.post("phpbb", std::nullopt, PostKind::SetUp)
                          : "";
            thread += table.post("phpbb", std::nullopt, PostKind::Options);
        });
        const ThreadImport read = imported(thread);
        CAPTURE(seed);
        CHECK(complaintsOf(read).empty());
        CHECK(Table(read.campaign).post("text") == table.post("text"));
    }
}

TEST_CASE("The import reads the league's lines and stops at a tournament's points") {
    const std::string attack = "Amalric (Alice): attacks Tripoli from Beirut. => ";
    const std::string result = GENERATE(
        "Alice Jerusalem 1155-1291 AD (1600) beats Bruno Antioch 1155-1268 AD with Byzantine "
        "1155-1204 AD allies (1600) 64-49",
        "5b: Alice(Jerusalem incurred 49) Defeats Bruno(Antioch incurred 64)");
    const ThreadImport read = imported(attack + result);
    CHECK_FALSE(read.stopped);
    CHECK_THAT(Table(read.campaign).post("text"), has("Amalric wins 64-49"));
    CHECK(imported(attack + "Alice scores 90, Bruno scores 15").stopped);
}

TEST_CASE("The import says which links and deadlines it drops") {
    const std::string battle = "Amalric attacks Tripoli from Beirut => Amalric wins 61-53\n";
    CHECK_THAT(complaintsOf(imported(battle + "Report: viewtopic.php?p=1044404#p1044404\n"
                                              "Report: https://www.a.org/watch?v=abc ... lmnop\n")),
               has("2 links were shortened") && has("copy the post's source"));
    CHECK_THAT(complaintsOf(imported(battle + "\nThe next result is due by Easter.\n")),
               has("line 3: ") && has("may give a deadline"));
}

TEST_CASE("The import keeps whose turn it is in a team") {
    Table table("team amalric Al, Bo, Cy\nteam bohemond Di, Ed\nattack tripoli from beirut\n"
                "result amalric 20-20\nfield amalric Cy");
    std::string thread = table.post("phpbb");
    CHECK(Table(imported(thread).campaign).at("players") == table.at("players"));
    table.play("attack beirut from tripoli\nresult amalric 20-20");
    thread += "\n" + table.post("phpbb", std::nullopt, PostKind::Latest);
    CHECK(Table(imported(thread).campaign).at("players") == table.at("players"));
}

TEST_CASE("The posts of format 2 still import") {
    const auto old = [](const std::string& name) {
        return contentsOf(projectFile("tests/fixtures/format-2/posts/" + name + ".txt"));
    };
    const Table story(contentsOf(projectFile("tests/fixtures/posts/crown/story.orders")));
    const std::string thread = GENERATE_COPY(old("phpbb") + old("options"), old("discord"),
                                             old("phpbb") + old("latest") + old("set-up"));
    CHECK(complaintsOf(imported(thread)).empty());
    CHECK(Table(imported(thread).campaign).at("factions") == story.at("factions"));
    CHECK(Table(imported(old("teams")).campaign).at("factions") ==
          fixture("format-2/campaign").at("factions"));
    CHECK_THAT(Table(imported(old("teams")).campaign).post("csv"), has("Dates: declared"));
}

} // namespace thorns::test
