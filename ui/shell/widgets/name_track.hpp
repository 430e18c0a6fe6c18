#pragma once

#include <QWidget>

#include <optional>

namespace thorns {

/// A turn's phases by name, in two rows: those that are over, the present one, and those to come.
class NameTrack : public QWidget {
public:
    NameTrack(QStringList names, std::optional<int> present);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList names_;
    std::optional<int> present_;
};

} // namespace thorns
