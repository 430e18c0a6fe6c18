#include "shell/window/history_list.hpp"

#include "core/text/wording.hpp"
#include "shell/qt_text.hpp"

#include <QScrollBar>

namespace thorns {

HistoryList::HistoryList(Document& document) : EntryList(tr("History")), document_(document) {
    setAccessibleDescription(tr("Select an entry to see the map as it was."));
    connect(&document, &Document::campaignChanged, this, &HistoryList::rebuild);
    connect(&document, &Document::shownChanged, this, &HistoryList::followDocument);
    connect(this, &QListWidget::currentRowChanged, this, [this](int current) {
        if (current >= 0) {
            document_.show(rows_[static_cast<std::size_t>(current)]);
        }
    });
    // Rows wrap anew with each width, and the present must stay in view.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*top*/, int bottom) {
        if (!document_.past()) {
            verticalScrollBar()->setValue(bottom);
        }
    });
    rebuild();
    followDocument();
}

void HistoryList::rebuild() {
    const QSignalBlocker blocker(this);
    const std::vector<std::optional<HistoryEntry>> earlier = std::exchange(rows_, {});
    rows_.reserve(earlier.size() + 2);
    const Game& game = document_.campaign().game();
    std::optional<int> period;
    std::vector<HistoryEntry> history = game.history();
    for (HistoryEntry& entry : history) {
        if (std::exchange(period, entry.period) != entry.period) {
            putRow(qt(capitalised(nameOf(document_.campaign().rules().periodKind, entry.period))),
                   std::nullopt, std::nullopt);
        }
        if (const std::size_t place = rows_.size();
            place < earlier.size() && std::cmp_less(place, count()) && earlier[place] &&
            earlier[place]->title == entry.title && earlier[place]->detail == entry.detail) {
            rows_.emplace_back(std::move(entry));
        } else {
            putRow(qt(entry.title), qt(entry.detail), entry);
        }
    }
    if (rows_.back()->kind == HistoryEntry::Kind::EventUnderWay || game.isOver()) {
        rows_.back().reset();
    } else {
        putRow(tr("Now"), qt(game.moment()), std::nullopt);
    }
    model()->removeRows(static_cast<int>(rows_.size()), count() - static_cast<int>(rows_.size()));
}

void HistoryList::putRow(const QString& title, const std::optional<QString>& detail,
                         std::optional<HistoryEntry> entry) {
    const auto place = static_cast<int>(rows_.size());
    rows_.push_back(std::move(entry));
    if (place < count() && item(place)->text() == title &&
        detailOf(place) == detail.value_or(QString())) {
        return;
    }
    model()->removeRows(place, count() - place);
    if (detail) {
        addEntry(title, *detail);
    } else {
        addHeading(title);
    }
}

void HistoryList::followDocument() {
    if (!document_.past()) {
        const QSignalBlocker blocker(this);
        setCurrentRow(count() - 1);
        // Scrolling would measure every row, for a width that the list will never have.
        if (isVisible()) {
            scrollToBottom();
        }
    }
}

void HistoryList::step(int direction) {
    for (int next = currentRow() + direction; next >= 0 && next < count(); next += direction) {
        if (item(next)->flags() != Qt::NoItemFlags) {
            setCurrentRow(next);
            return;
        }
    }
}

} // namespace thorns
