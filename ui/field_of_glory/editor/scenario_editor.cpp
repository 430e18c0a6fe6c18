#include "field_of_glory/editor/scenario_editor.hpp"

#include "core/campaign/unfinished_scenario.hpp"
#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "field_of_glory/editor/editor_page.hpp"
#include "field_of_glory/editor/map_pages.hpp"
#include "rules/field_of_glory/editing/draft_file.hpp"
#include "rules/field_of_glory/editing/scenario_writer.hpp"
#include "shell/document/scenario_file.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/entry_list.hpp"
#include "shell/widgets/leaving.hpp"
#include "storage/campaign_file.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/scenario_warnings.hpp"

#include <QAction>
#include <QDir>
#include <QKeyEvent>
#include <QScrollArea>
#include <QStyle>
#include <QTimer>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace thorns::field_of_glory {

void ScenarioEditor::editScenario(const ScenarioToEdit& request) {
    auto* editor = new ScenarioEditor(request.draft != nullptr
                                          ? readDraft(JsonReader(*request.draft))
                                          : Draft(overviewOf(request.like.game()).board.scenario()),
                                      std::nullopt, request.services, request.parent);
    editor->setWindowTitle(tr("Scenario editor"));
    editor->addFileButtons(request.start);
    if (!request.like.steps().empty()) {
        editor->banner_->say(tr("This makes a scenario for new campaigns. To change the one under "
                                "way, close this and use "
                                "Organiser > Edit the Map and Roads."),
                             Look::Inset, {});
    }
    editor->open();
}

void ScenarioEditor::editMap(const Workbench& workbench) {
    const Overview present = overviewOf(workbench.document.campaign().game());
    auto* editor = new ScenarioEditor(Draft(present.board.scenario()), present.held,
                                      workbench.services, &workbench.page);
    editor->setWindowTitle(tr("Map and Roads of this campaign"));
    const auto apply = [editor, &workbench] {
        editor->attempt([&] {
            workbench.document.show(std::nullopt);
            workbench.document.edit(
                [&](Campaign& campaign) { applyMap(campaign, editor->session_.draft()); });
            workbench.map.say(
                tr("The map is changed. The post tells of any new name, Shields or Road."));
            editor->accept();
        });
    };
    editor->buttons_->insertWidget(2,
                                   label(tr("A changed name, Shields or Road becomes a step of the "
                                            "log, and holds from here on."),
                                         Look::Muted),
                                   100);
    editor->buttons_->addWidget(button(tr("Apply to the campaign"), apply, Look::Primary));
    editor->buttons_->addWidget(button(tr("Cancel"), [editor] { editor->reject(); }));
    editor->open();
}

ScenarioEditor::ScenarioEditor(Draft draft, std::optional<Owners> held, const Services& services,
                               QWidget* parent)
    : QDialog(parent), services_(services), session_(std::move(draft)),
      map_(new EditorMap(session_, held)), banner_(new Banner), page_(new Slot),
      health_(label({}, Look::Strong)), flawList_(new EntryList(tr("Problems"))),
      undo_(new QAction(tr("Undo"), this)), redo_(new QAction(tr("Redo"), this)),
      buttons_(row({button(tr("Undo"), undo_), button(tr("Redo"), redo_), nullptr})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    undo_->setShortcuts(QKeySequence::Undo);
    redo_->setShortcuts({tr("Ctrl+Y"), tr("Ctrl+Shift+Z")});
    addActions({undo_, redo_});
    for (QAction* action : {undo_, redo_}) {
        connect(action, &QAction::triggered, this, [this, action] {
            map_->use(EditorMap::Tool::Draw);
            action == undo_ ? session_.undo() : session_.redo();
        });
    }
    session_.changed = [this](EditSession::Change change) { refresh(change); };
    // A Stronghold that is clicked on another page is meant to be changed.
    connect(map_, &MapView::placeClicked, this, [this] {
        if (const std::optional<StrongholdId> id = session_.selected(); id && tab_ != Tab::Map) {
            showTab(Tab::Map);
            session_.select(id);
        }
    });
    session_.refused = [this](const std::string& reason) { map_->refuse(qt(reason)); };

    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(10, 8, 12, 10);
    box->addWidget(banner_);
    QHBoxLayout* sides = row({map_, side(held.has_value())});
    sides->setSpacing(12);
    sides->setStretch(0, 1);
    box->addLayout(sides, 1);
    box->addLayout(buttons_);
    resize((parent->window()->size() * 0.96).boundedTo({1500, 960}));
    showTab(Tab::Map);
}

