#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Left alone, Pango gives a line the direction of its first letter, and a browser's canvas that of its page.
// The one turns an English sentence round if it opens with an Arabic name, and the other puts the full stop
// of a Hebrew sentence at its start. So we decide, and tell both.
namespace bankshot {

// An invisible letter that runs left to right.
inline constexpr std::string_view left_to_right_mark = "\u200E";

enum class TextDirection : std::uint8_t { LeftToRight, RightToLeft };

// For the game's own sentences, and the names in them: whether the first and the last letter are of a script
// such as Arabic or Hebrew.
[[nodiscard]] bool runs_right_to_left(std::string_view text);

// For what a person wrote: the direction of most of its words, or in a tie that of the first. So a foreign
// word does not turn a message round, wherever it stands.
[[nodiscard]] TextDirection direction_of_message(std::string_view text);

// The line with the invisible marks, if it needs any, that make every library lay it out that way. One line
// of a longer text is given the direction of the whole.
[[nodiscard]] std::string with_direction(std::string_view line, TextDirection direction);
[[nodiscard]] std::string with_direction(std::string_view line);

}  // namespace bankshot
