#pragma once

#include "shell/document/document.hpp"
#include "shell/widgets/entry_list.hpp"

namespace thorns {

/// The campaign by year and event, ending in the present. Selecting a row shows that moment.
class HistoryList : public EntryList {
    Q_OBJECT

public:
    explicit HistoryList(Document& document);

    void showEarlier() { step(-1); }
    void showLater() { step(1); }

private:
    void rebuild();
    /// Keeps the row that is there if it says the same.
    void putRow(const QString& title, const std::optional<QString>& detail,
                std::optional<HistoryEntry> entry);
    void followDocument();
    void step(int direction);

    Document& document_;
    /// One for each row. Nothing for a heading or the present.
    std::vector<std::optional<HistoryEntry>> rows_;
};

} // namespace thorns
