#include "shell/main_window.hpp"

#include "core/refusal.hpp"
#include "shell/campaign_page.hpp"
#include "shell/desk/import_dialog.hpp"
#include "shell/file_names.hpp"

#include "shell/files/file_banner.hpp"
#include "shell/help.hpp"

#include "shell/new_campaign_form.hpp"
#include "shell/qt_text.hpp"
#include "shell/welcome_page.hpp"
#include "shell/widgets/banner.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

#include <algorithm>

namespace thorns {

namespace {

/// The others stay remembered, since a drive may come back.
QList<Preferences::Recent> stillThere(QList<Preferences::Recent> campaigns) {
    campaigns.removeIf([](const Preferences::Recent& it) { return !QFileInfo::exists(it.path); });
    return campaigns;
}

/// Empty unless exactly one file of this computer is on offer.
QString fileIn(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Services services, std::vector<RuleSetUi> ruleSets)
    : services_(std::move(services)), ruleSets_(std::move(ruleSets)), actions_(*menuBar()),
      problem_(new Banner), rescued_(new Banner),
      fileState_(new FileBanner(
          actions_, {[this] { saveTo(document()->path()); }, [this] { openChangedFile(); }})),
      recovery_(services_.store, *problem_,
                {[this] { return mayLeaveCampaign(); },
                 [this](LinkedFile file, const QString& sentence) {
                     showFile(std::move(file), sentence);
                 }}),
      rescue_(services_.store, services_.preferences.rescueFolder()), page_(new Slot),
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

void MainWindow::wireFileActions() {

    on(actions_.newCampaign, [this] { welcome(); });
    on(actions_.open, [this] {
        const QString near = document() != nullptr ? document()->path() : QString();
        const QString folder =
            near.isEmpty() ? services_.preferences.campaignFolder() : QFileInfo(near).path();
        open(services_.prompts.fileToOpen(
            this, {tr("Open a campaign or saved year"), folderLike(folder),
                   tr("Campaigns and saved years (*.json);;All files (*)")}));
    });
    on(actions_.importThread, [this] { importThread(); });
    on(actions_.editScenario, [this] { editScenario(); });
    on(actions_.example, [this] {
        if (mayLeaveCampaign()) {
            showCampaign(std::make_unique<Document>(
                services_.store, services_.store.example(*ruleSets_.front().rules)));
        }
    });
    on(actions_.save, [this] {
        if (document()->path().isEmpty()) {
            saveAs();
        } else if (document()->file()->trouble()) {
            document()->save();
        } else {
            campaignPage_->map().say(tr("Already saved: every step is saved at once."));
        }
    });
    on(actions_.saveAs, [this] { saveAs(); });
    on(actions_.backups, [this] { recovery_.browse(document()->path()); });
    on(actions_.quit, [this] { close(); });
    connect(actions_.recent, &QMenu::aboutToShow, this, &MainWindow::fillRecentMenu);
}

void MainWindow::wireActions() {
    on(actions_.guide, [this] { Help::showPage(this, QStringLiteral("guide.md")); });
    on(actions_.rulings, [this] { Help::showPage(this, QStringLiteral("rulings.md")); });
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

void MainWindow::fillRecentMenu() {
    actions_.recent->clear();
    for (const Preferences::Recent& recent : stillThere(services_.preferences.recentCampaigns())) {
        const QString text = tr("%1 (%2)").arg(recent.title, QFileInfo(recent.path).fileName());
        connect(actions_.recent->addAction(withoutMnemonic(text)), &QAction::triggered, this,
                [this, recent] { open(recent.path); });
    }
    if (actions_.recent->isEmpty()) {
        actions_.recent->addAction(tr("None yet"))->setEnabled(false);
    }
}

Document* MainWindow::document() const {
    return campaignPage_ != nullptr ? &campaignPage_->document() : nullptr;
}

const RuleSetUi& MainWindow::uiFor(const Campaign& campaign) const {
    return *std::ranges::find(ruleSets_, &campaign.rules(), &RuleSetUi::rules);
}

void MainWindow::start(const QString& path) {
    const QString last = services_.preferences.recentCampaigns().value(0).path;
    if (path.isEmpty() && !last.isEmpty() && !QFileInfo::exists(last)) {
        recovery_.offer(last,
                        tr("Your last campaign is no longer at %1. If you have moved it, open it "
                           "from its new place.")
                            .arg(QDir::toNativeSeparators(last)),
                        button(tr("Open…"), actions_.open));
    } else {
        open(path.isEmpty() ? last : path);
    }
    if (page_->content() == nullptr) {
        const bool failed = !problem_->isHidden();
        welcome();
        problem_->setVisible(failed);
    }
    if (const QStringList copies = rescue_.leftOver(); !copies.isEmpty()) {
        recovery_.offerRescued(copies.back(), services_.preferences.campaignFolder(), rescued_);
    }
}

void MainWindow::open(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    const QString failed = tr("Nothing was opened, and nothing was changed. %1");
    try {
        const QByteArray bytes = services_.store.read(path);
        Store::Parsed parsed = services_.store.parse(path, bytes);
        if (!parsed.isCampaignFile) {
            const QString origin =
                tr("It starts from %1, at this point: %2.")
                    .arg(QFileInfo(path).fileName(), qt(parsed.campaign.map({}).moment));
            welcome(std::move(parsed.campaign), origin);
        } else if (mayLeaveCampaign()) {
            showFile({services_.store, path, bytes, std::move(parsed)}, {});
            recovery_.warnIfBehind(path);
        }
    } catch (const NewerFile& refusal) {
        showProblem(failed.arg(qt(refusal.what())));
    } catch (const Refusal& refusal) {
        recovery_.offer(path, failed.arg(qt(refusal.what())), problem_->dismissButton());
    }
}

void MainWindow::openChangedFile() {
    try {
        document()->backUp();
        if (std::optional<LinkedFile> changed = LinkedFile(*document()->file()).look()) {
            showFile(std::move(*changed), tr("Your own steps are kept under File > Backups."));
        } else {
            document()->save();
        }
    } catch (const Refusal&) {
        // With no backup to be had, the ordinary way asks before it leaves any step.
        open(document()->path());
    }
}

void MainWindow::importThread() {
    // On the scenario that was opened for a new campaign, if there is one.
    const bool ownScenario = document() == nullptr && draft_->steps().empty();
    (new ImportDialog(
         ownScenario ? *draft_ : services_.store.standard(*ruleSets_.front().rules), services_,
         this, [this](Campaign read, const QString& origin) { welcome(std::move(read), origin); }))
        ->open();
}

void MainWindow::editScenario() {
    const Campaign& like = document() != nullptr ? document()->campaign() : *draft_;
    uiFor(like).editScenario(like, services_, this, [this](Campaign started) {
        welcome(std::move(started), tr("It is played on the scenario that you have just edited."));
    });
}

void MainWindow::welcome() {
    welcome(services_.store.standard(*ruleSets_.front().rules), {});
}

void MainWindow::welcome(Campaign draft, const QString& origin) {
    if (!mayLeaveCampaign()) {
        return;
    }
    draft_ = draft;
    WelcomePage::Contents contents{uiFor(draft).introduction(),
                                   draft.map({}).sheet,
                                   nullptr,
                                   stillThere(services_.preferences.recentCampaigns()),
                                   [this](const QString& path) { open(path); },
                                   document() != nullptr ? document()->path() : QString()};
    contents.form = new NewCampaignForm(
        std::move(draft), origin, services_,
        [this](std::unique_ptr<Document> started) { showCampaign(std::move(started)); });
    showPage(new WelcomePage(contents, actions_));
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
    const RuleSetUi& ruleSetUi = uiFor(document->campaign());
    showPage(new CampaignPage(std::move(document), ruleSetUi, services_, actions_, page_));
}

void MainWindow::showFile(LinkedFile file, const QString& sentence) {
    showCampaign(std::make_unique<Document>(services_.store, std::move(file)));
    campaignPage_->map().say(sentence);
}

void MainWindow::showPage(QWidget* page) {
    if (campaignPage_ != nullptr) {
        document()->disconnect(this);
        for (const QAction* action : actions_.onCampaign->actions()) {
            action->disconnect(campaignPage_);
        }
    }
    campaignPage_ = dynamic_cast<CampaignPage*>(page);
    actions_.onCampaign->setEnabled(campaignPage_ != nullptr);
    statusBar()->setVisible(campaignPage_ != nullptr);
    problem_->hide();
    page_->fill(page);
    showFileState();
    focusFirstControl(page);
}

void MainWindow::showFileState() {
    const Document* open = document();
    fileState_->follow(open);
    rescue_.follow(open);
    actions_.backups->setEnabled(open != nullptr && open->file());
    setWindowTitle(open == nullptr ? QString()
                                   : qt(open->campaign().title())
                                         .replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")));
    if (open == nullptr) {
        return;
    }
    if (!open->file() || open->file()->trouble()) {
        savedTo_->setText(tr("Not saved"));
    } else {
        savedTo_->setText(tr("Saved in %1").arg(QDir::toNativeSeparators(open->path())));
        services_.preferences.noteCampaign({open->path(), qt(open->campaign().title())});
    }
}

void MainWindow::showProblem(const QString& text) {
    problem_->say(text, Look::Warning, {problem_->dismissButton()});
}

bool MainWindow::saveAs() {
    const QString usual = document()->path().isEmpty() ? services_.preferences.campaignFolder()
                                                       : QFileInfo(document()->path()).path();
    const QString suggested =
        unusedCampaignPath(folderLike(usual), qt(document()->campaign().title()));
    const QString path = services_.prompts.fileToSave(
        this, {tr("Save the campaign"), suggested, tr("Campaigns (*.json)")});
    return !path.isEmpty() && saveTo(path);
}

bool MainWindow::saveTo(const QString& path) {
    try {
        document()->saveAs(path);
        problem_->hide();
        return true;
    } catch (const Refusal& refusal) {
        showProblem(qt(refusal.what()));
        return false;
    }
}

bool MainWindow::mayLeaveCampaign() {
    if (document() == nullptr || !document()->isOnlyHere()) {
        return true;
    }
    const Prompts::Unsaved answer = services_.prompts.aboutUnsavedSteps(this);
    if (answer != Prompts::Unsaved::Discard) {
        return answer == Prompts::Unsaved::SaveAs && saveAs();
    }
    try {
        document()->backUp();
    } catch (const Refusal&) {
        // Most likely for the very reason that they are unsaved, and the user has let them go.
        return true;
    }
    return true;
}

bool MainWindow::event(QEvent* event) {
    // A change of size takes one round of events for each scroll area around it. Left to itself,
    // Qt would paint between the rounds.
    for (int round = 0; event->type() == QEvent::UpdateRequest && round < 4; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!fileIn(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Never a move, after which a file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, since opening may ask a question, and the other program waits for the drop to end.
    QTimer::singleShot(0, this, [this, path = fileIn(*event)] { open(path); });
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // This is how macOS hands over a file that was double-clicked.
    if (event->type() == QEvent::FileOpen && watched == qApp) {
        open(dynamic_cast<const QFileOpenEvent&>(*event).file());
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeaveCampaign());
    if (event->isAccepted()) {
        rescue_.follow(nullptr);
    }
    services_.preferences.setGeometry(saveGeometry());
}

} // namespace thorns
