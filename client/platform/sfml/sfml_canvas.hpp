#pragma once

#include <SFML/Graphics/RenderTarget.hpp>

#include "client/platform/sfml/desktop.hpp"

// For the sources of this folder only.
namespace bankshot {

class SfmlCanvas final : public Canvas {
public:
    explicit SfmlCanvas(sf::RenderTarget& target) : target_{target} {}

    void clear();

    [[nodiscard]] Vec2 size() const override;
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
    sf::RenderTarget& target_;
    std::unique_ptr<TextRasterizer> rasterizer_ = open_text_rasterizer();
    TextCache text_{*rasterizer_};
};

}  // namespace bankshot