QWidget* ScenarioEditor::side(bool running) {
    const QStringList names{
        tr("Map"),   tr("Picture"),
        tr("Sides"), tr("Rules"),
        tr("Dice"),  session_.draft().scenario.rounds ? tr("Regions") : tr("Balance")};
    auto* column = new Column;
    tabs_ = column->add(tabRow(running ? names.first(2) : names,
                               [this](int tab) { showTab(static_cast<Tab>(tab)); }));
    auto* scroll = column->add(new QScrollArea, 1);
    scroll->setWidget(page_);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page_->setAutoFillBackground(false);
    auto* check = column->add(new Column(Look::Card));
    check->add(health_);
    check->add(flawList_);
    connect(flawList_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        // Later, since the visit refills this list.
        QTimer::singleShot(0, this,
                           [this, flaw = flaws_[static_cast<std::size_t>(flawList_->row(item))]] {
                               visitFlaw(flaw);
                           });
    });
    column->setFixedWidth(
        std::max(fontMetrics().horizontalAdvance(u'0') * 56, tabs_->minimumSize().width()));
    return column;
}

void ScenarioEditor::showTab(Tab tab) {
    tab_ = tab;
    dynamic_cast<QPushButton&>(*tabs_->itemAt(static_cast<int>(tab))->widget()).setChecked(true);
    map_->use(EditorMap::Tool::Draw);
    session_.select(std::nullopt);
}

void ScenarioEditor::refresh(EditSession::Change change) {
    banner_->hide();
    flaws_ = flawsOf(session_.draft());
    StrongholdSet flawed;
    for (const Flaw& flaw : flaws_) {
        flawed |= flaw.places;
    }
    map_->refresh(flawed);
    listFlaws();
    undo_->setEnabled(session_.canUndo());
    redo_->setEnabled(session_.canRedo());
    if (start_ != nullptr) {
        start_->setEnabled(isPlayable());
    }
    if (change == EditSession::Change::OfShape) {
        auto* whole = new Column;
        whole->add(page());
        whole->box().addStretch(1);
        page_->fill(whole);
        focusFirstControl(page_);
    }
}

QWidget* ScenarioEditor::page() {
    switch (tab_) {
    case Tab::Map:
        return strongholdPage(session_, *map_);
    case Tab::Picture:
        return picturePage(session_, *map_, services_);
    case Tab::Sides:
        return sidesPage(session_);
    case Tab::Rules:
        return rulesPage(session_);
    case Tab::Dice:
        return dicePage(session_);
    case Tab::BalanceOrRegions:
        break;
    }
    if (session_.draft().scenario.rounds) {
        return regionsPage(session_);
    }
    return isPlayable()
               ? balancePage(newCampaign())
               : label(tr("Put the problems below right, and then the scenario can be tried."));
}

void ScenarioEditor::listFlaws() {
    const bool sound = flaws_.empty();
    health_->setText(
        sound ? tr("No problems: %1, %2")
                    .arg(qt(counted(session_.draft().all().size(), "Stronghold")),
                         qt(counted(static_cast<int>(session_.draft().scenario.roads.size()),
                                    "Road")))
              : tr("%1. Click one to go to it.")
                    .arg(qt(counted(static_cast<int>(flaws_.size()), "problem"))));
    flawList_->clear();
    for (const Flaw& flaw : flaws_) {
        flawList_->addEntry(qt(flaw.text), {},
                            style()->standardIcon(flaw.blocks ? QStyle::SP_MessageBoxCritical
                                                              : QStyle::SP_MessageBoxWarning));
    }
    flawList_->setVisible(!sound);
    flawList_->fitToEntries(3);
}

void ScenarioEditor::visitFlaw(const Flaw& flaw) {
    constexpr std::array tabs{Tab::Map, Tab::Sides, Tab::Rules, Tab::Dice, Tab::BalanceOrRegions};
    if (const Tab tab = tabs[static_cast<std::size_t>(flaw.part)];
        static_cast<int>(tab) < tabs_->count()) {
        showTab(tab);
    }
    if (!flaw.places.empty()) {
        session_.select(*flaw.places.begin());
        map_->ensureVisible(QRectF(
            map_->mapToScene(map_->positionOf(indexOf(*flaw.places.begin()))), QSizeF(1, 1)));
    }
}

