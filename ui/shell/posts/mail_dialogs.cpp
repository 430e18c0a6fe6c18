#include "shell/posts/mail_dialogs.hpp"

#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"
#include "storage/mail/receiving.hpp"
#include "storage/mail/sending.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace thorns {
namespace {

void copyMessage(const Workbench& workbench, const std::string& text, std::size_t number) {
    QGuiApplication::clipboard()->setText(qt(text));
    workbench.map.say(
        FormDialog::tr("Message %1 is copied. Paste it into a post or an e-mail.").arg(number));
}

void sendFor(const Workbench& workbench, const std::string& seat) {
    std::string text;
    workbench.document.show(std::nullopt);
    workbench.document.edit([&](Campaign& campaign) { text = storage::sendMoves(campaign, seat); });
    copyMessage(workbench, text, workbench.document.campaign().correspondence()->messages.size());
}

void askWhoseCopy(const Workbench& workbench) {
    const auto tr = [](const char* text) { return FormDialog::tr(text); };
    auto* form = new FormDialog(&workbench.page, tr("Play by mail"), tr("Copy the first message"));
    QComboBox* side = form->addNamed(firstControl(dropDown(tr("This copy is played by"))));
    const std::vector<Seat> seats = workbench.document.campaign().game().seats();
    for (const Seat& seat : seats) {
        side->addItem(qt(seat.withPlayer()));
    }
    form->body().add(label(
        tr("Your opponent pastes this message under “Join a game by mail”, and gets a copy of "
           "the game. From then on, you play only your own side here, and what has been sent "
           "cannot be undone.")));
    form->apply = [&workbench, side, seats] {
        sendFor(workbench, seats[static_cast<std::size_t>(side->currentIndex())].id);
    };
    form->open();
}

void askWhichMessage(const Workbench& workbench) {
    const auto tr = [](const char* text) { return FormDialog::tr(text); };
    const Campaign& campaign = workbench.document.campaign();
    const Correspondence& mail = *campaign.correspondence();
    auto* form = new FormDialog(&workbench.page, tr("Send a message again"), tr("Copy it"));
    form->body().add(
        label(tr("There is nothing new to send. If a message was lost, copy it again.")));
    QComboBox* which = form->addNamed(firstControl(dropDown(tr("Message"))));
    for (std::size_t number = mail.messages.size(); number > 0; --number) {
        which->addItem(tr("%1, from %2: %3")
                           .arg(number)
                           .arg(qt(nameOf(campaign.game(),
                                          {Viewer::Role::Player, mail.messages[number - 1].from})),
                                qt(campaign.gameAfter(mail.stepsIn(number - 1)).moment())));
    }
    if (mail.messages.back().from == mail.seat) {
        const auto takeBack = [&workbench, form] {
            workbench.attempt([&] { workbench.document.edit(storage::takeBackLastMessage); });
            workbench.map.say(
                FormDialog::tr("Your last message is taken back. Undo what was refused."));
            form->reject();
        };
        form->body().add(
            row({button(tr("My last message was refused, so take it back"), takeBack, Look::Link),
                 nullptr}));
    }
    form->apply = [&workbench, which] {
        const auto number = static_cast<std::size_t>(which->count() - which->currentIndex());
        copyMessage(workbench, storage::messageAgain(workbench.document.campaign(), number),
                    number);
    };
    form->open();
}

class MovesDialog : public FormDialog {
public:
    using Receive = std::function<void(const std::string& text, bool agreed)>;

    MovesDialog(QWidget* parent, const QString& title, Receive receive)
        : FormDialog(parent, title, tr("Play these moves"), 80) {
        body().add(label(tr("Paste the post or the e-mail. Quote marks and other text around the "
                            "moves do no harm.")));
        auto* text = body().add(firstControl(textBox(tr("Moves"))), 1);
        if (const QString copied = QGuiApplication::clipboard()->text();
            copied.contains(u"BEGIN MOVES")) {
            text->setPlainText(copied);
            text->selectAll();
        }
        changes_->setReadOnly(true);
        body().add(consent_, 2)->hide();
        connect(text, &QPlainTextEdit::textChanged, this, [this] { offerConsent({}); });
        apply = [this, text, play = std::move(receive)] {
            try {
                play(fromKeyboard(text->toPlainText()), !consent_->isHidden());
            } catch (const NeedsConsent& changes) {
                offerConsent(qt(changes.what()).section(u'\n', 1));
                throw Refusal(
                    tr("Nothing is played unless you agree. If you do not, cancel, and ask "
                       "the sender to take the message back.")
                        .toStdString());
            }
        };
    }

private:
    void offerConsent(const QString& changes) {
        changes_->setPlainText(changes);
        consent_->setVisible(!changes.isEmpty());
        applyButton().setText(changes.isEmpty() ? tr("Play these moves")
                                                : tr("Agree, and play them"));
        showProblem({});
    }

    QPlainTextEdit* changes_ = textBox(tr("This needs your agreement"));
    Column* consent_ = named(changes_);
};

} // namespace

void sendMoves(const Workbench& workbench) {
    const Campaign& campaign = workbench.document.campaign();
    const std::optional<Correspondence> mail = campaign.correspondence();
    if (!mail) {
        askWhoseCopy(workbench);
    } else if (!storage::hasMessageToSend(campaign)) {
        askWhichMessage(workbench);
    } else {
        workbench.attempt([&] { sendFor(workbench, mail->seat); });
    }
}

void askForMoves(const Workbench& workbench) {
    (new MovesDialog(&workbench.page, FormDialog::tr("Paste moves"),
                     [&workbench](const std::string& text, bool agreed) {
                         workbench.document.show(std::nullopt);
                         workbench.document.edit([&](Campaign& campaign) {
                             campaign = storage::withMovesReceived(&campaign, text, agreed);
                         });
                     }))
        ->open();
}

void askForFirstMoves(QWidget* parent, std::function<void(Campaign)> started) {
    (new MovesDialog(parent, FormDialog::tr("Join a game by mail"),
                     [start = std::move(started)](const std::string& text, bool agreed) {
                         start(storage::withMovesReceived(nullptr, text, agreed));
                     }))
        ->open();
}

} // namespace thorns
