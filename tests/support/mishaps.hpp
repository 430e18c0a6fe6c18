#pragma once

#include <QString>

#include <functional>

// What can befall a save, brought about for real. It takes Linux's own calls.
#ifdef Q_OS_LINUX
namespace thorns::test {

/// While this lives, no file that this process writes can grow past a size.
class FullDisk {
public:
    explicit FullDisk(qint64 bytesLeft);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    unsigned long before_ = 0;
};

/// While this lives, this thread can add nothing to a folder, even as root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path);
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
    ~ReadOnlyFolder();

private:
    QString path_;
};

/// Does the work in a child process, and kills that after so many system calls. False if the work
/// ended first.
[[nodiscard]] bool killedAfterCalls(int calls, const std::function<void()>& work);

} // namespace thorns::test
#endif
