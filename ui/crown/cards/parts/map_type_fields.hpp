#pragma once

#include "rules/crown/orders/orders.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns::crown {

/// A map type, by dice rolled elsewhere or by its name.
class MapTypeFields : public Column {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    using MapTypeOrder = std::variant<DiceOrder, TerrainOrder>;

    explicit MapTypeFields(const Board& board);

    /// Nothing until the fields give a map type.
    [[nodiscard]] const std::optional<MapTypeOrder>& order() const { return order_; }

    std::function<void()> changed = [] {};
    /// Enter was pressed on complete dice.
    std::function<void()> entered = [] {};

private:
    void readDice();
    void readChoice();
    void offer(std::optional<MapTypeOrder> order, const QString& problem);

    MapTypeTables tables_;
    std::vector<MapType> types_;
    std::optional<MapTypeOrder> order_;
    QLineEdit* first_;
    QLineEdit* second_;
    QComboBox* type_;
    QLabel* problem_;
};

} // namespace thorns::crown
