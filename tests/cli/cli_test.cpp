#include "core/text/strings.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

#include <QFile>
#include <QStringEncoder>

namespace thorns::test {
TEST_CASE_METHOD(Terminal, "new gives a playable campaign and never overwrites") {
    CHECK(run("orders FILE").out == "attack tripoli from beirut\n");
    const std::string before = contentsOf(file);
    const Finished again = run("new FILE");
    CHECK(again.code == 1);
    CHECK_THAT(again.err, has("already exists"));
    CHECK(contentsOf(file) == before);
}

TEST_CASE_METHOD(Terminal, "export gives each kind and format and cuts a long post") {
    play(contentsOf(projectFile("data/examples/crown-of-thorns.orders")));
    CHECK_THAT(run("export FILE --format discord").out, has("\n---8<---\n"));
    CHECK_THAT(run("export FILE --format html").out, has("data:image/jpeg;base64,/9j/"));
    CHECK_THAT(run("export FILE --format text --kind latest").out,
               has("wins the campaign.") && has("Year 1167") && !has("1166"));
    CHECK(split(trimmed(run("export FILE --format csv --year 1163").out), '\n').size() == 1 + 4);
    CHECK(run("export FILE --kind set-up").code == 1);
    CHECK(run("export FILE --kind latest --year 1163").code == 2);
    CHECK(run("export FILE --kind all").code == 2);
}

TEST_CASE_METHOD(
    Terminal, "forecast gives the same on any number of threads and is in a post only when asked") {
    const std::string one =
        run("forecast FILE --json --policy random --campaigns 3000 --threads 1").out;
    CHECK(run("forecast FILE --json --policy random --campaigns 3000 --threads 5").out == one);
    CHECK(run("forecast FILE --json --policy random --campaigns 3000 --seed 2").out != one);
    CHECK(Json::parse(one)["campaigns"] == 3000);
    CHECK(Json::parse(one)["shares"].size() == 3);
    for (const std::string wrong :
         {"--policy clever", "--campaigns 0", "--threads 0", "--edge 101"}) {
        CHECK(run("forecast FILE " + wrong).code == 2);
    }
    play(contentsOf(projectFile("tests/fixtures/examples/wipe-out.orders")));
    CHECK_THAT(run("export FILE").out, !has("Forecast"));
    CHECK_THAT(run("export FILE --format text --forecast").out,
               has("Chances: Amalric 100.0%, Bohemond 0.0%, Draw 0.0%."));
}

TEST_CASE_METHOD(Terminal, "report says how it read its sentence") {
    play("attack tripoli from beirut");
    const Finished read = run("play FILE --json", "report Bohemond loses to Amalric 47-62");
    CHECK_THAT(read.err, has("Amalric inflicted 62% and Bohemond 47%"));
    CHECK(Json::parse(read.out)["factions"]["amalric"]["shields"] == 26);
}

TEST_CASE_METHOD(Terminal, "import reads a thread however it was saved and never overwrites") {
    const QString thread =
        QString::fromStdString(contentsOf(projectFile("tests/fixtures/forum/thread.txt")))
            .replace(QStringLiteral("\n"), QStringLiteral("\r\n"))
            .replace(QStringLiteral("3-48"), QStringLiteral("3\u00A0–\u00A048"));
    const auto utf16 = [&](QStringConverter::Encoding order) {
        return QByteArray(QStringEncoder(order, QStringConverter::Flag::WriteBom).encode(thread));
    };
    folder.write("thread.txt",
                 GENERATE_REF(thread.toUtf8(), "\xEF\xBB\xBF" + thread.toUtf8(),
                              utf16(QStringConverter::Utf16LE), utf16(QStringConverter::Utf16BE))
                     .toStdString());
    const std::string before = contentsOf(file);
    CHECK(run("import FILE thread.txt").code == 1);
    CHECK(contentsOf(file) == before);

    file = folder.path("imported.json");
    CHECK_THAT(run("import FILE thread.txt").err, has("Imported 8 battles.") && !has("line"));
    CHECK(status()["factions"]["amalric"]["shields"] == 29);
}

TEST_CASE_METHOD(Terminal,
                 "import writes nothing for a log that breaks the rules unless told how") {
    folder.write("thread.txt", replaced(contentsOf(projectFile("tests/fixtures/forum/thread.txt")),
                                        "Beaufort from Tyre", "Beaufort from Tiberias"));
    file = folder.path("imported.json");
    const Finished refused = run("import FILE thread.txt");
    CHECK(refused.code == 1);
    CHECK_THAT(refused.err,
               has("line 7: No Road joins Tiberias and Beaufort.") && has("--add-roads"));
    CHECK_FALSE(QFile::exists(file));

    REQUIRE(run("import FILE thread.txt --add-roads").code == 0);
    CHECK(status()["year"] == 1165);
    file = folder.path("part.json");
    REQUIRE(run("import FILE thread.txt --partial").code == 0);
    CHECK(status()["factions"]["amalric"]["shields"] == 20);
}

TEST_CASE_METHOD(Terminal, "play prints a status after each order") {
    folder.write("orders.txt",
                 "# Battle 1\r\nattack tripoli from beirut\r\nresult amalric 61-25\r\n");
    const Finished played = run("play FILE orders.txt --json");
    const std::vector<std::string_view> lines = split(trimmed(played.out), '\n');
    REQUIRE(lines.size() == 2);
    CHECK(Json::parse(lines[0])["phase"] == "battle");
    CHECK(Json::parse(lines[1]) == status());
    CHECK(status()["prize"]["total"] == 3);
    CHECK_THAT(run("status FILE").out, has("Can be taken next: Tartus or Krak des Chevaliers."));
}

TEST_CASE_METHOD(Terminal, "play is all or nothing") {
    const std::string before = contentsOf(file);
    const Finished played = run("play FILE --json", "attack tripoli from beirut\ntake krak\n");
    CHECK(played.code == 1);
    CHECK(played.out.empty());
    CHECK_THAT(played.err, has("line 2: Krak des Chevaliers cannot be taken"));
    CHECK(contentsOf(file) == before);
}

TEST_CASE_METHOD(Terminal, "Picking from orders plays a campaign to its end") {
    for (std::size_t turn = 0; turn < 1000; ++turn) {
        const std::string listed = run("orders FILE").out;
        if (listed.empty()) {
            break;
        }
        play(std::string(split(trimmed(listed), '\n').back()));
    }
    CHECK(status()["phase"] == "over");
}

TEST_CASE_METHOD(Terminal, "undo and redo last from one run to the next") {
    CHECK(run("undo FILE").code == 1);
    play("attack tripoli from beirut");
    const Json attacked = status();
    CHECK(run("undo FILE").code == 0);
    CHECK(status()["phase"] == "attack");
    CHECK(run("redo FILE").code == 0);
    CHECK(status() == attacked);
}

TEST_CASE_METHOD(Terminal, "new goes on from a snapshot") {
    CHECK(run("snapshot FILE --year 1163").code == 1);
    play("attack tripoli from beirut\nresult amalric 30-30\n"
         "attack beirut from tripoli\nresult amalric 60-59");
    folder.write("1163.json", run("snapshot FILE --year 1163").out);
    REQUIRE(run("new next.json --scenario 1163.json").code == 0);
    CHECK(Json::parse(run("status next.json --json").out) == status());
}

TEST_CASE_METHOD(Terminal, "export prints a post and changes nothing") {
    play("attack tripoli from beirut");
    const std::string before = contentsOf(file);
    CHECK_THAT(run("export FILE --format phpbb").out,
               has("[*]Amalric: attacks Tripoli from Beirut."));
    CHECK_THAT(run("export FILE --format text --year 1163 --for bohemond").out,
               has("1. Amalric: attacks Tripoli from Beirut."));
    CHECK(run("export FILE --format text --for Saladin").code == 1);
    CHECK(contentsOf(file) == before);
}

TEST_CASE_METHOD(Terminal, "Wrong usage exits with 2 and help with 0") {
    for (const char* arguments :
         {"", "stats FILE", "status", "status FILE extra", "status FILE --jsno",
          "export FILE --format docx", "snapshot FILE", "new b.json --seed x",
          "new b.json --rules chess"}) {
        CAPTURE(arguments);
        const Finished finished = run(arguments);
        CHECK(finished.code == 2);
        CHECK(finished.out.empty());
        CHECK_FALSE(finished.err.empty());
    }
    CHECK_THAT(run("--help").out, has("snapshot FILE"));
    CHECK_THAT(run("export --help").out, has("--format"));
    CHECK(run("--version").out == "thorns-cli " THORNS_VERSION "\n");
}

TEST_CASE_METHOD(Terminal, "suggest prints an order that can be played and the program says why") {
    CHECK(run("suggest FILE").out == "attack tripoli from beirut\n");
    play(run("suggest FILE").out + "program plays bohemond");
    CHECK(run("suggest FILE").code == 1);
    CHECK_THAT(run("play FILE", "result amalric 60-59").err,
               has("The program plays: attack tripoli from ") && has("Bohemond attacks Tripoli"));
    CHECK_THAT(run("undo FILE").err, has("Undid: result amalric 60-59"));
}

TEST_CASE_METHOD(Terminal, "Steps keep their day and new campaigns take copies and Roads") {
    play("road add beaufort tiberias");
    const std::string bytes = contentsOf(file);
    CHECK(Json::parse(bytes)["steps"][0]["day"] ==
          QDate::currentDate().toString(Qt::ISODate).toStdString());
    REQUIRE(run("try FILE copy.thorns").code == 0);
    REQUIRE(run("new next.thorns --roads-from FILE").code == 0);
    CHECK((contentsOf(file) == bytes));
    CHECK(run("try FILE FILE").code == 1);
    CHECK_THAT(run("export copy.thorns").out, has("What if"));
    CHECK(Json::parse(run("status next.thorns --json").out)["road_changes"] ==
          status()["road_changes"]);
}

} // namespace thorns::test
