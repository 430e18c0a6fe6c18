#include "core/json/scenario_reading.hpp"
#include "core/overloaded.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/orders/orders.hpp"
#include "rules/proxy/orders/standing_text.hpp"

namespace thorns::proxy {
namespace {

/// A visitor of orders and of their parts.
struct Speller {
    const Scenario& scenario;
    bool inNames = false;

    template <class Id>
    [[nodiscard]] std::string called(Id id) const {
        return inNames ? scenario[id].name : scenario[id].id;
    }
    template <class Item>
    [[nodiscard]] std::string list(const std::vector<Item>& items,
                                   std::string_view glue = ", ") const {
        std::vector<std::string> parts;
        for (const Item& item : items) {
            parts.push_back((*this)(item));
        }
        return joined(parts, glue);
    }
    template <class Item>
    [[nodiscard]] std::string counts(const std::vector<Item>& items,
                                     std::string_view glue = ", ") const {
        std::vector<std::string> parts;
        for (const auto& [item, count] : runsOf(items)) {
            parts.push_back((*this)(item, count));
        }
        return joined(parts, glue);
    }
    [[nodiscard]] std::string marches(const std::vector<March>& all, const char* link) const {
        std::vector<std::string> parts;
        for (const March& march : all) {
            parts.push_back(list(march.leaders) + link + (*this)(march.to));
        }
        return joined(parts, "; ");
    }

    std::string operator()(AreaId id) const { return called(id); }
    std::string operator()(LeaderId id) const { return called(id); }
    std::string operator()(int face) const { return std::to_string(face); }
    std::string operator()(const Unit& unit, int count) const {
        return replaced(counted(count, (unit.strength > 1 ? "double " : "") +
                                           (unit.origin ? (*this)(*unit.origin) + " " : "") +
                                           wordFor(unit.kind, kindWords)),
                        " mercenarys", " mercenaries");
    }
    std::string operator()(const Piece& piece, int count) const {
        return piece.unit ? (*this)(*piece.unit, count) + " of " + (*this)(piece.leader)
                          : list(Leaders(static_cast<std::size_t>(count), piece.leader));
    }
    std::string operator()(const Levy& levy, int count) const {
        return counted(count, wordFor(levy.arm, armWords)) + " in " + (*this)(levy.area);
    }
    std::string operator()(const Transfer& it, int count) const {
        return (*this)(it.unit, count) + " from " + (*this)(it.from) + " to " +
               std::visit(*this, it.to);
    }

    std::string operator()(const RollOrder& it) const {
        return (it.faces.empty() ? "roll" : "roll " + list(it.faces, " ")) +
               (it.countsMercenaries ? " counting mercenaries" : "");
    }
    std::string operator()(const LeaderOrder& it) const {
        return wordFor(it.verb, leaderVerbs) + " " + (*this)(it.leader);
    }
    std::string operator()(Answer it) const { return wordFor(it, answerWords); }
    std::string operator()(const MoveOrder& it) const {
        return "move " + marches({it.march}, " to ") +
               (it.leavingFleets
                    ? " leaving fleets"
                    : (it.fleetsLeft.empty() ? "" : " leaving " + counts(it.fleetsLeft)));
    }
    std::string operator()(const RemoveControlOrder& it) const {
        return "remove control " + (*this)(it.area);
    }
    std::string operator()(const AttackOrder& it) const {
        return "attack " + called(it.independents);
    }
    std::string operator()(const FightOrder& it) const { return "fight in " + (*this)(it.area); }
    std::string operator()(const EmbarkOrder& it) const {
        return "embark " + (it.pieces.empty() ? "nobody" : counts(it.pieces)) +
               (it.withoutCommander ? " without the commander" : "");
    }
    std::string operator()(const LoseOrder& it) const { return "lose " + counts(it.pieces); }
    std::string operator()(const RetreatOrder& it) const {
        return "retreat " + (it.marches.empty() ? "nobody" : marches(it.marches, " to "));
    }
    std::string operator()(const RaiseOrder& it) const {
        return "raise " + (it.levies.empty() ? "troops only" : counts(it.levies));
    }
    std::string operator()(const DeployOrder& it) const {
        if (it.transfers.empty()) {
            return "done";
        }
        return "deploy " + counts(it.transfers, "; ") + (it.done ? "; done" : "");
    }
    std::string operator()(const ExchangeOrder& it) const { return "exchange " + list(it.leaders); }
    std::string operator()(const RansomOrder& it) const {
        return "ransom " + (*this)(it.leader) + " with " + list(it.areas);
    }
    std::string operator()(const PlaceOrder& it) const {
        return "place " + marches(it.placings, " in ");
    }
    std::string operator()(const PlayerOrder& it) const {
        return "player " + wordFor(it.side, sideWords) + " " + it.name;
    }
    std::string operator()(const NoteOrder& it) const { return "note " + it.text; }
    std::string operator()(const StandingOrder& it) const {
        return "standing " + wordFor(it.side, sideWords) +
               (it.clears && it.orders != StandingOrders{} ? " none; " : " ") +
               standingText(scenario, it.orders, inNames);
    }
    std::string operator()(const OutsideDiceOrder& it) const {
        return it.only ? "option outside dice on" : "option outside dice off";
    }
    std::string operator()(const RulingOrder& it) const {
        return "ruling " + std::visit(*this, it.change) + " because " + it.reason;
    }

    std::string operator()(const RulingOrder::Control& it) const {
        return "control " + (*this)(it.area) + " " +
               (it.side ? wordFor(*it.side, sideWords) : "none");
    }
    std::string operator()(const RulingOrder::LeaderFate& it) const {
        return "leader " + (*this)(it.leader) + " " +
               (it.area ? "in " + (*this)(*it.area) : wordFor(it.fate, fateWords)) +
               (it.side ? " for " + wordFor(*it.side, sideWords) : "");
    }
    std::string operator()(const RulingOrder::TroopChange& it) const {
        return (it.adds ? "add " : "remove ") + counts(it.units) + (it.adds ? " to " : " from ") +
               std::visit(*this, it.holder);
    }
    std::string operator()(const RulingOrder::Strength& it) const {
        return "independents " + called(it.independents) + " " + std::to_string(it.strength);
    }
    std::string operator()(const RulingOrder::Score& it) const {
        return "score " + wordFor(it.side, sideWords) + " " + withSign(it.change);
    }
};

} // namespace

std::string formatOrder(const Scenario& scenario, const Order& order) {
    return std::visit(Speller{scenario}, order);
}

std::string orderInNames(const Scenario& scenario, const Order& order) {
    return std::visit(Speller{scenario, true}, order);
}

} // namespace thorns::proxy
