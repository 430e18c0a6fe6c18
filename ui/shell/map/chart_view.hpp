#pragma once

#include "core/drawing/chart.hpp"
#include "shell/map/paint.hpp"
#include "shell/widgets/controls.hpp"

namespace thorns {

/// A chart in the theme's colours. It stays hidden until there is something to see.
class ChartView : public Column {
public:
    ChartView();

    void showChart(Chart chart);
    void addBesideTitle(QWidget* control) { heading_->addWidget(control); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Chart chart_;
    DrawingPainter drawingPainter_;
    QLabel* title_;
    QHBoxLayout* heading_;
};

} // namespace thorns
