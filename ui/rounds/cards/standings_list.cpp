#include "rounds/cards/standings_list.hpp"

#include "core/text/direction.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/rounds/play/fighters.hpp"
#include "rules/rounds/record/words.hpp"
#include "rules/rounds/rounds_game.hpp"
#include "shell/map/symbols.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/controls.hpp"
#include "shell/widgets/entry_list.hpp"

namespace thorns::rounds {

QWidget* standingsList(const Document& document) {
    auto* card = new Column(Look::Card);
    card->box().setContentsMargins(4, 4, 3, 4);
    auto* list = card->add(new EntryList(QCoreApplication::translate("Rounds", "Standings")));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::NoFocus);
    const auto follow = [list, &document] {
        const State& state = asRounds(document.shown()).state();
        int place = 0;
        for (const Standing& standing : rankingOf(state)) {
            const FactionInfo& faction = (*state.board)[standing.faction];
            const std::string players = joined(playersOf(state, standing.faction), ", ");
            const QString title = qt(faction.name + ": " + counted(standing.points, "point"));
            const QString detail =
                qt((players.empty() ? "" : isolated(players) + " · ") + figuresOf(state, standing));
            if (place == list->count()) {
                list->addEntry(title, detail, emblemPicture(faction.emblem, 18));
            } else if (list->item(place)->text() != title || list->detailOf(place) != detail) {
                list->changeEntry(place, title, detail, emblemPicture(faction.emblem, 18));
            }
            ++place;
        }
    };
    QObject::connect(&document, &Document::shownChanged, list, follow);
    follow();
    list->fitToEntries(list->count());
    return card;
}

} // namespace thorns::rounds
