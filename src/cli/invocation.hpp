#pragma once

#include <QCommandLineParser>
#include <QString>

#include <cstdint>
#include <istream>
#include <optional>
#include <ostream>
#include <stdexcept>

namespace thorns::cli {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

/// The command line itself is wrong: exit code 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One command's parsed arguments. A value of the wrong kind throws UsageError.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, Streams streams)
        : parser_(parser), streams_(streams) {}

    [[nodiscard]] const Streams& streams() const { return streams_; }
    /// The campaign file, which every command takes first.
    [[nodiscard]] QString file() const { return parser_.positionalArguments().front(); }
    [[nodiscard]] std::optional<QString> secondArgument() const;

    [[nodiscard]] bool has(const char* option) const;
    [[nodiscard]] std::optional<QString> text(const char* option) const;
    /// Every value of an option that may be repeated.
    [[nodiscard]] QStringList texts(const char* option) const;
    [[nodiscard]] std::optional<std::uint64_t> number(const char* option, std::uint64_t least,
                                                      std::uint64_t most) const;
    /// The value of --year, or of --turn, which means the same.
    [[nodiscard]] std::optional<int> period() const;

    /// From then on the command has succeeded, whatever becomes of its output.
    void noteSaved() const;
    [[nodiscard]] bool hasSaved() const { return hasSaved_; }

private:
    const QCommandLineParser& parser_;
    Streams streams_;
    mutable bool hasSaved_ = false;
};

} // namespace thorns::cli
