#include "core/text/strings.hpp"
#include "shell/qt_text.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/organiser.hpp"

#include <QFileInfo>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextBrowser>
#include <QXmlStreamReader>

namespace thorns::test {
namespace {

std::string exampleOrders() {
    return contentsOf(projectFile("data/examples/crown-of-thorns.orders"));
}

} // namespace

TEST_CASE_METHOD(Organiser, "The desk previews a post beside its source and remembers the format") {
    begin("player amalric " + awkwardName + "\nattack tripoli from beirut");
    press("Forum desk…");
    choose("Format", "XenForo");
    choose("Post", "The battle set-up");
    const std::string post = saved().post("xenforo", std::nullopt, PostKind::SetUp);
    CHECK(find<QPlainTextEdit>("Source")->toPlainText().toStdString() == post);
    CHECK_THAT(find<QTextBrowser>("Preview")->toPlainText().toStdString(),
               has("Amalric (" + awkwardName + ") attacks") && !has("[B]"));
    press("Copy the post");
    CHECK(clipboard() == post);
    press("Close");

    restart();
    press("Copy forum post");
    CHECK(clipboard() == saved().post("xenforo"));
    CHECK(saved().campaign.steps().size() == 2);
}

TEST_CASE_METHOD(Organiser, "A post over its limit has a Copy button for each part") {
    begin(exampleOrders());
    choose("Format", "Discord");
    press("Copy forum post");
    std::vector<std::string> parts;
    while (canPress("Copy part " + std::to_string(parts.size() + 1))) {
        press("Copy part " + std::to_string(parts.size() + 1));
        parts.push_back(clipboard());
        CHECK(parts.back().size() <= 2000);
    }
    CHECK(parts.size() > 1);
    CHECK(joined(parts, "---8<---\n") == saved().post("discord"));

    choose("Post", "The battle set-up");
    CHECK_THAT(find<QTextBrowser>("Preview")->toPlainText().toStdString(),
               has("A set-up needs an attack"));
    CHECK_FALSE(canPress("Copy the post"));
}

TEST_CASE_METHOD(Organiser, "A post of many parts is copied with one button that moves on") {
    Table table;
    for (int note = 0; note < 60; ++note) {
        table.play("note " + std::string(400, 'n'));
    }
    begin(table);
    choose("Format", "Discord");
    press("Copy forum post");
    CHECK_FALSE(canPress("Copy part 2"));
    std::vector<std::string> parts;
    while (canPress("Copy part " + std::to_string(parts.size() + 1))) {
        press("Copy part " + std::to_string(parts.size() + 1));
        parts.push_back(clipboard());
    }
    CHECK(joined(parts, "---8<---\n") == saved().post("discord"));
}

TEST_CASE_METHOD(Organiser, "A picture's name gets its ending and replaces nothing unasked") {
    begin();
    pickedFile = folder.path("turn 1.2");
    chooseFromMenu("Save Map…");
    CHECK(QImage(pickedFile + qt(".png")).width() == 1440);

    QStringList suggested;
    const Prompts prompts{{},
                          [&](QWidget*, const Prompts::File& file) {
                              suggested << file.start;
                              return suggested.size() == 1 ? pickedFile : QString();
                          },
                          {}};
    CHECK(prompts.pathToSave(nullptr, {{}, QStringLiteral("map.png"), {}}).isEmpty());
    CHECK((suggested == QStringList{QStringLiteral("map.png"), pickedFile + qt(".png")}));
}

TEST_CASE_METHOD(Organiser, "The web page and the spreadsheet are saved as files") {
    begin(exampleOrders());
    pickedFile = folder.path("turn 1.2");
    press("Forum desk…");
    choose("Format", "Web page");
    press("Save as a file…");
    CHECK((contentsOf(pickedFile + qt(".html")) == saved().post("html")));
    choose("Format", "Spreadsheet");
    press("Save as a file…");
    CHECK(contentsOf(pickedFile + qt(".csv")) == saved().post("csv"));
    CHECK(saved().campaign.postFormat().id == "phpbb");
}

TEST_CASE_METHOD(Organiser, "The map and the chart are saved as PNG and SVG and at forum size") {
    Table table(exampleOrders());
    table.campaign.retitle(awkwardName);
    begin(table);
    press("Forum desk…");
    press("Pictures");
    for (const std::string picture : {"map", "chart"}) {
        pickedFile = folder.path(picture + ".jpg");
        press("Save the " + picture + ": Forum size…");
        CHECK(QFileInfo(pickedFile).size() < qint64{256} * 1024);
        CHECK(QImage(pickedFile).width() >= 900);

        pickedFile = folder.path(picture + ".svg");
        press("Save the " + picture + ": SVG…");
        QXmlStreamReader svg(QByteArray::fromStdString(contentsOf(pickedFile)));
        std::string words;
        while (!svg.atEnd()) {
            words += svg.readNext() == QXmlStreamReader::Characters
                         ? svg.text().toString().toStdString()
                         : "";
        }
        CHECK_FALSE(svg.hasError());
        CHECK_THAT(words, has(awkwardName) && has("1167") && has("Bohemond"));
    }
    // In letters of our own font, since those of the system's shift by a hair with the screen.
    table.campaign.retitle("Saône & Ł");
    begin(table);
    press("Forum desk…");
    press("Pictures");
    for (const std::string picture : {"map", "chart"}) {
        pickedFile = folder.path(picture + ".png");
        press("Save the " + picture + ": PNG…");
        REQUIRE(runBuilt(THORNS_PROGRAM, "--export-" + picture + " out.png FILE", file()).code ==
                0);
        CHECK((QImage(pickedFile) == QImage(folder.path("out.png"))));
    }
}

TEST_CASE_METHOD(Organiser,
                 "A pasted thread becomes a campaign once its missing Road is agreed to") {
    press("Import a campaign from its thread…");
    CHECK_FALSE(canPress("Import"));
    paste(replaced(contentsOf(projectFile("tests/fixtures/forum/thread.txt")), "Beaufort from Tyre",
                   "Beaufort from Tiberias"));
    REQUIRE(QTest::qWaitFor([this] { return canPress("Add a Road between Tiberias and Beaufort"); },
                            30'000));
    settle();
    CHECK_THAT(screen(), has("Stopped at line 7"));
    press("Add a Road between Tiberias and Beaufort");
    CHECK_THAT(screen(), has("8 battles read") && has("Every line agrees") &&
                             has("Bohemond: played by PlayerB50"));
    press("Import");
    fillIn("Amalric's player", "Alice");
    press("Start the campaign");
    CHECK_THAT(screen(), has("Amalric attacks Latakia from Margat"));
    CHECK_THAT(saved().post("text"), has("1. Amalric (Alice): attacks Tripoli") &&
                                         has("Road added: between Tiberias and Beaufort."));
}

TEST_CASE_METHOD(Organiser, "A thread is opened from a text file") {
    chooseFromMenu("Import a Forum Thread…");
    pickedFile = folder.path("none.txt");
    press("Open a text file…");
    CHECK_THAT(screen(), has("there is no such file"));
    pickedFile = folder.write("thread.txt", "Amalric (Ren\xE9) attacks Tripoli from Beirut\r\n");
    press("Open a text file…");
    CHECK_THAT(screen(), has("line 1") && has("Save it as UTF-8"));
    pickedFile = folder.write("thread.txt", "Amalric (René) attacks Tripoli from Beirut\r\n");
    press("Open a text file…");
    CHECK_THAT(screen(), has("1 battle read") && has("played by René"));
}

} // namespace thorns::test
