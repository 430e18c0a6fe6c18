#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include "app/program.hpp"
#include "shell/theme.hpp"

#include <QApplication>
#include <QStandardPaths>

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    QStandardPaths::setTestModeEnabled(true);
    int programNameOnly = 1;
    const QApplication application(programNameOnly, argv);
    thorns::nameApplication();
    thorns::applyTheme(thorns::Theme::Light);
    return Catch::Session().run(argc, argv);
}
