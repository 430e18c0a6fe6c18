#pragma once

#include "core/campaign/campaign.hpp"

#include <QCryptographicHash>

namespace thorns::storage {

/// Digests of a campaign's first so many steps. Asked for in rising order, they take one pass.
class StepDigests {
public:
    /// The steps that it has already been through must not have changed.
    [[nodiscard]] std::string of(const Campaign& campaign, std::size_t count);

private:
    QCryptographicHash hash_{QCryptographicHash::Sha256};
    std::optional<std::size_t> counted_;
};

} // namespace thorns::storage
