#pragma once

#include "rules/proxy/model/state.hpp"

#include <QCoreApplication>
#include <QTreeWidget>

namespace thorns::proxy {

/// A line for each leader, side by side. Pointing at one gives the whole card.
class LeaderTable : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(Proxy)

public:
    LeaderTable();

    void showLeaders(const proxy::State& state);
    /// Enough for the side with more leaders.
    [[nodiscard]] int heightForASide() const;

private:
    void addGroup(const proxy::State& state, const QString& heading, const Leaders& leaders);

    int largestSide_ = 0;
};

} // namespace thorns::proxy
