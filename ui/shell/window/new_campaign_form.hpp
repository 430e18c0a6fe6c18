#pragma once

#include "shell/document/document.hpp"
#include "shell/services.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

#include <memory>

namespace thorns {

class DetailsFields;

/// Names a campaign that has not begun, and gives it a file.
class NewCampaignForm : public Column {
    Q_DECLARE_TR_FUNCTIONS(NewCampaignForm)

public:
    using Started = std::function<void(std::unique_ptr<Document>)>;

    /// `origin` says where the draft came from, unless it is a rule set's own.
    NewCampaignForm(Campaign draft, const QString& origin, const Services& services,
                    Started started, QWidget* setUp = nullptr);

    /// The first campaign that it is given with other Roads is the one offered.
    void offerRoadsOf(const Campaign& earlier);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QString path() const;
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
    Column* roads_;
    std::vector<std::string> roadOrders_;
    QLabel* where_;
    QLabel* problem_;
};

} // namespace thorns
