// The back end for a web page. What only JavaScript can do is in page/, which hands these their objects.
#pragma once

#include <memory>

#include <emscripten/val.h>

#include "client/platform/platform.hpp"
#include "client/platform/text_cache.hpp"
#include "common/net/transport.hpp"

namespace bankshot {

using JsValue = emscripten::val;

// Throws std::runtime_error with a sentence for the user if the browser cannot draw.
[[nodiscard]] std::unique_ptr<Window> open_window(const JsValue& page);
[[nodiscard]] std::unique_ptr<Audio> open_audio(const JsValue& page);
[[nodiscard]] std::unique_ptr<Clipboard> open_clipboard(const JsValue& page);
[[nodiscard]] std::unique_ptr<Pads> open_pads(const JsValue& page);
[[nodiscard]] std::unique_ptr<TextRasterizer> open_text_rasterizer(const JsValue& page);

// A connection to the server that the page came from.
[[nodiscard]] std::unique_ptr<Transport> open_link(const JsValue& page);

}  // namespace bankshot
