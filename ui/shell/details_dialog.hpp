#pragma once

#include "shell/document.hpp"

#include <QCoreApplication>
#include <QDialog>

class QLabel;

namespace thorns {

class DetailsFields;

/// Renames the open campaign or its players. It deletes itself when closed.
class DetailsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DetailsDialog)

public:
    DetailsDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    Document& document_;
    DetailsFields* fields_;
    QLabel* problem_;
};

} // namespace thorns
