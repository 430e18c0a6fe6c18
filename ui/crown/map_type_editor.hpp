#pragma once

#include "crown/panel.hpp"

class QComboBox;

namespace thorns::crown {

/// Replaces the rolled map type by dice rolled elsewhere, or by their outcome.
class MapTypeEditor : public Panel {
public:
    explicit MapTypeEditor(const Workbench& bench);

    void toggle();

private:
    void readDice();
    void readChoice();
    void offer(std::optional<Order> order, const QString& problem);
    void apply();

    std::vector<MapType> types_;
    std::optional<Order> order_;
    QLineEdit* first_;
    QLineEdit* second_;
    QComboBox* type_;
    QLabel* problem_;
    QPushButton* apply_;
};

} // namespace thorns::crown
