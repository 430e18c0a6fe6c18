#pragma once

#include "core/campaign/campaign.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {

/// A campaign's title and players.
class DetailsFields : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DetailsFields)

public:
    explicit DetailsFields(const Campaign& campaign);

    [[nodiscard]] QLineEdit& title() const { return *title_; }
    /// Throws Refusal.
    void applyTo(Campaign& campaign) const;

private:
    QLineEdit* title_;
    std::vector<std::pair<Seat, QLineEdit*>> players_;
};

} // namespace thorns
