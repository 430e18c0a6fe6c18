#include "cli/cli.hpp"
#include "rules/rule_sets.hpp"
#include "storage/console.hpp"
#include "storage/known_rules.hpp"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[]) {
    [[maybe_unused]] const thorns::storage::Console console;
    const QCoreApplication application(argc, argv);
    thorns::storage::useRuleSets(thorns::ruleSets());
    return static_cast<int>(
        thorns::cli::run(QCoreApplication::arguments().mid(1), {std::cin, std::cout, std::cerr}));
}
