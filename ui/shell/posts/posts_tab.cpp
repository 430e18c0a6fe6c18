#include "shell/posts/posts_tab.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "shell/posts/format_choice.hpp"
#include "shell/posts/post_preview.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/form_dialog.hpp"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QSpinBox>

#include <algorithm>

namespace thorns {
namespace {

/// As many Copy buttons as fit in a row.
constexpr std::size_t mostPartsAtOnce = 7;

} // namespace

PostsTab::PostsTab(Document& document, const Publisher& publisher, PostChoice first)
    : document_(document), publisher_(publisher), kind_(dropDown(tr("Post"))),
      format_(formatChoice(document, true)), advice_(label({}, Look::Muted)),
      preview_(new PostPreview), source_(textBox(tr("Source"))), buttons_(new Slot) {
    keepLeftToRight(*source_->document());
    addChoice(tr("The whole campaign"), {});
    addChoice(tr("The latest event"), {PostKind::Latest, std::nullopt});
    addChoice(tr("The battle set-up"), {PostKind::SetUp, std::nullopt});
    if (document.campaign().rules().has(PostKind::Options)) {
        addChoice(tr("Your move"), {PostKind::Options, std::nullopt});
        addChoice(tr("A reminder"), {PostKind::Reminder, std::nullopt});
    }
    if (document.campaign().game().isOver() && document.campaign().rules().has(PostKind::Finale)) {
        addChoice(tr("The finale"), {PostKind::Finale, std::nullopt});
    }
    const PeriodKind periodKind = document.campaign().rules().periodKind;
    const std::vector<HistoryEntry> history = document.campaign().game().history();
    for (int period = history.front().period; period <= history.back().period; ++period) {
        addChoice(periodKind == PeriodKind::Year ? tr("The year %1").arg(period)
                                                 : qt(capitalised(nameOf(periodKind, period))),
                  {PostKind::Campaign, period});
    }
    kind_->setCurrentIndex(static_cast<int>(std::ranges::find(choices_, first) - choices_.begin()));

    QHBoxLayout* top = add(row({FormDialog::named(kind_), FormDialog::named(format_), advice_}));
    top->setSpacing(12);
    top->setAlignment(advice_, Qt::AlignBottom);
    for (const int place : {0, 1}) {
        top->itemAt(place)->widget()->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 25);
    }
    source_->setReadOnly(true);
    source_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QHBoxLayout* sides = add(row({FormDialog::named(preview_), FormDialog::named(source_)}), 1);
    sides->setSpacing(12);
    sides->setStretch(0, 1);
    sides->setStretch(1, 1);
    add(buttons_);

    connect(kind_, &QComboBox::currentIndexChanged, this, &PostsTab::refresh);
    connect(format_, &QComboBox::currentIndexChanged, this, &PostsTab::refresh);
    refresh();
}

void PostsTab::addChoice(const QString& name, PostChoice choice) {
    kind_->addItem(name);
    choices_.push_back(choice);
}

void PostsTab::refresh() {
    const PostFormat& format = chosenFormat(*format_);
    const PostChoice choice =
        choices_[static_cast<std::size_t>(std::max(kind_->currentIndex(), 0))];
    try {
        const Post post = document_.post(format, choice.kind, choice.period, publisher_.reader());
        const std::vector<Post> parts = partsOf(post, format);
        const QLocale english(QLocale::English);
        const auto number = [&](std::size_t count) {
            return english.toString(static_cast<qulonglong>(count));
        };
        QString advice;
        if (parts.size() > 1) {
            advice = tr("%1 takes %2 characters at a time, so this comes in %3 parts. Copy and "
                        "post each in turn.")
                         .arg(qt(format.name), number(format.limit), number(parts.size()));
        } else if (format.limit > 0) {
            advice =
                tr("%1 of the %2 characters that a post can hold.")
                    .arg(number(postLength(format.write(post, {}), format)), number(format.limit));
        } else if (isFileFormat(format)) {
            advice = format.medium == PostFormat::Medium::Page
                         ? tr("One file for any browser, with its maps inside.")
                         : tr("A row for each battle, for Excel or any other spreadsheet.");
        }
        advice_->setText(advice);
        auto* buttons = new Column;
        QHBoxLayout* line = buttons->add(row({}));
        if (parts.size() > mostPartsAtOnce) {
            addPager(*line, parts);
        } else {
            preview_->showParts(parts, format);
            showSource(parts);
            addCopyButtons(*line, isFileFormat(format) ? std::vector<Post>() : parts);
        }
        addSaveButton(*line, post, choice.period);
        buttons_->fill(buttons);
    } catch (const Refusal& refusal) {
        advice_->clear();
        preview_->showParts({{{Post::Paragraph{refusal.what()}}}}, postFormats().front());
        source_->clear();
        source_->setPlaceholderText(tr("Nothing to copy."));
        buttons_->fill(new Column);
    }
}

