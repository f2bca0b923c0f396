#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "client/platform/canvas.hpp"

namespace bankshot {

struct TextImage {
    Image
        image;  // not premultiplied; clear pixels have the text's colour, so that smoothing leaves no fringe
    Vec2 baseline;  // the left end of it, in the image
};

// A library that shapes one line of text, with fallback fonts, right-to-left scripts and colour emoji.
class TextRasterizer {
public:
    virtual ~TextRasterizer() = default;

    [[nodiscard]] virtual double width(std::string_view text, Lettering lettering) = 0;
    // The colour is opaque, and emoji keep their own.
    [[nodiscard]] virtual TextImage rasterize(std::string_view text, Lettering lettering, Color color) = 0;
};

// A canvas's text, for a back end that draws triangles. Shaping a line costs far more than drawing it, and
// nearly every line is the same as in the last frame, so each is kept as a texture while it is in use.
class TextCache {
public:
    explicit TextCache(TextRasterizer& rasterizer) : rasterizer_{rasterizer} {}

    [[nodiscard]] double width(std::string_view text, Lettering lettering);
    // As Canvas::stamp.
    void stamp(Canvas& canvas, std::string_view text, Vec2 start, Vec2 across, Vec2 down, Lettering lettering,
               Color color);
    // Forgets the lines that have not been asked for lately.
    void end_frame();

private:
    struct Width {
        double pixels = 0;
        bool used = false;
    };

    struct Line {
        std::unique_ptr<Texture> texture;
        Vec2 size;
        Vec2 baseline;
        bool used = false;
    };

    const std::string& key_of(std::string_view text, Lettering lettering, Color color = {});

    TextRasterizer& rasterizer_;
    std::unordered_map<std::string, Width> widths_;
    std::unordered_map<std::string, Line> lines_;
    std::string key_;  // kept, so that a look-up allocates nothing
    int frames_since_sweep_ = 0;
};

}  // namespace bankshot
