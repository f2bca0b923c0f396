#pragma once

#include <optional>
#include <span>
#include <string>

#include "client/screens/lab/trial.hpp"
#include "client/ui/painter.hpp"

namespace bankshot {

struct Readout {
    std::string_view label;
    std::optional<std::string> value;  // none if this shot has no such figure, or not yet
};

// In rows of three that share the box's height.
void draw_readouts(Painter& painter, const Box& box, std::span<const Readout> readouts);

// The outcome, every figure of the shot, and the volley's tally.
void draw_readout_card(Painter& painter, const Box& box, const Trial& trial);

}  // namespace bankshot
