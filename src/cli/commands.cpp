#include "cli/commands.hpp"

#include <algorithm>

namespace thorns::cli {

const std::vector<Command>& commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> list;
        for (const auto group : {commandsForStarting, commandsForPlaying, commandsForGoingBack,
                                 commandsForMail, commandsForPublishing, commandsForDiscord}) {
            std::ranges::move(group(), std::back_inserter(list));
        }
        return list;
    }();
    return all;
}

} // namespace thorns::cli
