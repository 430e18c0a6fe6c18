#pragma once

#include <optional>
#include <stdexcept>
#include <string>

namespace thorns {

/// An order or a file that cannot be accepted. The message is a sentence for the user.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Why something cannot be done, as a sentence, or nothing if it can.
using Objection = std::optional<std::string>;

inline void refuseIfAny(const Objection& objection) {
    if (objection) {
        throw Refusal(*objection);
    }
}

/// The file may be sound, but it takes a later version of the program. Nothing may replace it.
class NewerFile : public Refusal {
public:
    using Refusal::Refusal;
};

/// The file is no longer what was read from it, so saving would overwrite somebody's work.
class FileChanged : public Refusal {
public:
    using Refusal::Refusal;
};

} // namespace thorns
