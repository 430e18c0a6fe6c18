#include "shell/preferences.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QGuiApplication>
#include <QStandardPaths>

#include <algorithm>

namespace thorns {
namespace {

constexpr QLatin1String recentPathsKey("recent/paths", 12);
constexpr QLatin1String recentTitlesKey("recent/titles", 13);
constexpr QLatin1String folderKey("folder", 6);
constexpr QLatin1String themeKey("theme", 5);
constexpr QLatin1String geometryKey("geometry", 8);
constexpr QLatin1String leftPanelKey("panels/left", 11);
constexpr QLatin1String rightPanelKey("panels/right", 12);

QString webhookKey(const QString& campaignPath) {
    return QStringLiteral("webhooks/") +
           QString::fromLatin1(
               QCryptographicHash::hash(campaignPath.toUtf8(), QCryptographicHash::Sha256).toHex());
}

QStringList themeNames() {
    return {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
}

} // namespace

Preferences::Preferences()
    : rescueFolder_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                    QStringLiteral("/unsaved")) {}

Preferences::Preferences(const QString& iniFile)
    : settings_(iniFile, QSettings::IniFormat),
      rescueFolder_(iniFile + QStringLiteral(".unsaved")) {}

QList<Preferences::Recent> Preferences::recentCampaigns() const {
    const QStringList titles = settings_.value(recentTitlesKey).toStringList();
    QList<Recent> recent;
    for (const QString& path : settings_.value(recentPathsKey).toStringList()) {
        recent.append({path, titles.value(recent.size())});
    }
    return recent;
}

QList<Preferences::Recent> Preferences::recentCampaignsStillThere() const {
    QList<Recent> campaigns = recentCampaigns();
    campaigns.removeIf([](const Recent& it) { return !QFileInfo::exists(it.path); });
    return campaigns;
}

void Preferences::noteCampaign(const Recent& campaign) {
    constexpr qsizetype most = 8;
    QStringList paths{campaign.path};
    QStringList titles{campaign.title};
    for (const Recent& earlier : recentCampaigns()) {
        if (earlier.path != campaign.path && paths.size() < most) {
            paths << earlier.path;
            titles << earlier.title;
        }
    }
    if (paths != settings_.value(recentPathsKey).toStringList() ||
        titles != settings_.value(recentTitlesKey).toStringList()) {
        settings_.setValue(recentPathsKey, paths);
        settings_.setValue(recentTitlesKey, titles);
    }
}

QString Preferences::campaignFolder() const {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return settings_.value(folderKey, documents.filePath(QGuiApplication::applicationDisplayName()))
        .toString();
}

void Preferences::setCampaignFolder(const QString& folder) {
    settings_.setValue(folderKey, folder);
}

QString Preferences::webhookOf(const QString& campaignPath) const {
    return settings_.value(webhookKey(campaignPath)).toString();
}

void Preferences::setWebhookOf(const QString& campaignPath, const QString& address) {
    settings_.setValue(webhookKey(campaignPath), address);
    settings_.sync();
    // Where the settings are a file, other users of the computer could read it.
    QFile::setPermissions(settings_.fileName(), QFile::ReadOwner | QFile::WriteOwner);
}

Theme Preferences::theme() const {
    const qsizetype index = themeNames().indexOf(settings_.value(themeKey).toString());
    return static_cast<Theme>(std::max<qsizetype>(index, 0));
}

void Preferences::setTheme(Theme theme) {
    settings_.setValue(themeKey, themeNames().at(static_cast<qsizetype>(theme)));
}

QByteArray Preferences::geometry() const {
    return settings_.value(geometryKey).toByteArray();
}

void Preferences::setGeometry(const QByteArray& geometry) {
    settings_.setValue(geometryKey, geometry);
}

QList<int> Preferences::panelWidths() const {
    const QList<int> widths{settings_.value(leftPanelKey).toInt(),
                            settings_.value(rightPanelKey).toInt()};
    return widths.front() > 0 && widths.back() > 0 ? widths : QList<int>();
}

void Preferences::setPanelWidths(const QList<int>& widths) {
    settings_.setValue(leftPanelKey, widths.value(0));
    settings_.setValue(rightPanelKey, widths.value(1));
}

} // namespace thorns
