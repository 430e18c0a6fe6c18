#pragma once

#include "shell/actions.hpp"
#include "shell/rule_set_ui.hpp"

#include <QPointer>
#include <QSplitter>

#include <memory>

class QLabel;

namespace thorns {

class ChartView;
class HistoryList;
class PostCard;
class Slot;

/// An open campaign: standings and history, the map, and the next step.
class CampaignPage : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(CampaignPage)

public:
    CampaignPage(std::unique_ptr<Document> document, const RuleSetUi& ruleSetUi,
                 const Services& services, const Actions& actions);

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] MapView& map() const { return *map_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QWidget* leftSide();
    [[nodiscard]] QWidget* rightSide();
    void sizePanels();
    void wireActions();
    void fillOrganiserMenu();
    void followCampaign();
    void followShown();
    void stepAndSay(void (Document::*step)(), const QString& sentence);

    /// A child of this page, so that it outlives every panel.
    Document* document_;
    const RuleSetUi& ruleSetUi_;
    const Actions& actions_;
    MapView* map_;
    Publisher publisher_;
    Workbench bench_;
    QLabel* title_;
    QLabel* moment_;
    Slot* standings_;
    Slot* nextStep_;
    HistoryList* history_;
    ChartView* chart_;
    PostCard* postCard_;
    QPointer<QWidget> forecast_;
};

} // namespace thorns
