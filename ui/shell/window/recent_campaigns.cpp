#include "shell/window/recent_campaigns.hpp"

#include "shell/qt_dates.hpp"
#include "shell/qt_text.hpp"
#include "storage/campaign_file.hpp"
#include "storage/reading.hpp"

#include <QDir>
#include <QStyle>
#include <QTimer>

#include <algorithm>

namespace thorns {

RecentCampaigns::RecentCampaigns(const QList<Preferences::Recent>& recent,
                                 const std::function<void(const QString&)>& open)
    : EntryList(tr("Recent campaigns")) {
    for (const Preferences::Recent& campaign : recent) {
        rows_.push_back({campaign.path, campaign.title, QFileInfo(campaign.path).fileName()});
    }
    showRows();
    setCursor(Qt::PointingHandCursor);
    const auto openCurrent = [this, open] {
        open(QString(rows_[static_cast<std::size_t>(currentRow())].path));
    };
    connect(this, &QListWidget::itemClicked, this, openCurrent);
    connect(this, &EntryList::confirmed, this, openCurrent);
}

void RecentCampaigns::paintEvent(QPaintEvent* event) {
    EntryList::paintEvent(event);
    if (!std::exchange(hasBeenPainted_, true)) {
        QTimer::singleShot(0, this, [this] { readFrom(0); });
    }
}

void RecentCampaigns::readFrom(std::size_t index) {
    if (index < rows_.size()) {
        read(rows_[index]);
        QTimer::singleShot(0, this, [this, index] { readFrom(index + 1); });
        return;
    }
    std::ranges::stable_sort(rows_, [](const Row& one, const Row& other) {
        return one.overdueSince && (!other.overdueSince || *one.overdueSince < *other.overdueSince);
    });
    showRows();
}

void RecentCampaigns::read(Row& row) const {
    try {
        const Campaign campaign =
            storage::loadFile(row.path, storage::readWithoutWaiting(row.path)).campaign;
        const Game& game = campaign.game();
        row.title = qt(campaign.title());
        row.detail = tr("%1, %2. %3")
                         .arg(qt(campaign.rules().name), qt(game.moment()), qt(game.whoseMove()));
        if (const std::optional<Due> due = game.due()) {
            row.detail += u'\n' + dueFromNow(*due);
            row.overdueSince = isOverdue(*due) ? std::optional(localTime(*due)) : std::nullopt;
        }
        wasRead(campaign);
    } catch (const Refusal&) {
        row.detail = tr("%1 cannot be read just now. Click it to see why.").arg(row.detail);
    }
}

void RecentCampaigns::showRows() {
    clear();
    for (const Row& row : rows_) {
        const QString title = std::ranges::count(rows_, row.title, &Row::title) > 1
                                  ? tr("%1, in %2").arg(row.title, QFileInfo(row.path).fileName())
                                  : row.title;
        addEntry(row.overdueSince ? tr("%1 (overdue)").arg(title) : title, row.detail,
                 row.overdueSince ? style()->standardIcon(QStyle::SP_MessageBoxWarning) : QIcon())
            ->setToolTip(QStringLiteral("<nobr>%1</nobr>")
                             .arg(QDir::toNativeSeparators(row.path).toHtmlEscaped()));
    }
    fitToEntries(3);
}

} // namespace thorns
