#pragma once

#include <QScrollArea>

namespace thorns {

/// As tall as its contents, and scrolls only when the window is too short for that.
class SnugScrollArea : public QScrollArea {
public:
    explicit SnugScrollArea(QWidget* contents);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refit();
};

/// Scrolls whatever panel holds the widget, so that this part of it shows.
void scrollIntoView(const QWidget& widget, QRect part);

} // namespace thorns
