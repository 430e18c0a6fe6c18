#include "field_of_glory/dialogs/lines_field.hpp"

#include "core/text/strings.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

namespace thorns::field_of_glory {

QPlainTextEdit* linesField(const QString& name, const std::vector<std::string>& lines,
                           const QString& hint) {
    QPlainTextEdit* text = textBox(name, qt(joined(lines, "\n")));
    text->setPlaceholderText(hint);
    text->setAcceptDrops(false);
    text->setFixedHeight(text->fontMetrics().lineSpacing() * 7);
    QObject::connect(text, &QPlainTextEdit::textChanged, text,
                     [text] { FormDialog::noteWorkIn(text); });
    return text;
}

std::vector<std::string> linesIn(const QString& text) {
    std::vector<std::string> lines;
    for (const QString& line : text.split(u'\n')) {
        if (!line.simplified().isEmpty()) {
            lines.push_back(fromKeyboard(line.simplified()));
        }
    }
    return lines;
}

} // namespace thorns::field_of_glory
