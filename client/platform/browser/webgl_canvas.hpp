#pragma once

#include <memory>
#include <vector>

#include "client/platform/browser/browser.hpp"
#include "client/platform/text_cache.hpp"

namespace bankshot {

// Each call from WebAssembly into WebGL is slow, and each upload more so. A frame's triangles are therefore
// gathered, uploaded once, and drawn with one call for each change of texture.
class WebGlCanvas final : public Canvas {
public:
    // A texture on the graphics card. The frame shares it, in case its owner lets go before the frame ends.
    struct Stored;

    explicit WebGlCanvas(TextRasterizer& rasterizer);

    void resize(Vec2 size) { size_ = size; }
    // Draws all that was gathered since the last call.
    void present();
    // Drops what has been drawn and not yet presented.
    void clear();

    [[nodiscard]] Vec2 size() const override { return size_; }
    [[nodiscard]] std::unique_ptr<Texture> upload(const Image& image) override;
    void triangles(std::span<const Vertex> vertices, const Texture* texture) override;
    void stamp(std::string_view text, Vec2 start, Vec2 across, Vec2 down, Lettering lettering,
               Color color) override {
        text_.stamp(*this, text, start, across, down, lettering, color);
    }
    [[nodiscard]] double text_width(std::string_view text, Lettering lettering) override {
        return text_.width(text, lettering);
    }

private:
    struct Batch {
        std::shared_ptr<const Stored> texture;
        std::size_t vertices = 0;
    };

    TextCache text_;
    Vec2 size_;
    std::unique_ptr<Texture> white_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
    int canvas_size_uniform_ = 0;
};

}  // namespace bankshot
