#include <QtGlobal>

#ifdef Q_OS_WIN
#include "core/text/strings.hpp"
#include "shell/map/picture_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/organiser.hpp"

#include <QListWidget>
#include <QProcess>
#include <QScopeGuard>
#include <QTest>

#include <windows.h>

namespace thorns::test {
namespace {

/// As another program would get it.
QByteArray pasted(UINT format) {
    REQUIRE(QTest::qWaitFor([] { return OpenClipboard(nullptr) != 0; }));
    const auto close = qScopeGuard(CloseClipboard);
    const HANDLE data = GetClipboardData(format);
    REQUIRE(data != nullptr);
    const auto unlock = qScopeGuard([data] { GlobalUnlock(data); });
    return {static_cast<const char*>(GlobalLock(data)), static_cast<qsizetype>(GlobalSize(data))};
}

void typeAtConsole(std::wstring_view keys) {
    for (const wchar_t letter : keys) {
        INPUT_RECORD record{KEY_EVENT, {}};
        record.Event.KeyEvent = {TRUE, 1,        static_cast<WORD>(letter == L'\r' ? VK_RETURN : 0),
                                 0,    {letter}, 0};
        DWORD written = 0;
        REQUIRE(WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &record, 1, &written) != 0);
    }
}

} // namespace

// Hidden, since it needs THORNS_TEST_PLATFORM=windows.
TEST_CASE_METHOD(Organiser, "A post pastes with CRLF and a map as a bitmap", "[.real-desktop]") {
    begin("player amalric Štěpán 李");
    chooseFromMenu("Copy Forum Post");
    const QByteArray wide = pasted(CF_UNICODETEXT);
    const std::string post =
        QString::fromWCharArray(reinterpret_cast<const wchar_t*>(wide.constData())).toStdString();
    CHECK_THAT(post, has("Štěpán 李"));
    CHECK(post == replaced(runBuilt(THORNS_CLI_PROGRAM, "export FILE", file()).out, "\n", "\r\n"));

    chooseFromMenu("Copy Map");
    const QByteArray bitmap = pasted(CF_DIB);
    const auto& header = *reinterpret_cast<const BITMAPINFOHEADER*>(bitmap.constData());
    CHECK(header.biWidth == pictureWidth);
    CHECK(bitmap.size() > qsizetype{header.biWidth} * std::abs(header.biHeight) * 3);
}

TEST_CASE_METHOD(Organiser, "A list is measured in the font that it is painted in",
                 "[.real-desktop]") {
    begin();
    const auto* list = find<QListWidget>("Possible attacks");
    CHECK(QFontInfo(list->font()).pixelSize() == QFontInfo(list->viewport()->font()).pixelSize());
}

TEST_CASE_METHOD(Terminal, "Orders that are typed at a console keep their accents") {
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    FreeConsole();
    REQUIRE(AllocConsole() != 0);
    const HANDLE keyboard =
        CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    SetHandleInformation(keyboard, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetStdHandle(STD_INPUT_HANDLE, keyboard);
    const auto leave = qScopeGuard([=] {
        CloseHandle(keyboard);
        FreeConsole();
        AttachConsole(ATTACH_PARENT_PROCESS);
        SetStdHandle(STD_INPUT_HANDLE, input);
    });
    QProcess program;
    program.setInputChannelMode(QProcess::ForwardedInputChannel);
    program.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        arguments->flags &= ~DWORD{CREATE_NO_WINDOW}; // which would give it a console of its own
    });
    program.start(builtProgram(THORNS_CLI_PROGRAM), {QStringLiteral("play"), file});
    typeAtConsole(L"player amalric Štěpán 李\rplayer bohemond Иван\r\x1A\r");
    REQUIRE(program.waitForFinished());
    CHECK(status()["players"] == Json{{"amalric", "Štěpán 李"}, {"bohemond", "Иван"}});
}

} // namespace thorns::test
#endif
