#include "core/busy_file.hpp"
#include "core/text/strings.hpp"
#include "shell/document/file_banner.hpp"
#include "shell/document/file_names.hpp"
#include "shell/document/scenario_file.hpp"
#include "shell/qt_text.hpp"
#include "shell/window/campaign_page.hpp"
#include "shell/window/main_window.hpp"
#include "storage/campaign_file.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/scenario_warnings.hpp"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QRandomGenerator>
#include <QTimer>

// How the main window opens, saves and leaves files.
namespace thorns {
namespace {

/// Empty unless exactly one file of this computer is on offer.
QString fileIn(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

void MainWindow::wireFileActions() {
    on(actions_.newCampaign, [this] { welcome(*uiInView().rules); });
    on(actions_.allCampaigns, [this] { welcome(*uiInView().rules); });
    on(actions_.trial, [this] {
        if (mayLeave()) {
            showCampaign(std::make_unique<Document>(*document()->file(),
                                                    Seed{QRandomGenerator::system()->generate()}));
        }
    });
    on(actions_.endTrial, [this] { open(QString(document()->original())); });
    on(actions_.open, [this] {
        const QString near = document() != nullptr ? document()->path() : QString();
        const QString folder =
            near.isEmpty() ? services_.preferences.campaignFolder() : QFileInfo(near).path();
        open(services_.prompts.fileToOpen(
            this, {tr("Open a campaign or saved year"), folderLike(folder),
                   tr("Campaigns and saved years (*.thorns *.json);;All files (*)")}));
    });
    on(actions_.importThread, [this] { importThread(); });
    on(actions_.joinByMail, [this] { joinByMail(); });
    on(actions_.editScenario,
       [this] { editScenario(document() != nullptr ? document()->campaign() : *draft_, nullptr); });
    on(actions_.example, [this] {
        if (mayLeave()) {
            showCampaign(std::make_unique<Document>(storage::exampleCampaign(*uiInView().rules)));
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

void MainWindow::fillRecentMenu() {
    actions_.recent->clear();
    for (const Preferences::Recent& recent : services_.preferences.recentCampaignsStillThere()) {
        const QString text = tr("%1 (%2)").arg(recent.title, QFileInfo(recent.path).fileName());
        connect(actions_.recent->addAction(withoutMnemonic(text)), &QAction::triggered, this,
                [this, recent] { open(recent.path); });
    }
    if (actions_.recent->isEmpty()) {
        actions_.recent->addAction(tr("None yet"))->setEnabled(false);
    }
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
        welcome(*ruleSets_.front().rules);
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
        const QByteArray bytes = storage::readBytes(path);
        storage::Loaded parsed = storage::loadFile(path, bytes);
        const QString warning =
            qt(joined(storage::scenarioWarnings(parsed.campaign, parsed.kind), "\n"));
        if (parsed.kind == storage::FileKind::Scenario) {
            services_.preferences.noteScenario(qt(parsed.campaign.rules().id),
                                               {path, qt(parsed.campaign.title())});
        }
        if (parsed.kind != storage::FileKind::Campaign) {
            const QString origin =
                tr("It starts from %1, at this point: %2.")
                    .arg(QFileInfo(path).fileName(), qt(parsed.campaign.game().moment()));
            welcome(std::move(parsed.campaign), origin);
        } else if (mayLeave()) {
            showFile({path, bytes, std::move(parsed)}, {});
            recovery_.warnIfBehind(path, bytes);
        }
        if (!warning.isEmpty() && problem_->isHidden()) {
            showProblem(warning);
        }
    } catch (const FileBusy& busy) {
        recovery_.openWhenFree(path, qt(busy.what()), [this, path] { open(path); });
    } catch (const UnfinishedScenario& draft) {
        openDraft(draft);
    } catch (const NewerFile& refusal) {
        showProblem(failed.arg(qt(refusal.what())));
    } catch (const Refusal& refusal) {
        recovery_.offer(path, failed.arg(qt(refusal.what())), problem_->dismissButton());
    }
}

void MainWindow::openDraft(const UnfinishedScenario& draft) {
    if (page_->content() == nullptr) {
        welcome(*draft.rules);
    }
    // Later, since at the program's start the window has no size yet.
    QTimer::singleShot(0, this, [this, draft] {
        try {
            editScenario(storage::standardCampaign(*draft.rules), draft.file.get());
        } catch (const Refusal& refusal) {
            showProblem(tr("The draft cannot be opened. %1").arg(qt(refusal.what())));
        }
    });
}

void MainWindow::openChangedFile() {
    try {
        document()->backUp();
        if (std::optional<LinkedFile> changed = LinkedFile(*document()->file()).check()) {
            showFile(std::move(*changed), tr("Your own steps are kept under File > Backups."));
        } else {
            document()->save();
        }
    } catch (const Refusal&) {
        // With no backup to be had, the ordinary way asks before it leaves any step.
        open(document()->path());
    }
}

void MainWindow::mendFile() {
    // A sound and newer file may have arrived since the banner went up.
    document()->checkFile();
    using enum LinkedFile::Trouble::Kind;
    if (document()->file()->hasTrouble(Damaged) || document()->file()->hasTrouble(Missing)) {
        saveTo(document()->path());
    }
}

void MainWindow::showFile(LinkedFile file, const QString& sentence) {
    showCampaign(std::make_unique<Document>(std::move(file)));
    campaignPage_->map().say(sentence);
}

void MainWindow::showFileState() {
    const Document* open = document();
    fileState_->follow(open);
    rescue_.follow(open);
    actions_.backups->setEnabled(open != nullptr && open->file());
    actions_.trial->setVisible(open == nullptr || !open->isTrial());
    actions_.trial->setEnabled(open != nullptr && open->file());
    actions_.endTrial->setVisible(open != nullptr && open->isTrial());
    setWindowTitle(open == nullptr ? QString()
                                   : qt(open->campaign().title())
                                         .replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")));
    if (open == nullptr) {
        return;
    }
    if (!open->file() || open->isOnlyInMemory()) {
        savedTo_->setText(tr("Not saved"));
    } else {
        savedTo_->setText(tr("Saved in %1").arg(QDir::toNativeSeparators(open->path())));
        services_.preferences.noteCampaign({open->path(), qt(open->campaign().title())});
    }
}

QString MainWindow::askWhereToSave(const Campaign& campaign, const QString& oldPath) {
    const QString usual =
        oldPath.isEmpty() ? services_.preferences.campaignFolder() : QFileInfo(oldPath).path();
    const QString suggested = unusedCampaignPath(folderLike(usual), qt(campaign.title()));
    return services_.prompts.pathToSave(
        this, {tr("Save the campaign"), suggested, tr("Campaigns (*.thorns)")});
}

bool MainWindow::saveAs() {
    const QString path = askWhereToSave(document()->campaign(), document()->path());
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

bool MainWindow::mayLeaveDraft() {
    const bool isScenario = draft_->steps().empty() && !draft_->correspondence();
    const Prompts::Unsaved answer = services_.prompts.aboutUnsavedWork(
        this, isScenario
                  ? tr("The scenario that you have edited is in no file yet. Save it first?")
                  : tr("The campaign that you have brought in is in no file yet. Save it first?"));
    if (answer != Prompts::Unsaved::SaveAs) {
        return answer == Prompts::Unsaved::Discard;
    }
    try {
        if (isScenario) {
            return !saveScenario(draft_->scenario(), services_, this).isEmpty();
        }
        const QString path = askWhereToSave(*draft_, {});
        if (!path.isEmpty()) {
            Document(*draft_).saveAs(path);
            services_.preferences.noteCampaign({path, qt(draft_->title())});
        }
        return !path.isEmpty();
    } catch (const Refusal& refusal) {
        showProblem(qt(refusal.what()));
        return false;
    }
}

bool MainWindow::mayLeave() {
    if (document() == nullptr) {
        return !draftIsUnsaved_ || mayLeaveDraft();
    }
    if (!document()->isOnlyInMemory()) {
        return true;
    }
    const Prompts::Unsaved answer = services_.prompts.aboutUnsavedWork(
        this, tr("The campaign that you see is not in its file. Save it first?"));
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

} // namespace thorns
