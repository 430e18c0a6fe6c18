#pragma once

#include "core/campaign/unfinished_scenario.hpp"
#include "shell/actions.hpp"
#include "shell/document/recovery.hpp"
#include "shell/document/rescue_copy.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/services.hpp"

#include <QMainWindow>

#include <memory>
#include <vector>

namespace thorns {

class CampaignPage;
class FileBanner;

/// Shows the welcome page or one campaign, and goes from one file to the next.
class MainWindow : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    /// The first rule set is the default.
    MainWindow(Services services, std::vector<RuleSetUi> ruleSets);

    /// Opens `path` or, if that is empty, the last campaign. Failing that, the welcome page.
    void start(const QString& path);
    /// Null while no campaign is open.
    [[nodiscard]] Document* document() const;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void on(const QAction* action, std::function<void()> act) const;
    void wireActions();
    void wireFileActions();
    void fillRecentMenu();
    void welcome(const RuleSet& rules);
    /// Returns whether the user let it replace what was there.
    bool welcome(Campaign draft, const QString& origin);
    /// For what a dialog has made. Throws Refusal if the user stays, so that the dialog does too.
    void welcomeWork(Campaign draft, const QString& origin, bool isUnsaved);
    void open(const QString& path);
    void openDraft(const UnfinishedScenario& draft);
    void openChangedFile();
    void mendFile();
    void importThread();
    void joinByMail();
    /// Throws Refusal for a draft that cannot be read.
    void editScenario(const Campaign& like, const Json* draft, bool isSetUp = false);
    void showCampaign(std::unique_ptr<Document> document);
    void showFile(LinkedFile file, const QString& sentence);
    void showPage(QWidget* page);
    void showFileState();
    void showProblem(const QString& text);
    [[nodiscard]] QString askWhereToSave(const Campaign& campaign, const QString& oldPath);
    bool saveAs();
    bool saveTo(const QString& path);
    /// Asks about an unsaved campaign, or unsaved work on the welcome page.
    [[nodiscard]] bool mayLeave();
    [[nodiscard]] bool mayLeaveDraft();
    void warnOfSharedPlayers();
    [[nodiscard]] const RuleSetUi& uiFor(const Campaign& campaign) const;
    /// That of the open campaign, or of the welcome page.
    [[nodiscard]] const RuleSetUi& uiInView() const;

    Services services_;
    std::vector<RuleSetUi> ruleSets_;
    Actions actions_;
    Banner* problem_;
    Banner* rescued_;
    FileBanner* fileState_;
    Recovery recovery_;
    RescueCopy rescue_;
    Slot* page_;
    QLabel* savedTo_;
    CampaignPage* campaignPage_ = nullptr;
    /// What the welcome page offers to start.
    std::optional<Campaign> draft_;
    /// It was edited or imported, and no file has it.
    bool draftIsUnsaved_ = false;
    /// The warnings of players on both sides that need not be given again.
    std::vector<std::string> sharedPlayers_;
};

} // namespace thorns
