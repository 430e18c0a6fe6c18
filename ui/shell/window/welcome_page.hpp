#pragma once

#include "core/campaign/game.hpp"
#include "shell/actions.hpp"
#include "shell/map/paint.hpp"
#include "shell/window/recent_campaigns.hpp"

#include <QWidget>

#include <functional>

namespace thorns {

/// Where a campaign is started or chosen, over the map that it will be played on.
class WelcomePage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WelcomePage)

public:
    struct Contents {
        const RuleSet* rules = nullptr;
        QString introduction;
        Drawing backdrop;
        QWidget* form = nullptr;
        RecentCampaigns* recent = nullptr;
        std::function<void(const QString&)> open;
        /// The file of the campaign that this page replaces, if any.
        QString left;
        /// Each rule set's name, and what turns to it.
        std::vector<std::pair<QString, std::function<void()>>> otherGames{};
    };

    WelcomePage(const Contents& contents, const Actions& actions);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] static QWidget* choices(const Contents& contents, const Actions& actions);

    Drawing backdrop_;
    DrawingPainter drawingPainter_;
};

} // namespace thorns
