#include "field_of_glory/cards/finale_cards.hpp"

#include "shell/map/paint.hpp"
#include "shell/map/symbols.hpp"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace thorns::field_of_glory {

QWidget* heroCard(const Workbench& workbench, const std::vector<Emblem>& emblems,
                  const QString& outcome, const QString& players, const QString& ground) {
    const int side = workbench.map.window()->height() < 760 ? 90 : 150;
    const QPixmap crowned = symbolPicture(side, [&](QPainter& painter) {
        const QPixmap wreath = wreathPicture(side);
        painter.drawPixmap(QRectF(-1, -1, 2, 2), wreath, wreath.rect());
        const auto count = static_cast<double>(emblems.size());
        const double radius = count == 1 ? 0.54 : std::min(0.25, 0.7 / count + 0.05);
        double degrees = 180;
        for (const Emblem emblem : emblems) {
            paintEmblem(painter, emblem, polar(count == 1 ? 0 : 0.51 - radius, degrees), radius);
            degrees += 360 / count;
        }
    });
    auto* hero = new Column(Look::Hero);
    hero->box().setContentsMargins(16, 12, 16, 14);
    hero->box().addWidget(picture(crowned), 0, Qt::AlignHCenter);
    const auto say = [hero](const QString& text, Look look) {
        QLabel* line = hero->add(label(text, look));
        line->setAlignment(Qt::AlignCenter);
        return line;
    };
    say(outcome, Look::Title);
    if (!players.isEmpty()) {
        say(QCoreApplication::translate("FieldOfGlory", "Played by %1").arg(players), Look::Strong);
    }
    say(ground, Look::Plain)->setContentsMargins(24, 0, 24, 0);
    return hero;
}

void addFinaleButtons(Column& card, const Publisher& publisher) {
    const auto tr = [](const char* text) {
        return QCoreApplication::translate("FieldOfGlory", text);
    };
    card.add(firstControl(button(
        tr("Copy the finale"), [&publisher] { publisher.publish(PostKind::Finale); },
        Look::Primary)));
    card.add(row({button(tr("Copy its picture"),
                         [&publisher] { publisher.copyPicture(publisher.finalePicture()); }),
                  button(tr("Save it…"), [&publisher] {
                      publisher.savePicture(publisher.finalePicture(), PictureKind::ForumSize);
                  })}));
}

} // namespace thorns::field_of_glory
