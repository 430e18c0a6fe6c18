#pragma once

namespace thorns::storage {

/// While it lives, the standard streams behave on Windows as they do elsewhere: a console shows
/// and reads UTF-8, and files and pipes get the very bytes. A program without a console borrows
/// its parent's.
class Console {
#ifdef _WIN32
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

private:
    bool borrowed_ = false;
    unsigned outputCodePage_ = 0;
#endif
};

} // namespace thorns::storage
