#pragma once

#include "core/campaign/campaign.hpp"
#include "shell/preferences.hpp"
#include "shell/widgets/entry_list.hpp"

#include <QCoreApplication>
#include <QDateTime>

#include <functional>

namespace thorns {

/// Where each recent campaign stands, the overdue first. The files are read one by one, and only
/// once the list is on screen, so that they do not slow the launch.
class RecentCampaigns : public EntryList {
    Q_DECLARE_TR_FUNCTIONS(RecentCampaigns)

public:
    RecentCampaigns(const QList<Preferences::Recent>& recent,
                    const std::function<void(const QString&)>& open);

    /// Gets each campaign that could be read, the latest first.
    std::function<void(const Campaign&)> wasRead;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QString path;
        QString title;
        QString detail;
        /// The deadline, if it has passed.
        std::optional<QDateTime> overdueSince{};
    };

    void readFrom(std::size_t index);
    void read(Row& row) const;
    void showRows();

    std::vector<Row> rows_;
    bool hasBeenPainted_ = false;
};

} // namespace thorns
