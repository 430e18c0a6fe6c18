#include "shell/post_card.hpp"

#include "core/post/writer.hpp"
#include "shell/desk/format_choice.hpp"
#include "shell/qt_text.hpp"

#include <QEvent>
#include <QTextBrowser>
#include <QTextTable>

namespace thorns {

PostCard::PostCard(Document& document, const Actions& actions)
    : document_(document), caption_(shortLabel({}, Look::Small)), room_(new QWidget),
      sheet_(new Column(Look::Inset)), preview_(new QTextBrowser) {
    preview_->setAccessibleName(tr("Preview of the forum post"));
    sheet_->setParent(room_);
    sheet_->box().setContentsMargins(8, 6, 3, 4);
    sheet_->box().setSpacing(2);
    sheet_->add(caption_);
    sheet_->add(preview_);
    setLook(preview_, Look::Small);
    preview_->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    preview_->document()->setDocumentMargin(1);
    preview_->setObjectName(QStringLiteral("preview"));
    preview_->setFocusPolicy(Qt::ClickFocus);
    preview_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    preview_->document()->setIndentWidth(20);
    preview_->document()->setDefaultStyleSheet(
        QStringLiteral("h1 { font-size: large; margin: 0 0 4px 0; }"
                       "h2 { font-size: medium; margin: 10px 0 2px 0; }"
                       "p, ul, ol { margin-top: 4px; margin-bottom: 4px; }"
                       "li { margin-bottom: 3px; }"
                       "th, td { font-size: small; padding-right: 5px; }"
                       "th { font-weight: normal; white-space: nowrap; }"));
    room_->installEventFilter(this);
    room_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    add(room_, 1);
    add(row({formatChoice(document, false), button(tr("Forum desk…"), actions.desk)}))
        ->setStretch(0, 1);
    add(row({button(tr("Copy forum post"), actions.copyPost),
             button(tr("Copy map"), actions.copyMap), button(tr("Save map…"), actions.saveMap)}))
        ->setStretch(0, 1);
    box().setSpacing(6);
    connect(&document, &Document::shownChanged, this, &PostCard::showCaption);
    connect(&document, &Document::campaignChanged, this, &PostCard::showPostSoon);
    connect(&document, &Document::postedForecastChanged, this, &PostCard::showPostSoon);
    later_.setSingleShot(true);
    connect(&later_, &QTimer::timeout, this, &PostCard::showPost);
    showCaption();
    showPostSoon();
}

void PostCard::showPostSoon() {
    // Laying out the whole log is slow, and must not hold up the answer to a click.
    later_.start(std::chrono::milliseconds(30));
}

void PostCard::showCaption() {
    caption_->setText(document_.past() ? tr("The forum post, which is always of the present")
                                       : preview_->accessibleName());
}

void PostCard::showPost() {
    preview_->setHtml(qt(htmlWriter().write(document_.post(postFormats().front()))));
    // A narrow table would otherwise break the names in its first column.
    QTextBlockFormat whole;
    whole.setNonBreakableLines(true);
    for (QTextFrame* frame : preview_->document()->rootFrame()->childFrames()) {
        const auto* table = qobject_cast<QTextTable*>(frame);
        for (int line = 0; table != nullptr && line < table->rows(); ++line) {
            table->cellAt(line, 0).firstCursorPosition().mergeBlockFormat(whole);
        }
    }
}

void PostCard::comeLastInTabOrder() {
    QList<QWidget*> controls = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    controls.removeOne(room_);
    for (QWidget* control : controls) {
        thorns::comeLastInTabOrder(control);
    }
}

bool PostCard::eventFilter(QObject* watched, QEvent* event) {
    if (watched == room_ && event->type() == QEvent::Resize) {
        constexpr int fewestLines = 7;
        sheet_->setGeometry(room_->rect());
        sheet_->setVisible(room_->height() >= fewestLines * fontMetrics().lineSpacing());
    }
    return Column::eventFilter(watched, event);
}

} // namespace thorns
