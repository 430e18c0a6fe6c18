#pragma once

#include "core/campaign.hpp"

#include <QByteArray>
#include <QString>

namespace thorns {

/// Files, as the shell needs them. Reading one takes the list of rule sets, which the shell must
/// not know, so the program hands this in. Every failure is a Refusal that names file and cause.
class Store {
public:
    struct Parsed {
        Campaign campaign;
        /// False for a scenario or a saved year, from which a new campaign can start.
        bool isCampaignFile = false;
    };

    Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    virtual ~Store() = default;

    [[nodiscard]] virtual QByteArray read(const QString& path) const = 0;
    /// In whatever encoding an editor saved it.
    [[nodiscard]] virtual std::string readText(const QString& path) const = 0;
    /// Afterwards the file is either whole and new, or as it was.
    virtual void write(const QString& path, const QByteArray& bytes) const = 0;

    [[nodiscard]] virtual Parsed parse(const QString& path, const QByteArray& bytes) const = 0;
    [[nodiscard]] virtual QByteArray campaignFile(const Campaign& campaign) const = 0;
    [[nodiscard]] virtual QByteArray savedYearFile(const Campaign& campaign, int year) const = 0;

    [[nodiscard]] virtual Assets assets() const = 0;
    [[nodiscard]] virtual Campaign standard(const RuleSet& rules) const = 0;
    [[nodiscard]] virtual Campaign example(const RuleSet& rules) const = 0;
};

} // namespace thorns
