#include "shell/document/set_aside_dialog.hpp"

#include "shell/qt_text.hpp"
#include "shell/widgets/controls.hpp"

#include <QPlainTextEdit>

namespace thorns {

SetAsideDialog::SetAsideDialog(const std::vector<SetAside>& lists, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Steps set aside"));
    setAttribute(Qt::WA_DeleteOnClose);
    QStringList lines;
    for (const SetAside& list : lists) {
        lines << qt(list.sentence()) << QString();
        for (std::size_t index = 0; index < list.steps.size(); ++index) {
            lines << tr("%1. %2%3")
                         .arg(QString::number(index + 1), qt(list.steps[index].order),
                              index == list.refused ? tr("    ← refused") : QString());
        }
        lines << QString();
    }
    QPlainTextEdit* text = textBox(windowTitle(), lines.join(u'\n').trimmed());
    text->setReadOnly(true);
    auto* box = new QVBoxLayout(this);
    box->addWidget(label(tr("These are the steps as the file had them. One is against the rules as "
                            "this version knows them, or the file was edited. They stay in the "
                            "file, but Undo does not reach them.")));
    box->addWidget(text, 1);
    box->addLayout(row({nullptr, button(tr("Close"), [this] { close(); })}));
    resize(QSize(720, 560).boundedTo(parent->size()));
}

} // namespace thorns
