#pragma once

#include "support/files.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace thorns::test {

struct Finished {
    int code = 0;
    std::string out;
    std::string err;
};

/// Runs one of the built programs with no display, and under a cap on memory and time. FILE in
/// `arguments` stands for `file`.
[[nodiscard]] Finished runBuilt(const char* program, const std::string& arguments,
                                const QString& file, const std::string& input = {},
                                const char* scaleFactor = "1");

/// A new campaign in a folder of its own, and thorns-cli to work on it.
struct Terminal {
    Terminal();

    [[nodiscard]] Finished run(const std::string& arguments, const std::string& input = {}) const;
    void play(const std::string& orders) const;
    [[nodiscard]] nlohmann::ordered_json status() const;

    Folder folder;
    QString file = folder.path("campaign.json");
};

} // namespace thorns::test
