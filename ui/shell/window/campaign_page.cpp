#include "shell/window/campaign_page.hpp"

#include "core/text/wording.hpp"
#include "shell/document/set_aside_dialog.hpp"
#include "shell/forecast/forecast_window.hpp"
#include "shell/map/chart_view.hpp"
#include "shell/panels/step_panel.hpp"
#include "shell/posts/discord_dialog.hpp"
#include "shell/posts/mail_dialogs.hpp"
#include "shell/posts/post_buttons.hpp"
#include "shell/posts/post_pane.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/snug_scroll_area.hpp"
#include "shell/window/details_dialog.hpp"
#include "shell/window/history_list.hpp"

#include <algorithm>

namespace thorns {

CampaignPage::CampaignPage(std::unique_ptr<Document> document, const RuleSetUi& ruleSetUi,
                           const Services& services, const Actions& actions, QWidget* parent)
    : QSplitter(parent), document_(document.release()), ruleSetUi_(ruleSetUi), actions_(actions),
      map_(new MapView),
      publisher_(*document_, services, *this, [this](const QString& text) { map_->say(text); }),
      workbench_{*this, *document_, *map_, publisher_, services, unsent_},
      title_(label({}, Look::Title)), moment_(label({}, Look::Title)), pinned_(new Slot),
      nextStep_(new Slot),
      toPresent_(button(tr("Back to the present"), actions.present, Look::Primary)),
      history_(new HistoryList(*document_)),
      historyHidden_(
          label(tr("Only the referee's view shows it, since it has secrets."), Look::Muted)),
      chart_(new ChartView), postButtons_(new PostButtons(*document_, actions)) {
    addLeftSide();
    addWidget(map_);
    addRightSide();
    document_->setParent(this);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setHandleWidth(4);
    connect(this, &QSplitter::splitterMoved, this, [this] {
        workbench_.services.preferences.setPanelWidths({sizes().front(), sizes().back()});
    });

    connect(document_, &Document::campaignChanged, this, &CampaignPage::followCampaign);
    connect(document_, &Document::shownChanged, this, &CampaignPage::followShown);
    wireActions();
    fillPeriodMenu();
    fillOrganiserMenu();
    followCampaign();
    followShown();
}

void CampaignPage::addLeftSide() {
    auto* side = new Column;
    addWidget(side);
    side->box().setContentsMargins(10, 6, 6, 0);
    side->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 35);
    side->add(title_);
    side->add(new SnugScrollArea(ruleSetUi_.standings(workbench_)));
    auto* card = side->add(new Column(Look::Card), 1);
    card->box().setContentsMargins(4, 7, 3, 4);
    card->box().setSpacing(0);
    card->add(shortLabel(tr("History"), Look::ListTitle));
    card->add(history_, 1);
    card->add(historyHidden_, 1)->setAlignment(Qt::AlignCenter);
    side->add(new Column)->add(chart_);
    if (ruleSetUi_.rules->advice != nullptr) {
        chart_->addBesideTitle(button(tr("Forecast…"), actions_.forecast, Look::Link));
    }
}

void CampaignPage::addRightSide() {
    auto* side = new Column;
    addWidget(side);
    side->box().setContentsMargins(6, 6, 10, 0);
    side->add(row({moment_, button(tr("Undo"), actions_.undo), button(tr("Redo"), actions_.redo)}));
    side->add(pinned_);
    auto* step = new Column;
    step->add(nextStep_);
    step->add(firstControl(toPresent_));
    side->add(new SnugScrollArea(step));
    // Apart, so that a change in the preview's height does not repaint the buttons.
    postPane_ = side->add(new Column, 1)->add(new PostPane(*document_), 1);
    side->add(postButtons_);
    side->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 46);
}

void CampaignPage::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    // In a short window, the history needs the room.
    chart_->parentWidget()->setVisible(height() >= fontMetrics().lineSpacing() *
                                                       (ruleSetUi_.standingsLines + 22));
    chart_->setFixedHeight(std::clamp(height() / 6, 90, 220));
    sizePanels();
}

void CampaignPage::sizePanels() {
    const QList<int> chosen = workbench_.services.preferences.panelWidths();
    const int left = std::max(widget(0)->minimumWidth(), chosen.value(0, width() * 21 / 100));
    const int right = std::max(widget(2)->minimumWidth(), chosen.value(1, width() * 26 / 100));
    setSizes(
        {left, std::max(width() - left - right - 2 * handleWidth(), map_->minimumWidth()), right});
}

