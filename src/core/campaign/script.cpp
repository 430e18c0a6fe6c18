#include "core/campaign/script.hpp"

#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

namespace thorns {
namespace {

/// The echo of cmd.exe passes on the quotes around what it is given.
std::string_view withoutOuterQuotes(std::string_view line) {
    const bool isQuoted = line.size() >= 2 && line.front() == line.back() &&
                          (line.front() == '"' || line.front() == '\'');
    return isQuoted ? trimmed(line.substr(1, line.size() - 2)) : line;
}

} // namespace

int playScript(Campaign& campaign, std::string_view script,
               const std::function<void(const Campaign&)>& afterEach) {
    if (script.size() > limits::textBytes) {
        throw Refusal("The orders are larger than the " +
                      grouped(limits::textBytes / limits::mebibyte) + " MiB that they may have.");
    }
    Campaign trial = campaign;
    int lineNumber = 0;
    int played = 0;
    for (const std::string_view typed : split(script, '\n')) {
        const std::string_view line = withoutOuterQuotes(typed);
        ++lineNumber;
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        try {
            trial.play(line);
        } catch (const Refusal& refusal) {
            throw Refusal("line " + std::to_string(lineNumber) + ": " + refusal.what());
        }
        ++played;
        if (afterEach) {
            afterEach(trial);
        }
    }
    campaign = std::move(trial);
    return played;
}

} // namespace thorns
