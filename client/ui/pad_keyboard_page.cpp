#include "client/ui/chat.hpp"
#include "client/ui/rows.hpp"
#include "client/view/paint/text_layout.hpp"

namespace bankshot {
namespace {

using KeyRows = std::array<std::string_view, 4>;

constexpr KeyRows plain_keys{"1234567890.:", "qwertyuiop-/", "asdfghjkl;'#", "zxcvbnm,=[]\\"};
constexpr KeyRows shifted_keys{"!@$%^&*()+<>", "QWERTYUIOP_?", "ASDFGHJKL:\"~", "ZXCVBNM`|{}."};

}  // namespace

Page pad_keyboard_page(const TextField& field, std::string& text) {
    const std::string title{field.label.empty() ? field.placeholder : field.label};
    return [title, max_bytes = field.max_bytes, secret = field.secret, &text,
            shifted = false](Frame& frame) mutable {
        Ui& ui = frame.ui;
        Box page = ui.page(title, 680, page_height(1 + plain_keys.size()));
        const Box buttons = footer(page);
        const auto type = [&](char letter) {
            if (text.size() < max_bytes) text += letter;
        };

        const Box line = next_row(page);
        ui.fill(line, theme::groove, theme::control_radius);
        ui.text(line.inset(14, 0), (secret || is_login(text) ? std::string(text.size(), '*') : text) + "|",
                {Face::Strong});

        for (const std::string_view keys : shifted ? shifted_keys : plain_keys) {
            Grid grid{page, keys.size() / (ui.narrow() ? 2 : 1), theme::row_height};
            for (std::size_t key = 0; key < keys.size(); ++key) {
                if (ui.button(grid.next(), keys.substr(key, 1))) type(keys[key]);
            }
        }
        ui.fit_page(page);
        if (ui.button(buttons.column(0, 4, theme::gap), "Shift")) shifted = !shifted;
        if (ui.button(buttons.column(1, 4, theme::gap), "Space")) type(' ');
        if (ui.button(buttons.column(2, 4, theme::gap), "Delete") && !text.empty())
            text.resize(grapheme_breaks(text).rbegin()[1]);
        if (ui.back_button(buttons.column(3, 4, theme::gap), "Done")) frame.screens.close_top();
    };
}

}  // namespace bankshot
