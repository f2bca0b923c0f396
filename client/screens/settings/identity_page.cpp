#include <stdexcept>

#include "client/play/person_file.hpp"
#include "client/screens/settings/settings_page.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

void show_own_code(Frame& frame, Box row, std::string& shown_code) {
    Ui& ui = frame.ui;
    const Box copy = row.cut_right(100, theme::gap);
    const Box reveal = row.cut_right(100, theme::gap);
    try {
        if (!frame.settings.streamer && ui.button(reveal, shown_code.empty() ? "Show" : "Hide"))
            shown_code = shown_code.empty() ? load_person(frame.storage.data_folder).code() : "";
        if (ui.button(copy, "Copy") && ui.clipboard().write(load_person(frame.storage.data_folder).code()))
            ui.notify("Copied. Send it to nobody but yourself.");
    } catch (const std::runtime_error& error) {
        ui.notify(error.what());
    }
    ui.fill(row, theme::groove, theme::control_radius);
    row = row.inset(14, 0);
    ui.text(row.cut_left(116), "Your code", {.color = theme::soft_text});
    ui.text(row, shown_code.empty() ? "Hidden" : shown_code,
            {Face::Strong, shown_code.empty() ? theme::faint_text : theme::text});
}

void ask_to_replace(Frame& frame, std::string& shown_code, std::string& typed_code) {
    try {
        ask_to_confirm(
            frame, "Become that person?",
            "From the next room that you join, servers take this device for whoever has that code. "
            "Results from its present identity stay behind, so copy its code first if you want them.",
            "Use the code", [&shown_code, &typed_code, key = PersonKey::from_code(typed_code)](Frame& later) {
                try {
                    replace_person(later.storage.data_folder, key);
                    shown_code.clear();
                    typed_code.clear();
                    later.ui.notify("This device now has that identity.");
                } catch (const std::runtime_error& error) {
                    later.ui.notify(error.what());
                }
            });
    } catch (const std::invalid_argument& error) {
        frame.ui.notify(error.what());
    }
}

}  // namespace

Page identity_page() {
    return [number = NumberRow{}, shown_code = std::string{},
            typed_code = std::string{}](Frame& frame) mutable {
        constexpr double text_height = 54;
        constexpr std::size_t max_code_bytes = 100;
        Ui& ui = frame.ui;
        Box page = ui.page("Shirt and identity", 880, page_height(3) + text_height + theme::gap);
        const Box buttons = footer(page);
        number.show(frame, next_row(page).cut_left(280), frame.settings.numbers[0], "Shirt number");
        ui.paragraph(
            page.cut_top(text_height, theme::gap),
            "Servers know you by a secret code, so your results follow you whatever your name. Enter it on "
            "another device to be the same person there. Whoever has it can pass for you.",
            Face::Body, theme::soft_text);
        show_own_code(frame, next_row(page), shown_code);

        Box row = next_row(page);
        const Box use = row.cut_right(208, theme::gap);
        bool entered = text_row(
            frame, row, {"Other code", "From your other device", max_code_bytes, frame.settings.streamer},
            typed_code);
        entered |= ui.button(use, "Use this code");
        if (entered) ask_to_replace(frame, shown_code, typed_code);
        if (ui.back_button(buttons)) frame.screens.close_top();
    };
}

}  // namespace bankshot
