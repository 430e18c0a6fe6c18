#pragma once

#include <QLockFile>
#include <QString>

namespace thorns::storage {

/// Keeps other windows and programs of ours from writing a file, for the moment of one save.
class FileLock {
public:
    /// Waits a few seconds for its turn. Throws Refusal.
    explicit FileLock(const QString& path);

private:
    QLockFile lock_;
};

} // namespace thorns::storage
