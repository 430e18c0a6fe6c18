#pragma once

#include "shell/document/document.hpp"
#include "shell/map/map_view.hpp"
#include "shell/panels/unsent_text.hpp"
#include "shell/posts/publisher.hpp"

namespace thorns {

class StepPanel;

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
    void (*run)(const Workbench& workbench);
    bool startsGroup = false;
};

/// What a scenario editor is opened with.
struct ScenarioToEdit {
    /// The campaign whose scenario it starts from.
    const Campaign& like;
    /// If not null, it starts from this file of a draft instead.
    const Json* draft;
    const Services& services;
    QWidget* parent;
    /// Gets a new campaign on the edited scenario, and whether that has changes which no file has.
    /// Throws Refusal if it cannot take it.
    std::function<void(Campaign, bool isUnsaved)> start;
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
    QWidget* (*standings)(const Workbench& workbench);
    /// About how many lines of text they take.
    int standingsLines;
    /// The one thing to do next or, in the past, what happened. Built anew for each moment shown.
    StepPanel* (*nextStep)(const Workbench& workbench);
    std::vector<OrganiserCommand> (*commands)();
    /// Refuses a draft that it cannot read.
    void (*editScenario)(const ScenarioToEdit& request);
    /// For a rule set whose campaigns are set up in that editor: the button that opens it.
    QString (*setUpText)() = nullptr;
    /// What that button opens instead, if the set-up has a form of its own.
    void (*setUp)(const ScenarioToEdit& request) = nullptr;
    /// For a rule set with Threads: asks where a campaign that was played elsewhere stands. `play`
    /// gets the order that puts `start` there, and may refuse it.
    void (*askForPosition)(const Game& start, QWidget* parent,
                           const std::function<void(const std::string& order)>& play) = nullptr;
};

} // namespace thorns
