#pragma once

#include <memory>

#include "client/platform/platform.hpp"
#include "client/platform/text_cache.hpp"

// The desktop's back end: SFML for the window and sound, SDL for pads and Pango for text.
namespace bankshot {

// Throws std::runtime_error with a sentence for the user if there is no display.
[[nodiscard]] std::unique_ptr<Window> open_window(const WindowOptions& options);

// Only while a window is open.
[[nodiscard]] std::unique_ptr<Clipboard> open_clipboard();

// The sound card, which is not touched before the first load(). Without one, clips play in silence.
[[nodiscard]] std::unique_ptr<Audio> open_audio();

// These two need no display. Where SDL cannot start, there are no pads.
[[nodiscard]] std::unique_ptr<Pads> open_pads();
[[nodiscard]] std::unique_ptr<TextRasterizer> open_text_rasterizer();

// Where this system wants a game's files. Throws std::runtime_error if the user has no home.
[[nodiscard]] Storage user_storage();

}  // namespace bankshot
