#pragma once

#include "shell/theme.hpp"

#include <QSettings>

namespace thorns {

/// What the program remembers from one start to the next.
class Preferences {
public:
    struct Recent {
        QString path;
        QString title;
    };

    /// Uses the system's own place for settings.
    Preferences();
    explicit Preferences(const QString& iniFile);

    /// The program's own, for campaigns that could not be saved.
    [[nodiscard]] const QString& rescueFolder() const { return rescueFolder_; }

    /// The latest first.
    [[nodiscard]] QList<Recent> recentCampaigns() const;
    /// The others stay remembered, since a drive may come back.
    [[nodiscard]] QList<Recent> recentCampaignsStillThere() const;
    void noteCampaign(const Recent& campaign);
    /// Those that were saved or opened for a rule set, and are still there.
    [[nodiscard]] QList<Recent> scenariosFor(const QString& rules) const;
    void noteScenario(const QString& rules, const Recent& scenario);

    /// Where new campaigns go.
    [[nodiscard]] QString campaignFolder() const;
    void setCampaignFolder(const QString& folder);

    /// The address of a campaign's Discord channel, which is a secret. Empty until it is set.
    [[nodiscard]] QString webhookOf(const QString& campaignPath) const;
    void setWebhookOf(const QString& campaignPath, const QString& address);

    [[nodiscard]] Theme theme() const;
    void setTheme(Theme theme);

    [[nodiscard]] QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);

    /// The widths of the left and the right panel. Empty until one has been dragged.
    [[nodiscard]] QList<int> panelWidths() const;
    void setPanelWidths(const QList<int>& widths);

private:
    [[nodiscard]] QList<Recent> recentIn(const QString& group) const;
    void noteIn(const QString& group, const Recent& file);

    QSettings settings_;
    QString rescueFolder_;
};

} // namespace thorns
