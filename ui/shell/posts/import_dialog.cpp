#include "shell/posts/import_dialog.hpp"

#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/entry_list.hpp"
#include "storage/reading.hpp"

#include <QDir>
#include <QPlainTextEdit>
#include <QStyle>
#include <QTextBlock>

#include <algorithm>

namespace thorns {
namespace {

constexpr int lineRole = Qt::UserRole;

} // namespace

ImportDialog::ImportDialog(Campaign start, const RuleSetUi& ruleSetUi, const Services& services,
                           QWidget* parent, Imported imported)
    : FormDialog(parent, tr("Import a forum thread"), tr("Import")), start_(std::move(start)),
      ruleSetUi_(ruleSetUi), services_(services), imported_(std::move(imported)),
      text_(firstControl(textBox(tr("The thread")))), verdict_(new Slot),
      findings_(new EntryList(tr("Findings"))) {
    text_->setPlaceholderText(tr("Copy the log from your forum, and paste it here with Ctrl+V. "
                                 "Other text around it does no harm."));
    auto* left = new Column;
    left->add(row({label(text_->accessibleName(), Look::Strong),
                   button(tr("Open a text file…"), [this] { openFile(); })}));
    left->add(text_, 1);
    auto* right = new Column;
    right->add(verdict_);
    right->add(findings_, 100);
    right->box().addStretch(1);
    right->add(label(tr("The import reads only the usual form of log. You can also do without: "
                        "choose the year, and click who holds what."),
                     Look::Muted));
    right->add(button(tr("Start from today's position…"), [this] { askForPosition(); }));
    QHBoxLayout* sides = body().add(row({left, right}), 1);
    sides->setSpacing(14);
    sides->setStretch(0, 3);
    sides->setStretch(1, 2);

    // Checked once the typing pauses.
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, &ImportDialog::check);
    connect(text_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(findings_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        showLine(item != nullptr ? item->data(lineRole).toInt() : 0);
    });
    apply = [this] {
        if (pause_.isActive()) {
            check();
            throw Refusal(
                tr("The text has just changed. Look at the findings first.").toStdString());
        }
        imported_(read_->campaign, tr("%1 read from the thread. It goes on at this point: %2.")
                                       .arg(qt(counted(read_->battles, "battle")),
                                            qt(read_->campaign.game().moment())));
    };
    resize((parent->size() * 0.9).boundedTo({1300, 800}));
    check();
}

void ImportDialog::openFile() {
    const QString path =
        services_.prompts.fileToOpen(this, {tr("Open a thread"), QDir::homePath(),
                                            tr("Text files (*.txt *.md);;All files (*)")});
    try {
        if (!path.isEmpty()) {
            text_->setPlainText(qt(storage::readText(path)));
            agreed_.clear();
            check();
        }
    } catch (const Refusal& refusal) {
        auto* box = new Column(Look::Warning);
        box->add(label(qt(refusal.what())));
        verdict_->fill(box);
    }
}

void ImportDialog::askForPosition() {
    // A thread of which no battle could be read may still have named the players.
    const bool hasPlayers =
        read_ && read_->campaign.steps().empty() && read_->campaign.continuedFrom() == nullptr;
    const Campaign start = hasPlayers ? read_->campaign : start_;
    ruleSetUi_.askForPosition(start.game(), this, [this, start](const std::string& order) {
        Campaign taken = start;
        taken.play(order);
        imported_(taken, tr("It goes on at this point: %1. %2")
                             .arg(qt(taken.game().moment()), qt(taken.game().whoseMove())));
        QTimer::singleShot(0, this, [this] { done(Accepted); });
    });
}

void ImportDialog::check() {
    pause_.stop();
    const std::string thread = fromKeyboard(text_->toPlainText());
    read_.reset();
    if (!trimmed(thread).empty()) {
        read_ = start_.rules().threads->import(start_, thread, agreed_);
    }
    verdict_->fill(verdict());
    listFindings();
    const bool partial = read_ && read_->stopped && read_->battles > 0;
    applyButton().setEnabled(read_ && (partial || !read_->stopped));
    applyButton().setText(partial ? tr("Import only as far as the stop") : tr("Import"));
    setLook(&applyButton(), partial ? Look::Plain : Look::Primary);
}

