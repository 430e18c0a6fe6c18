#pragma once

#include <QMouseEvent>

namespace thorns {

/// A control that ignores the second half of a double click whose first half was not on it. That
/// first half may have played an order, and so put this control under the pointer.
template <class Control>
class OwnClicksOnly : public Control {
public:
    using Control::Control;

protected:
    void mousePressEvent(QMouseEvent* event) override {
        wasPressed_ = true;
        Control::mousePressEvent(event);
    }
    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (wasPressed_) {
            Control::mouseDoubleClickEvent(event);
        }
    }

private:
    bool wasPressed_ = false;
};

} // namespace thorns
