#include "cli/cli.hpp"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    return static_cast<int>(
        thorns::cli::run(QCoreApplication::arguments().mid(1), {std::cin, std::cout, std::cerr}));
}
