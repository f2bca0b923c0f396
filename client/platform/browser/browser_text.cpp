#include <string>
#include <utility>

#include <fmt/format.h>

#include "client/platform/browser/browser.hpp"

namespace bankshot {
namespace {

// The browser's own text, through page/text.js.
class BrowserText final : public TextRasterizer {
public:
    explicit BrowserText(JsValue text) : text_{std::move(text)} {}

    double width(std::string_view text, Lettering lettering) override {
        return text_
            .call<JsValue>("measure", std::string{text}, static_cast<int>(lettering.font),
                           lettering.pixels)["width"]
            .as<double>();
    }

    TextImage rasterize(std::string_view text, Lettering lettering, Color color) override {
        const auto drawn =
            text_.call<JsValue>("rasterize", std::string{text}, static_cast<int>(lettering.font),
                                lettering.pixels, fmt::format("rgb({} {} {})", color.r, color.g, color.b));
        Image image{drawn["width"].as<std::size_t>(), drawn["height"].as<std::size_t>()};
        image.pixels.resize(image.width * image.height);
        const JsValue bytes{emscripten::typed_memory_view(
            image.pixels.size() * sizeof(Color), reinterpret_cast<std::uint8_t*>(image.pixels.data()))};
        bytes.call<void>("set", drawn["bytes"]);
        for (Color& pixel : image.pixels) {
            if (pixel.a == 0) pixel = faded(color, 0);
        }
        return {std::move(image), {drawn["x"].as<double>(), drawn["y"].as<double>()}};
    }

private:
    JsValue text_;
};

}  // namespace

std::unique_ptr<TextRasterizer> open_text_rasterizer(const JsValue& page) {
    return std::make_unique<BrowserText>(page["text"]);
}

}  // namespace bankshot
