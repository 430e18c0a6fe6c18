#pragma once

#include "core/campaign/campaign.hpp"
#include "shell/preferences.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {

/// The scenarios that a new campaign could have instead. It is hidden until there is one.
class ScenarioChoice : public Column {
    Q_DECLARE_TR_FUNCTIONS(NewCampaignForm)

public:
    /// Makes a new campaign. Throws Refusal.
    using Start = std::function<Campaign()>;

    /// `isStandard` says that the draft is the rule set's own.
    ScenarioChoice(const Campaign& draft, bool isStandard, const Preferences& preferences);

    /// One that was never saved by itself lives on in its campaigns.
    void offerThatOf(const Campaign& earlier);

    std::function<void(const Start&)> chosen;

private:
    void offer(const QString& name, Start start);

    const RuleSet& rules_;
    QComboBox* list_;
    std::vector<Start> starts_;
};

} // namespace thorns
