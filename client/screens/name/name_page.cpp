#include "client/screens/name/name_page.hpp"

#include "client/ui/rows.hpp"
#include "common/wire/text.hpp"

namespace bankshot {

void NamePage::show(Frame& frame) {
    Ui& ui = frame.ui;
    Box page = ui.page("What is your name?", 560, page_height(1) + group_title_height + theme::gap);
    const Box buttons = footer(page);
    ui.text(page.cut_top(group_title_height, theme::gap), "The others see it. You can change it in Settings.",
            {.color = theme::soft_text});
    if (std::exchange(fresh_, false) && !frame.devices.last_used().is_pad()) ui.start_typing();
    const bool back = ui.back_pressed();
    bool go = name_row(frame, next_row(page), name_);
    go |= ui.button(buttons.column(1, 2, theme::gap), "Continue", Emphasis::Primary);
    if (ui.button(buttons.column(0, 2, theme::gap), "Cancel") || back || go) frame.screens.close(*this);
    if (!go) return;

    // Someone who would rather not say keeps the default.
    const std::string name = clean_text(name_, name_limit).value_or("");
    if (!name.empty()) frame.settings.names[0] = name;
    frame.settings.name_asked = true;
    go_on_();
}

}  // namespace bankshot
