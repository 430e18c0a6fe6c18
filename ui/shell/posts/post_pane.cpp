#include "shell/posts/post_pane.hpp"

#include "core/drawing/drawing.hpp"
#include "core/post/writer.hpp"
#include "shell/qt_text.hpp"

#include <QEvent>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace thorns {
namespace {

/// A post's colours must do on any forum, and so are faint on a dark ground.
QString withLighterColours(const QString& html) {
    static const QRegularExpression colour(QStringLiteral(R"(<b style="color: \K#(\w{6}))"));
    QString lighter = html;
    for (const QRegularExpressionMatch& match : colour.globalMatch(html)) {
        const Colour was{match.captured(1).toUInt(nullptr, 16)};
        lighter.replace(match.capturedStart(), match.capturedLength(),
                        qt(hexOf(withLuminanceIn(was, 0.35, 1))));
    }
    return lighter;
}

} // namespace

PostPane::PostPane(const Document& document)
    : document_(document), caption_(shortLabel({}, Look::Small)), sheet_(new Column(Look::Inset)),
      preview_(new QTextBrowser) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    preview_->setAccessibleName(tr("Preview of the forum post"));
    sheet_->setParent(this);
    sheet_->box().setContentsMargins(8, 6, 3, 4);
    sheet_->box().setSpacing(2);
    sheet_->add(caption_);
    sheet_->add(preview_);
    setLook(preview_, Look::Small);
    preview_->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    keepLeftToRight(*preview_->document());
    preview_->document()->setDocumentMargin(1);
    preview_->setFocusPolicy(Qt::ClickFocus);
    preview_->setAcceptDrops(false);
    preview_->setOpenLinks(false);
    preview_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would have the whole text laid out again each time.
    preview_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    preview_->document()->setIndentWidth(20);
    preview_->document()->setDefaultStyleSheet(
        QStringLiteral("h1 { font-size: large; margin: 0 0 4px 0; }"
                       "h2 { font-size: medium; margin: 10px 0 2px 0; }"
                       "p, ul, ol { margin-top: 4px; margin-bottom: 4px; }"
                       "li { margin-bottom: 3px; }"
                       "th, td { font-size: small; padding-right: 5px; }"
                       "th { font-weight: normal; white-space: nowrap; }"));
    later_.setSingleShot(true);
    connect(&later_, &QTimer::timeout, this, &PostPane::showPost);
    connect(&document, &Document::shownChanged, this, &PostPane::showCaption);
    connect(&document, &Document::campaignChanged, this, &PostPane::showPostSoon);
    connect(&document, &Document::postedForecastChanged, this, &PostPane::showPostSoon);
    showCaption();
}

void PostPane::showCaption() {
    caption_->setText(document_.past() ? tr("The forum post, which is always of the present")
                                       : preview_->accessibleName());
}

void PostPane::showPostSoon() {
    // Laying out the whole log is slow, and must not hold up the answer to a click.
    later_.start(std::chrono::milliseconds(30));
}

void PostPane::showPost() {
    // An empty preview is filled when it is next painted.
    if (!sheet_->isVisible()) {
        preview_->clear();
        return;
    }
    const QString html = qt(htmlWriter().write(document_.post(
        postFormats().front(), PostKind::Campaign, document_.campaign().usualPostPeriod())));
    const bool isDark = QGuiApplication::palette().window().color().lightness() < 128;
    preview_->setHtml(isDark ? withLighterColours(html) : html);
    // A narrow table would otherwise break the names in its first column.
    QTextBlockFormat whole;
    whole.setNonBreakableLines(true);
    // As one change, or the text would be laid out again for each row.
    QTextCursor all(preview_->document());
    all.beginEditBlock();
    for (QTextFrame* frame : preview_->document()->rootFrame()->childFrames()) {
        const auto* table = qobject_cast<QTextTable*>(frame);
        for (int line = 0; table != nullptr && line < table->rows(); ++line) {
            table->cellAt(line, 0).firstCursorPosition().mergeBlockFormat(whole);
        }
    }
    all.endEditBlock();
}

void PostPane::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !preview_->document()->isEmpty()) {
        showPostSoon();
    }
}

void PostPane::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int fewestLines = 7;
    sheet_->setGeometry(rect());
    sheet_->setVisible(height() >= fewestLines * fontMetrics().lineSpacing());
}

void PostPane::paintEvent(QPaintEvent* /*event*/) {
    // The first post, too, waits until the map is on screen.
    if (sheet_->isVisible() && preview_->document()->isEmpty() && !later_.isActive()) {
        showPostSoon();
    }
}

} // namespace thorns
