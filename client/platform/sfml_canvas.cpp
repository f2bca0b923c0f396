#include "client/platform/sfml_canvas.hpp"

#include <cmath>
#include <stdexcept>
#include <string>

#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Utf.hpp>

namespace bankshot {
namespace {

constexpr unsigned measuring_pixels = 96;
constexpr int small_pixels = 28;
constexpr std::size_t least_opaque_run = 60;  // vertices that are worth a call of their own

struct SfmlTexture final : Texture {
    sf::Texture texture;
};

sf::Color to_sfml(Color color) {
    return {color.r, color.g, color.b, color.a};
}

sf::FloatRect whole_pixels(const Area& area) {
    const auto whole = [](double value) { return static_cast<float>(std::round(value)); };
    return {whole(area.x), whole(area.y), whole(area.right()) - whole(area.x),
            whole(area.bottom()) - whole(area.y)};
}

}  // namespace

void SfmlCanvas::clear() {
    // A font keeps a sheet of letters for every size that it has shown, which resizing would pile up.
    if (fonts_made_for_ != size()) {
        fonts_made_for_ = size();
        for (const Font font : {Font::Medium, Font::Bold, Font::Headline}) {
            const auto bytes = font_bytes(font);
            font_of({font}).loadFromMemory(bytes.data(), bytes.size());
        }
    }
    clipped_ = true;
    clip_to(nullptr);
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

// SFML 2 has no scissor, but a view cuts off whatever lies outside its viewport.
void SfmlCanvas::clip_to(const Area* clip) {
    if (clip == nullptr && !clipped_) return;
    clipped_ = clip != nullptr;
    const sf::FloatRect all = whole_pixels({0, 0, size().x, size().y});
    sf::FloatRect shown = all;
    if (clip != nullptr) all.intersects(whole_pixels(*clip), shown);
    sf::View view{shown};
    view.setViewport(
        {shown.left / all.width, shown.top / all.height, shown.width / all.width, shown.height / all.height});
    target_.setView(view);
}

void SfmlCanvas::triangles(std::span<const Vertex> vertices, const Texture* texture, const Area* clip) {
    // Alike field for field, so that a frame's vertices need no copying.
    static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, u) == offsetof(sf::Vertex, texCoords));
    clip_to(clip);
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
        if (at - opaque_from >= least_opaque_run) {
            draw(drawn, opaque_from, sf::BlendAlpha);
            draw(opaque_from, at, sf::BlendNone);
            drawn = at;
        }
        opaque_from = at + 3;
    }
    draw(drawn, vertices.size(), sf::BlendAlpha);
}

sf::Font& SfmlCanvas::font_of(Lettering lettering) {
    return fonts_[static_cast<std::size_t>(lettering.font)];
}

float SfmlCanvas::set_type(std::string_view text, Lettering lettering, Color color) {
    const sf::Font& font = font_of(lettering);
    batch_.clear();
    float pen = 0;
    for (auto next = text.begin(); next != text.end();) {
        sf::Uint32 character = 0;
        next = sf::Utf8::decode(next, text.end(), character);
        const sf::Glyph& glyph = font.getGlyph(character, static_cast<unsigned>(lettering.pixels), false);
        // The sheet has a clear pixel round each letter, which smooths the edge of one that is turned.
        const sf::Vector2f margin{1, 1};
        const sf::FloatRect sheet{glyph.textureRect};
        const sf::Vector2f corner =
            sf::Vector2f{std::round(pen) + glyph.bounds.left, glyph.bounds.top} - margin;
        const float width = sheet.width + 2;
        const float height = sheet.height + 2;
        // SFML rounds a letter's advance to whole pixels, which spaces small text loosely and unevenly.
        pen += font.getGlyph(character, measuring_pixels, false).advance *
               static_cast<float>(lettering.pixels) / measuring_pixels;
        if (sheet.width == 0) continue;
        for (const sf::Vector2f offset :
             {sf::Vector2f{0, 0}, {width, 0}, {0, height}, {0, height}, {width, 0}, {width, height}}) {
            batch_.emplace_back(corner + offset, to_sfml(color),
                                sf::Vector2f{sheet.left, sheet.top} - margin + offset);
        }
    }
    return pen;
}

void SfmlCanvas::stamp(std::string_view text, Vec2 start, Vec2 across, Vec2 down, Lettering lettering,
                       Color color) {
    // Hinting and whole pixels would space small letters unevenly, so they are set twice as large and halved.
    if (lettering.pixels < small_pixels && across == Vec2{1, 0}) {
        lettering.pixels *= 2;
        across = across / 2;
        down = down / 2;
    }
    set_type(text, lettering, color);
    for (sf::Vertex& vertex : batch_) {
        const Vec2 place = start + across * vertex.position.x + down * vertex.position.y;
        vertex.position = {static_cast<float>(place.x), static_cast<float>(place.y)};
    }
    clip_to(nullptr);
    target_.draw(batch_.data(), batch_.size(), sf::Triangles,
                 &font_of(lettering).getTexture(static_cast<unsigned>(lettering.pixels)));
}

double SfmlCanvas::text_width(std::string_view text, Lettering lettering) {
    return set_type(text, lettering, {});
}

}  // namespace bankshot
