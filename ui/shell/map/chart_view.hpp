#pragma once

#include "core/drawing/chart.hpp"
#include "shell/widgets/controls.hpp"

#include <future>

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
    struct Style {
        QSize size;
        double pixelRatio = 1;
        int lettering = 0;
        QRgb text = 0;
        bool operator==(const Style&) const = default;
    };

    [[nodiscard]] QRect plotArea() const;
    [[nodiscard]] Style presentStyle() const;
    void startPicture();

    Chart chart_;
    /// Painted on another thread, while this one builds the panels.
    std::shared_future<QImage> picture_;
    Style pictureStyle_;
    QLabel* title_;
    QHBoxLayout* heading_;
};

} // namespace thorns
