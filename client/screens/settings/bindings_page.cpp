#include "client/screens/settings/bindings_page.hpp"

#include <cmath>

#include <fmt/format.h>

#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

constexpr double action_height = 32;
constexpr double action_gap = 4;
constexpr double bindings_gutter = 36;

void choose_control(Frame& frame, Scheme scheme, Action action, std::size_t place, KeyOrButton control) {
    Bindings changed = frame.settings.controls.bindings;
    const std::vector<Action> losers = changed.rebind(scheme, action, place, control);
    if (const auto needed = changed.stranded())
        return frame.ui.notify(fmt::format("{} is all that {} has, and you need that to get back here.",
                                           label_of(control), words_of(*needed).label));
    frame.settings.controls.bindings = changed;
    for (const Action loser : losers)
        frame.ui.notify(fmt::format("{} was taken from {}.", label_of(control), words_of(loser).label));
}

// Waits for the new control. It gives up by itself too, since a pad has no button to spare for that.
Page capture_page(Scheme scheme, Action action, std::size_t place) {
    return [scheme, action, place, seconds_left = 4.0](Frame& frame) mutable {
        seconds_left -= frame.seconds;
        Box page = frame.ui.page(words_of(action).label, 520, 84);
        // A menu action on a mouse button would fire with every click.
        const bool takes_mouse = !works_in_menus(action);
        const char* wanted = scheme == Scheme::Pad ? "a button on the pad"
                             : takes_mouse         ? "a key or a mouse button"
                                                   : "a key";
        note(frame.ui, page,
             fmt::format(
                 "Press {}.\nThe same one again removes it.\nEscape cancels, and so does waiting {:.0f} s.",
                 wanted, std::ceil(seconds_left)));
        frame.ui.fit_page(page);
        if (frame.devices.pressed(Key::Escape)) return frame.screens.close_top();
        for (const Press& press : frame.devices.presses()) {
            if (!press.down || !press.is_from({scheme, press.pad.value_or(0)})) continue;
            if (!press.pad && !takes_mouse && is_mouse_button(std::get<Key>(press.control))) continue;
            choose_control(frame, scheme, action, place, press.control);
            return frame.screens.close_top();
        }
        if (seconds_left <= 0) frame.screens.close_top();
    };
}

}  // namespace

void BindingsPage::show(Frame& frame) {
    constexpr std::size_t rows = (action_count + 1) / 2;
    Ui& ui = frame.ui;
    Box page = ui.page("Keys and buttons", 1040, page_height(1) + 12 + rows * (action_height + action_gap));
    const Box buttons = footer(page);
    ui.choice(page.cut_top(theme::row_height, 16), "Controls for", scheme_,
              std::span{scheme_labels}.first(bindable_schemes.size()));

    {
        Columns columns{ui, page, 2, bindings_gutter};
        for (const Action action : all_actions()) {
            Box& column = columns[static_cast<std::size_t>(action) / rows];
            show_action(frame, column.cut_top(ui.hittable(action_height), action_gap), action);
        }
    }
    ui.fit_page(page);

    Bindings& bindings = frame.settings.controls.bindings;
    if (ui.back_button(buttons.column(0, 2, theme::gap))) frame.screens.close(*this);
    if (ui.button(buttons.column(1, 2, theme::gap), "Reset to defaults"))
        bindings.reset(scheme_, frame.services.default_keys);
}

void BindingsPage::show_action(Frame& frame, Box row, Action action) const {
    const Binding& binding = frame.settings.controls.bindings.of(scheme_, action);
    const Box places = row.cut_right(row.width * 0.66);
    frame.ui.text(row.inset(4, 0), words_of(action).label,
                  {.color = binding.empty() ? theme::focus : theme::soft_text});
    for (std::size_t place = 0; place < max_controls_per_action; ++place) {
        const bool bound = place < binding.size();
        const std::string label = bound ? label_of(binding[place]) : "+";
        if (frame.ui.button(places.column(place, max_controls_per_action, action_gap), label,
                            bound ? Emphasis::Plain : Emphasis::Quiet))
            frame.screens.open(capture_page(scheme_, action, place));
    }
}

}  // namespace bankshot
