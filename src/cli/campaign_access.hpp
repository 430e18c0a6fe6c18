#pragma once

#include "cli/invocation.hpp"
#include "core/campaign/campaign.hpp"

#include <functional>

// How commands reach the campaign that they name. Warnings go to standard error.
namespace thorns::cli {

/// Says nothing if the warning is empty.
void warn(const Invocation& call, const std::string& warning);

/// By --for, or else the public. Refuses a name that does not play.
[[nodiscard]] Viewer viewerAskedFor(const Invocation& call, const Campaign& campaign);

/// The bytes of the second argument's file or, where that is "-" or missing, of standard input.
[[nodiscard]] QByteArray inputOf(const Invocation& call);

[[nodiscard]] Campaign campaignOf(const Invocation& call);

/// Saves the change, if it answers that there is one. Where another program saves first, `change`
/// runs again on what that program left.
Campaign changeCampaign(const Invocation& call, const std::function<bool(Campaign&)>& change);

void createCampaign(const Invocation& call, const Campaign& campaign);

void listBackups(const Invocation& call);
void restoreBackup(const Invocation& call);

} // namespace thorns::cli
