#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "client/platform/canvas.hpp"

// Where text may be cut. A grapheme is what a reader takes for one letter: its accents belong to it, and so
// do all the parts of a flag or a joined emoji. Widths are pixels.
namespace bankshot {

// The offsets between graphemes, from 0 to the text's size.
[[nodiscard]] std::vector<std::size_t> grapheme_breaks(std::string_view text);

// Cut short with an ellipsis if it is too wide. A number at its end stays, since that is all that tells two
// people of one name apart.
[[nodiscard]] std::string fitted_line(Canvas& canvas, std::string_view text, Lettering lettering,
                                      double width);

// Broken at newlines and spaces, and inside a word that no line could hold.
[[nodiscard]] std::vector<std::string_view> wrapped_lines(Canvas& canvas, std::string_view text,
                                                          Lettering lettering, double width);

}  // namespace bankshot
