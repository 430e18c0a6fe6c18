#pragma once

#include <QString>

#include <string>

namespace thorns::test {

struct Finished {
    int code = 0;
    std::string out;
    std::string err;
};

/// Runs one of the built programs with no display. FILE in `arguments` stands for `file`.
[[nodiscard]] Finished runBuilt(const char* program, const std::string& arguments,
                                const QString& file, const std::string& input = {},
                                const char* scaleFactor = "1");

} // namespace thorns::test
