#include "client/ui/pad_keyboard_page.hpp"

#include "client/ui/chat.hpp"
#include "client/ui/rows.hpp"
#include "client/view/paint/text_layout.hpp"

namespace bankshot {
namespace {

using KeyRows = std::array<std::string_view, 4>;

constexpr KeyRows plain_keys{"1234567890.:", "qwertyuiop-/", "asdfghjkl;'#", "zxcvbnm,=[]\\"};
constexpr KeyRows shifted_keys{"!@$%^&*()+<>", "QWERTYUIOP_?", "ASDFGHJKL:\"~", "ZXCVBNM`|{}."};

}  // namespace

void PadKeyboardPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    Box page = ui.page(title_, 680, page_height(1 + plain_keys.size()));
    const Box buttons = footer(page);

    const Box line = next_row(page);
    ui.fill(line, theme::groove, theme::control_radius);
    ui.text(line.inset(14, 0), (secret_ || is_login(text_) ? std::string(text_.size(), '*') : text_) + "|",
            {Face::Strong});

    for (const std::string_view keys : shifted_ ? shifted_keys : plain_keys) {
        const Box row = next_row(page);
        for (std::size_t key = 0; key < keys.size(); ++key) {
            if (ui.button(row.column(key, keys.size(), theme::gap), keys.substr(key, 1))) type(keys[key]);
        }
    }
    if (ui.button(buttons.column(0, 4, theme::gap), "Shift")) shifted_ = !shifted_;
    if (ui.button(buttons.column(1, 4, theme::gap), "Space")) type(' ');
    if (ui.button(buttons.column(2, 4, theme::gap), "Delete")) rub_out();
    if (ui.back_button(buttons.column(3, 4, theme::gap), "Done")) frame.screens.close(*this);
}

void PadKeyboardPage::type(char letter) {
    if (text_.size() < max_bytes_) text_ += letter;
}

void PadKeyboardPage::rub_out() {
    if (!text_.empty()) text_.resize(grapheme_breaks(text_).rbegin()[1]);
}

}  // namespace bankshot
