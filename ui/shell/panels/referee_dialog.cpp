#include "shell/panels/referee_dialog.hpp"

#include "core/text/unicode.hpp"
#include "shell/qt_text.hpp"

#include <QSpinBox>

namespace thorns {

RefereeDialog::RefereeDialog(const Workbench& workbench, const QString& title,
                             const QString& applyText, int width)
    : FormDialog(&workbench.page, title, applyText, width), workbench_(workbench),
      present_(workbench.document.campaign().game().shared_from_this()), fields_(&body()) {}

void RefereeDialog::playText(const std::string& order, const QString& notice) const {
    workbench_.document.show(std::nullopt);
    workbench_.document.play(order);
    workbench_.map.say(notice);
}

void RefereeDialog::playAll(const std::vector<std::string>& orders, const QString& notice) const {
    if (orders.empty()) {
        return;
    }
    workbench_.document.show(std::nullopt);
    workbench_.document.edit([&](Campaign& campaign) {
        for (const std::string& order : orders) {
            campaign.play(order);
        }
    });
    workbench_.map.say(notice);
}

OrganiserCommand RefereeDialog::noteCommand() {
    return {tr("Add a &Note…"),
            {},
            [](const Game& /*present*/) { return true; },
            [](const Workbench& workbench) {
                auto* form = new RefereeDialog(workbench, tr("Add a note"), tr("Add the note"), 76);
                const QLineEdit* text = firstControl(form->addText(tr("Note")));
                form->body().add(
                    label(tr("It goes into the post's log, at the present point of the campaign."),
                          Look::Muted));
                form->apply = [form, text] {
                    form->playText("note " + fromKeyboard(text->text().simplified()),
                                   tr("The note is in the post."));
                };
                form->open();
            }};
}

OrganiserCommand RefereeDialog::playerCommand() {
    return {
        tr("Replace a &Player…"),
        {},
        [](const Game& present) { return !present.isOver(); },
        [](const Workbench& workbench) {
            auto* form =
                new RefereeDialog(workbench, tr("Replace a player"), tr("Replace the player"));
            const std::vector<Seat> seats = form->game().seats();
            QComboBox* side = firstControl(form->addList(tr("Side"), {}));
            for (const Seat& seat : seats) {
                side->addItem(qt(seat.withPlayer()));
            }
            const QLineEdit* name = form->addText(tr("New player"));
            form->body().add(label(
                tr("The post says who took over. Earlier battles keep their names."), Look::Muted));
            form->apply = [form, seats, side, name] {
                const Seat& seat = seats[static_cast<std::size_t>(side->currentIndex())];
                const std::string player =
                    checkedLine(fromKeyboard(name->text()), "A player's name", limits::playerName);
                form->playText(playerOrder(seat, player),
                               tr("%1 plays %2 from here on.").arg(qt(player), qt(seat.name)));
            };
            form->open();
        }};
}

void RefereeDialog::addVariants(const QString& name, const std::vector<Variant>& variants) {
    QComboBox* list = addNamed(firstControl(dropDown(name)));
    for (const Variant& variant : variants) {
        list->addItem(variant.name);
    }
    const auto show = [this, variants, slot = body().add(new Slot)](int index) {
        fields_ = new Column;
        variants[static_cast<std::size_t>(index)].show();
        slot->fill(fields_);
        follow();
    };
    connect(list, &QComboBox::currentIndexChanged, this, show);
    show(0);
}

void RefereeDialog::addRuling(const std::vector<Variant>& variants) {
    body().add(label(tr("A ruling changes the game outside its rules. It goes into the log with "
                        "its reason, and Undo takes it back.")));
    addVariants(tr("What to adjust"), variants);
    reason_ = addNamed(field(tr("Reason")));
}

std::string RefereeDialog::reason() const {
    return checkedLine(fromKeyboard(reason_->text()), "A ruling's reason", limits::remark);
}

QComboBox* RefereeDialog::addList(const QString& name, const QStringList& entries) {
    QComboBox* list = dropDown(name, entries);
    fields_->add(named(list));
    return list;
}

QSpinBox* RefereeDialog::addNumber(const QString& name, int least, int most, int value) {
    QSpinBox* number = numberField(name, least, most, value);
    fields_->add(named(number));
    return number;
}

QLineEdit* RefereeDialog::addText(const QString& name) {
    QLineEdit* text = field(name);
    fields_->add(named(text));
    return text;
}

} // namespace thorns
