#pragma once

#include "shell/actions.hpp"
#include "shell/rule_set_ui.hpp"
#include "shell/services.hpp"

#include <QMainWindow>

#include <memory>
#include <vector>

class QLabel;

namespace thorns {

class Banner;
class CampaignPage;
class Slot;

/// Shows the welcome page or one campaign, and goes from one file to the next.
class MainWindow : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    /// The first rule set is the one that New offers.
    MainWindow(Services services, std::vector<RuleSetUi> ruleSets);

    /// Opens `path` or, if that is empty, the last campaign. Failing that, the welcome page.
    void start(const QString& path);
    /// Null while no campaign is open.
    [[nodiscard]] Document* document() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void wireActions();
    void fillRecentMenu();
    void welcome();
    void welcome(Campaign draft, const QString& origin);
    void open(const QString& path);
    void importThread();
    void editScenario();
    void showCampaign(std::unique_ptr<Document> document);
    void showPage(QWidget* page);
    void showFileState();
    void showProblem(const QString& text);
    bool saveAs();
    [[nodiscard]] bool mayLeaveCampaign();
    [[nodiscard]] const RuleSetUi& uiFor(const Campaign& campaign) const;

    Services services_;
    std::vector<RuleSetUi> ruleSets_;
    Actions actions_;
    Banner* problem_;
    Banner* fileState_;
    Slot* page_;
    QLabel* savedTo_;
    CampaignPage* campaignPage_ = nullptr;
    /// What the welcome page offers to start.
    std::optional<Campaign> draft_;
};

} // namespace thorns
