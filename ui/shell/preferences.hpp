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

    /// With no file, the system's own place for settings.
    Preferences() = default;
    explicit Preferences(const QString& iniFile) : settings_(iniFile, QSettings::IniFormat) {}

    /// The latest first.
    [[nodiscard]] QList<Recent> recentCampaigns() const;
    void noteCampaign(const Recent& campaign);

    /// Where new campaigns go.
    [[nodiscard]] QString campaignFolder() const;
    void setCampaignFolder(const QString& folder);

    [[nodiscard]] Theme theme() const;
    void setTheme(Theme theme);

    [[nodiscard]] QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);

    /// The widths of the left and the right panel. Empty until one has been dragged.
    [[nodiscard]] QList<int> panelWidths() const;
    void setPanelWidths(const QList<int>& widths);

private:
    QSettings settings_;
};

} // namespace thorns
