#pragma once

#include <array>
#include <vector>

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/RenderTarget.hpp>

#include "client/platform/canvas.hpp"

// For the sources of this folder only.
namespace bankshot {

class SfmlCanvas final : public Canvas {
public:
    explicit SfmlCanvas(sf::RenderTarget& target) : target_{target} {}

    void clear();

    [[nodiscard]] Vec2 size() const override;
    [[nodiscard]] std::unique_ptr<Texture> upload(const Image& image) override;
    void triangles(std::span<const Vertex> vertices, const Texture* texture, const Area* clip) override;
    void stamp(std::string_view text, Vec2 start, Vec2 across, Vec2 down, Lettering lettering,
               Color color) override;
    [[nodiscard]] double text_width(std::string_view text, Lettering lettering) override;

private:
    void clip_to(const Area* clip);
    // Leaves the letters' triangles in `batch_`, and returns their width.
    float set_type(std::string_view text, Lettering lettering, Color color);
    [[nodiscard]] sf::Font& font_of(Lettering lettering);

    sf::RenderTarget& target_;
    std::array<sf::Font, 3> fonts_;
    Vec2 fonts_made_for_;
    bool clipped_ = false;
    std::vector<sf::Vertex> batch_;
};

}  // namespace bankshot
