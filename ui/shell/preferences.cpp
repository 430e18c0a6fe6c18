#include "shell/preferences.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QGuiApplication>
#include <QStandardPaths>

#include <algorithm>

namespace thorns {
namespace {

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

QList<Preferences::Recent> stillThere(QList<Preferences::Recent> files) {
    files.removeIf([](const Preferences::Recent& it) { return !QFileInfo::exists(it.path); });
    return files;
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

QList<Preferences::Recent> Preferences::recentIn(const QString& group) const {
    const QStringList titles = settings_.value(group + QStringLiteral("/titles")).toStringList();
    QList<Recent> recent;
    for (const QString& path : settings_.value(group + QStringLiteral("/paths")).toStringList()) {
        recent.append({path, titles.value(recent.size())});
    }
    return recent;
}

void Preferences::noteIn(const QString& group, const Recent& file) {
    constexpr qsizetype most = 8;
    const QList<Recent> known = recentIn(group);
    if (known.value(0).path == file.path && known.value(0).title == file.title) {
        return;
    }
    QStringList paths{file.path};
    QStringList titles{file.title};
    for (const Recent& earlier : known) {
        if (earlier.path != file.path && paths.size() < most) {
            paths << earlier.path;
            titles << earlier.title;
        }
    }
    settings_.setValue(group + QStringLiteral("/paths"), paths);
    settings_.setValue(group + QStringLiteral("/titles"), titles);
}

QList<Preferences::Recent> Preferences::recentCampaigns() const {
    return recentIn(QStringLiteral("recent"));
}

QList<Preferences::Recent> Preferences::recentCampaignsStillThere() const {
    return stillThere(recentCampaigns());
}

void Preferences::noteCampaign(const Recent& campaign) {
    noteIn(QStringLiteral("recent"), campaign);
}

QList<Preferences::Recent> Preferences::scenariosFor(const QString& rules) const {
    return stillThere(recentIn(QStringLiteral("scenarios/") + rules));
}

void Preferences::noteScenario(const QString& rules, const Recent& scenario) {
    noteIn(QStringLiteral("scenarios/") + rules,
           {QFileInfo(scenario.path).absoluteFilePath(), scenario.title});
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
