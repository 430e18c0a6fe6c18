#include <QApplication>
#include <QMainWindow>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QMainWindow window;
    // As large as ours, so that both have the same pixels to fill.
    window.resize(1660, 940);
    window.show();
    return QApplication::exec();
}
