#pragma once

#include <QDir>

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

// Each measure prints its figures beside their baseline. docs/performance.md has the methods.
namespace thorns::bench {

struct Figure {
    std::string name;
    double measured = 0;
    /// It is measured in the same run. A click has none, since its time depends on the machine.
    std::optional<double> baseline{};
    const char* unit = "ms";
    /// The highest ratio that meets the target, if the figure is judged.
    std::optional<double> target{};
};
using Figures = std::vector<Figure>;

// `folder` is on the disk of the build, so that a save waits for a real sync.
[[nodiscard]] Figures measureLaunch(const QDir& folder);
[[nodiscard]] Figures measureLaunchUnderWine(const QDir& programs, const QDir& folder);
[[nodiscard]] Figures measureFrames(const QDir& folder);
[[nodiscard]] Figures measureWarFrames(const QDir& folder);
[[nodiscard]] Figures measureRealm(const QDir& folder);
/// Each click beside the same one in Crown of Thorns.
[[nodiscard]] Figures measureRounds(const QDir& folder);
[[nodiscard]] Figures measureScaling(const QDir& folder);
[[nodiscard]] Figures measurePosts(const QDir& folder);

template <class Work>
[[nodiscard]] double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

[[nodiscard]] inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

} // namespace thorns::bench
