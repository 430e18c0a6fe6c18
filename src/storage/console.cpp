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
    // Text mode would double the CR of CSV, and cut or shift UTF-16.
    for (FILE* stream : {stdin, stdout, stderr}) {
        if (const int descriptor = _fileno(stream); descriptor >= 0 && _isatty(descriptor) == 0) {
            _setmode(descriptor, _O_BINARY);
        }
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
