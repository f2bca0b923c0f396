#include "client/platform/sfml/sfml_canvas.hpp"

#include <stdexcept>
#include <string>

#include <SFML/Graphics/Texture.hpp>

namespace bankshot {
namespace {

constexpr std::size_t min_opaque_run = 60;  // vertices that are worth a call of their own

struct SfmlTexture final : Texture {
    sf::Texture texture;
};

}  // namespace

void SfmlCanvas::clear() {
    text_.end_frame();
    target_.setView(sf::View{sf::FloatRect{{}, sf::Vector2f{target_.getSize()}}});
    target_.clear({9, 14, 26});
}

Vec2 SfmlCanvas::size() const {
    return {static_cast<double>(target_.getSize().x), static_cast<double>(target_.getSize().y)};
}

std::unique_ptr<Texture> SfmlCanvas::upload(const Image& image) {
    auto made = std::make_unique<SfmlTexture>();
    if (!made->texture.create(static_cast<unsigned>(image.width), static_cast<unsigned>(image.height))) {
        throw std::runtime_error{"The graphics card refuses a texture of " + std::to_string(image.width) +
                                 " by " + std::to_string(image.height) + " pixels."};
    }
    made->texture.update(reinterpret_cast<const sf::Uint8*>(image.pixels.data()));
    made->texture.setSmooth(true);
    return made;
}

void SfmlCanvas::triangles(std::span<const Vertex> vertices, const Texture* texture) {
    // Alike field for field, so that a frame's vertices need no copying.
    static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, u) == offsetof(sf::Vertex, texCoords));

    const auto draw = [&](std::size_t from, std::size_t to, const sf::RenderStates& states) {
        target_.draw(reinterpret_cast<const sf::Vertex*>(vertices.data()) + from, to - from, sf::Triangles,
                     states);
    };
    if (texture != nullptr)
        return draw(0, vertices.size(), &static_cast<const SfmlTexture*>(texture)->texture);

    // The ice and the stands fill the window, and a software renderer is much quicker without blending.
    std::size_t drawn = 0;
    std::size_t opaque_from = 0;
    for (std::size_t at = 0; at <= vertices.size(); at += 3) {
        if (at + 3 <= vertices.size() &&
            (vertices[at].color.a & vertices[at + 1].color.a & vertices[at + 2].color.a) == 255)
            continue;
        if (at - opaque_from >= min_opaque_run) {
            draw(drawn, opaque_from, sf::BlendAlpha);
            draw(opaque_from, at, sf::BlendNone);
            drawn = at;
        }
        opaque_from = at + 3;
    }
    draw(drawn, vertices.size(), sf::BlendAlpha);
}

}  // namespace bankshot
