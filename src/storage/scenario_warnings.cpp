#include "storage/scenario_warnings.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "storage/reading.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace thorns::storage {
namespace {

/// Walks a scenario beside its JSON Schema, which is the one list of the keys that it may have.
class KeyCheck {
public:
    KeyCheck(const RuleSet& rules, bool onlySlips)
        : schema_(
              Json::parse(readBytes(QString::fromStdString(":/schemas/" + std::string(rules.id)))
                              .toStdString())),
          onlySlips_(onlySlips) {}

    std::vector<std::string> run(const Json& scenario) {
        check(scenario, schema_, {});
        return std::move(warnings_);
    }

private:
    void check(const Json& value, const Json& schema, const std::string& path) {
        if (schema.contains("$ref")) {
            const Json::json_pointer place(schema["$ref"].get<std::string>().substr(1));
            check(value, schema_.at(place), path);
        } else if (value.is_array() && schema.contains("items")) {
            for (std::size_t index = 0; index < value.size(); ++index) {
                check(value[index], schema["items"], path + "[" + std::to_string(index) + "]");
            }
        } else if (value.is_object()) {
            for (const auto& [key, member] : value.items()) {
                checkMember(key, member, schema, path.empty() ? key : joined({path, key}, "."));
            }
        }
    }

    void checkMember(const std::string& key, const Json& value, const Json& schema,
                     const std::string& path) {
        if (!schema.contains("properties")) {
            check(value, schema.value("additionalProperties", Json::object()), path);
            return;
        }
        const Json& properties = schema["properties"];
        if (properties.contains(key)) {
            check(value, properties[key], path);
            return;
        }
        const std::vector<std::string> known = JsonReader(properties).keys();
        if (const auto same = std::ranges::find(known, foldedLatin(key), foldedLatin);
            same != known.end()) {
            check(value, properties[*same], path);
            return;
        }
        const std::optional<std::size_t> nearest = nearestName(key, known);
        if ((nearest || !onlySlips_) && key != "$schema") {
            warnings_.push_back(
                path + ": this key is not known, so it has no effect." +
                (nearest ? " Did you mean " + inQuotes(known[*nearest]) + "?" : ""));
        }
    }

    Json schema_;
    bool onlySlips_;
    std::vector<std::string> warnings_;
};

} // namespace

std::vector<std::string> scenarioWarnings(const Campaign& campaign, FileKind kind) {
    const bool isUnderWay = kind == FileKind::Campaign;
    std::vector<std::string> warnings =
        KeyCheck(campaign.rules(), isUnderWay).run(campaign.scenario());
    for (std::string& warning : warnings) {
        warning.insert(0, kind == FileKind::Scenario ? "" : "scenario.");
    }
    constexpr std::size_t mostKeys = 8;
    if (const std::size_t all = warnings.size(); all > mostKeys) {
        warnings.resize(mostKeys - 1);
        warnings.push_back("There are " + grouped(all - warnings.size()) + " more such keys.");
    }
    if (!isUnderWay && campaign.rules().doubtsAbout != nullptr) {
        std::ranges::move(campaign.rules().doubtsAbout(campaign.game()),
                          std::back_inserter(warnings));
    }
    return warnings;
}

} // namespace thorns::storage