QWidget* ImportDialog::verdict() {
    auto* box = new Column(read_ && read_->stopped ? Look::Warning : Look::Inset);
    if (!read_) {
        box->add(label(tr("Take over a campaign that is under way"), Look::Heading));
        box->add(label(tr(
            "Each battle of the log is checked against the rules, and whatever disagrees is listed "
            "here by its line. You can put a line right on the left.")));
        return box;
    }
    const QString battles = qt(counted(read_->battles, "battle"));
    if (read_->stopped) {
        const Finding& stop =
            *std::ranges::find(read_->findings, Finding::Kind::Stop, &Finding::kind);
        box->add(
            label(stop.line > 0 ? tr("Stopped at line %1").arg(stop.line) : tr("Nothing to import"),
                  Look::Heading));
        box->add(label(qt(stop.text)));
        if (stop.line > 0) {
            box->add(label(read_->remedies.empty()
                               ? tr("Put that line right on the left, and the import goes on.")
                               : tr("Our Roads are reconstructed, so your log may well be right."),
                           Look::Muted));
        }
        constexpr std::size_t mostOffers = 4;
        for (const Remedy& remedy :
             std::span(read_->remedies).first(std::min(mostOffers, read_->remedies.size()))) {
            box->add(button(withoutMnemonic(qt(remedy.offer)), [this, order = remedy.order] {
                agreed_.push_back(order);
                check();
            }));
        }
        return box;
    }
    const auto disagreements =
        std::ranges::count(read_->findings, Finding::Kind::Disagreement, &Finding::kind);
    box->add(label(tr("%1 read").arg(battles), Look::Heading));
    box->add(label(disagreements == 0
                       ? tr("Every line agrees with the rules.")
                       : tr("%1 to look at, below.")
                             .arg(qt(counted(static_cast<int>(disagreements), "disagreement"))),
                   Look::Strong));
    for (const Seat& seat : read_->campaign.game().seats()) {
        box->add(label(seat.player.empty()
                           ? tr("%1: no player named").arg(qt(seat.name))
                           : tr("%1: played by %2").arg(qt(seat.name), qt(seat.player))));
    }
    const Post summary = read_->campaign.game().summary({});
    box->add(label(qt(std::get<Post::Paragraph>(summary.blocks.front()).text)));
    return box;
}

void ImportDialog::listFindings() {
    findings_->clear();
    showLine(0);
    const std::array kinds{tr("Line %1: note"),
                           read_ && read_->battles == 0 ? tr("Line %1: not read")
                                                        : tr("Line %1: disagrees"),
                           tr("Line %1: stops the import")};
    constexpr std::array icons{QStyle::SP_MessageBoxInformation, QStyle::SP_MessageBoxWarning,
                               QStyle::SP_MessageBoxCritical};
    for (const Finding& finding : read_ ? read_->findings : std::vector<Finding>()) {
        if (finding.line > 0) {
            const auto kind = static_cast<std::size_t>(finding.kind);
            QListWidgetItem* item =
                findings_->addEntry(kinds[kind].arg(finding.line), qt(finding.text),
                                    style()->standardIcon(icons[kind]));
            item->setData(lineRole, finding.line);
            if (finding.kind == Finding::Kind::Stop) {
                findings_->setCurrentItem(item);
            }
        }
    }
    findings_->setVisible(findings_->count() > 0);
}

void ImportDialog::showLine(int line) {
    QList<QTextEdit::ExtraSelection> marked;
    if (const QTextBlock block = text_->document()->findBlockByNumber(line - 1); block.isValid()) {
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        // Whoever is typing keeps the cursor.
        if (!text_->hasFocus() || text_->textCursor().atEnd()) {
            text_->setTextCursor(mark.cursor);
            text_->centerCursor();
        }
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setBackground(QColor(0xD9, 0xAE, 0x4E, 90));
        marked << mark;
    }
    text_->setExtraSelections(marked);
}

} // namespace thorns
