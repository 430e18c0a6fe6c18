#include "shell/window/main_window.hpp"

#include "core/drawing/map_drawing.hpp"
#include "core/text/strings.hpp"
#include "shell/document/file_banner.hpp"
#include "shell/posts/import_dialog.hpp"
#include "shell/posts/mail_dialogs.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/banner.hpp"
#include "shell/window/campaign_page.hpp"
#include "shell/window/help.hpp"
#include "shell/window/new_campaign_form.hpp"
#include "shell/window/welcome_page.hpp"
#include "storage/campaign_file.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QStatusBar>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace thorns {

namespace {

/// A map's image or, where it has none, its own ground.
Drawing backdropOf(const MapModel& map) {
    Drawing backdrop = map.sheet.image.empty() && map.ground ? *map.ground : bareSheet(map.sheet);
    backdrop.frame = {{}, map.sheet.size};
    return backdrop;
}

} // namespace

MainWindow::MainWindow(Services services, std::vector<RuleSetUi> ruleSets)
    : services_(std::move(services)), ruleSets_(std::move(ruleSets)), actions_(*menuBar()),
      problem_(new Banner), rescued_(new Banner),
      fileState_(new FileBanner(actions_, {[this] { mendFile(); }, [this] { openChangedFile(); }})),
      recovery_(*problem_, {[this] { return mayLeave(); },
                            [this](LinkedFile file, const QString& sentence) {
                                showFile(std::move(file), sentence);
                            }}),
      rescue_(services_.preferences.rescueFolder()), page_(new Slot),
      savedTo_(shortLabel({}, Look::Small)) {
    setWindowIcon(QPixmap(QStringLiteral(":/resources/icons/128.png")));
    auto* centre = new Column;
    centre->box().setSpacing(4);
    centre->add(problem_);
    centre->add(rescued_);
    centre->add(fileState_);
    centre->add(page_, 1);
    setCentralWidget(centre);
    savedTo_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    savedTo_->setIndent(8);
    statusBar()->addWidget(savedTo_, 1);
    statusBar()->setSizeGripEnabled(false);
    setAcceptDrops(true);
#ifdef Q_OS_MACOS
    qApp->installEventFilter(this);
#endif
    wireFileActions();
    wireActions();
    if (!restoreGeometry(services_.preferences.geometry())) {
        const QSize room = screen()->availableSize();
        constexpr QSize roomy(1660, 940);
        resize(roomy.boundedTo(room));
        if (size() != roomy) {
            setWindowState(Qt::WindowMaximized);
        }
    }
}

void MainWindow::on(const QAction* action, std::function<void()> act) const {
    connect(action, &QAction::triggered, this, std::move(act));
}

void MainWindow::wireActions() {
    on(actions_.guide, [this] { Help::showPage(this, qt(uiInView().guide)); });
    on(actions_.rulings, [this] { Help::showPage(this, qt(uiInView().rulings)); });
    on(actions_.about, [this] {
        QStringList introductions;
        for (const RuleSetUi& ruleSet : ruleSets_) {
            introductions << ruleSet.introduction();
        }
        Help::showAbout(this, introductions);
    });
    for (const Theme theme : {Theme::System, Theme::Light, Theme::Dark}) {
        QAction* action = actions_.themes->actions().at(static_cast<qsizetype>(theme));
        action->setChecked(theme == services_.preferences.theme());
        on(action, [this, theme] {
            services_.preferences.setTheme(theme);
            applyTheme(theme);
        });
    }
}

Document* MainWindow::document() const {
    return campaignPage_ != nullptr ? &campaignPage_->document() : nullptr;
}

const RuleSetUi& MainWindow::uiFor(const Campaign& campaign) const {
    return *std::ranges::find(ruleSets_, &campaign.rules(), &RuleSetUi::rules);
}

const RuleSetUi& MainWindow::uiInView() const {
    return uiFor(document() != nullptr ? document()->campaign() : *draft_);
}

void MainWindow::importThread() {
    // On the scenario that was opened for a new campaign, if there is one.
    const bool ownScenario = document() == nullptr && draft_->steps().empty();
    (new ImportDialog(ownScenario ? *draft_ : storage::standardCampaign(*uiInView().rules),
                      uiInView(), services_, this,
                      [this, ownScenario](Campaign read, const QString& origin) {
                          draftIsUnsaved_ =
                              draftIsUnsaved_ && !ownScenario; // the import has that scenario
                          welcomeWork(std::move(read), origin, true);
                      }))
        ->open();
}

void MainWindow::joinByMail() {
    askForFirstMoves(this, [this](Campaign copy) {
        const Viewer own{Viewer::Role::Player, copy.correspondence()->seat};
        const QString origin =
            tr("This is your copy of the game. You play %1.").arg(qt(nameOf(copy.game(), own)));
        welcomeWork(std::move(copy), origin, true);
    });
}

void MainWindow::editScenario(const Campaign& like, const Json* draft, bool isSetUp) {
    const bool hasOwnForm = isSetUp && uiFor(like).setUp != nullptr;
    const auto start = [this, goesOn = draft == nullptr, hasOwnForm](Campaign started,
                                                                     bool isUnsaved) {
        for (const QWidget* child : page_->content()->findChildren<QWidget*>()) {
            if (const auto* form = dynamic_cast<const NewCampaignForm*>(child);
                form != nullptr && hasOwnForm) {
                started = form->withTypedDetails(std::move(started));
            }
        }
        // The edited scenario takes the place of the one that it was made from.
        const bool carriesOver = goesOn && draftIsUnsaved_ && draft_->steps().empty();
        draftIsUnsaved_ = draftIsUnsaved_ && !carriesOver;
        welcomeWork(std::move(started),
                    hasOwnForm ? tr("The Strongholds are dealt as you have just seen them.")
                               : tr("It is played on the scenario that you have just edited."),
                    isUnsaved || carriesOver);
    };
    try {
        (hasOwnForm ? uiFor(like).setUp
                    : uiFor(like).editScenario)({like, draft, services_, this, start});
    } catch (const Json::exception&) {
        throw Refusal(tr("The draft was changed outside its editor, which can no longer read it.")
                          .toStdString());
    }
}

