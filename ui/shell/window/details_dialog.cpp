#include "shell/window/details_dialog.hpp"

#include "shell/window/details_fields.hpp"

namespace thorns {

DetailsDialog::DetailsDialog(Document& document, QWidget* parent)
    : FormDialog(parent, tr("Title and players"), tr("OK")) {
    const DetailsFields* fields =
        body().add(new DetailsFields(document.campaign(), DetailsFields::Teams::Editable));
    body().add(
        label(tr("This corrects a name in past battles too. If somebody else takes over, use "
                 "Organiser > Replace a Player."),
              Look::Muted));
    apply = [&document, fields] {
        document.edit([&](Campaign& campaign) { fields->applyTo(campaign); });
    };
}

} // namespace thorns
