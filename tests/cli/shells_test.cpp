#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/table.hpp"

#include <QDir>
#include <QProcess>

// What the command line does so that it works in any shell.
namespace thorns::test {
namespace {

/// Runs a line as it would be typed, with the built programs on the PATH.
int typedInto(const QString& shell, const QString& line, const QString& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList path{environment.value(QStringLiteral("PATH"))};
    for (const char* program : {THORNS_PROGRAM, THORNS_CLI_PROGRAM}) {
        path.prepend(QDir::toNativeSeparators(QFileInfo(builtProgram(program)).path()));
    }
    environment.insert(QStringLiteral("PATH"), path.join(QDir::listSeparator()));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.setProgram(shell);
    process.setArguments({QStringLiteral("-c"), line});
#ifdef Q_OS_WIN
    if (shell == u"cmd") {
        process.setArguments({});
        process.setNativeArguments(QStringLiteral("/c ") + line);
    }
#endif
    process.start();
    process.closeWriteChannel();
    REQUIRE(process.waitForFinished());
    UNSCOPED_INFO(process.readAllStandardError().toStdString());
    return process.exitCode();
}

/// Runs the first block of code on a page of the manual.
void runExample(const QString& shell, const std::string& page, const Folder& folder) {
    const QString block =
        QString::fromStdString(contentsOf(projectFile(page))).section(QStringLiteral("```"), 1, 1);
    for (const QString& line : block.split(u'\n', Qt::SkipEmptyParts)) {
        CAPTURE(line.toStdString());
        REQUIRE(typedInto(shell, line, folder.path("")) == 0);
    }
}

void checkExamplesIn(const QString& shell) {
    const Folder folder;
    runExample(shell, "docs/command-line.md", folder);
    CHECK_THAT(contentsOf(folder.path("post.txt")),
               has("Our campaign") && has("Štěpán") && has("Tripoli"));
    runExample(shell, "docs/chronopia-orders.md", folder);
    CHECK(QFileInfo::exists(folder.path("elves.txt")));
}

} // namespace

#ifdef Q_OS_WIN
TEST_CASE("The examples of the manual work in cmd") {
    checkExamplesIn(QStringLiteral("cmd"));
}

TEST_CASE("The examples of the manual work in PowerShell (skipped under Wine: it has none)") {
    const QString shell = QStringLiteral("powershell");
    if (typedInto(shell, QStringLiteral("exit 7"), {}) != 7) {
        WARN("Not run here: there is no PowerShell");
        return;
    }
    checkExamplesIn(shell);
}
#else
TEST_CASE("The examples of the manual work in sh") {
    checkExamplesIn(QStringLiteral("sh"));
}
#endif

TEST_CASE_METHOD(Terminal, "An order may come in the quotes that cmd passes on") {
    play("\"player amalric \"Ace\" Jones\" \r\n'attack tripoli from beirut'\r\n");
    CHECK(status()["phase"] == "battle");
    CHECK(status()["players"]["amalric"] == "\"Ace\" Jones");
}

TEST_CASE_METHOD(Terminal, "Orders on the command line are played all or none") {
    const std::string first = "play FILE --order \"player amalric Štěpán 李\" --order ";
    CHECK_THAT(run(first + "nonsense").err, has("line 2") && has("Nothing was played"));
    REQUIRE(run(first + "\"attack tripoli from beirut\"", "note unread").code == 0);
    CHECK(status()["players"]["amalric"] == "Štěpán 李");
    CHECK_THAT(contentsOf(file), !has("unread"));
    CHECK(run("play FILE orders.txt --order done").code == 2);
}

TEST_CASE_METHOD(Terminal, "Every document that is printed can go to a file instead") {
    play("player amalric Štěpán 李\nattack tripoli from beirut");
    folder.write("finished.json",
                 storage::campaignFile(Table(exampleOrders()).campaign).toStdString());
    for (const std::string command :
         {"orders FILE", "status FILE", "status FILE --json", "backups FILE", "export FILE",
          "snapshot finished.json --year 1163", "forecast FILE --campaigns 100"}) {
        CAPTURE(command);
        const Finished written = run(command + " --output \"out é.txt\"");
        CHECK(written.code == 0);
        CHECK(written.out.empty());
        CHECK(contentsOf(folder.path("out é.txt")) == run(command).out);
        CHECK(run(command + " --output -").out == run(command).out);
    }
    REQUIRE(run("play FILE --json --output out.txt", "note hello").code == 0);
    CHECK(Json::parse(contentsOf(folder.path("out.txt"))) == status());
}

TEST_CASE_METHOD(Terminal, "Output never replaces a campaign and a refusal writes none") {
    const std::string before = contentsOf(file);
    folder.write("other.txt", before);
    for (const char* output : {"FILE", "other.txt", ".", "missing/out.txt"}) {
        CAPTURE(output);
        CHECK(run(std::string("play FILE --json --output ") + output, "note hello").code == 1);
        CHECK(contentsOf(file) == before);
        CHECK(contentsOf(folder.path("other.txt")) == before);
    }
    CHECK(run("play FILE --output out.txt", "note hello").code == 2);

    folder.write("out.txt", "kept");
    CHECK(run("snapshot FILE --year 1163 --output out.txt").code == 1);
    CHECK(contentsOf(folder.path("out.txt")) == "kept");

    folder.write("campaign.json", "damaged");
    CHECK(run("backups FILE --output FILE").code == 1);
    CHECK(run("status other.txt --output FILE").code == 1);
    CHECK(contentsOf(file) == "damaged");
}

} // namespace thorns::test
