#pragma once

#include <string_view>

#include "client/view/paint/pen.hpp"

namespace bankshot {

// Block letters that turn and scale with what they are painted on: jerseys, the ice and the boards.
// It has the digits and the letters of BANKSHOT, one unit high and centred on the pen's origin.
void stencil(const Pen& pen, std::string_view letters, double weight, Color color, double slant = 0);

}  // namespace bankshot
