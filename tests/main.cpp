#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include "app/program.hpp"
#include "rules/rule_sets.hpp"
#include "shell/theme.hpp"
#include "storage/known_rules.hpp"

#include <QApplication>
#include <QFont>
#include <QStandardPaths>

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("THORNS_TEST_PLATFORM", QStringLiteral("offscreen")).toUtf8());
#ifdef Q_OS_WIN
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    QStandardPaths::setTestModeEnabled(true);
    int programNameOnly = 1;
    const QApplication application(programNameOnly, argv);
#ifdef Q_OS_WIN
    // The offscreen platform does not know the system's font. Under Wine, Open Sans stands in.
    QApplication::setFont(QFont({QStringLiteral("Segoe UI"), QStringLiteral("Open Sans")}, 9));
#endif
    thorns::nameApplication();
    thorns::storage::useRuleSets(thorns::ruleSets());
    thorns::applyTheme(thorns::Theme::Light);
    return Catch::Session().run(argc, argv);
}
