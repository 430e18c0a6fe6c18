#pragma once

#include "shell/rule_set_ui.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {
class EntryList;
}

namespace thorns::chronopia {

/// Whose view the window shows, and the players as that viewer knows them.
class StandingsPanel : public Column {
    Q_DECLARE_TR_FUNCTIONS(Chronopia)

public:
    explicit StandingsPanel(const Workbench& workbench);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void fitList();

    Document& document_;
    QComboBox* viewer_;
    EntryList* list_;
    std::vector<Viewer> viewers_;
};

} // namespace thorns::chronopia
