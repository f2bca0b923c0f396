#pragma once

#include <cstddef>

#include "common/physics/vec2.hpp"

namespace bankshot {

// A place on the screen, in points. Pages are laid out by cutting pieces off a box, which then shrinks,
// so no two pieces can overlap.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
    [[nodiscard]] Vec2 top_left() const { return {x, y}; }
    [[nodiscard]] Vec2 bottom_right() const { return {right(), bottom()}; }
    [[nodiscard]] Vec2 centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    [[nodiscard]] Box inset(double sides, double ends) const {
        return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
    }
    [[nodiscard]] Box centred(double new_width, double new_height) const {
        return inset((width - new_width) / 2, (height - new_height) / 2);
    }
    // One of `count` equal columns.
    [[nodiscard]] Box column(std::size_t index, std::size_t count, double gap) const {
        const double pitch = (width + gap) / static_cast<double>(count);
        return {x + pitch * static_cast<double>(index), y, pitch - gap, height};
    }

    Box cut_top(double size, double gap = 0) {
        const Box piece{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return piece;
    }
    Box cut_bottom(double size, double gap = 0) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
    Box cut_left(double size, double gap = 0) {
        const Box piece{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return piece;
    }
    Box cut_right(double size, double gap = 0) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }
};

}  // namespace bankshot
