#pragma once

#include <cstddef>
#include <span>

#include "client/ui/box.hpp"

namespace bankshot {

// The widget that a push in this direction leads to: the nearest one that way. Up and down wrap round the
// page; a push sideways with nothing there stays put.
[[nodiscard]] std::size_t neighbour(std::span<const Box> widgets, std::size_t from, Vec2 way);

}  // namespace bankshot
