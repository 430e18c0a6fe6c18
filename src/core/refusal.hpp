#pragma once

#include <stdexcept>

namespace thorns {

/// An order or a file that cannot be accepted. The message is a sentence for the user.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace thorns
