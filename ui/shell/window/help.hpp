#pragma once

#include <QCoreApplication>

class QWidget;

namespace thorns {

/// The pages of docs/ that are built in, and the credits. None of these blocks the window.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showPage(QWidget* window, const QString& file);
    static void showAbout(QWidget* window, const QStringList& introductions);
};

} // namespace thorns
