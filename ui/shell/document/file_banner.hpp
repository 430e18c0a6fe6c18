#pragma once

#include "shell/actions.hpp"
#include "shell/document/document.hpp"
#include "shell/widgets/banner.hpp"

namespace thorns {

/// Says for as long as it lasts that a campaign is not safe in its file, and what will mend that.
class FileBanner : public Banner {
    Q_DECLARE_TR_FUNCTIONS(FileBanner)

public:
    struct Remedies {
        /// Writes the campaign to its own file again, if that is still damaged or missing.
        std::function<void()> saveOver;
        /// Leaves this window's steps for what the file now holds.
        std::function<void()> openChanged;
    };

    FileBanner(const Actions& actions, Remedies remedies)
        : actions_(actions), remedies_(std::move(remedies)) {}

    /// Null while no campaign is open.
    void follow(const Document* document);

private:
    void showTrouble(const Document& document, const LinkedFile::Trouble& trouble);

    const Actions& actions_;
    Remedies remedies_;
};

} // namespace thorns
