#pragma once

#include "shell/actions.hpp"
#include "shell/rule_set_ui.hpp"

#include <QPointer>
#include <QSplitter>

#include <memory>

class QLabel;
class QPushButton;

namespace thorns {

class ChartView;
class HistoryList;
class PostButtons;
class Slot;

/// An open campaign: standings and history, the map, and the next step.
class CampaignPage : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(CampaignPage)

public:
    CampaignPage(std::unique_ptr<Document> document, const RuleSetUi& ruleSetUi,
                 const Services& services, const Actions& actions, QWidget* parent);

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] MapView& map() const { return *map_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addLeftSide();
    void addRightSide();
    void sizePanels();
    void wireActions();
    void fillOrganiserMenu();
    void fillPeriodMenu();
    void followCampaign();
    void followShown();
    void rebuildNextStep();
    void stepWithNotice(void (Document::*step)(), const QString& sentence);

    /// A child of this page, so that it outlives every panel.
    Document* document_;
    const RuleSetUi& ruleSetUi_;
    const Actions& actions_;
    MapView* map_;
    Publisher publisher_;
    UnsentText unsent_;
    Workbench workbench_;
    QLabel* title_;
    QLabel* moment_;

    QWidget* postPane_ = nullptr;
    Slot* pinned_;
    Slot* nextStep_;
    QPushButton* toPresent_;

    HistoryList* history_;
    QLabel* historyHidden_;
    ChartView* chart_;
    PostButtons* postButtons_;
    QPointer<QWidget> forecast_;
    std::vector<int> exportablePeriods_;
};

} // namespace thorns
