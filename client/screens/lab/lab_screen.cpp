#include "client/screens/lab/lab_screen.hpp"

#include <algorithm>

#include "client/screens/lab/cards.hpp"
#include "client/ui/hints.hpp"
#include "client/ui/layout.hpp"

namespace bankshot {
namespace {

constexpr double slow_motion_pace = 0.125;
constexpr int heat_shots_per_frame = 96;
constexpr double stick_aim_speed = 1.5;  // m/s over the net

// Below this width the cards stand in one column, which scrolls.
constexpr double min_two_column_width = 1180;
constexpr double one_column_height = 1340;
// On a narrow screen the controls stand in that column too.
constexpr double narrow_height = 2000;

// A key or button that fires from whichever row has the focus.
constexpr Action fire_shortcut = Action::Ready;

}  // namespace

void LabScreen::show(Frame& frame) {
    Ui& ui = frame.ui;
    const Box screen = ui.screen();
    ui.fill(screen, theme::groove);
    double height = std::clamp(screen.height, roomy_screen.y, 900.0);
    if (tab_ == Tab::Shots && screen.width < min_two_column_width)
        height = ui.narrow() ? narrow_height : one_column_height;
    if (tab_ == Tab::Preset && ui.narrow()) height = one_column_height;
    if (tab_ == Tab::Checks && ChecksPanel::is_stacked(ui)) height = one_column_height;
    Box page =
        ui.scrolled(height).centred(std::min(screen.width, 1520.0), height).inset(ui.narrow() ? 8 : 16, 14);
    play_sounds(frame, trial_.advance(frame.seconds * (setup_.slow_motion ? slow_motion_pace : 1)));
    const Tab shown = tab_;
    // The header's buttons come first, so that each keeps its number, and the focus, from tab to tab.
    show_header(frame, page);
    switch (shown) {
        case Tab::Shots: return show_shots(frame, page);
        case Tab::Checks:
            if (!checks_) checks_.emplace();
            return checks_->show(ui, page);
        case Tab::Preset:
            if (!preset_) preset_.emplace();
            if (const auto setup = preset_->show(ui, page, frame.seconds)) {
                setup_ = *setup;
                tab_ = Tab::Shots;
                ui.turn_page(0);
            }
            return;
    }
}

void LabScreen::show_header(Frame& frame, Box& page) {
    constexpr std::array<std::string_view, 3> tabs{"Shots", "Near or far?", "Six checks"};
    Ui& ui = frame.ui;
    Box box = page.cut_top(theme::row_height, card_gap);
    const Box back = box.cut_right(110, 20);
    ui.text(box.cut_left(ui.compact() ? 130 : 170).inset(4, 0), "Shot Lab", {Face::Heading});
    const Box tab_row = ui.narrow() ? page.cut_top(theme::row_height, card_gap) : box.cut_left(500, card_gap);
    for (std::size_t index = 0; index < tabs.size(); ++index) {
        const auto tab = static_cast<Tab>(index);
        if (ui.button(tab_row.column(index, tabs.size(), card_gap), tabs[index],
                      tab == tab_ ? Emphasis::Primary : Emphasis::Plain)) {
            tab_ = tab;
        }
    }
    if (ui.back_button(back)) frame.screens.close(*this);
    if (tab_ != Tab::Shots || ui.screen().width < min_two_column_width) return;
    const Scheme scheme = frame.devices.last_used().scheme;
    std::vector hints{hint_for(frame.settings.controls, scheme, fire_shortcut, "Fire")};
    if (const auto aim = aim_hint(frame.settings.controls, scheme)) hints.push_back(*aim);
    draw_hints(ui, box.cut_right(std::min(box.width, hints_width(ui, hints))), hints);
}

void LabScreen::show_shots(Frame& frame, Box box) {
    Ui& ui = frame.ui;
    const bool stacked = ui.screen().width < min_two_column_width;
    Box plots = box;
    Box net;
    Box controls;
    Box results;
    if (ui.narrow()) {
        net = plots.cut_top(300, card_gap);
        controls = plots.cut_top(570, card_gap);
        results = plots.cut_top(320, card_gap);
    } else {
        controls = plots.cut_left(330, card_gap);
        results = stacked ? plots.cut_top((plots.height - card_gap) / 2, card_gap)
                          : plots.cut_right((plots.width - card_gap) / 2, card_gap);
        controls.height = results.height;
        net = results.cut_top(results.height / 2, card_gap);
    }
    show_controls(frame, controls);
    heat_.fill(heat_shots_per_frame);

    const double height = plots.height;
    const Box above = plots.cut_top(height * (ui.narrow() ? 0.42 : 0.5), card_gap);
    draw_path_cards(ui, above, plots.cut_top(height * (ui.narrow() ? 0.24 : 0.2), card_gap), trial_);
    draw_speed_card(ui, plots, trial_);

    if (const auto point = show_net_card(ui, net, trial_, heat_)) setup_.aim_at(*point);
    draw_readout_card(ui, results, trial_);
}

void LabScreen::show_controls(Frame& frame, Box box) {
    Ui& ui = frame.ui;
    ui.panel(box);
    box = box.inset(10, 10);
    // On a low screen they are in sight together with the net.
    const Box buttons = ui.compact() ? box.cut_top(theme::button_height, 14) : Box{};
    const Box volley =
        ui.compact() ? buttons.column(1, 2, theme::gap) : box.cut_bottom(theme::button_height, theme::gap);
    const Box fire = ui.compact() ? buttons.column(0, 2, theme::gap) : box.cut_bottom(56, 14);
    show_setup(ui, box, setup_);
    const Vec2 stick = frame.devices.sticks(frame.devices.last_used()).aim;
    setup_.aim_at(setup_.target + Vec2{stick.x, -stick.y} * (stick_aim_speed * frame.seconds));
    follow_setup();

    // One key may be bound to both, and in a menu it confirms.
    const bool shortcut = frame.devices.pressed(fire_shortcut) && !frame.devices.pressed(Action::Confirm);
    if (ui.button(fire, "Fire", Emphasis::Primary) || shortcut) trial_.fire();
    if (ui.button(volley, "Fire 1,000")) trial_.fire_volley();
}

// They are those of a match's warm-up.
void LabScreen::play_sounds(Frame& frame, Events events) {
    for (Event& event : events) event.slap = setup_.kind == ShotKind::Slap;
    const Vec2 listener = lab_lane.goal_centre(1) - Vec2{setup_.distance / 2, 0};
    soundtrack_.play(frame.audio, frame.settings.volumes, {.events = std::move(events)}, {}, listener);
}

void LabScreen::follow_setup() {
    const ShotRequest request = setup_.request();
    if (request == trial_.request()) return;
    ShotRequest aimed_anew = trial_.request();
    aimed_anew.target_x = request.target_x;
    aimed_anew.target_height = request.target_height;
    if (request != aimed_anew) heat_ = HeatMap{request};
    trial_ = Trial{request};
}

}  // namespace bankshot
