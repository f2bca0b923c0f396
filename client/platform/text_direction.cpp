#include "client/platform/text_direction.hpp"

#include <algorithm>
#include <optional>

#include <utf8proc.h>

namespace bankshot {
namespace {

struct Ends {
    bool has_letters = false;
    bool first_runs_leftwards = false;
    bool last_runs_leftwards = false;
};

Ends ends_of(std::string_view text) {
    std::optional<bool> first;
    bool last = false;
    while (!text.empty()) {
        utf8proc_int32_t letter = 0;
        const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                           static_cast<utf8proc_ssize_t>(text.size()), &letter);
        if (size <= 0) break;
        text.remove_prefix(static_cast<std::size_t>(size));
        const auto direction = utf8proc_get_property(letter)->bidi_class;
        const bool leftwards = direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
        if (!leftwards && direction != UTF8PROC_BIDI_CLASS_L) continue;
        first = first.value_or(leftwards);
        last = leftwards;
    }
    return {first.has_value(), first.value_or(false), last};
}

}  // namespace

bool runs_right_to_left(std::string_view text) {
    const Ends ends = ends_of(text);
    return ends.first_runs_leftwards && ends.last_runs_leftwards;
}

TextDirection direction_of_message(std::string_view text) {
    int leftwards_lead = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(' ', start), text.size());
        const Ends word = ends_of(text.substr(start, end - start));
        if (word.has_letters) leftwards_lead += word.first_runs_leftwards ? 1 : -1;
        start = end + 1;
    }
    const bool leftwards = leftwards_lead == 0 ? ends_of(text).first_runs_leftwards : leftwards_lead > 0;
    return leftwards ? TextDirection::RightToLeft : TextDirection::LeftToRight;
}

std::string with_direction(std::string_view line, TextDirection direction) {
    if (direction == TextDirection::LeftToRight)
        return std::string{ends_of(line).first_runs_leftwards ? left_to_right_mark : ""}.append(line);
    // U+202B opens a stretch that runs right to left, and U+202C closes it.
    const std::string opening{'\xE2', '\x80', '\xAB'};
    const std::string closing{'\xE2', '\x80', '\xAC'};
    return opening + std::string{line} + closing;
}

std::string with_direction(std::string_view line) {
    return with_direction(line,
                          runs_right_to_left(line) ? TextDirection::RightToLeft : TextDirection::LeftToRight);
}

}  // namespace bankshot
