#include "shell/window/welcome_page.hpp"

#include "shell/fonts.hpp"
#include "shell/map/symbols.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/controls.hpp"
#include "shell/widgets/snug_scroll_area.hpp"

namespace thorns {

WelcomePage::WelcomePage(const Contents& contents, const Actions& actions)
    : backdrop_(contents.backdrop) {
    auto* card = new Column(Look::Card);
    card->box().setContentsMargins(28, 24, 28, 22);
    card->box().setSpacing(20);
    card->setMaximumWidth(fontMetrics().horizontalAdvance(u'0') * 114);

    auto* heading = new Column;
    heading->box().setSpacing(0);
    heading->add(label(qt(contents.rules->name)))->setFont(displayFont(38));
    heading->add(label(contents.introduction, Look::Muted));
    card->add(pictureRow(programPicture(88), heading))->setSpacing(18);

    auto* sides = card->add(new QHBoxLayout);
    sides->setSpacing(32);
    // Nine players must not push the window off a small screen.
    auto* left = new Column;
    left->add(new SnugScrollArea(contents.form))->viewport()->setAutoFillBackground(false);
    left->box().addStretch();
    sides->addWidget(left, 1);
    sides->addWidget(choices(contents, actions), 1);

    auto* across = new QHBoxLayout;
    across->addStretch(1);
    across->addWidget(card, 100);
    across->addStretch(1);
    auto* down = new QVBoxLayout(this);
    down->addStretch(2);
    down->addLayout(across);
    down->addStretch(3);
}

QWidget* WelcomePage::choices(const Contents& contents, const Actions& actions) {
    auto* side = new Column;
    const bool anyRecent = contents.recent->count() > 0;
    side->add(label(anyRecent ? tr("My campaigns") : tr("Or look around"), Look::Heading));
    setShown(side->add(contents.recent), anyRecent);
    if (!contents.left.isEmpty()) {
        side->add(button(tr("Back to my campaign"), [contents] { contents.open(contents.left); }));
    }
    side->add(button(tr("Browse a finished example"), actions.example));
    if (contents.rules->threads != nullptr) {
        side->add(button(tr("Import a campaign from its thread…"), actions.importThread));
    }
    if (contents.rules->mail != nullptr) {
        side->add(button(tr("Join a game by mail…"), actions.joinByMail));
    }
    side->add(
        button(tr("Open a campaign or saved %1…").arg(qt(wordFor(contents.rules->periodKind))),
               actions.open));
    side->add(button(tr("Make or edit a scenario…"), actions.editScenario));
    side->add(button(tr("Read the organiser's guide"), actions.guide));
    QHBoxLayout* others = side->add(row({shortLabel(tr("Other games:"), Look::Muted)}));
    for (const auto& [name, turnTo] : contents.otherGames) {
        others->addWidget(button(name, turnTo, Look::Link));
    }
    others->addStretch();
    side->box().addStretch();
    return side;
}

void WelcomePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const MapPoint size = backdrop_.frame.size;
    const double scale = std::max(width() / size.x, height() / size.y);
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    painter.translate(-pointOf(size) / 2);
    drawingPainter_.paint(painter, backdrop_);
    QColor veil = palette().window().color();
    veil.setAlpha(veil.lightness() < 128 ? 150 : 30);
    painter.fillRect(rectOf(backdrop_.frame), veil);
}

} // namespace thorns
