#include "fuzz/mutation.hpp"
#include "fuzz/targets.hpp"
#include "rules/rule_sets.hpp"
#include "storage/known_rules.hpp"
#include "storage/writing.hpp"

#include <algorithm>
#include <cstdint>
#include <iostream>

// libFuzzer's entry points. THORNS_FUZZ names the target, and the last argument is its corpus.
namespace {

const thorns::fuzz::Target* chosenTarget = nullptr;

std::string inputOf(const std::uint8_t* data, std::size_t size) {
    return {data, data + size};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    thorns::storage::useRuleSets(thorns::ruleSets());
    const std::string wanted = qgetenv("THORNS_FUZZ").toStdString();
    for (const thorns::fuzz::Target& target : thorns::fuzz::targets()) {
        if (wanted.empty()) {
            std::cout << target.name << '\n';
        } else if (target.name == wanted) {
            chosenTarget = &target;
        }
    }
    if (chosenTarget == nullptr) {
        std::exit(wanted.empty() ? 0 : 2);
    }
    if (const QString corpus = QString::fromLocal8Bit((*argv)[*argc - 1]); corpus.endsWith(u'/')) {
        int number = 0;
        for (const std::string& sample : chosenTarget->samples()) {
            thorns::storage::writeWithoutWaiting(corpus + QString::number(++number),
                                                 QByteArray::fromStdString(sample));
        }
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    thorns::Chance chance(seed);
    if (chance.below(3) == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    const std::string changed = thorns::fuzz::mutated(inputOf(data, size), chance).substr(0, room);
    std::ranges::copy(changed, data);
    return changed.size();
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenTarget->check(inputOf(data, size));
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
