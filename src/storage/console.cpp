#include "storage/console.hpp"

#ifdef _WIN32

#include <cstdio>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>

namespace thorns::storage {
namespace {

bool leadsNowhere(DWORD standardHandle) {
    return GetFileType(GetStdHandle(standardHandle)) == FILE_TYPE_UNKNOWN;
}

void sendToConsole(FILE* stream) {
    FILE* reopened = nullptr;
    freopen_s(&reopened, "CONOUT$", "w", stream);
}

/// Text mode would double the CR of CSV, cut or shift UTF-16, and recode what goes to a console.
void makeBinary(FILE* stream) {
    if (_fileno(stream) >= 0) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

} // namespace

Console::Console() {
    // Asked first, because attaching fills in the handles. A redirected stream is left as it is.
    const bool noOutput = leadsNowhere(STD_OUTPUT_HANDLE);
    const bool noErrors = leadsNowhere(STD_ERROR_HANDLE);
    borrowed_ = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (borrowed_ && noOutput) {
        sendToConsole(stdout);
    }
    if (borrowed_ && noErrors) {
        sendToConsole(stderr);
    }
    for (FILE* stream : {stdout, stderr}) {
        makeBinary(stream);
        // A console may garble a letter whose bytes reach it one at a time.
        constexpr std::size_t bufferSize = 1 << 20;
        std::setvbuf(stream, nullptr, _IOFBF, bufferSize);
    }
    if (GetFileType(GetStdHandle(STD_INPUT_HANDLE)) != FILE_TYPE_CHAR) {
        makeBinary(stdin); // a keyboard keeps text mode, where Ctrl+Z ends the input
    }
    inputCodePage_ = GetConsoleCP();
    outputCodePage_ = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    std::fflush(nullptr);
    // The code pages belong to the console, which outlives the program.
    SetConsoleCP(inputCodePage_);
    SetConsoleOutputCP(outputCodePage_);
    if (borrowed_) {
        FreeConsole();
    }
}

} // namespace thorns::storage

#endif
