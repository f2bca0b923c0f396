#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "client/controls/menu_event.hpp"
#include "client/platform/platform.hpp"

namespace bankshot {

struct TextField {
    std::string_view label;
    std::string_view placeholder;
    std::size_t max_bytes = 0;
    bool secret = false;
};

// The caret and selection in one line of text, as offsets between its graphemes. It starts with all selected.
class LineEditor {
public:
    void apply(const TextEdit& edit, const TextField& field, std::string& text, Clipboard& clipboard);
    void move_to(std::size_t offset, bool selecting);
    // The text's owner may change it between edits.
    void keep_within(std::string_view text);

    [[nodiscard]] std::size_t caret() const { return caret_; }
    [[nodiscard]] std::size_t selection_start() const { return std::min(anchor_, caret_); }
    [[nodiscard]] std::size_t selection_end() const { return std::max(anchor_, caret_); }

private:
    void replace_selection(std::string& text, std::string_view with, std::size_t max_bytes);

    std::size_t anchor_ = 0;
    std::size_t caret_ = std::string::npos;
};

}  // namespace bankshot
