#include "app/program.hpp"
#include "bench/measures.hpp"
#include "rules/rule_sets.hpp"
#include "storage/known_rules.hpp"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

namespace thorns::bench {
namespace {

/// Returns whether all meet their targets.
bool report(const Figures& figures) {
    bool allMet = true;
    for (const Figure& figure : figures) {
        std::printf("%-56s %8.1f %s", figure.name.c_str(), figure.measured, figure.unit);
        const double ratio = figure.measured / figure.baseline.value_or(1);
        if (figure.baseline) {
            std::printf(" %8.1f %s %6.2f", *figure.baseline, figure.unit, ratio);
        }
        if (figure.target) {
            std::printf(" %7.1f%s", *figure.target, ratio <= *figure.target ? "" : "  MISSED");
            allMet = allMet && ratio <= *figure.target;
        }
        std::printf("\n");
    }
    return allMet;
}

} // namespace
} // namespace thorns::bench

// Run by `./run bench`, on an X display of its own. Arguments choose among the measures, and
// --wine FOLDER measures the launch of the Windows build in that folder.
int main(int argc, char* argv[]) {
    thorns::storage::useRuleSets(thorns::ruleSets());
    using namespace thorns::bench;
    const QApplication application(argc, argv);
    thorns::nameApplication();
    const QStringList chosen = QApplication::arguments().mid(1);
    bool allMet = true;
    std::printf("%-56s %11s %11s %6s %7s\n", "", "Measured", "Baseline", "Ratio", "Target");
    if (chosen.value(0) == u"--wine") {
        const QTemporaryDir folder;
        return report(measureLaunchUnderWine(chosen.value(1), folder.path())) ? 0 : 1;
    }
    for (const auto& [name, measure] : {std::pair{QStringView(u"launch"), &measureLaunch},
                                        std::pair{QStringView(u"frames"), &measureFrames},
                                        std::pair{QStringView(u"war"), &measureWarFrames},
                                        std::pair{QStringView(u"chronopia"), &measureRealm},
                                        std::pair{QStringView(u"rounds"), &measureRounds},
                                        std::pair{QStringView(u"posts"), &measurePosts},
                                        std::pair{QStringView(u"scaling"), &measureScaling}}) {
        const QTemporaryDir folder(QApplication::applicationDirPath() + QStringLiteral("/scratch"));
        if (chosen.isEmpty() || chosen.contains(name)) {
            allMet = report(measure(QDir(folder.path()))) && allMet;
        }
    }
    return allMet ? 0 : 1;
}
