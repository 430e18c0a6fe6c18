#pragma once

#include "core/campaign/campaign.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {

/// A campaign's title and players.
class DetailsFields : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DetailsFields)

public:
    /// A team's names take much room, so they are fields only when asked for.
    enum class Teams : std::uint8_t { Listed, Editable };

    DetailsFields(const Campaign& campaign, Teams teams);

    [[nodiscard]] QLineEdit& title() const { return *title_; }
    /// Throws Refusal.
    void applyTo(Campaign& campaign) const;

private:
    struct Player {
        Seat seat;
        /// The player's name as it now stands.
        std::string name;
        QLineEdit* field;
    };

    QLineEdit* title_;
    std::vector<Player> players_;
};

} // namespace thorns
