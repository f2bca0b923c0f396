#include "client/platform/text_cache.hpp"

#include <array>
#include <utility>

#include "client/platform/text_direction.hpp"

namespace bankshot {

const std::string& TextCache::key_of(std::string_view text, Lettering lettering, Color color) {
    key_.clear();
    for (const int byte : std::array<int, 6>{static_cast<int>(lettering.font), lettering.pixels,
                                             lettering.pixels >> 8, color.r, color.g, color.b})
        key_ += static_cast<char>(byte);
    return key_ += text;
}

double TextCache::width(std::string_view text, Lettering lettering) {
    const auto [entry, fresh] = widths_.try_emplace(key_of(text, lettering));
    if (fresh) entry->second.pixels = rasterizer_.width(text, lettering);
    entry->second.used = true;
    return entry->second.pixels;
}

void TextCache::stamp(Canvas& canvas, std::string_view text, Vec2 start, Vec2 across, Vec2 down,
                      Lettering lettering, Color color) {
    if (text.empty()) return;
    Line& line = lines_[key_of(text, lettering, color)];
    line.used = true;
    if (!line.texture) {
        const auto [image, baseline] =
            rasterizer_.rasterize(with_direction(text), lettering, {color.r, color.g, color.b});
        line.texture = canvas.upload(image);
        line.size = {static_cast<double>(image.width), static_cast<double>(image.height)};
        line.baseline = baseline;
    }
    const auto corner = [&](double x, double y) {
        const Vec2 place = start + across * (x - line.baseline.x) + down * (y - line.baseline.y);
        return Vertex{static_cast<float>(place.x),
                      static_cast<float>(place.y),
                      {255, 255, 255, color.a},
                      static_cast<float>(x),
                      static_cast<float>(y)};
    };
    const Vertex top_right = corner(line.size.x, 0);
    const Vertex bottom_left = corner(0, line.size.y);
    canvas.triangles(std::array{corner(0, 0), top_right, bottom_left, bottom_left, top_right,
                                corner(line.size.x, line.size.y)},
                     line.texture.get());
}

void TextCache::end_frame() {
    // Some seconds, so that the advertisements outlast a rush to the other end.
    constexpr int frames_between_sweeps = 600;
    if (++frames_since_sweep_ < frames_between_sweeps) return;
    frames_since_sweep_ = 0;
    const auto sweep = [](auto& entries) {
        std::erase_if(entries, [](const auto& entry) { return !entry.second.used; });
        for (auto& entry : entries) entry.second.used = false;
    };
    sweep(widths_);
    sweep(lines_);
}

}  // namespace bankshot
