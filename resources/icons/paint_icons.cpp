#include "shell/map/symbols.hpp"

#include <QGuiApplication>
#include <QPixmap>

/// Saves the program's picture as SIDE.png, for each argument.
int main(int argc, char* argv[]) {
    const QGuiApplication application(argc, argv);
    for (const QString& side : QGuiApplication::arguments().mid(1)) {
        if (!thorns::programPicture(side.toInt()).save(side + QStringLiteral(".png"))) {
            return 1;
        }
    }
    return 0;
}
