#include "storage/access.hpp"

#ifdef Q_OS_UNIX
#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace thorns::storage {

#ifdef Q_OS_UNIX
namespace {

void copyAccess(const QString& model, int descriptor, bool isFolder) {
    struct stat like {};
    mode_t mode = S_IRUSR | S_IWUSR;
    if (stat(QFile::encodeName(model).constData(), &like) == 0) {
        // Only root can give a file away, and only a member can give it to a group.
        const bool sameGroup = fchown(descriptor, like.st_uid, like.st_gid) == 0 ||
                               fchown(descriptor, static_cast<uid_t>(-1), like.st_gid) == 0;
        const mode_t others = like.st_mode & S_IRWXO;
        mode |= sameGroup ? like.st_mode & ACCESSPERMS : others << 3U | others;
    }
    constexpr mode_t readers = S_IRUSR | S_IRGRP | S_IROTH;
    // Some drives keep no permissions, and that is no reason not to save.
    (void)fchmod(descriptor, isFolder ? mode | (mode & readers) >> 2U : mode);
}

} // namespace

void takeAccessOf(const QString& model, QFileDevice& file) {
    copyAccess(model, file.handle(), false);
}

void takeAccessOf(const QString& model, const QString& folder) {
    const int descriptor =
        open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (descriptor >= 0) {
        copyAccess(model, descriptor, true);
        close(descriptor);
    }
}
#else
void takeAccessOf(const QString& /*model*/, QFileDevice& /*file*/) {}
void takeAccessOf(const QString& /*model*/, const QString& /*folder*/) {}
#endif

} // namespace thorns::storage
