#pragma once

#include <QTemporaryDir>

#include <string>

namespace thorns::test {

/// Markup, quotes and several scripts in one name.
inline const std::string awkwardName = "Saône & \"Ł\" <b> 李";

/// A file of the project, by its path from the top.
[[nodiscard]] QString projectFile(const std::string& path);
/// Takes THORNS_PROGRAM or THORNS_CLI_PROGRAM.
[[nodiscard]] QString builtProgram(const char* program);
[[nodiscard]] std::string contentsOf(const QString& path);

/// A folder that goes with the test. Its name has accents, since users' folders do.
class Folder {
public:
    Folder();

    [[nodiscard]] QString path(const std::string& name) const;
    /// Returns the file's path.
    QString write(const std::string& name, const std::string& bytes);

private:
    QTemporaryDir root_;
};

} // namespace thorns::test