void PostsTab::showSource(const std::vector<Post>& parts) {
    const PostFormat& format = chosenFormat(*format_);
    QStringList texts;
    for (const Post& part : parts) {
        texts << qt(
            format.write(part, [](const std::string& /*path*/) { return std::string("…"); }));
    }
    // A page's maps are thousands of lines of shapes, which nobody reads.
    QString text = texts.join(qt(partSeparator)).remove(QChar::ByteOrderMark);
    for (qsizetype start = text.indexOf(u"<svg");
         format.medium == PostFormat::Medium::Page && start >= 0;
         start = text.indexOf(u"<svg", start + 1)) {
        text.replace(start + 4, text.indexOf(u"\n</svg>", start) - start - 4, QStringLiteral(">…"));
    }
    source_->setPlainText(text);
}

void PostsTab::addCopyButtons(QHBoxLayout& line, const std::vector<Post>& parts) {
    const PostFormat& format = chosenFormat(*format_);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const QString name = parts.size() > 1 ? tr("Part %1").arg(index + 1) : QString();
        QPushButton* copy = button(
            parts.size() > 1 ? tr("Copy part %1").arg(index + 1) : tr("Copy the post"),
            [this, &format, index, name, part = parts[index]] {
                publisher_.copy(part, format, name);
                preview_->scrollToPart(index);
            },
            Look::Primary);
        if (parts.size() > 1) {
            // So that the organiser can see how far the posting has come.
            connect(copy, &QPushButton::clicked, copy, [copy] { setLook(copy, Look::Plain); });
        }
        line.addWidget(index == 0 ? firstControl(copy) : copy);
    }
}

void PostsTab::addPager(QHBoxLayout& line, const std::vector<Post>& all) {
    const PostFormat& format = chosenFormat(*format_);
    const auto parts = std::make_shared<const std::vector<Post>>(all);
    QSpinBox* number = numberField(tr("Part"), 1, static_cast<int>(parts->size()), 1);
    const auto chosen = [parts, number] {
        return (*parts)[static_cast<std::size_t>(number->value() - 1)];
    };
    QPushButton* copy = button(
        {},
        [this, &format, number, chosen] {
            publisher_.copy(chosen(), format, tr("Part %1").arg(number->value()));
            number->setValue(number->value() + 1);
        },
        Look::Primary);
    const auto follow = [this, &format, number, chosen, copy] {
        copy->setText(tr("Copy part %1").arg(number->value()));
        preview_->showParts({chosen()}, format);
        showSource({chosen()});
    };
    connect(number, &QSpinBox::valueChanged, copy, follow);
    follow();
    line.addWidget(firstControl(copy));
    line.addLayout(
        row({shortLabel(tr("Shown: part")), number, shortLabel(tr("of %1").arg(parts->size()))}));
}

void PostsTab::addSaveButton(QHBoxLayout& line, const Post& whole, std::optional<int> period) {
    const PostFormat& format = chosenFormat(*format_);
    const bool alone = line.count() == 0;
    QPushButton* save = button(
        tr("Save as a file…"),
        [this, &format, whole, period] {
            publisher_.savePost(
                whole, format,
                period ? qt(nameOf(document_.campaign().rules().periodKind, *period)) : QString());
        },
        alone ? Look::Primary : Look::Plain);
    line.addStretch(1);
    line.insertWidget(alone ? 0 : -1, alone ? firstControl(save) : save);
}

} // namespace thorns
