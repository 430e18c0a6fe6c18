#pragma once

#include "proxy/cards/leader_table.hpp"
#include "shell/document/document.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {
class EntryList;
}

namespace thorns::proxy {

/// The score track, over the itemised score, the leaders' cards or the prisons.
class StandingsPanel : public Column {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

public:
    explicit StandingsPanel(const Document& document);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Track;
    enum class Page : std::uint8_t { Score, Cards, Prisons };
    struct Line {
        QString title;
        /// Nothing for a heading.
        std::optional<QString> detail;
        std::optional<Side> side{};
        bool operator==(const Line&) const = default;
    };
    using Lines = std::vector<Line>;

    void follow();
    void fitPages();
    [[nodiscard]] static Lines scoreLines(const State& state);
    [[nodiscard]] static Lines prisonLines(const State& state);

    const Document& document_;
    PerSide<QLabel*> names_;
    PerSide<QLabel*> points_;
    Track* track_;
    QLabel* lead_;
    EntryList* list_;
    LeaderTable* leaders_;
    Page page_ = Page::Score;
    Lines lines_;
};

} // namespace thorns::proxy
