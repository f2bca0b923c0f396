#include <algorithm>
#include <array>
#include <cstring>
#include <string>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include "client/platform/sfml/desktop.hpp"

namespace bankshot {
namespace {

template <auto Release>
struct Releaser {
    void operator()(auto* object) const { Release(object); }
};

template <typename Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Release>>;

// In the order of Font.
constexpr std::array font_names{"Inter Medium", "Inter Bold", "Inter Heavy Italic"};
constexpr int widest_texture = 4096;

// The packages for Windows and macOS bring Inter with them.
PangoFontMap* new_font_map() {
    if (const Owned<char, SDL_free> folder{SDL_GetBasePath()}) {
        const std::string fonts = std::string{folder.get()} + "fonts";
        FcConfigAppFontAddDir(nullptr, reinterpret_cast<const FcChar8*>(fonts.c_str()));
    }
    return pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
}

// Cairo's pixel is a premultiplied ARGB word.
Color straight_color(const unsigned char* pixel, Color where_clear) {
    std::uint32_t word = 0;
    std::memcpy(&word, pixel, sizeof word);
    const std::uint32_t alpha = word >> 24U;
    if (alpha == 0) return faded(where_clear, 0);
    const auto channel = [&](unsigned shift) {
        return static_cast<std::uint8_t>((word >> shift & 255U) * 255 / alpha);
    };
    return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

class PangoRasterizer final : public TextRasterizer {
public:
    PangoRasterizer() {
        // Unhinted, so that a line has the same shape at every size, and grey, since it may be turned.
        const Owned<cairo_font_options_t, cairo_font_options_destroy> options{cairo_font_options_create()};
        cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
        cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
        pango_cairo_context_set_font_options(context_.get(), options.get());
        pango_context_set_round_glyph_positions(context_.get(), FALSE);
        pango_layout_set_single_paragraph_mode(layout_.get(), TRUE);

        // Inter would turn the x of a room's code into a multiplication sign.
        const Owned<PangoAttrList, pango_attr_list_unref> attributes{pango_attr_list_new()};
        pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("calt=0"));
        pango_layout_set_attributes(layout_.get(), attributes.get());
    }

    double width(std::string_view text, Lettering lettering) override {
        PangoRectangle logical{};
        pango_layout_line_get_extents(shape(text, lettering), nullptr, &logical);
        return pango_units_to_double(logical.width);
    }

    TextImage rasterize(std::string_view text, Lettering lettering, Color color) override {
        PangoLayoutLine* const line = shape(text, lettering);
        PangoRectangle ink{};
        pango_layout_line_get_pixel_extents(line, &ink, nullptr);
        // A clear pixel all round smooths the edge of a line that is turned. A tower of accents is cut off.
        const int top = std::max(ink.y, -3 * lettering.pixels / 2);
        const int bottom = std::max(top, std::min(ink.y + ink.height, lettering.pixels));
        const int width = std::min(ink.width + 2, widest_texture);
        const int height = bottom - top + 2;
        TextImage made{.image = {static_cast<std::size_t>(width), static_cast<std::size_t>(height)},
                       .baseline = {1.0 - ink.x, 1.0 - top}};

        const Owned<cairo_surface_t, cairo_surface_destroy> surface{
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height)};
        const Owned<cairo_t, cairo_destroy> cairo{cairo_create(surface.get())};
        cairo_set_source_rgb(cairo.get(), color.r / 255.0, color.g / 255.0, color.b / 255.0);
        cairo_move_to(cairo.get(), made.baseline.x, made.baseline.y);
        pango_cairo_show_layout_line(cairo.get(), line);
        cairo_surface_flush(surface.get());

        // Rows of whole words have no padding between them.
        const unsigned char* source = cairo_image_surface_get_data(surface.get());
        made.image.pixels.resize(made.image.width * made.image.height);
        for (Color& pixel : made.image.pixels) {
            pixel = straight_color(source, color);
            source += sizeof(std::uint32_t);
        }
        return made;
    }

private:
    PangoLayoutLine* shape(std::string_view text, Lettering lettering) {
        const Owned<PangoFontDescription, pango_font_description_free> font{
            pango_font_description_from_string(font_names[static_cast<std::size_t>(lettering.font)])};
        pango_font_description_set_family_static(font.get(), "Inter,sans-serif");
        pango_font_description_set_absolute_size(font.get(), lettering.pixels * PANGO_SCALE);
        pango_layout_set_font_description(layout_.get(), font.get());
        // A file's name need not be UTF-8.
        const Owned<char, g_free> valid{g_utf8_make_valid(std::string{text}.c_str(), -1)};
        pango_layout_set_text(layout_.get(), valid.get(), -1);
        return pango_layout_get_line_readonly(layout_.get(), 0);
    }

    Owned<PangoFontMap, g_object_unref> fonts_{new_font_map()};
    Owned<PangoContext, g_object_unref> context_{pango_font_map_create_context(fonts_.get())};
    Owned<PangoLayout, g_object_unref> layout_{pango_layout_new(context_.get())};
};

}  // namespace

std::unique_ptr<TextRasterizer> open_text_rasterizer() {
    return std::make_unique<PangoRasterizer>();
}

}  // namespace bankshot
