#pragma once

#include <QHash>
#include <QString>

class QWidget;

namespace thorns {

/// What was typed into cards and not yet played. Cards are built anew after every change, also
/// after a note, so each names the question that it asks, and gets back what was typed for that.
class UnsentText {
public:
    /// Refills the card's fields as if they had been typed, and follows them from now on.
    void keep(QWidget& card, const QString& question);
    [[nodiscard]] bool answers(const QString& question) const { return typed_.contains(question); }
    void forget(const QWidget& card);

private:
    struct Fields {
        /// Each field's text, under the field's accessible name.
        QHash<QString, QString> texts;
        QString lastChanged;
    };
    QHash<QString, Fields> typed_;
};

} // namespace thorns
