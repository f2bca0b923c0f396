#include "client/ui/message_page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

// Returns the strip for its buttons.
Box show_text(Ui& ui, std::string_view title, std::string_view text) {
    constexpr double width = 620;
    constexpr double max_text_height = 460;
    const double height = ui.paragraph_height(text, width);
    // A small screen scrolls in any case. A larger one keeps the buttons in sight.
    Box page = ui.page(title, width, std::min(height, max_text_height) + page_height(0) + theme::gap);
    const Box buttons = footer(page);
    if (ui.compact()) {
        note(ui, page, text);
        ui.fit_page(page);
    } else {
        ui.paragraph(page, text, Face::Body, theme::soft_text);
    }
    return buttons;
}

}  // namespace

bool show_message(Ui& ui, std::string_view title, std::string_view text, std::string_view button) {
    return ui.back_button(show_text(ui, title, text).cut_right(160), button);
}

void ask_to_confirm(Frame& frame, std::string title, std::string text, std::string yes,
                    std::function<void(Frame&)> act) {
    frame.screens.open([title = std::move(title), text = std::move(text), yes = std::move(yes),
                        act = std::move(act)](Frame& later) {
        const Box buttons = show_text(later.ui, title, text);
        const bool cancelled = later.ui.back_button(buttons.column(0, 2, theme::gap), "Cancel");
        const bool confirmed = later.ui.button(buttons.column(1, 2, theme::gap), yes, Emphasis::Primary);
        if (cancelled || confirmed) later.screens.close_top();
        if (confirmed) act(later);
    });
}

bool show_one_field(Frame& frame, std::string_view title, std::string_view advice, std::string_view button,
                    const std::function<bool(const Box&)>& field) {
    Ui& ui = frame.ui;
    Box page = ui.page(title, 560, page_height(1) + ui.paragraph_height(advice, 560) + theme::gap);
    const Box buttons = footer(page);
    note(ui, page, advice);
    if (frame.screens.just_opened() && !frame.devices.last_used().is_pad()) ui.start_typing();
    const bool back = ui.back_pressed();
    bool given = field(next_row(page));
    ui.fit_page(page);
    given |= ui.button(buttons.column(1, 2, theme::gap), button, Emphasis::Primary);
    if (ui.button(buttons.column(0, 2, theme::gap), "Cancel") || back || given) frame.screens.close_top();
    return given;
}

void report_failure(Frame& frame, const std::string& title, const std::string& text) {
    fmt::print(stderr, "{}: {}\n", title, text);
    frame.screens.open<MessagePage>(title, text);
}

std::string discreet(const Frame& frame, std::string sentence, const Address& address) {
    constexpr std::string_view blank = "***";
    if (!frame.settings.streamer || address.host.empty()) return sentence;
    for (std::size_t at = 0; (at = sentence.find(address.host, at)) != std::string::npos; at += blank.size())
        sentence.replace(at, address.host.size(), blank);
    return sentence;
}

void MessagePage::show(Frame& frame) {
    if (show_message(frame.ui, title_, text_, "OK")) frame.screens.close(*this);
}

}  // namespace bankshot
