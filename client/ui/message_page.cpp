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
    const double height = std::min(ui.paragraph_height(text, width), max_text_height);
    Box page = ui.page(title, width, height + page_height(0) + theme::gap);
    ui.paragraph(page.cut_top(height), text, Face::Body, theme::soft_text);
    return footer(page);
}

}  // namespace

bool show_message(Ui& ui, std::string_view title, std::string_view text, std::string_view button) {
    return ui.back_button(show_text(ui, title, text).cut_right(160), button);
}

void QuestionPage::show(Frame& frame) {
    const Box buttons = show_text(frame.ui, title_, text_);
    const bool no = frame.ui.back_button(buttons.column(0, 2, theme::gap), "Cancel");
    const bool yes = frame.ui.button(buttons.column(1, 2, theme::gap), yes_, Emphasis::Primary);
    if (no || yes) frame.screens.close(*this);
    if (yes) act_(frame);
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
