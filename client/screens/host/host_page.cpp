#include "client/screens/host/host_page.hpp"

#include <charconv>

#include <fmt/format.h>

#include "client/ui/rows.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

std::optional<int> port_in(std::string_view typed) {
    const std::string text = clean_text(typed, name_limit).value_or("");
    int port = 0;
    const bool whole =
        std::from_chars(text.data(), text.data() + text.size(), port).ptr == text.data() + text.size();
    return whole && port >= min_port && port <= max_port ? std::optional{port} : std::nullopt;
}

}  // namespace

void HostPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    if (frame.screens.just_opened()) port_ = std::to_string(frame.settings.host_port);
    Box page = ui.page("Host a match", 560, page_height(3));
    const Box buttons = footer(page);
    password_row(frame, next_row(page), password_, "None: anyone can join");
    text_row(frame, next_row(page), {.label = "Port", .max_bytes = 8}, port_);
    name_row(frame, next_row(page), frame.settings.names[0]);
    const bool go = ui.button(buttons.column(1, 2, theme::gap), "Host", Emphasis::Primary);
    if (ui.back_button(buttons.column(0, 2, theme::gap))) frame.screens.close(*this);
    if (!go) return;

    const auto port = port_in(port_);
    if (!port) return ui.notify(fmt::format("The port must be a number from {} to {}.", min_port, max_port));
    frame.settings.host_port = *port;
    frame.screens.close(*this);
    frame.navigator.host_match(password_);
}

}  // namespace bankshot
