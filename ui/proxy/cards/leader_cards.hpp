#pragma once

#include "proxy/cards/panel.hpp"

namespace thorns::proxy {

class ExchangeCard : public Panel {
public:
    explicit ExchangeCard(const Workbench& workbench);
};

class RansomCard : public Panel {
public:
    explicit RansomCard(const Workbench& workbench);
};

class PlaceCard : public Panel {
public:
    explicit PlaceCard(const Workbench& workbench);

private:
    struct Row {
        LeaderId leader{};
        Areas areas;
        QComboBox* list = nullptr;
    };

    void turnTo(std::size_t index);

    std::vector<Row> rows_;
    /// The one that a click on the map is for.
    std::size_t present_ = 0;
    QLabel* hint_;
};

} // namespace thorns::proxy
