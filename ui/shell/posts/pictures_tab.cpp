#include "shell/posts/pictures_tab.hpp"

#include "shell/map/paint.hpp"
#include "shell/qt_text.hpp"

namespace thorns {
namespace {

/// A drawing as large as there is room for, at the top left.
class DrawingView : public QWidget {
public:
    explicit DrawingView(Drawing drawing) : drawing_(std::move(drawing)) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QSizeF fitted = rectOf(drawing_.frame).size().scaled(size(), Qt::KeepAspectRatio);
        if (const int pixels = qRound(fitted.width() * devicePixelRatioF());
            pixels != image_.width() && pixels > 0) {
            image_ = imageOf(drawing_, pixels);
        }
        QPainter(this).drawImage(QRectF({}, fitted), image_);
    }

private:
    Drawing drawing_;
    QImage image_;
};

} // namespace

PicturesTab::PicturesTab(const Document& document, const Publisher& publisher)
    : publisher_(publisher) {
    std::vector<std::optional<HistoryEntry>> moments{std::nullopt};
    QComboBox* when = dropDown(tr("Moment of the map"), {tr("Now")});
    for (const HistoryEntry& entry : document.campaign().game().history()) {
        if (entry.kind != HistoryEntry::Kind::EventUnderWay) {
            moments.emplace_back(entry);
            when->addItem(qt(entry.moment));
        }
    }
    if (document.campaign().rules().advice != nullptr && !document.campaign().game().isOver()) {
        when->insertItem(1, tr("Now, with what is at stake"), true);
        moments.emplace(moments.begin());
    }
    const int finale =
        document.campaign().game().isOver() && document.campaign().rules().has(PostKind::Finale)
            ? 1
            : -1;
    if (finale > 0) {
        when->insertItem(finale, tr("The finale: year by year"));
        moments.emplace(moments.begin());
    }
    auto* map = new Slot;
    refresh = [this, map, moments, when, finale] {
        const int index = when->currentIndex();
        map->fill(cardFor(index == finale ? publisher_.finalePicture()
                          : when->currentData().toBool()
                              ? publisher_.optionsPicture()
                              : publisher_.mapPicture(moments[static_cast<std::size_t>(index)]),
                          tr("map")));
    };
    connect(when, &QComboBox::currentIndexChanged, this, refresh);
    refresh();

    auto* grid = add(new QGridLayout, 1);
    grid->setHorizontalSpacing(20);
    QHBoxLayout* heading = row({shortLabel(tr("Map"), Look::Strong), when, nullptr});
    when->setMinimumContentsLength(18);
    grid->addLayout(heading, 0, 0);
    grid->addWidget(shortLabel(tr("Chart"), Look::Strong), 0, 1);
    grid->addWidget(map, 1, 0);
    grid->addWidget(cardFor(publisher.chartPicture(), tr("chart")), 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    add(label(tr("Forum size is a JPEG under 256 KiB, which phpBB takes as an attachment. SVG "
                 "stays sharp at any size."),
              Look::Muted));
}

QWidget* PicturesTab::cardFor(const Publisher::Picture& picture, const QString& name) const {
    auto* card = new Column;
    const auto saving = [&](const QString& text, PictureKind kind) {
        QPushButton* made =
            button(text, [this, picture, kind] { publisher_.savePicture(picture, kind); });
        made->setAccessibleName(tr("Save the %1: %2").arg(name, text));
        return made;
    };
    card->add(row(
        {button(tr("Copy the %1").arg(name), [this, picture] { publisher_.copyPicture(picture); }),
         saving(tr("Forum size…"), PictureKind::ForumSize), saving(tr("PNG…"), PictureKind::Png),
         saving(tr("SVG…"), PictureKind::Svg), nullptr}));
    card->add(new DrawingView(picture.drawing), 1);
    return card;
}

} // namespace thorns