bool ScenarioEditor::isPlayable() const {
    return std::ranges::none_of(flaws_, &Flaw::blocks);
}

Campaign ScenarioEditor::newCampaign() const {
    return campaignOn(scenarioJson(session_.draft().scenario));
}

void ScenarioEditor::addFileButtons(std::function<void(Campaign, bool)> start) {
    const auto begin = [this, then = std::move(start)] {
        attempt([&] {
            then(newCampaign(), !session_.isSaved());
            accept();
        });
    };
    const auto blank = [this] {
        replaceDraft(blankDraft(session_.draft().scenario));
        session_.markSaved();
    };
    const auto open = [this] { attempt([this] { openFile(); }); };
    buttons_->addWidget(button(tr("Start from blank"), [this, blank] { leaveDraft(blank); }));
    buttons_->addWidget(button(tr("Open…"), [this, open] { leaveDraft(open); }));
    buttons_->addWidget(button(tr("Save the scenario…"), [this] { saveFile(); }));
    start_ = button(tr("Start a campaign on it"), begin, Look::Primary);
    start_->setEnabled(isPlayable());
    buttons_->addWidget(start_);
    buttons_->addWidget(button(tr("Close"), [this] { reject(); }));
}

void ScenarioEditor::replaceDraft(const Draft& draft) {
    session_.edit([&](Draft& edited) { edited = draft; });
    showTab(Tab::Map);
}

void ScenarioEditor::openFile() {
    const QString path = services_.prompts.fileToOpen(
        this, {tr("Open a scenario"), services_.preferences.campaignFolder(),
               tr("Scenarios and campaigns (*.json *.thorns);;All files (*)")});
    if (path.isEmpty()) {
        return;
    }
    const auto checkRules = [this](const RuleSet& rules) {
        if (rules.id != session_.draft().scenario.rules) {
            throw Refusal(tr("That file is for %1. Open it from the File menu.")
                              .arg(qt(rules.name))
                              .toStdString());
        }
    };
    try {
        const storage::Loaded read = storage::loadFile(path, storage::readBytes(path));
        checkRules(read.campaign.rules());
        replaceDraft(Draft(overviewOf(read.campaign.game()).board.scenario()));
        if (const auto warnings = storage::scenarioWarnings(read.campaign, read.kind);
            !warnings.empty()) {
            banner_->say(qt(joined(warnings, "\n")), Look::Warning, {banner_->dismissButton()});
        }
    } catch (const UnfinishedScenario& draft) {
        checkRules(*draft.rules);
        replaceDraft(readDraft(JsonReader(*draft.file)));
    }
    session_.markSaved();
}

bool ScenarioEditor::saveFile() {
    QString path;
    attempt([&] { path = saveScenario(draftJson(session_.draft()), services_, this); });
    if (!path.isEmpty()) {
        session_.markSaved();
        map_->say((isPlayable()
                       ? tr("Saved %1. Opening that file starts a campaign on it.")
                       : tr("Saved %1 as a draft. Opening that file brings you back here."))
                      .arg(QDir::toNativeSeparators(path)));
    }
    return !path.isEmpty();
}

void ScenarioEditor::leaveDraft(const std::function<void()>& leave) {
    if (session_.isSaved()) {
        leave();
        return;
    }
    askBeforeLeaving(
        *banner_, [this] { return saveFile(); },
        [this, leave] {
            banner_->hide();
            leave();
        });
}

void ScenarioEditor::attempt(const std::function<void()>& act) {
    try {
        act();
    } catch (const Refusal& refusal) {
        banner_->say(qt(refusal.what()), Look::Warning, {banner_->dismissButton()});
    }
}

void ScenarioEditor::keyPressEvent(QKeyEvent* event) {
    // Enter in a field must not press whichever button comes first.
    if (event->key() == Qt::Key_Escape && map_->stopNaming()) {
        return;
    }
    if (event->key() == Qt::Key_Escape && session_.selected()) {
        session_.select(std::nullopt);
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

void ScenarioEditor::reject() {
    leaveDraft([this] { QDialog::reject(); });
}

} // namespace thorns::field_of_glory
