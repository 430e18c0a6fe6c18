#include "support/mishaps.hpp"

#ifdef Q_OS_WIN
#include "support/catch.hpp"

#include <windows.h>

#include <utility>

namespace thorns::test {

UnreadableFile::UnreadableFile(QString path)
    : path_(std::move(path)), handle_(CreateFileW(path_.toStdWString().c_str(), GENERIC_READ, 0,
                                                  nullptr, OPEN_EXISTING, 0, nullptr)) {
    REQUIRE(handle_ != INVALID_HANDLE_VALUE);
}

UnreadableFile::~UnreadableFile() {
    release();
}

void UnreadableFile::release() {
    if (handle_ != nullptr) {
        CloseHandle(std::exchange(handle_, nullptr));
    }
}

} // namespace thorns::test
#endif
