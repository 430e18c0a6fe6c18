#include "shell/document/file_banner.hpp"

#include "shell/qt_text.hpp"

#include <QDir>

namespace thorns {

void FileBanner::follow(const Document* document) {
    if (document == nullptr) {
        hide();
        return;
    }
    if (const std::optional<LinkedFile>& file = document->file(); document->isTrial()) {
        say(tr("You are trying things out in a scratch copy, with other dice. Your campaign stays "
               "as it is, and nothing here is kept."),
            Look::Warning,
            {button(tr("Back to the real campaign"), actions_.endTrial, Look::Primary)});
    } else if (!file) {
        say(tr("An example to look through: select any entry of the history. It has no file, so "
               "nothing that you try here is kept."),
            Look::Inset, {button(tr("Start my own campaign"), actions_.newCampaign)});
    } else if (file->trouble()) {
        showTrouble(*document, *file->trouble());
    } else if (!file->notice().empty()) {
        say(qt(file->notice()), Look::Warning,
            {button(tr("Show the old steps"), actions_.setAside),
             button(tr("Backups…"), actions_.backups)});
    } else if (!file->backupWarning().empty()) {
        say(tr("The campaign is saved. %1").arg(qt(file->backupWarning())), Look::Warning,
            {button(tr("Save As…"), actions_.saveAs)});
    } else {
        hide();
    }
}

void FileBanner::showTrouble(const Document& document, const LinkedFile::Trouble& trouble) {
    using enum LinkedFile::Trouble::Kind;
    QList<QPushButton*> buttons{button(tr("Save As…"), actions_.saveAs)};
    if (trouble.kind == ChangedElsewhere) {
        buttons << button(tr("Open the changed file"), remedies_.openChanged);
        buttons.back()->setToolTip(tr("Your own steps are kept under File > Backups."));
    } else if (trouble.kind == Damaged) {
        buttons << button(tr("Mend the file"), remedies_.saveOver);
        buttons.back()->setToolTip(
            tr("Saves what you see here. The damaged file is kept with the backups."));
    } else if (trouble.kind == Missing && QFileInfo(document.path()).dir().exists()) {
        buttons << button(tr("Save it there again"), remedies_.saveOver);
    } else if (trouble.kind != Newer && trouble.kind != Busy) {
        buttons << button(tr("Try again"), actions_.save);
        // Not where a whole drive has gone, and may come back.
        if (const QFileInfo folder(QFileInfo(document.path()).path());
            !folder.exists() && folder.dir().exists()) {
            buttons << button(tr("Make the folder again"), [this, folder] {
                QDir().mkdir(folder.filePath());
                remedies_.saveOver();
            });
        }
    }
    QString text = tr("The campaign is safe in this window, but not in its file. %1");
    if (trouble.kind == Busy) {
        text = document.hasUnsavedSteps()
                   ? tr("%1 Play on: your latest steps are only in this window, and will be saved "
                        "as soon as "
                        "the file is free.")
                   : tr("%1 Play on: the window will read the file as soon as it is free.");
    } else if (document.hasUnsavedSteps()) {
        text = tr("Your latest steps are only in this window. %1");
    }
    say(text.arg(trouble.cause), Look::Warning, buttons);
}

} // namespace thorns
