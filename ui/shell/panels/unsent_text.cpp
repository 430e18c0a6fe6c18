#include "shell/panels/unsent_text.hpp"

#include <QLineEdit>

namespace thorns {

void UnsentText::keep(QWidget& card, const QString& question) {
    card.setProperty("question", question);
    const QList<QLineEdit*> lines = card.findChildren<QLineEdit*>();
    if (answers(question)) {
        const Fields fields = typed_[question];
        for (QLineEdit* line : lines) {
            line->setText(fields.texts.value(line->accessibleName()));
        }
        for (QLineEdit* line : lines) {
            if (line->accessibleName() == fields.lastChanged) {
                Q_EMIT line->textEdited(line->text());
            }
        }
    }
    for (QLineEdit* changed : lines) {
        QObject::connect(changed, &QLineEdit::textChanged, changed,
                         [this, question, lines, changed] {
                             Fields fields;
                             for (const QLineEdit* line : lines) {
                                 if (!line->text().isEmpty()) {
                                     fields.texts[line->accessibleName()] = line->text();
                                     fields.lastChanged = line->accessibleName();
                                 }
                             }
                             if (!changed->text().isEmpty()) {
                                 fields.lastChanged = changed->accessibleName();
                             }
                             if (fields.texts.isEmpty()) {
                                 typed_.remove(question);
                             } else {
                                 typed_[question] = fields;
                             }
                         });
    }
}

void UnsentText::forget(const QWidget& card) {
    typed_.remove(card.property("question").toString());
}

} // namespace thorns
