#pragma once

#include "core/campaign/thread_import.hpp"
#include "rules/crown/model/types.hpp"
#include "rules/field_of_glory/sentences/thread_text.hpp"
#include "rules/field_of_glory/sentences/tokens.hpp"

namespace thorns::crown {

/// The links and deadlines of a thread that cannot be kept, so that none goes without a word.
class Omissions {
public:
    /// For a line that was not read as anything. Returns whether it was meant as a link.
    bool noteIfLink(const ThreadLine& line);
    void noteIfDeadline(const ThreadLine& line, const Tokens& tokens);
    /// A deadline that can be read replaces those above it.
    void forgetDeadline() { deadline_.reset(); }
    /// For text that is kept as it stands.
    void noteIfShortened(int line, std::string_view text);

    [[nodiscard]] std::vector<Finding> findings(bool isOver) const;

private:
    std::vector<int> shortenedLinks_;
    std::vector<int> otherLinks_;
    std::vector<int> shortenedInText_;
    std::optional<ThreadLine> deadline_;
};

} // namespace thorns::crown
