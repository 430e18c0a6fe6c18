#include "app/program.hpp"
#include "core/text/strings.hpp"
#include "shell/qt_text.hpp"
#include "storage/backups.hpp"
#include "storage/campaign_file.hpp"
#include "storage/reading.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/mishaps.hpp"
#include "support/organiser.hpp"

#include <QApplication>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QSplitter>
#include <QTest>

namespace thorns::test {
namespace {

const std::string firstBattle = "attack tripoli from beirut\nresult amalric 61-53\n";

struct WithFiles : Organiser {
    void attack() const {
        clickOnMap("Tripoli");
        press("Declare the attack");
    }
    void playElsewhere(const std::string& orders) const {
        REQUIRE(runBuilt(THORNS_CLI_PROGRAM, "play FILE", file(), orders).code == 0);
    }
    void waitUntilScreen(const std::string& text, bool shown = true) const {
        CAPTURE(text, screen());
        constexpr int hang = 20'000;
        REQUIRE(QTest::qWaitFor([&] { return (screen().find(text) != std::string::npos) == shown; },
                                hang));
        settle();
    }
    void checkStepIsKeptAndRescued(const std::string& cause) {
        CHECK_THAT(screen(), has("only in this window") && has(cause) && has("Not saved"));
        CHECK(Table(window->document()->campaign()).at("phase") == "battle");
        CHECK_FALSE(window->close());
        const Folder other;
        pickedFile = other.path("rescued.json");
        press("Save As…");
        CHECK(saved().at("phase") == "battle");
        CHECK_THAT(screen(), !has("only in this window"));
        CHECK(window->close());
    }
};

} // namespace

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(WithFiles, "A full disk gives a lasting notice and Save As", "[pitfall]") {
    begin();
    {
        const FullDisk disk(1000);
        attack();
        press("Try again");
        pickedFile = folder.path("no room either.json");
        press("Save As…");
        CHECK_THAT(screen(), has("no room either.json: cannot be saved"));
    }
    CHECK(saved().at("phase") == "attack");
    checkStepIsKeptAndRescued("campaign.json: cannot be saved");
}

TEST_CASE_METHOD(WithFiles, "A read-only folder gives a lasting notice and Save As") {
    begin();
    const ReadOnlyFolder readOnly(folder.path(""));
    attack();
    checkStepIsKeptAndRescued("Permission denied");
}
#else
SKIPPED_TEST_CASE("A full disk gives a lasting notice", "filling the disk takes RLIMIT_FSIZE")
SKIPPED_TEST_CASE("A read-only folder gives a lasting notice", "it takes the permissions of Linux")
#endif

TEST_CASE_METHOD(WithFiles, "A vanished drive gives a lasting notice and Save As") {
    press("Start the campaign");
    REQUIRE(QDir(folder.path("Campaigns")).removeRecursively());
    attack();
    press("Try again");
    checkStepIsKeptAndRescued("its folder does not exist");
}

TEST_CASE_METHOD(WithFiles, "Closing still asks after a save to a deleted folder has failed") {
    press("Start the campaign");
    REQUIRE(QDir(folder.path("Campaigns")).removeRecursively());
    waitUntilScreen("is no longer there");
    press("Try again");
    CHECK_FALSE(window->close());
    press("Make the folder again");
    CHECK(saved().at("phase") == "attack");
    CHECK(window->close());
}

TEST_CASE_METHOD(WithFiles, "Unsaved steps outlive a program that is ended from outside") {
    press("Start the campaign");
    REQUIRE(QDir(folder.path("Campaigns")).removeRecursively());
    attack();
    const bool leftOnPurpose = GENERATE(false, true);
    if (leftOnPurpose) {
        unsavedAnswer = Prompts::Unsaved::Discard;
        REQUIRE(window->close());
    }
    restart();
    if (!leftOnPurpose) {
        CHECK_THAT(screen(), has("ended while “A Crown of Thorns” was not saved"));
        press("Save and open the copy");
        CHECK(saved().at("phase") == "battle");
        restart();
    }
    CHECK_FALSE(canPress("Save and open the copy"));
}

TEST_CASE_METHOD(WithFiles, "An older copy that replaced a closed file is noticed") {
    begin();
    const std::string older = contentsOf(file());
    attack();
    restart();
    CHECK_THAT(screen(), !has("lacks steps"));
    window.reset();
    restart(folder.write("campaign.json", older));
    CHECK_THAT(screen(), has("lacks steps"));
    CHECK_THAT(runBuilt(THORNS_CLI_PROGRAM, "status FILE", file()).err, has("lacks steps"));
    SECTION("and restored") {
        press("Restore that backup");
        CHECK(saved().at("phase") == "battle");
    }
    SECTION("and its steps outlast the ordinary backups") {
        for (int note = 0; note <= storage::latestSavesKept; ++note) {
            window->document()->edit([](Campaign& campaign) { campaign.play("note on we go"); });
        }
        CHECK(Table(storage::readBackups(file()).back().campaign.value()).at("phase") == "battle");
    }
}

TEST_CASE_METHOD(WithFiles, "Steps are saved by themselves when a drive comes back") {
    press("Start the campaign");
    REQUIRE(QDir().rename(folder.path("Campaigns"), folder.path("Away")));
    waitUntilScreen("is no longer there");
    CHECK_FALSE(window->close());
    attack();
    REQUIRE(QDir().rename(folder.path("Away"), folder.path("Campaigns")));
    waitUntilScreen("Not saved", false);
    CHECK(saved().at("phase") == "battle");
}

TEST_CASE_METHOD(WithFiles, "A file that was moved is not made anew without asking") {
    begin();
    REQUIRE(QFile::rename(file(), folder.path("moved.json")));
    attack();
    CHECK_FALSE(QFileInfo::exists(file()));
    press("Save it there again");
    CHECK(saved().at("phase") == "battle");
}

TEST_CASE_METHOD(WithFiles, "The window picks up steps from thorns-cli and adds its own") {
    begin();
    playElsewhere(firstBattle);
    waitUntilScreen("Bohemond is to attack");
    CHECK_THAT(screen(), has("Brought up to date"));
    key("Ctrl+Z");
    CHECK(saved().at("phase") == "battle");
}

TEST_CASE_METHOD(WithFiles, "Two windows do not overwrite each other's steps") {
    begin();
    const QByteArray bytes = storage::readBytes(file());
    Document other(LinkedFile(file(), bytes, storage::loadFile(file(), bytes)));
    attack();
    other.edit([](Campaign& campaign) { campaign.play("note from the other window"); });
    CHECK(other.hasUnsavedSteps());
    CHECK((other.file()->trouble().value().kind == LinkedFile::Trouble::Kind::ChangedElsewhere));
    CHECK(saved().campaign.steps().back().order == "attack tripoli from beirut");
}

TEST_CASE_METHOD(WithFiles, "Steps that lose a race with another program become a backup") {
    begin();
    playElsewhere(firstBattle);
    window->document()->edit([](Campaign& campaign) { campaign.play("note too late"); });
    settle();
    CHECK_THAT(screen(), has("was changed by another program"));
    press("Open the changed file");
    CHECK_THAT(screen(), has("Bohemond is to attack"));
    CHECK(saved().campaign.steps().size() == 2);
    CHECK(storage::readBackups(file()).front().campaign.value().steps().back().order ==
          "note too late");
}

TEST_CASE_METHOD(WithFiles, "Steps that a synced folder overwrites become a backup") {
    begin(firstBattle);
    folder.write("campaign.json",
                 storage::campaignFile(Table("note theirs").campaign).toStdString());
    waitUntilScreen("kept as a backup");
    CHECK_THAT(screen(), has("Amalric is to attack"));
    press("Backups…");
    press("Restore this backup");
    CHECK(saved().campaign.steps().size() == 2);
    CHECK(storage::readBackups(file())[1].campaign.value().steps().back().order == "note theirs");
}

TEST_CASE_METHOD(WithFiles, "A file that was only reformatted stops no save") {
    begin();
    folder.write("campaign.json", Json::parse(contentsOf(file())).dump(8));
    window->document()->edit([](Campaign& campaign) { campaign.play("note saved"); });
    settle();
    CHECK(saved().campaign.steps().size() == 1);
}

TEST_CASE_METHOD(WithFiles, "A file that is damaged while open is mended from the window") {
    begin(firstBattle);
    folder.write("campaign.json", "{\"format\": ");
    waitUntilScreen("safe in this window");
    CHECK_FALSE(window->close());
    press("Mend the file");
    CHECK(saved().campaign.steps().size() == 2);
    CHECK(contentsOf(QString::fromStdString(storage::backupsOf(file()).back().path)) ==
          "{\"format\": ");
}

TEST_CASE_METHOD(WithFiles, "Mending leaves a sound file that has arrived since") {
    begin();
    folder.write("campaign.json", "{");
    waitUntilScreen("The file is damaged");
    folder.write("campaign.json", storage::campaignFile(Table(firstBattle).campaign).toStdString());
    find<QPushButton>("Mend the file")->click();
    CHECK(saved().campaign.steps().size() == 2);
    CHECK(window->document()->campaign().steps().size() == 2);
}

TEST_CASE_METHOD(WithFiles, "A step is in the file before the window shows it") {
    begin();
    std::string phaseOnDisk;
    QObject::connect(window->document(), &Document::campaignChanged, window.get(),
                     [&] { phaseOnDisk = saved().at("phase"); });
    attack();
    CHECK(phaseOnDisk == "battle");
}

#if defined(Q_OS_LINUX) || defined(Q_OS_WIN)
TEST_CASE_METHOD(WithFiles, "A newer file that is held is followed once it is free") {
    begin();
    playElsewhere(firstBattle);
    UnreadableFile held(file());
    waitUntilScreen("as soon as it is free");
    CHECK_THAT(screen(), !has("damaged") && !has("Mend the file") && !has("Not saved"));
    held.release();
    waitUntilScreen("Bohemond is to attack");
    CHECK_THAT(screen(), !has("as soon as it is free"));
}

TEST_CASE_METHOD(WithFiles, "Steps are saved by themselves once a held file is free") {
    begin();
    UnreadableFile held(file());
    attack();
    CHECK_THAT(screen(), has("will be saved as soon as the file is free") && has("Not saved"));
    held.release();
    waitUntilScreen("Not saved", false);
    CHECK(saved().at("phase") == "battle");
}

TEST_CASE_METHOD(WithFiles, "A held file opens by itself and is offered no backup") {
    begin();
    attack();
    const QString path = file();
    UnreadableFile held(path);
    restart(path);
    CHECK_THAT(screen(), has("It will open as soon as") && !has("backup"));
    held.release();
    waitUntilScreen("Enter the result");
    CHECK(file() == path);
}
#endif

#ifdef Q_OS_WIN
TEST_CASE_METHOD(WithFiles, "Steps are saved by themselves once a rename is no longer blocked") {
    begin();
    QFile reader(file());
    REQUIRE(reader.open(QIODevice::ReadOnly));
    attack();
    QTest::qWait(1200); // through some of the window's own tries
    CHECK_THAT(screen(), has("the file is busy") && has("Not saved"));
    reader.close();
    waitUntilScreen("Not saved", false);
    CHECK(saved().at("phase") == "battle");
}
#endif

TEST_CASE_METHOD(WithFiles, "The window leaves a file from a newer version alone") {
    begin();
    attack();
    const std::string newer = replaced(contentsOf(file()), "\"version\": 3", "\"version\": 99");
    pickedFile = folder.write("campaign.json", newer);
    key("Ctrl+Z");
    press("Save As…");
    CHECK_THAT(screen(), has("campaign.json: saved by a newer version"));
    restart();
    CHECK_THAT(screen(), has("campaign.json: saved by a newer version") && !has("backup"));
    CHECK(contentsOf(pickedFile) == newer);
}

TEST_CASE_METHOD(WithFiles, "A damaged file offers its newest good backup at the start") {
    begin();
    attack();
    folder.write("campaign.json", "");
    restart();
    CHECK_THAT(screen(), has("campaign.json: the file is empty.") && has("1163, battle 1"));
    press("Restore that backup");
    CHECK(saved().at("phase") == "battle");
    CHECK_THAT(storage::readBackups(file())[1].description({}), has("The damaged file"));
}

TEST_CASE_METHOD(WithFiles, "Backups are browsed and one is restored") {
    begin(firstBattle);
    chooseFromMenu("Backups…");
    CHECK_FALSE(canPress("Restore this backup"));
    press("Cancel");
    press("Undo");
    press("Undo");
    attack();
    chooseFromMenu("Backups…");
    clickEntry("Backups", "Saved today");
    key("Down");
    CHECK(find<MapView>("Map of the backup")->map().moment == "1163, battle 1");
    press("Restore this backup");
    press("Redo");
    press("Redo");
    CHECK(saved().at("factions/amalric/shields") == 26);
}

TEST_CASE_METHOD(WithFiles, "A dialog goes with the campaign that it was opened for") {
    begin();
    chooseFromMenu("Title and Players…");
    const QPointer dialog = QApplication::activeModalWidget();
    REQUIRE(dialog);
    window->start(folder.write("other.json", contentsOf(file())));
    settle();
    CHECK(dialog.isNull());
}

TEST_CASE_METHOD(WithFiles, "Save As keeps the campaign that it replaces") {
    begin();
    const std::string other = storage::campaignFile(Table(firstBattle).campaign).toStdString();
    pickedFile = folder.write("other.json", other);
    chooseFromMenu("Save As…");
    CHECK(contentsOf(QString::fromStdString(storage::backupsOf(file()).back().path)) == other);
}

TEST_CASE_METHOD(WithFiles, "The window names a refused step and plays on") {
    const std::string good = storage::campaignFile(Table(firstBattle).campaign).toStdString();
    restart(folder.write("campaign.json", replaced(good, "from beirut", "from acre")));
    CHECK_THAT(screen(),
               has("Step 1, \"attack tripoli from acre\"") && has("Bohemond is to attack"));
    press("Show the old steps");
    CHECK_THAT(find<QPlainTextEdit>("Steps set aside")->toPlainText().toStdString(),
               has("2. result amalric 61-53"));
    press("Close");
    clickEntry("History", "1. Amalric: Tripoli");
    CHECK_THAT(screen(), has("Gained: Tripoli."));
    press("Back to the present");
    clickOnMap("Tripoli");
    clickOnMap("Tartus");
    press("Declare the attack");
    CHECK_THAT(screen(), !has("can no longer be played"));
    CHECK(saved().at("battle/number") == 2);
}

TEST_CASE_METHOD(WithFiles, "A file that is dropped on the map opens") {
    begin();
    const QString dropped = folder.write(
        "dropped.json", storage::campaignFile(Table(firstBattle).campaign).toStdString());
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(dropped)});
    const QPoint at = map().mapTo(window.get(), map().rect().center());
    QDragEnterEvent enter(at, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(at, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window->windowHandle(), &enter);
    QCoreApplication::sendEvent(window->windowHandle(), &drop);
    settle();
    CHECK(file() == dropped);
    CHECK(drop.dropAction() == Qt::CopyAction);
}

TEST_CASE_METHOD(WithFiles, "The window's size and its panels' widths are remembered") {
    begin();
    const int usual = map().width();
    QSplitterHandle* handle = window->findChild<QSplitter*>()->handle(1);
    const QPoint grip = handle->mapTo(window.get(), handle->rect().center());
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, grip);
    QTest::mouseMove(window->windowHandle(), grip + QPoint(90, 0));
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, grip + QPoint(90, 0));
    restart();
    CHECK(map().width() == usual - 90);
    chooseFromMenu("Reset the Panels' Widths");
    CHECK(map().width() == usual);

    key("Ctrl+N");
    window->resize(790, 610);
    settle();
    const QSize size = window->size();
    REQUIRE(window->close());
    CHECK(MainWindow({preferences, {}}, ruleSetUis()).size() == size);
}

} // namespace thorns::test
