#include "core/campaign/backup.hpp"

#include "core/text/wording.hpp"

#include <array>

namespace thorns {

std::string ReadBackup::moment() const {
    return campaign ? campaign->game().moment() : "Cannot be opened";
}

std::string ReadBackup::description(const Viewer& viewer) const {
    constexpr std::array reasons{"", " Kept before steps were discarded.",
                                 " Kept when the file was replaced.",
                                 " These steps never reached the file."};
    if (whyUnread) {
        return "This copy is busy, or cannot be read at present.";
    }
    if (!campaign || backup.reason == Backup::Reason::Damaged) {
        return backup.reason == Backup::Reason::Damaged ? "The damaged file, kept as it was."
                                                        : "This copy is damaged.";
    }
    const std::size_t inForce = campaign->cursor();
    const std::size_t undone = campaign->steps().size() - inForce;
    const auto upTo = [&](const Step& step) {
        return campaign->rules().shows(step.order, viewer) ? ", up to " + step.name : "";
    };
    return std::string(campaign->storedPosition() != nullptr ? "Goes on from a stored position. "
                                                             : "") +
           (inForce == 0 ? "No steps"
                         : counted(static_cast<int>(inForce), "step") +
                               upTo(campaign->steps()[inForce - 1])) +
           (undone == 0 ? "."
                        : ", and " + std::to_string(undone) + " to redo" +
                              upTo(campaign->steps().back()) + ".") +
           reasons[static_cast<std::size_t>(backup.reason)];
}

} // namespace thorns
