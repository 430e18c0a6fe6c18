#pragma once

#include <QString>

#include <functional>

// What can befall a file, brought about for real with the system's own calls.
namespace thorns::test {

#if defined(Q_OS_LINUX) || defined(Q_OS_WIN)
/// While this lives, this thread cannot read a file. On Windows that is a sharing violation, and
/// holds for other programs too. On Linux its permissions are taken away, even from root.
class UnreadableFile {
public:
    explicit UnreadableFile(QString path);
    UnreadableFile(const UnreadableFile&) = delete;
    UnreadableFile& operator=(const UnreadableFile&) = delete;
    ~UnreadableFile();

    /// Any thread may call this.
    void release();

private:
    QString path_;
#ifdef Q_OS_WIN
    void* handle_;
#endif
};
#endif

#ifdef Q_OS_LINUX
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
#endif

} // namespace thorns::test
