#include "shell/history_list.hpp"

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
    clear();
    rows_.clear();
    const Game& game = document_.campaign().game();
    std::optional<int> year;
    const auto headingFor = [&](int next) {
        if (std::exchange(year, next) != next) {
            addHeading(QString::number(next));
            rows_.emplace_back();
        }
    };
    const std::vector<HistoryEntry> history = game.history();
    for (const HistoryEntry& entry : history) {
        headingFor(entry.year);
        addEntry(qt(entry.title), qt(entry.detail));
        rows_.emplace_back(entry);
    }
    if (history.back().kind == HistoryEntry::Kind::EventUnderWay || game.orders().empty()) {
        rows_.back().reset();
    } else {
        addEntry(tr("Now"), qt(game.map({}).moment));
        rows_.emplace_back();
    }
}

void HistoryList::followDocument() {
    if (!document_.past()) {
        const QSignalBlocker blocker(this);
        setCurrentRow(count() - 1);
        scrollToBottom();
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
