#include "shell/document/backups_dialog.hpp"

#include "shell/map/map_view.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/entry_list.hpp"
#include "storage/backups.hpp"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

#include <algorithm>

namespace thorns {

BackupsDialog::BackupsDialog(const QString& path, QWidget* parent,
                             std::function<void(const Backup&)> restore)
    : FormDialog(parent, tr("Backups of %1").arg(QFileInfo(path).fileName()),
                 tr("Restore this backup")),
      backups_(storage::readBackups(path)), list_(new EntryList(tr("Backups"))), map_(new MapView),
      noMap_(label({}, Look::Muted)) {
    const QString folder = storage::backupFolder(path);
    body().add(label(tr("A copy is kept after every step, and before anything is discarded. "
                        "Restoring one loses nothing: the campaign as it is now becomes a backup "
                        "too.")));
    auto* sides = body().add(new QHBoxLayout, 1);
    auto* card = new Column(Look::Card);
    card->box().setContentsMargins(4, 4, 3, 4);
    card->add(firstControl(list_));
    sides->addWidget(card, 4);
    sides->addWidget(map_, 5);
    sides->addWidget(noMap_, 5);
    map_->setAccessibleName(tr("Map of the backup"));
    noMap_->setAlignment(Qt::AlignCenter);
    body().add(row(
        {label(tr("They are in %1").arg(QDir::toNativeSeparators(folder)), Look::Small),
         button(
             tr("Show the folder"),
             [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }, Look::Link)}));

    for (const ReadBackup& read : backups_) {
        list_->addEntry(tr("Saved %1").arg(timeOf(read.backup)),
                        read.campaign ? tr("%1. %2").arg(qt(read.moment()),
                                                         qt(read.description(Viewer::referee())))
                                      : qt(read.description(Viewer::referee())));
    }
    connect(list_, &QListWidget::currentRowChanged, this, &BackupsDialog::showChosen);
    connect(list_, &EntryList::confirmed, &applyButton(), &QPushButton::click);
    const auto good = std::ranges::find_if(
        backups_, [](const ReadBackup& it) { return it.campaign.has_value(); });
    list_->setCurrentRow(good == backups_.end() ? 0 : static_cast<int>(good - backups_.begin()));
    showChosen();
    apply = [this, restore = std::move(restore)] {
        restore(backups_[static_cast<std::size_t>(list_->currentRow())].backup);
    };
    if (backups_.empty()) {
        card->hide();
        noMap_->setText(tr("There are none yet. The first is made with the next step."));
        body().findChild<QPushButton*>(QString(), Qt::FindDirectChildrenOnly)->hide();
    } else {
        resize((parent->size() * 0.88).boundedTo({1200, 800}));
    }
}

QString BackupsDialog::timeOf(const Backup& backup) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(backup.time.time_since_epoch().count());
    const QString day = QLocale(QLocale::English).toString(time.date(), u"d MMMM yyyy");
    return tr("%1 at %2")
        .arg(time.date() == QDate::currentDate() ? tr("today") : tr("on %1").arg(day),
             time.toString(u"HH:mm:ss"));
}

void BackupsDialog::showChosen() {
    const int chosen = list_->currentRow();
    const bool opens = chosen >= 0 && backups_[static_cast<std::size_t>(chosen)].campaign;
    applyButton().setEnabled(opens);
    map_->setVisible(opens);
    noMap_->setVisible(!opens);
    noMap_->setText(tr("This copy cannot be opened, so it cannot be restored."));
    if (opens) {
        map_->showMap(backups_[static_cast<std::size_t>(chosen)].campaign->map(Viewer::referee()));
    }
}

} // namespace thorns