void CampaignPage::wireActions() {
    const auto on = [this](const QAction* action, std::function<void()> act) {
        connect(action, &QAction::triggered, this, std::move(act));
    };
    on(actions_.undo, [this] {
        const Campaign& campaign = document_->campaign();
        stepWithNotice(&Document::undo, tr("Undone: %1.").arg(qt(campaign.stepToUndo().name)));
    });
    on(actions_.redo, [this] {
        const Campaign& campaign = document_->campaign();
        stepWithNotice(&Document::redo,
                       tr("Redone: %1.").arg(qt(campaign.steps()[campaign.cursor()].name)));
    });
    on(actions_.details, [this] { (new DetailsDialog(*document_, this))->open(); });
    on(actions_.setAside,
       [this] { (new SetAsideDialog(document_->campaign().stepsSetAside(), window()))->open(); });
    on(actions_.resetPanels, [this] {
        workbench_.services.preferences.setPanelWidths({});
        sizePanels();
    });
    on(actions_.copyPost,
       [this] { publisher_.publish(PostKind::Campaign, document_->campaign().usualPostPeriod()); });
    on(actions_.sendMoves, [this] { sendMoves(workbench_); });
    on(actions_.pasteMoves, [this] { askForMoves(workbench_); });
    on(actions_.copyLatest, [this] { publisher_.publish(PostKind::Latest); });
    on(actions_.copyOptions, [this] { publisher_.publish(PostKind::Options); });
    on(actions_.copyFinale, [this] { publisher_.publish(PostKind::Finale); });
    on(actions_.discord, [this] { askToPostToDiscord(workbench_); });
    on(actions_.copyReminder, [this] { publisher_.publish(PostKind::Reminder); });
    on(actions_.copyHalos,
       [this] { publisher_.copyPicture(publisher_.optionsPicture(map_->marks())); });
    on(actions_.desk, [this] {
        publisher_.openDesk(PostKind::Campaign, document_->campaign().usualPostPeriod());
    });
    on(actions_.copyMap,
       [this] { publisher_.copyPicture(publisher_.mapPicture(document_->past())); });
    on(actions_.saveMap, [this] {
        publisher_.savePicture(publisher_.mapPicture(document_->past()), PictureKind::Png);
    });
    on(actions_.forecast, [this] {
        if (forecast_.isNull()) {
            forecast_ = new ForecastWindow(*document_, workbench_.services, this);
        }
        forecast_->show();
        forecast_->activateWindow();
    });
    on(actions_.zoomIn, [this] { map_->zoomIn(); });
    on(actions_.zoomOut, [this] { map_->zoomOut(); });
    on(actions_.fit, [this] { map_->fit(); });
    on(actions_.earlier, [this] { history_->showEarlier(); });
    on(actions_.later, [this] { history_->showLater(); });
    on(actions_.present, [this] {
        document_->show(std::nullopt);
        focusFirstControl(nextStep_);
    });
}

void CampaignPage::fillOrganiserMenu() {
    actions_.organiser->clear();
    for (const OrganiserCommand& command : ruleSetUi_.commands()) {
        if (command.startsGroup) {
            actions_.organiser->addSeparator();
        }
        QAction* action = actions_.organiser->addAction(command.text);
        action->setShortcut(command.keys);
        connect(action, &QAction::triggered, this, [this, command] { command.run(workbench_); });
        const auto follow = [this, action, command] {
            action->setEnabled(document_->viewer() == Viewer::referee() &&
                               command.possible(document_->campaign().game()));
        };
        connect(document_, &Document::shownChanged, action, follow);
        follow();
    }
}

void CampaignPage::stepWithNotice(void (Document::*step)(), const QString& sentence) {
    workbench_.attempt([&] {
        (document_->*step)();
        map_->say(sentence);
    });
}

