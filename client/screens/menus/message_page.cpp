#include "client/screens/menus/message_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/screens/menus/rows.hpp"

namespace bankshot {

bool show_message(Ui& ui, std::string_view title, std::string_view text, std::string_view button) {
    constexpr double width = 620;
    constexpr double tallest_text = 460;
    const double height = std::min(ui.paragraph_height(text, width), tallest_text);
    Box page = ui.page(title, width, height + page_height(0) + theme::gap);
    ui.paragraph(page.cut_top(height), text, Face::Body, theme::soft_text);
    return ui.back_button(footer(page).cut_right(160), button);
}

void report_failure(Frame& frame, const std::string& title, const std::string& text) {
    fmt::print(stderr, "{}: {}\n", title, text);
    frame.screens.open<MessagePage>(title, text);
}

void MessagePage::show(Frame& frame) {
    if (show_message(frame.ui, title_, text_, "OK")) frame.screens.close(*this);
}

}  // namespace bankshot
