#include "shell/details_dialog.hpp"

#include "core/refusal.hpp"
#include "shell/details_fields.hpp"
#include "shell/qt_text.hpp"

namespace thorns {

DetailsDialog::DetailsDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), fields_(new DetailsFields(document.campaign())),
      problem_(label({}, Look::Problem)) {
    setWindowTitle(tr("Title and players"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 56);
    QPushButton* apply = button(
        tr("OK"), [this] { accept(); }, Look::Primary);
    auto* box = new QVBoxLayout(this);
    box->setSpacing(10);
    box->addWidget(fields_);
    box->addWidget(
        label(tr("A new name holds from here on. Earlier battles keep theirs."), Look::Muted));
    box->addWidget(problem_);
    box->addLayout(row({nullptr, apply, button(tr("Cancel"), [this] { reject(); })}));
    apply->setDefault(true);
    problem_->hide();
}

void DetailsDialog::accept() {
    try {
        const std::string title = fromKeyboard(fields_->title().text());
        const std::vector<std::string> orders = fields_->playerOrders();
        if (title != document_.campaign().title() || !orders.empty()) {
            document_.edit([&](Campaign& campaign) {
                campaign.retitle(title);
                for (const std::string& order : orders) {
                    campaign.play(order);
                }
            });
        }
        QDialog::accept();
    } catch (const Refusal& refusal) {
        showText(problem_, qt(refusal.what()));
    }
}

} // namespace thorns
