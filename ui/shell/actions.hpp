#pragma once

#include <QAction>
#include <QActionGroup>
#include <QCoreApplication>
#include <QMenuBar>

namespace thorns {

struct RuleSet;

/// The menus, with their words and shortcuts. What each action does is wired elsewhere.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    explicit Actions(QMenuBar& bar);
    /// Hides what a rule set does not have, and uses its word for a year.
    void adaptTo(const RuleSet& rules) const;

    QAction* newCampaign = nullptr;
    QAction* allCampaigns = nullptr;
    QAction* open = nullptr;
    QMenu* recent = nullptr;
    QAction* example = nullptr;
    QAction* importThread = nullptr;
    QAction* joinByMail = nullptr;
    QAction* editScenario = nullptr;
    QAction* save = nullptr;
    QAction* saveAs = nullptr;
    QAction* backups = nullptr;
    /// Only one of these two is shown at a time.
    QAction* trial = nullptr;
    QAction* endTrial = nullptr;
    /// Shown only for a campaign that has such steps.
    QAction* setAside = nullptr;
    QMenu* exportPeriod = nullptr;
    QAction* quit = nullptr;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* details = nullptr;

    /// Filled by the open campaign's rule set.
    QMenu* organiser = nullptr;

    QAction* sendMoves = nullptr;
    QAction* pasteMoves = nullptr;
    QAction* copyPost = nullptr;
    QAction* copyLatest = nullptr;
    QAction* copyOptions = nullptr;
    QAction* copyReminder = nullptr;
    QAction* copyFinale = nullptr;
    QAction* desk = nullptr;
    QAction* discord = nullptr;
    QAction* copyMap = nullptr;
    QAction* copyHalos = nullptr;
    QAction* saveMap = nullptr;

    QAction* forecast = nullptr;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* fit = nullptr;
    QAction* earlier = nullptr;
    QAction* later = nullptr;
    QAction* present = nullptr;
    QAction* resetPanels = nullptr;
    /// In the order of Theme.
    QActionGroup* themes = nullptr;

    QAction* guide = nullptr;
    QAction* rulings = nullptr;
    QAction* about = nullptr;

    /// All that needs a campaign in view, to be enabled and disabled as one.
    QActionGroup* onCampaign = nullptr;

private:
    void addFileMenu(QMenu* menu);
    void addViewMenu(QMenu* menu);
    QAction* addOnCampaign(QMenu* menu, const QString& text, const QList<QKeySequence>& keys) const;
};

} // namespace thorns
