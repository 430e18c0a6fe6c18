#include "shell/prompts.hpp"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace thorns {
namespace {

class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    static QString fileToOpen(QWidget* parent, const Prompts::File& file) {
        return QFileDialog::getOpenFileName(parent, file.caption, file.start, file.filter);
    }

    static QString fileToSave(QWidget* parent, const Prompts::File& file) {
        QFileDialog dialog(parent, file.caption, file.start, file.filter);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(QFileInfo(file.start).suffix());
        return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    }

    static Prompts::Unsaved aboutUnsavedWork(QWidget* parent, const QString& question) {
        QMessageBox box(QMessageBox::Warning, tr("Not saved"), question,
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
        box.button(QMessageBox::Save)->setText(tr("&Save As…"));
        box.button(QMessageBox::Discard)->setText(tr("&Leave it unsaved"));
        const int answer = box.exec();
        if (answer == QMessageBox::Save) {
            return Prompts::Unsaved::SaveAs;
        }
        return answer == QMessageBox::Discard ? Prompts::Unsaved::Discard
                                              : Prompts::Unsaved::Cancel;
    }
};

} // namespace

QString Prompts::pathToSave(QWidget* parent, File file) const {
    const QString usual = QFileInfo(file.start).suffix();
    const QStringList known =
        QStringLiteral("thorns json png svg jpg jpeg pdf txt md html htm csv").split(u' ');
    for (;;) {
        QString picked = fileToSave(parent, file);
        if (picked.isEmpty() || known.contains(QFileInfo(picked).suffix(), Qt::CaseInsensitive)) {
            return picked;
        }
        file.start = picked + (picked.endsWith(u'.') ? usual : u'.' + usual);
        // Only the dialog asks before a file is replaced, so it comes back with the whole name.
        if (!QFileInfo::exists(file.start)) {
            return file.start;
        }
    }
}

Prompts dialogPrompts() {
    return {Dialogs::fileToOpen, Dialogs::fileToSave, Dialogs::aboutUnsavedWork,
            [](QWidget* parent, const Prompts::File& folder) {
                return QFileDialog::getExistingDirectory(parent, folder.caption, folder.start);
            }};
}

} // namespace thorns
