#include "support/mishaps.hpp"

#ifdef Q_OS_LINUX
#include "support/catch.hpp"

#include <QFile>
#include <linux/capability.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <unistd.h>
#include <utility>

namespace thorns::test {
namespace {

void letRootOverridePermissions(bool allowed) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> data{};
    syscall(SYS_capget, &header, data.data());
    data[0].effective =
        data[0].permitted & ~(allowed ? 0U : 1U << CAP_DAC_OVERRIDE | 1U << CAP_DAC_READ_SEARCH);
    syscall(SYS_capset, &header, data.data());
}

/// Returns the limit that there was.
rlim_t limitFileSize(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlim_t before = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

} // namespace

UnreadableFile::UnreadableFile(QString path) : path_(std::move(path)) {
    REQUIRE(QFile::setPermissions(path_, {}));
    letRootOverridePermissions(false);
}

UnreadableFile::~UnreadableFile() {
    letRootOverridePermissions(true);
    release();
}

void UnreadableFile::release() {
    QFile::setPermissions(path_, QFile::ReadOwner | QFile::WriteOwner);
}

FullDisk::FullDisk(qint64 bytesLeft) : before_(limitFileSize(static_cast<rlim_t>(bytesLeft))) {
    // So that a write fails, as on a full disk, instead of ending the process.
    struct sigaction ignore {};
    ignore.sa_handler = [](int /*signal*/) {};
    sigaction(SIGXFSZ, &ignore, nullptr);
}

FullDisk::~FullDisk() {
    limitFileSize(before_);
}

ReadOnlyFolder::ReadOnlyFolder(QString path) : path_(std::move(path)) {
    REQUIRE(QFile::setPermissions(path_, QFile::ReadOwner | QFile::ExeOwner));
    letRootOverridePermissions(false);
}

ReadOnlyFolder::~ReadOnlyFolder() {
    letRootOverridePermissions(true);
    QFile::setPermissions(path_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

bool killedAfterCalls(int calls, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) {
            _exit(1);
        }
        raise(SIGSTOP);
        try {
            work();
        } catch (const std::exception&) {
            _exit(2);
        }
        _exit(0);
    }
    int status = 0;
    // The child stops as it enters each call, and again as it leaves.
    for (int stop = 0; stop <= 2 * calls; ++stop) {
        if (stop > 0) {
            ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        }
        waitpid(child, &status, 0);
        if (!WIFSTOPPED(status)) {
            INFO("1 means that this system does not let a process trace its child");
            REQUIRE((WIFEXITED(status) ? WEXITSTATUS(status) : -1) == 0);
            return false;
        }
    }
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    return true;
}

} // namespace thorns::test
#endif
