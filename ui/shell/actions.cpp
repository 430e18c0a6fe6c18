#include "shell/actions.hpp"

#include "core/campaign/rule_set.hpp"

#include <array>

namespace thorns {
namespace {

QAction* addTo(QMenu* menu, const QString& text, const QList<QKeySequence>& keys = {}) {
    QAction* action = menu->addAction(text);
    action->setShortcuts(keys);
    return action;
}

/// A platform's own keys, and one more that people try there anyway.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& also) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    if (!keys.contains(also)) {
        keys << also;
    }
    return keys;
}

} // namespace

Actions::Actions(QMenuBar& bar)
    : themes(new QActionGroup(&bar)), onCampaign(new QActionGroup(&bar)) {
    onCampaign->setExclusive(false);
    addFileMenu(bar.addMenu(tr("&File")));

    QMenu* edit = bar.addMenu(tr("&Edit"));
    undo = addOnCampaign(edit, tr("&Undo"), QKeySequence::keyBindings(QKeySequence::Undo));
    redo = addOnCampaign(edit, tr("&Redo"), keysFor(QKeySequence::Redo, tr("Ctrl+Y")));
    edit->addSeparator();
    details = addOnCampaign(edit, tr("&Title and Players…"), {tr("F2")});

    organiser = bar.addMenu(tr("&Organiser"));
    onCampaign->addAction(organiser->menuAction());

    QMenu* post = bar.addMenu(tr("&Post"));
    sendMoves = addOnCampaign(post, tr("Se&nd My Moves"), {tr("Ctrl+M")});
    pasteMoves = addOnCampaign(post, tr("Paste &Their Moves…"), {tr("Ctrl+Shift+V")});
    post->addSeparator();
    copyPost = addOnCampaign(post, tr("Copy Forum &Post"), {tr("Ctrl+Shift+C")});
    copyLatest = addOnCampaign(post, tr("Copy the &Latest Event"), {tr("Ctrl+Shift+L")});
    copyOptions = addOnCampaign(post, tr("Copy “&Your Move”"), {tr("Ctrl+Shift+Y")});
    copyReminder = addOnCampaign(post, tr("Copy a &Reminder"), {});
    copyFinale = addOnCampaign(post, tr("Copy the &Finale"), {});
    desk = addOnCampaign(post, tr("Forum &Desk…"), {tr("Ctrl+D")});
    discord = addOnCampaign(post, tr("Post to D&iscord…"), {tr("Ctrl+Shift+D")});
    post->addSeparator();
    copyMap = addOnCampaign(post, tr("Copy &Map"), {tr("Ctrl+Shift+M")});
    copyHalos = addOnCampaign(post, tr("Copy Map with W&hat Is at Stake"), {});
    saveMap = addOnCampaign(post, tr("&Save Map…"), {tr("Ctrl+Shift+E")});

    addViewMenu(bar.addMenu(tr("&View")));

    QMenu* help = bar.addMenu(tr("&Help"));
    guide = addTo(help, tr("Organiser's &Guide"), {QKeySequence::HelpContents});
    rulings = addTo(help, tr("&Rulings"));
    help->addSeparator();
    about = addTo(help, tr("&About"));
    about->setMenuRole(QAction::AboutRole);
}

void Actions::adaptTo(const RuleSet& rules) const {
    importThread->setVisible(rules.threads != nullptr);
    forecast->setVisible(rules.advice != nullptr);
    copyHalos->setVisible(rules.advice != nullptr);
    copyOptions->setVisible(rules.has(PostKind::Options));
    copyReminder->setVisible(rules.has(PostKind::Reminder));
    for (QAction* action : {joinByMail, sendMoves, pasteMoves}) {
        action->setVisible(rules.mail != nullptr);
    }
    exportPeriod->setTitle(
        std::array{tr("Export a Finished &Year"), tr("Export a Finished T&urn"),
                   tr("Export a Finished Ro&und")}[static_cast<std::size_t>(rules.periodKind)]);
}

QAction* Actions::addOnCampaign(QMenu* menu, const QString& text,
                                const QList<QKeySequence>& keys) const {
    return onCampaign->addAction(addTo(menu, text, keys));
}

void Actions::addFileMenu(QMenu* menu) {
    newCampaign = addTo(menu, tr("&New Campaign"), {QKeySequence::New});
    allCampaigns = addTo(menu, tr("All My &Campaigns"), {tr("Ctrl+Shift+O")});
    open = addTo(menu, tr("&Open…"), {QKeySequence::Open});
    recent = menu->addMenu(tr("Open &Recent"));
    example = addTo(menu, tr("Open the E&xample"));
    importThread = addTo(menu, tr("&Import a Forum Thread…"), {tr("Ctrl+I")});
    joinByMail = addTo(menu, tr("&Join a Game by Mail…"));
    editScenario = addTo(menu, tr("Scenario &Editor…"));
    menu->addSeparator();
    save = addOnCampaign(menu, tr("&Save"), {QKeySequence::Save});
    saveAs = addOnCampaign(menu, tr("Save &As…"), {tr("Ctrl+Shift+S")});
    backups = addOnCampaign(menu, tr("&Backups…"), {});
    trial = addOnCampaign(menu, tr("Try It O&ut"), {tr("Ctrl+T")});
    endTrial = addOnCampaign(menu, tr("Back to the Rea&l Campaign"), {});
    setAside = addOnCampaign(menu, tr("Steps Se&t Aside…"), {});
    setAside->setVisible(false);
    exportPeriod = menu->addMenu(QString());
    onCampaign->addAction(exportPeriod->menuAction());
    menu->addSeparator();
    quit = addTo(menu, tr("&Quit"), {tr("Ctrl+Q")});
    quit->setMenuRole(QAction::QuitRole);
}

void Actions::addViewMenu(QMenu* menu) {
    forecast = addOnCampaign(menu, tr("Fore&cast…"), {tr("Ctrl+Shift+F")});
    menu->addSeparator();
    zoomIn = addOnCampaign(menu, tr("Zoom &In"), keysFor(QKeySequence::ZoomIn, tr("Ctrl+=")));
    zoomOut = addOnCampaign(menu, tr("Zoom &Out"), {QKeySequence::ZoomOut});
    fit = addOnCampaign(menu, tr("&Fit the Map"), {tr("Ctrl+0")});
    menu->addSeparator();
    earlier = addOnCampaign(menu, tr("&Earlier in the History"), {tr("Alt+Left")});
    later = addOnCampaign(menu, tr("&Later in the History"), {tr("Alt+Right")});
    present = addOnCampaign(menu, tr("Back to the &Present"), {tr("Esc")});
    menu->addSeparator();
    resetPanels = addOnCampaign(menu, tr("&Reset the Panels' Widths"), {});
    QMenu* theme = menu->addMenu(tr("&Theme"));
    for (const QString& name : {tr("As the &System"), tr("&Light"), tr("&Dark")}) {
        themes->addAction(addTo(theme, name))->setCheckable(true);
    }
}

} // namespace thorns
