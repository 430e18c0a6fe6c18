#pragma once

#include "shell/posts/publisher.hpp"

#include <QDialog>

class QLabel;

namespace thorns {

/// The open campaign's forecast, beside the main window and following its steps. It deletes
/// itself when closed.
class ForecastWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ForecastWindow)

public:
    ForecastWindow(Document& document, const Services& services, QWidget* parent);

private:
    QLabel* notice_;
    Publisher publisher_;
};

} // namespace thorns
