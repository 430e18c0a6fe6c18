#include "fuzz/mutation.hpp"
#include "fuzz/targets.hpp"
#include "support/catch.hpp"

namespace thorns::test {

TEST_CASE("Each parser refuses a changed input or gives something sound") {
    const auto place = GENERATE(range(std::size_t{0}, fuzz::targets().size()));
    const fuzz::Target& target = fuzz::targets()[place];
    const std::vector<std::string> samples = target.samples();
    CAPTURE(std::string(target.name));
    constexpr std::size_t inputs = 200;
    std::size_t accepted = 0;
    for (std::size_t seed = 0; seed < inputs; ++seed) {
        Chance chance(seed);
        std::string input = samples[seed % samples.size()];
        for (int changes = 1 + chance.below(3); changes > 0; --changes) {
            input = fuzz::mutated(input, chance);
        }
        CAPTURE(seed, input);
        REQUIRE_NOTHROW(accepted += target.check(input) ? 1U : 0U);
    }
    // Otherwise the changes are too wild or too tame to try anything.
    CHECK(accepted > 0);
    CHECK(accepted < inputs);
}

} // namespace thorns::test
