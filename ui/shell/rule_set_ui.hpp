#pragma once

#include "shell/document/document.hpp"
#include "shell/map/map_view.hpp"
#include "shell/panels/unsent_text.hpp"
#include "shell/posts/publisher.hpp"

namespace thorns {

/// What a rule set's panels work with.
struct Workbench {
    /// The parent for dialogs, so that none outlives the document.
    QWidget& page;
    Document& document;
    MapView& map;
    const Publisher& publisher;
    const Services& services;
    UnsentText& unsent;

    /// Changes the campaign, or shows the refusal at the click.
    void attempt(const std::function<void()>& change) const;
};

/// An entry of the Organiser menu.
struct OrganiserCommand {
    QString text;
    QKeySequence keys;
    bool (*possible)(const Game& present);
    void (*run)(const Workbench& bench);
    bool startsGroup = false;
};

/// A rule set's part of the window.
struct RuleSetUi {
    const RuleSet* rules;
    /// What the game is, and whose.
    QString (*introduction)();
    /// Pages of docs/, for the Help menu.
    const char* guide;
    const char* rulings;
    /// Built once. It follows the document.
    QWidget* (*standings)(const Workbench& bench);
    /// About how many lines of text they take.
    int standingsLines;
    /// The one thing to do next or, in the past, what happened. Built anew for each moment shown.
    QWidget* (*nextStep)(const Workbench& bench);
    std::vector<OrganiserCommand> (*commands)();
    /// Opens an editor on a campaign's scenario. `start` gets a new campaign on the edited one.
    void (*editScenario)(const Campaign& like, const Services& services, QWidget* parent,
                         std::function<void(Campaign)> start);
    /// For a rule set whose campaigns are set up in that editor: the button that opens it.
    QString (*setUpText)() = nullptr;
    /// What the window's new campaigns have otherwise than the built-in scenario.
    void (*adjustScenario)(Json& scenario) = nullptr;
};

} // namespace thorns
