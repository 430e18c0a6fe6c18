#include "cli/invocation.hpp"

#include "core/text/wording.hpp"

#include <csignal>

namespace thorns::cli {

std::optional<QString> Invocation::secondArgument() const {
    const QStringList arguments = parser_.positionalArguments();
    return arguments.size() > 1 ? std::optional(arguments[1]) : std::nullopt;
}

bool Invocation::has(const char* option) const {
    return parser_.isSet(QString::fromLatin1(option));
}

std::optional<QString> Invocation::text(const char* option) const {
    return has(option) ? std::optional(parser_.value(QString::fromLatin1(option))) : std::nullopt;
}

QStringList Invocation::texts(const char* option) const {
    return parser_.values(QString::fromLatin1(option));
}

std::optional<std::uint64_t> Invocation::number(const char* option, std::uint64_t least,
                                                std::uint64_t most) const {
    const std::optional<QString> typed = text(option);
    if (!typed) {
        return std::nullopt;
    }
    bool isNumber = false;
    const std::uint64_t value = typed->toULongLong(&isNumber);
    if (!isNumber || value < least || value > most) {
        throw UsageError("--" + std::string(option) + " takes a whole number from " +
                         std::to_string(least) + " to " + std::to_string(most) + ", not " +
                         inQuotes(typed->toStdString()) + ".");
    }
    return value;
}

void Invocation::noteSaved() const {
    hasSaved_ = true;
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // or a reader that has gone would end the program as failed
#endif
}

std::optional<int> Invocation::period() const {
    constexpr std::uint64_t latest = 99'999;
    const std::optional<std::uint64_t> value =
        number(has("round") ? "round" : (has("turn") ? "turn" : "year"), 0, latest);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

} // namespace thorns::cli
