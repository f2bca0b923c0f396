#include "client/screens/menus/join_page.hpp"

#include <utility>

#include "client/screens/menus/rows.hpp"
#include "client/screens/settings/settings.hpp"

namespace bankshot {

void JoinPage::show(Frame& frame) {
    constexpr TextField address_field{"Address", "Paste an invite, or type host:port", 512};
    const bool watching = role_ == Role::Spectator;
    Ui& ui = frame.ui;
    Box page = ui.page(watching ? "Watch a match" : "Join a match", 680, page_height(3));
    const Box buttons = footer(page);
    std::string& address = frame.settings.last_address;

    if (std::exchange(fresh_, false) && !frame.devices.last_used().is_pad()) ui.start_typing();
    bool go = text_row(frame, next_row(page), address_field, address);
    name_row(frame, next_row(page), frame.settings.names[0]);
    go |= password_row(frame, next_row(page), password_, "Only if the host set one");
    go |= ui.button(buttons.column(2, 3, theme::gap), watching ? "Watch" : "Join", Emphasis::Primary);
    if (ui.button(buttons.column(1, 3, theme::gap), "Paste invite"))
        address = ui.clipboard().substr(0, address_field.most_bytes);
    if (ui.back_button(buttons.column(0, 3, theme::gap))) frame.screens.close(*this);
    if (go) join_match(frame, address, password_, role_);
}

}  // namespace bankshot
