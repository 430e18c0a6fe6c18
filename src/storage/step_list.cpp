#include "storage/step_list.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/refusal.hpp"

#include <nlohmann/json.hpp>

#include <limits>

namespace thorns::storage {
namespace {

void append(std::vector<SavedStep>& steps, const std::vector<JsonReader>& entries) {
    constexpr int largestDie = 1000;
    for (const JsonReader& entry : entries) {
        SavedStep& step = steps.emplace_back(SavedStep{entry["order"].text(), {}});
        for (const JsonReader& die : entry.itemsOf("dice")) {
            step.dice.push_back(die.integer(1, largestDie));
        }
        if (const std::optional<JsonReader> day = entry.find("day")) {
            step.day = readDate(*day);
        }
        step.automatic = readFlag(entry, "automatic");
        if (const std::optional<JsonReader> line = entry.find("dice_from")) {
            step.diceFrom = line->line(limits::remark);
        }
        if (const std::optional<JsonReader> due = entry.find("due")) {
            step.due = parseInstant(due->text());
            if (!step.due) {
                due->refuse("expected a time such as \"2027-01-31T19:00:00Z\".");
            }
        }
    }
}

/// For a Step or a SavedStep.
template <class Iterator>
Json stepsJson(Iterator from, Iterator to) {
    Json steps = Json::array();
    for (; from != to; ++from) {
        Json& json = steps.emplace_back(Json::object());
        json["order"] = from->order;
        if (!from->dice.empty()) {
            json["dice"] = from->dice;
        }
        if (!from->diceFrom.empty()) {
            json["dice_from"] = from->diceFrom;
        }
        if (from->day) {
            json["day"] = isoDate(*from->day);
        }
        if (from->due) {
            json["due"] = isoInstant(*from->due);
        }
        if (from->automatic) {
            json["automatic"] = true;
        }
    }
    return steps;
}

void readEarlierSetAside(Campaign& campaign, const JsonReader& file) {
    constexpr std::size_t most = 100;
    for (const JsonReader& entry : file.itemsOf("set_aside", most)) {
        SetAside aside{{}, 0, entry["reason"].text()};
        append(aside.steps, entry["steps"].items(1, 2 * limits::steps));
        aside.refused = static_cast<std::size_t>(
            entry["refused"].integer(1, static_cast<int>(aside.steps.size())) - 1);
        campaign.setAside(std::move(aside));
    }
}

/// The steps of a file in one list: first the set-up, then those in force, then those undone.
struct SavedSteps {
    std::vector<SavedStep> steps;
    std::size_t endOfSetUp = 0;
    std::size_t endInForce = 0;
    bool isOfFormat1 = false;
};

SavedSteps readSavedSteps(const JsonReader& file) {
    SavedSteps list;
    list.isOfFormat1 = file["version"].integer(1, std::numeric_limits<int>::max()) == 1;
    for (const JsonReader& order : file.itemsOf("set_up")) {
        list.steps.push_back({order.text(), {}});
    }
    list.endOfSetUp = list.steps.size();
    append(list.steps, file["steps"].items(0, limits::steps));
    list.endInForce = list.steps.size();
    append(list.steps, file.itemsOf("undone", limits::steps - (list.endInForce - list.endOfSetUp)));
    return list;
}

/// Stops at the first step that is refused.
std::optional<SetAside> replay(Campaign& campaign, const SavedSteps& list) {
    const OldFormats* old = campaign.rules().oldFormats;
    std::optional<SetAside> aside;
    for (std::size_t index = 0; index < list.steps.size() && !aside; ++index) {
        const SavedStep& step = list.steps[index];
        try {
            if (index < list.endOfSetUp) {
                campaign.setUp(step.order);
            } else {
                campaign.replay({list.isOfFormat1 && old != nullptr
                                     ? old->orderOfFormat1(campaign.game(), step.order)
                                     : step.order,
                                 step.dice, step.day, step.automatic, step.due, step.diceFrom});
            }
        } catch (const Refusal& refusal) {
            // Steps count as the file's own list does, unless the fault is in the set-up.
            const std::size_t first = index < list.endOfSetUp ? 0 : list.endOfSetUp;
            aside = {{list.steps.begin() + static_cast<std::ptrdiff_t>(first), list.steps.end()},
                     index - first,
                     refusal.what()};
        }
    }
    while (campaign.cursor() > list.endInForce - list.endOfSetUp) {
        campaign.undo();
    }
    return aside;
}

Json storedPosition(const JsonReader& file, std::uint64_t diceBefore, const SavedSteps& list) {
    for (std::size_t index = 0; index < list.endInForce; ++index) {
        diceBefore += list.steps[index].dice.size();
    }
    Json stored{{"dice_rolled", diceBefore}};
    for (const char* key : {"snapshots", "this_year", "status"}) {
        const std::optional<JsonReader> part = file.find(key);
        stored[key] = part ? part->value() : Json();
    }
    return stored;
}

void readCorrespondence(Campaign& campaign, const JsonReader& json) {
    std::vector<std::string> seats;
    for (const Seat& seat : campaign.game().seats()) {
        seats.push_back(seat.id);
    }
    const auto textOf = [](const JsonReader& object, std::string_view key) {
        const std::optional<JsonReader> text = object.find(key);
        return text ? text->text() : std::string();
    };
    Correspondence mail{seats[json["seat"].oneOf(seats)], {}, textOf(json, "secret")};
    for (const JsonReader& message : json.itemsOf("messages", limits::steps)) {
        mail.messages.push_back(
            {seats[message["from"].oneOf(seats)],
             static_cast<std::size_t>(message["steps"].integer(
                 static_cast<int>(mail.exchanged()), static_cast<int>(campaign.cursor()))),
             textOf(message, "commitment"), textOf(message, "opened")});
    }
    campaign.setCorrespondence(std::move(mail));
}

} // namespace

std::string readSteps(Campaign& campaign, const JsonReader& file) {
    readEarlierSetAside(campaign, file);
    Campaign unbegun = campaign;
    if (const std::optional<JsonReader> stored = file.find("stored_position")) {
        campaign.resume(*stored);
    }
    const SavedSteps list = readSavedSteps(file);
    std::optional<SetAside> aside = replay(campaign, list);
    const bool isWhole = campaign.setUpOrders().size() + campaign.cursor() == list.endInForce;
    const std::optional<JsonReader> mail = file.find("by_mail");
    if (mail && isWhole && campaign.rules().mail != nullptr) {
        readCorrespondence(campaign, *mail);
    }
    if (!aside) {
        return {};
    }
    std::string notice = aside->sentence();
    if (isWhole) {
        notice += " It had been undone, so only Redo stops short of it.";
    } else {
        try {
            unbegun.resume(JsonReader(storedPosition(file, campaign.diceBeforeSteps(), list)));
            campaign = std::move(unbegun);
            notice += " The campaign goes on from the position that its file stored, with its "
                      "whole log. Undo stops there.";
        } catch (const Refusal& refusal) {
            notice += std::string(" The position that the file stored cannot be used either: ") +
                      refusal.what() + " So the campaign goes on from before that step.";
        }
    }
    if (mail && !isWhole) {
        notice += " This copy no longer matches the other player's, so one of you must send the "
                  "game anew.";
    }
    campaign.setAside(std::move(*aside));
    return notice + " The old steps stay in the file.";
}

void writeSteps(const Campaign& campaign, Json& file) {
    for (const SetAside& aside : campaign.stepsSetAside()) {
        file["set_aside"].push_back({{"refused", aside.refused + 1},
                                     {"reason", aside.reason},
                                     {"steps", stepsJson(aside.steps.begin(), aside.steps.end())}});
    }
    if (campaign.storedPosition() != nullptr) {
        file["stored_position"] = *campaign.storedPosition();
    }
    const std::vector<Step>& steps = campaign.steps();
    const auto cursor = steps.begin() + static_cast<std::ptrdiff_t>(campaign.cursor());
    file["set_up"] = campaign.setUpOrders();
    file["steps"] = stepsJson(steps.begin(), cursor);
    file["undone"] = stepsJson(cursor, steps.end());
    if (const std::optional<Correspondence>& mail = campaign.correspondence()) {
        Json messages = Json::array();
        for (const Correspondence::Message& message : mail->messages) {
            Json& json =
                messages.emplace_back(Json{{"from", message.from}, {"steps", message.end}});
            if (!message.commitment.empty()) {
                json["commitment"] = message.commitment;
            }
            if (!message.opened.empty()) {
                json["opened"] = message.opened;
            }
        }
        file["by_mail"] = {
            {"seat", mail->seat}, {"secret", mail->secret}, {"messages", std::move(messages)}};
    }
}

} // namespace thorns::storage
