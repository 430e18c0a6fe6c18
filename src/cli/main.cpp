#include "cli/cli.hpp"
#include "storage/console.hpp"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[]) {
    [[maybe_unused]] const thorns::storage::Console console;
    const QCoreApplication application(argc, argv);
    return static_cast<int>(
        thorns::cli::run(QCoreApplication::arguments().mid(1), {std::cin, std::cout, std::cerr}));
}
