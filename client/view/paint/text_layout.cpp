#include "client/view/paint/text_layout.hpp"

#include <algorithm>

#include <utf8proc.h>

namespace bankshot {
namespace {

// The size of the longest start of the text, in whole graphemes, that fits with the ending after it.
std::size_t fitting_bytes(Canvas& canvas, std::string_view text, std::string_view ending, Lettering lettering,
                          double width) {
    // More than any line holds, so that a long text is not measured whole for each of its lines.
    constexpr std::size_t max_line_bytes = 1024;
    const std::vector<std::size_t> breaks = grapheme_breaks(text.substr(0, max_line_bytes));
    return *std::prev(std::partition_point(breaks.begin() + 1, breaks.end(), [&](std::size_t size) {
        return canvas.text_width(std::string{text.substr(0, size)}.append(ending), lettering) <= width;
    }));
}

// The size of the first line of a text that has no newline.
std::size_t first_line_bytes(Canvas& canvas, std::string_view text, Lettering lettering, double width) {
    if (canvas.text_width(text, lettering) <= width) return text.size();
    const std::size_t fitting = fitting_bytes(canvas, text, {}, lettering, width);
    const std::size_t space = text.rfind(' ', fitting);
    if (space != std::string_view::npos && space > 0) return space;
    return fitting > 0 || text.empty() ? fitting : grapheme_breaks(text)[1];
}

}  // namespace

std::vector<std::size_t> grapheme_breaks(std::string_view text) {
    constexpr utf8proc_int32_t replacement = 0xFFFD;
    std::vector<std::size_t> breaks{0};
    utf8proc_int32_t state = 0;
    utf8proc_int32_t before = 0;
    for (std::size_t at = 0; at < text.size();) {
        utf8proc_int32_t code = 0;
        const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + at),
                                           static_cast<utf8proc_ssize_t>(text.size() - at), &code);
        if (size < 0) code = replacement;
        if (at > 0 && utf8proc_grapheme_break_stateful(before, code, &state)) breaks.push_back(at);
        before = code;
        at += size < 0 ? 1 : static_cast<std::size_t>(size);
    }
    if (!text.empty()) breaks.push_back(text.size());
    return breaks;
}

std::string fitted_line(Canvas& canvas, std::string_view text, Lettering lettering, double width) {
    // A box that was cut to the text's own width may be a rounding short of it.
    if (canvas.text_width(text, lettering) <= width + 0.5) return std::string{text};
    constexpr std::size_t longest_number = 5;
    const std::string_view last_word = text.substr(std::min(text.rfind(' '), text.size()));
    const bool numbered = last_word.size() <= longest_number &&
                          last_word.find_first_not_of(" 0123456789:") == std::string_view::npos;
    const std::string ending = std::string{"…"}.append(numbered ? last_word : "");
    return std::string{text.substr(0, fitting_bytes(canvas, text, ending, lettering, width))} + ending;
}

std::vector<std::string_view> wrapped_lines(Canvas& canvas, std::string_view text, Lettering lettering,
                                            double width) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t size = first_line_bytes(canvas, text.substr(0, text.find('\n')), lettering, width);
        lines.push_back(text.substr(0, size));
        text.remove_prefix(size);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

}  // namespace bankshot
