#pragma once

#include "shell/map/paint.hpp"

#include <functional>

// Small pictures for the panels.
namespace thorns {

void paintEmblem(QPainter& painter, Emblem emblem, MapPoint centre, double radius);

/// A crown of thorns for a dark blue ground: the program's own sign.
[[nodiscard]] QPixmap wreathPicture(int side);

/// A square picture for a label or an icon. `paintIt` draws from -1 to 1.
[[nodiscard]] QPixmap symbolPicture(int side, const std::function<void(QPainter&)>& paintIt);
[[nodiscard]] QPixmap emblemPicture(Emblem emblem, int side);
[[nodiscard]] QPixmap programPicture(int side);

} // namespace thorns