void MainWindow::welcome(const RuleSet& rules) {
    welcome(storage::standardCampaign(rules), {});
}

void MainWindow::welcomeWork(Campaign draft, const QString& origin, bool isUnsaved) {
    if (!welcome(std::move(draft), origin)) {
        throw Refusal(
            tr("Nothing was started, since you chose to stay where you were.").toStdString());
    }
    draftIsUnsaved_ = isUnsaved;
}

bool MainWindow::welcome(Campaign draft, const QString& origin) {
    if (!mayLeave()) {
        return false;
    }
    draft_ = draft;
    auto* recent = new RecentCampaigns(services_.preferences.recentCampaignsStillThere(),
                                       [this](const QString& path) { open(path); });
    WelcomePage::Contents contents{&draft.rules(),
                                   uiFor(draft).introduction(),
                                   backdropOf(draft.map({})),
                                   nullptr,
                                   recent,
                                   [this](const QString& path) { open(path); },
                                   document() != nullptr ? document()->path() : QString()};
    for (const RuleSetUi& other : ruleSets_) {
        if (other.rules != contents.rules) {
            contents.otherGames.emplace_back(qt(other.rules->name),
                                             [this, &other] { welcome(*other.rules); });
        }
    }
    const auto setUpText = draft.continuedFrom() == nullptr ? uiFor(draft).setUpText : nullptr;
    auto* form = new NewCampaignForm(
        std::move(draft), origin, services_,
        [this](std::unique_ptr<Document> started) { showCampaign(std::move(started)); },
        setUpText != nullptr ? button(setUpText(), [this] { editScenario(*draft_, nullptr, true); })
                             : nullptr);
    recent->wasRead = [form](const Campaign& earlier) { form->learnFrom(earlier); };
    form->redrafted = [this](Campaign other) {
        welcome(std::move(other), tr("It is played on the scenario that you have chosen."));
    };
    contents.form = form;
    showPage(new WelcomePage(contents, actions_));
    return true;
}

void MainWindow::showCampaign(std::unique_ptr<Document> document) {
    connect(document.get(), &Document::fileChanged, this, &MainWindow::showFileState);
    connect(document.get(), &Document::changedElsewhere, this, [this](bool stepsWentToBackup) {
        if (stepsWentToBackup) {
            problem_->say(
                tr("Another program or window has changed the file, and you now see its version. "
                   "That differs from the steps that were here, so those are kept as a backup."),
                Look::Warning,
                {button(tr("Backups…"), actions_.backups), problem_->dismissButton()});
        } else {
            campaignPage_->map().say(
                tr("Brought up to date: another program or window has changed the file."));
        }
    });
    connect(document.get(), &Document::campaignChanged, this, &MainWindow::warnOfSharedPlayers);
    const Campaign& campaign = document->campaign();
    const RuleSetUi& ruleSetUi = uiFor(campaign);
    sharedPlayers_ =
        sharedPlayers(campaign.steps().empty() ? std::vector<Seat>{} : campaign.game().seats());
    showPage(new CampaignPage(std::move(document), ruleSetUi, services_, actions_, page_));
    warnOfSharedPlayers();
}

void MainWindow::warnOfSharedPlayers() {
    const std::vector<std::string> known =
        std::exchange(sharedPlayers_, sharedPlayers(document()->campaign().game().seats()));
    if (!sharedPlayers_.empty() && sharedPlayers_ != known) {
        showProblem(qt(joined(sharedPlayers_, " ")));
    }
}

void MainWindow::showPage(QWidget* page) {
    if (campaignPage_ != nullptr) {
        document()->disconnect(this);
        for (const QAction* action : actions_.onCampaign->actions()) {
            action->disconnect(campaignPage_);
        }
    }
    campaignPage_ = dynamic_cast<CampaignPage*>(page);
    draftIsUnsaved_ = false;
    actions_.onCampaign->setEnabled(campaignPage_ != nullptr);
    actions_.adaptTo(*uiInView().rules);
    statusBar()->setVisible(campaignPage_ != nullptr);
    problem_->hide();
    page_->fill(page);
    showFileState();
    focusFirstControl(page);
}

void MainWindow::showProblem(const QString& text) {
    problem_->say(text, Look::Warning, {problem_->dismissButton()});
}

bool MainWindow::event(QEvent* event) {
    // A change of size takes one round of events for each scroll area around it. Left to itself,
    // Qt would paint between the rounds.
    for (int round = 0; event->type() == QEvent::UpdateRequest && round < 4; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // An editor with unsaved work stays open, and asks.
    QWidget* dialog = QApplication::activeModalWidget();
    event->setAccepted((dialog == nullptr || dialog->close()) &&
                       QApplication::activeModalWidget() == nullptr && mayLeave());
    if (event->isAccepted()) {
        rescue_.follow(nullptr);
    }
    services_.preferences.setGeometry(saveGeometry());
}

} // namespace thorns
