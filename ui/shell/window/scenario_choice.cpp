#include "shell/window/scenario_choice.hpp"

#include "shell/document/scenario_file.hpp"
#include "shell/qt_text.hpp"
#include "storage/campaign_file.hpp"
#include "storage/reading.hpp"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace thorns {
namespace {

QString scenarioNameOf(const Campaign& campaign) {
    return qt(JsonReader(campaign.scenario())["name"].text());
}

} // namespace

ScenarioChoice::ScenarioChoice(const Campaign& draft, bool isStandard,
                               const Preferences& preferences)
    : rules_(draft.rules()), list_(dropDown(tr("Scenario"), {scenarioNameOf(draft)})) {
    add(row({shortLabel(list_->accessibleName()), list_}))->setStretch(1, 1);
    hide();
    if (!isStandard) {
        offerThatOf(storage::standardCampaign(rules_));
    }
    for (const Preferences::Recent& file : preferences.scenariosFor(qt(rules_.id))) {
        if (isStandard || file.title != list_->itemText(0)) {
            offer(list_->findText(file.title) < 0
                      ? file.title
                      : tr("%1, in %2").arg(file.title, QFileInfo(file.path).fileName()),
                  [file] {
                      return campaignOn(storage::loadFile(file.path, storage::readBytes(file.path))
                                            .campaign.scenario());
                  });
        }
    }
    connect(list_, &QComboBox::activated, this, [this](int index) {
        // If the choice is taken, this form is replaced.
        list_->setCurrentIndex(0);
        if (index > 0) {
            chosen(starts_[static_cast<std::size_t>(index - 1)]);
        }
    });
}

void ScenarioChoice::offerThatOf(const Campaign& earlier) {
    if (&earlier.rules() == &rules_ && list_->findText(scenarioNameOf(earlier)) < 0) {
        offer(scenarioNameOf(earlier),
              [scenario = earlier.scenario()] { return campaignOn(scenario); });
    }
}

void ScenarioChoice::offer(const QString& name, Start start) {
    list_->addItem(name);
    starts_.push_back(std::move(start));
    setShown(this, true);
}

} // namespace thorns
