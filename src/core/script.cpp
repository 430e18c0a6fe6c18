#include "core/script.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

namespace thorns {

int playScript(Campaign& campaign, std::string_view script,
               const std::function<void(const Campaign&)>& afterEach) {
    if (script.size() > limits::textBytes) {
        throw Refusal("The orders are larger than the " +
                      grouped(limits::textBytes / limits::mebibyte) + " MiB that they may have.");
    }
    Campaign trial = campaign;
    int lineNumber = 0;
    int played = 0;
    for (const std::string_view line : split(script, '\n')) {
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
