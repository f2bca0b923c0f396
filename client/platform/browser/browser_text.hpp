#pragma once

#include <utility>

#include "client/platform/browser/browser.hpp"
#include "client/platform/text_cache.hpp"

namespace bankshot {

// The browser's own text, through page/text.js.
class BrowserText final : public TextRasterizer {
public:
    explicit BrowserText(JsValue text) : text_{std::move(text)} {}

    [[nodiscard]] double width(std::string_view text, Lettering lettering) override;
    [[nodiscard]] TextImage rasterize(std::string_view text, Lettering lettering, Color color) override;

private:
    JsValue text_;
};

}  // namespace bankshot
