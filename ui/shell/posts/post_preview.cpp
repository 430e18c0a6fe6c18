#include "shell/posts/post_preview.hpp"

#include "shell/map/paint.hpp"
#include "shell/qt_text.hpp"

#include <QFontDatabase>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace thorns {
namespace {

struct Place {
    std::string_view format;
    const char* paper;
    const char* text;
    const char* heading;
    /// Behind code and the headings of a table.
    const char* box;
    const char* code;
};

constexpr std::array places{
    Place{"", "#FFFFFF", "#1F2328", "#1F2328", "#EEF1F4", "#1F2328"},
    Place{"phpbb", "#E1EBF2", "#333333", "#333333", "#FFFFFF", "#1E6B40"},
    Place{"discord", "#313338", "#DBDEE1", "#F2F3F5", "#232428", "#DBDEE1"},
    Place{"html", "#FAF6EC", "#221E18", "#1B2F6B", "#FAF6EC", "#221E18"},
};

const Place& placeOf(const PostFormat& format) {
    const auto found = std::ranges::find(places, format.id, &Place::format);
    return found != places.end() ? *found : places.front();
}

QString preformatted(const std::string& text, const char* kind) {
    return QStringLiteral("<pre class=\"%1\">%2</pre>").arg(qt(kind), qt(text).toHtmlEscaped());
}

} // namespace

PostPreview::PostPreview() {
    setAccessibleName(tr("Preview"));
    setOpenLinks(false);
    setTabChangesFocus(true);
    keepLeftToRight(*document());
    document()->setDocumentMargin(12);
    document()->setIndentWidth(26);
}

void PostPreview::showParts(const std::vector<Post>& parts, const PostFormat& format) {
    const Place& place = placeOf(format);
    setStyleSheet(QStringLiteral("QTextBrowser { background: %1; color: %2; border: 1px solid "
                                 "#8A8A8A; border-radius: 5px; }")
                      .arg(qt(place.paper), qt(place.text)));
    const bool page = format.medium == PostFormat::Medium::Page;
    document()->setDefaultStyleSheet(
        QStringLiteral(
            "h1 { font-size: x-large; color: %1; margin: 0 0 8px 0; }"
            "h2 { font-size: large; color: %1; margin: 14px 0 4px 0; }"
            "p, ul, ol { margin-top: 6px; margin-bottom: 6px; } li { margin-bottom: 3px; }"
            "pre { font-family: '%4', monospace; font-size: small; }"
            "pre.code { background-color: %2; color: %3; } pre.text { white-space: pre-wrap; }"
            "table { border-collapse: collapse; } th { background-color: %2; }"
            "th, td { border: 1px solid #C4C4C4; padding: 3px 6px; %5 }"
            "i { font-style: %6; } a { color: %1; }")
            .arg(qt(place.heading), qt(place.box), qt(place.code),
                 QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
                 qt(format.medium == PostFormat::Medium::Spreadsheet ? "white-space: nowrap;" : ""),
                 qt(page ? "italic" : "normal")));
    clear();
    pictures_ = 0;
    QString html;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (parts.size() > 1) {
            html += QStringLiteral("<p align=\"center\"><a name=\"%1\"></a>✂ %2 ✂</p>")
                        .arg(QString::number(index),
                             tr("Part %1 of %2").arg(index + 1).arg(parts.size()));
        }
        if (format.medium == PostFormat::Medium::Text) {
            html += preformatted(format.write(parts[index], {}), "text");
            continue;
        }
        for (const Post::Block& block : parts[index].blocks) {
            html += htmlOf(block, format);
        }
    }
    if (format.id == "discord" || format.id == "markdown") {
        // These have no colours, and a post's own text is escaped.
        static const QRegularExpression colour(QStringLiteral(R"(<b style="color: #\w+">)"));
        html.replace(colour, QStringLiteral("<b>"));
    }
    setHtml(html);
}

void PostPreview::scrollToPart(std::size_t index) {
    scrollToAnchor(QString::number(index));
}

QString PostPreview::htmlOf(const Post::Block& block, const PostFormat& format) {
    if (const auto* figure = std::get_if<Post::Figure>(&block)) {
        constexpr int width = 420;
        const QString name = QStringLiteral("picture:%1").arg(++pictures_);
        QImage image = imageOf(*figure->drawing, qRound(width * devicePixelRatioF()));
        image.setDevicePixelRatio(devicePixelRatioF());
        document()->addResource(QTextDocument::ImageResource, QUrl(name), image);
        return QStringLiteral("<p align=\"center\"><img src=\"%1\"><br><i>%2</i></p>")
            .arg(name, qt(figure->caption).toHtmlEscaped());
    }
    const auto* table = std::get_if<Post::Table>(&block);
    if (table != nullptr && format.medium == PostFormat::Medium::ForumWithoutTables) {
        return preformatted(alignedTable(*table, std::identity{}), "code");
    }
    // Qt starts every numbered list at 1.
    if (const auto* list = std::get_if<Post::List>(&block);
        list != nullptr && list->numbered && list->first > 1) {
        Post::List plain{false, list->items};
        int number = list->first;
        for (Post::Item& item : plain.items) {
            item.text = std::to_string(number++) + ". " + item.text;
        }
        return qt(htmlWriter().write({{plain}}));
    }
    return qt(htmlWriter().write({{block}}));
}

} // namespace thorns
