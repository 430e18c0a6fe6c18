#include "storage/console.hpp"

#ifdef _WIN32

#include <QString>

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <iostream>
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

/// What is typed at a console, as UTF-8. Read as bytes, its accents would be lost.
class TypedInput : public std::streambuf {
    int_type underflow() override {
        if (eback() != nullptr) {
            return traits_type::eof();
        }
        constexpr QChar controlZ(0x1A);
        QString typed;
        std::array<wchar_t, 1024> chunk{};
        DWORD count = 0;
        while (!typed.contains(controlZ) &&
               ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), chunk.data(),
                            static_cast<DWORD>(chunk.size()), &count, nullptr) != 0 &&
               count > 0) {
            typed += QStringView(chunk.data(), count);
        }
        bytes_ = typed.section(controlZ, 0, 0).toStdString();
        setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
        return bytes_.empty() ? traits_type::eof() : traits_type::to_int_type(bytes_.front());
    }

    std::string bytes_;
};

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
    makeBinary(stdin);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0) {
        static TypedInput typed;
        std::cin.rdbuf(&typed);
    }
    outputCodePage_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    std::fflush(nullptr);
    // The code page belongs to the console, which outlives the program.
    SetConsoleOutputCP(outputCodePage_);
    if (borrowed_) {
        FreeConsole();
    }
}

} // namespace thorns::storage

#endif
