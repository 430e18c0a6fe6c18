#include "storage/backups.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace thorns::test {

#ifdef Q_OS_UNIX
namespace {

struct stat accessOf(const std::string& path) {
    struct stat info {};
    REQUIRE(stat(path.c_str(), &info) == 0);
    info.st_mode &= ACCESSPERMS;
    return info;
}

/// A group that this user may give files to, other than the usual one if there is any.
gid_t sharedGroup() {
    std::array<gid_t, 64> groups{};
    const int count = getgroups(groups.size(), groups.data());
    return geteuid() == 0 ? 4242
                          : (count > 0 ? groups[static_cast<std::size_t>(count - 1)] : getegid());
}

} // namespace

TEST_CASE_METHOD(Terminal, "A campaign and its backups stay as private or as shared as it was") {
    const auto [mode, folderMode] =
        GENERATE(table<mode_t, mode_t>({{0600, 0700}, {0660, 0770}, {0644, 0755}}));
    const std::string path = file.toStdString();
    REQUIRE(chown(path.c_str(), geteuid(), sharedGroup()) == 0);
    REQUIRE(chmod(path.c_str(), mode) == 0);
    play("note Secret");
    for (const std::string& saved : {path, storage::backupsOf(file).front().path}) {
        CHECK(accessOf(saved).st_mode == mode);
        CHECK(accessOf(saved).st_gid == sharedGroup());
    }
    CHECK(accessOf(path + ".backups").st_mode == folderMode);
    CHECK(accessOf(path + ".backups").st_gid == sharedGroup());
}
#else
SKIPPED_TEST_CASE("Backups are as private as their campaign", "Windows has no modes or groups")
#endif

TEST_CASE_METHOD(Terminal, "Another writer's save is not taken for an older copy of the file") {
    const QByteArray read = QByteArray::fromStdString(contentsOf(file));
    play("note Saved by another writer");
    CHECK_FALSE(storage::Backups(file).aheadOf(read).has_value());
    folder.write("campaign.json", read.toStdString());
    CHECK(storage::Backups(file).aheadOf(read).has_value());
}

} // namespace thorns::test
