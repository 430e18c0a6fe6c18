#include "chronopia/cards/panel.hpp"
#include "chronopia/dialogs/organiser_commands.hpp"
#include "core/text/strings.hpp"
#include "rules/chronopia/orders/reply_text.hpp"
#include "rules/chronopia/record/explain.hpp"
#include "shell/panels/referee_dialog.hpp"
#include "shell/widgets/entry_list.hpp"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QStyle>

namespace thorns::chronopia {
namespace {

class ReplyDialog : public ForGame<RefereeDialog, ChronopiaGame, Order> {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    ReplyDialog(const Workbench& workbench, std::optional<PlayerId> player)
        : ForGame(workbench, tr("Order sheet"), tr("Hold this sheet"), 116),
          sender_(dropDown(tr("From"))), text_(textBox(tr("The player's reply"))),
          lines_(new EntryList(tr("How it was read"))), ofHeldSheet_(new Column),
          adds_(checkBox(tr("Add to the held sheet"), false)) {
        sender_->setPlaceholderText(tr("Choose the player…"));
        for (const PlayerId each : state().scenario->allPlayers()) {
            sender_->addItem(emblemOf(state(), each), qt(withPlayer(state(), each)));
        }
        sender_->setCurrentIndex(player ? static_cast<int>(*player) : -1);
        text_->setPlaceholderText(
            tr("Paste the whole e-mail, or type the orders, one on each line."));
        lines_->setSelectionMode(QAbstractItemView::NoSelection);
        addNamed(sender_);
        QHBoxLayout* halves = body().add(row({named(firstControl(text_)), named(lines_)}), 1);
        halves->setStretch(0, 1);
        halves->setStretch(1, 1);
        lines_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        ofHeldSheet_
            ->add(row({adds_,
                       button(tr("Copy its receipt"),
                              [this, &workbench] { copyReceipt(workbench, chosen()); }),
                       button(tr("Withdraw the held sheet"), [this] { withdraw(); }), nullptr}))
            ->setStretch(0, 0);
        addBesideButtons(row({ofHeldSheet_}));
        // A held sheet is shown as it stands, so that it can be changed.
        const bool isHeld = player && state()[*player].sheet;
        text_->setPlainText(isHeld ? qt(joined(state()[*player].sheet->linesLeft(), "\n"))
                                   : (player ? QString() : QGuiApplication::clipboard()->text()));
        connect(text_, &QPlainTextEdit::textChanged, this, &ReplyDialog::check);
        adds_->setVisible(!isHeld);
        connect(adds_, &QCheckBox::toggled, this, &ReplyDialog::check);
        connect(sender_, &QComboBox::activated, this, &ReplyDialog::check);
        check();
        apply = [this] { playText(order_, tr("The sheet is held, and nobody else is told.")); };
        resize(minimumWidth(), workbench.page.height() * 3 / 4);
    }

private:
    [[nodiscard]] PlayerId chosen() const { return static_cast<PlayerId>(sender_->currentIndex()); }

    void withdraw() {
        play(SheetOrder{chosen(), std::nullopt});
        reject();
    }

    void check() {
        lines_->clear();
        showProblem({});
        applyButton().setEnabled(false);
        const std::string text = fromKeyboard(text_->toPlainText());
        try {
            if (const std::optional<PlayerId> named =
                    readReplyText(*state().scenario, text).sender();
                named && sender_->currentIndex() < 0) {
                sender_->setCurrentIndex(static_cast<int>(*named));
            }
            if (!trimmed(text).empty()) {
                const std::string seat =
                    sender_->currentIndex() < 0 ? "" : (*state().scenario)[chosen()].id;
                showReply(ruleSet().sheets->readReply(game(), {text, seat, adds_->isChecked()}));
            }
        } catch (const Refusal& refusal) {
            showProblem(qt(refusal.what()));
        }
        setShown(ofHeldSheet_, sender_->currentIndex() >= 0 && state()[chosen()].sheet);
    }

    void showReply(const Reply& reply) {
        const std::array openings{QString(), tr("Held, but doubtful. "), tr("Not held. "),
                                  tr("Not understood. "), tr("Left out. ")};
        constexpr std::array icons{QStyle::SP_DialogApplyButton, QStyle::SP_MessageBoxWarning,
                                   QStyle::SP_MessageBoxCritical, QStyle::SP_MessageBoxQuestion,
                                   QStyle::SP_MessageBoxInformation};
        for (const Reply::Line& line : reply.lines) {
            lines_->addEntry(qt(line.text), openings[indexOf(line.verdict)] + qt(line.reason),
                             style()->standardIcon(icons[indexOf(line.verdict)]));
        }
        if (reply.lines.empty()) {
            lines_->addEntry(tr("No orders in this turn"), {});
        }
        order_ = reply.order;
        showProblem(qt(reply.doubt));
        applyButton().setText(reply.isCertain() ? tr("Hold this sheet")
                                                : tr("Hold it all the same"));
        applyButton().setEnabled(true);
        // Enter then holds a sheet that was pasted with Ctrl+V.
        if (reply.isCertain() && !isVisible()) {
            text_->setProperty("firstControl", false);
            firstControl(&applyButton());
        }
    }

    QComboBox* sender_;
    QPlainTextEdit* text_;
    EntryList* lines_;
    Column* ofHeldSheet_;
    QCheckBox* adds_;
    std::string order_;
};

} // namespace

void copyReceipt(const Workbench& workbench, PlayerId player) {
    const Viewer reader{
        Viewer::Role::Player,
        (*asChronopia(workbench.document.campaign().game()).state().scenario)[player].id};
    Publisher publisher = workbench.publisher;
    publisher.setReader(reader);
    publisher.copyForMail(
        workbench.document.post(*findPostFormat("text"), PostKind::Receipt, std::nullopt, reader));
}

void askForSheet(const Workbench& workbench, std::optional<PlayerId> player) {
    (new ReplyDialog(workbench, player))->open();
}

} // namespace thorns::chronopia