void CampaignPage::followCampaign() {
    const Campaign& campaign = document_->campaign();
    title_->setText(breakable(qt(campaign.title())));
    constexpr qsizetype longTitle = 40;
    setLook(title_, title_->text().size() > longTitle ? Look::Heading : Look::Title);

    chart_->showChart(campaign.game().chart());

    // Two players who exchange their moves have no forum to keep up.
    const bool isByMail = campaign.correspondence().has_value();
    setShown(postPane_, !isByMail);
    setShown(postButtons_, !isByMail);
    actions_.copyPost->setVisible(!isByMail);
    actions_.copyLatest->setVisible(!isByMail);
    actions_.discord->setVisible(!isByMail);
    actions_.copyFinale->setVisible(campaign.game().isOver() &&
                                    campaign.rules().has(PostKind::Finale));
    actions_.setAside->setVisible(!campaign.stepsSetAside().empty());
    if (std::vector<int> periods = finishedPeriods(campaign.game());
        periods != exportablePeriods_) {
        exportablePeriods_ = std::move(periods);
        fillPeriodMenu();
    }
}

void CampaignPage::fillPeriodMenu() {
    actions_.exportPeriod->clear();
    for (const int period : exportablePeriods_) {
        const QString name = qt(capitalised(nameOf(ruleSetUi_.rules->periodKind, period)));
        connect(actions_.exportPeriod->addAction(tr("%1…").arg(name)), &QAction::triggered, this,
                [this, period] { publisher_.savePeriod(period); });
    }
    actions_.exportPeriod->menuAction()->setEnabled(!actions_.exportPeriod->isEmpty());
}

void CampaignPage::followShown() {
    const Campaign& campaign = document_->campaign();
    map_->showMap(campaign.map(document_->viewer(), document_->past()));
    const bool inPast = document_->past().has_value();
    const bool isReferee = document_->viewer() == Viewer::referee();
    const QString moment = qt(inPast ? document_->past()->moment : campaign.game().moment());
    QStringList captions;
    if (document_->isTrial()) {
        captions << tr("Trying it out: a scratch copy");
    }
    if (inPast) {
        captions << tr("The past, read-only: %1").arg(moment);
    }
    if (!isReferee) {
        captions << tr("Seen as: %1").arg(qt(nameOf(campaign.game(), document_->viewer())));
    }
    map_->setCaption(captions.join(u'\n'));
    setShown(history_, isReferee);
    setShown(historyHidden_, !isReferee);
    moment_->setText(moment);

    actions_.undo->setEnabled(campaign.canUndo() && !inPast && isReferee);
    actions_.redo->setEnabled(campaign.canRedo() && !inPast && isReferee);
    const auto stepName = [&](const Step* step) {
        return step != nullptr && isReferee ? withoutMnemonic(qt(step->name)) : QString();
    };
    actions_.undo->setText(
        tr("&Undo %1").arg(stepName(campaign.canUndo() ? &campaign.stepToUndo() : nullptr)));
    actions_.redo->setText(
        tr("&Redo %1")
            .arg(stepName(campaign.canRedo() ? &campaign.steps()[campaign.cursor()] : nullptr)));
    actions_.copyReminder->setEnabled(!campaign.game().isOver());
    actions_.details->setEnabled(!inPast);
    actions_.present->setEnabled(inPast);

    rebuildNextStep();
}

void CampaignPage::rebuildNextStep() {
    // Whoever is walking through the history, or pressing Undo again and again, keeps the focus.
    const QWidget* focused = window()->focusWidget();
    const bool keepFocus =
        focused == history_ || (qobject_cast<const QPushButton*>(focused) != nullptr &&
                                focused->parentWidget() == widget(2));
    const QString typingIn = focused != nullptr ? focused->accessibleName() : QString();
    StepPanel* panel = ruleSetUi_.nextStep(workbench_);
    pinned_->fill(panel->head() != nullptr ? panel->head() : new QWidget);
    pinned_->setVisible(panel->head() != nullptr);
    nextStep_->fill(panel);
    toPresent_->setVisible(document_->past().has_value());
    comeLastInTabOrder(toPresent_);
    for (QWidget* control : postButtons_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        comeLastInTabOrder(control);
    }
    if (keepFocus) {
        return;
    }
    focusFirstControl(nextStep_->parentWidget());
    // A card of the past may have a control of its own, which comes before the way back.
    focusFirstControl(nextStep_);
    const QList<QLineEdit*> lines = nextStep_->content()->findChildren<QLineEdit*>();
    const auto same = std::ranges::find(lines, typingIn, &QWidget::accessibleName);
    if (same != lines.end() &&
        std::ranges::any_of(lines, [](const QLineEdit* line) { return !line->text().isEmpty(); })) {
        (*same)->setFocus();
    }
}

} // namespace thorns
