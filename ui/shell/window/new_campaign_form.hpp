#pragma once

#include "shell/document/document.hpp"
#include "shell/services.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

#include <memory>

namespace thorns {

class DetailsFields;
class ScenarioChoice;

/// Names a campaign that has not begun, and gives it a file.
class NewCampaignForm : public Column {
    Q_DECLARE_TR_FUNCTIONS(NewCampaignForm)

public:
    using Started = std::function<void(std::unique_ptr<Document>)>;

    /// `origin` says where the draft came from, unless it is a rule set's own.
    NewCampaignForm(Campaign draft, const QString& origin, const Services& services,
                    Started started, QWidget* setUp = nullptr);

    /// Offers its scenario and, from the first that has other Roads, those.
    void learnFrom(const Campaign& earlier);

    /// Another draft, with the title and the players that were typed here. Throws Refusal.
    [[nodiscard]] Campaign withTypedDetails(Campaign other) const;

    /// Gets a draft on another scenario, with the players that were typed.
    std::function<void(Campaign)> redrafted;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QString path() const;
    void offerRoadsOf(const Campaign& earlier);
    void offerScenarios(bool isStandard);
    void showPath();
    void choosePath();
    void start();

    Campaign draft_;
    const Services& services_;
    Started started_;
    QString chosenPath_;
    DetailsFields* fields_;
    /// Null unless the game can go by mail.
    QComboBox* mailSeat_ = nullptr;
    /// Null for a campaign that has a past.
    ScenarioChoice* scenarios_ = nullptr;
    Column* roads_;
    std::vector<std::string> roadOrders_;
    QLabel* where_;
    QLabel* problem_;
};

} // namespace thorns
