#include "client/app/app.hpp"

#include <cassert>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/play/person_file.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/scale.hpp"
#include "client/view/sound/soundtrack.hpp"
#include "common/os/files.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr double pad_in_use_seconds = 30;

std::filesystem::path settings_path(const Storage& storage) {
    return storage.config_folder / "settings.toml";
}

WindowOptions window_options(const Settings& settings) {
    return {.full_screen = settings.full_screen,
            .vertical_sync = settings.vertical_sync,
            .full_rate_without_focus = settings.streamer};
}

// As the field in Settings would have taken it.
std::string cut_to_name(const std::string& text) {
    // Composing may make a character up to three times as long.
    const std::string clean = clean_text(text, {3 * text.size(), 3 * text.size()}).value_or("");
    return clean_text(clip_text(clean, name_limit), name_limit).value_or("");
}

}  // namespace

WindowOptions stored_window_options(const Storage& storage) {
    return window_options(SettingsFile{settings_path(storage)}.stored());
}

App::App(Platform platform, Services services)
    : platform_{std::move(platform)}, services_{std::move(services)} {
    if (platform_.window.is_touch_screen()) devices_.expect_fingers();
}

void App::load_settings(const std::string& link_name) {
    link_name_ = cut_to_name(link_name);
    const Storage& storage = platform_.storage;
    if (!storage.config_folder.empty()) {
        settings_ = keeper_.emplace(settings_path(storage), link_name_).first_settings();
    } else if (!link_name_.empty()) {
        settings_.names[0] = link_name_;
    }
    Bindings& bindings = settings_.controls.bindings;
    if (keeper_ && is_missing(settings_path(storage))) bindings.reset(Scheme::Mouse, services_.default_keys);
    bindings.restore_stranded();
}

Place App::place() const {
    Place place = place_of(screens_);
    if (settings_.names[0] == link_name_) place.link_name = link_name_;
    return place;
}

void App::start(const Launch& launch) {
    assert(screens_.empty());
    load_settings(launch.name);
    if (services_.only_server) narrow_typed_codes(platform_.storage.data_folder, *services_.only_server);
    if (settings_.volumes.overall > 0) prepare_sounds();

    const Role role = launch.spectate ? Role::Spectator : Role::Player;
    router_.open_main_menu();
    if (launch.lab) {
        router_.open(MenuPage::Lab);
    } else if (!launch.replay.empty()) {
        router_.open_replay(launch.replay, launch.replay_seconds);
    } else if (launch.address && launch.rooms) {
        router_.open_server_list(role);
    } else if (launch.address) {
        JoinRequest request{*launch.address, role, launch.password};
        if (launch.resumes) request.if_here = IfHere::TakeOver;
        router_.join_match(request);
    } else if (launch.play || launch.spectate) {
        router_.start_quick_play(role);
    }
    if (keeper_ && !keeper_->problems().empty())
        report_failure(frame_, "A problem with your settings",
                       fmt::format("{}", fmt::join(keeper_->problems(), "\n")));
}

void App::frame(std::optional<double> seconds) {
    constexpr int max_redraws = 2;
    draw_frame(seconds);
    // A page learns its height by being drawn, and its rows may overlap until then.
    for (int redraws = 0; ui_.was_refitted() && redraws < max_redraws; ++redraws) draw_frame(0.0);
    platform_.window.end_frame();
}

void App::draw_frame(std::optional<double> seconds) {
    Window& window = platform_.window;
    begin_frame(seconds);
    if (devices_.pressed(Action::FullScreen) && !ui_.typing()) settings_.full_screen = !settings_.full_screen;

    window.begin_frame();
    ui_.begin_frame(
        ui_scale(frame_.window_size, window.pixel_density(), settings_.text_size, window.is_touch_screen()),
        frame_.seconds);
    screens_.play(frame_, window.canvas());
    ui_.end_frame();

    for (const Rumble& rumble : devices_.take_rumbles())
        platform_.pads.rumble(rumble.pad, rumble.strength, rumble.seconds);
    WindowOptions options = window_options(settings_);
    options.keep_screen_awake = screens_.keep_screen_awake() || frame_.now < pad_in_use_until_;
    options.text_input = ui_.text_input();
    window.set_options(options);
    keep_settings();
}

void App::hidden_frame(std::optional<double> seconds) {
    begin_frame(seconds);
    std::ignore = devices_.take_menu_events();
    screens_.play_hidden(frame_);
    keep_settings();
}

void App::begin_frame(std::optional<double> seconds) {
    const Time before = frame_.now;
    frame_.now = seconds ? after_seconds(before, *seconds) : Clock::now();
    frame_.seconds = seconds.value_or(seconds_between(before, frame_.now));
    screens_.settle(ui_);

    const std::vector<PadPress> presses = platform_.pads.poll();
    devices_.begin_frame(frame_.seconds, platform_.pads.states());
    for (const WindowEvent& event : platform_.window.poll()) take(event);
    for (const PadPress& press : presses) devices_.take(press);
    if (!presses.empty()) pad_in_use_until_ = after_seconds(frame_.now, pad_in_use_seconds);
    frame_.window_size = platform_.window.canvas().size();
}

void App::take(const WindowEvent& event) {
    devices_.take(event);
    closed_ = closed_ || std::holds_alternative<CloseAsked>(event);
    if (const auto* change = std::get_if<FullScreenChanged>(&event))
        settings_.full_screen = change->full_screen;
    if (const auto* file = std::get_if<FileDropped>(&event))
        router_.open_replay(std::u8string{file->path.begin(), file->path.end()}, 0);
}

void App::keep_settings() {
    if (!keeper_) return;
    if (auto failure = keeper_->keep_when_settled(settings_, frame_.seconds)) ui_.notify(std::move(*failure));
}

void App::save_settings() {
    if (keeper_) keeper_->keep(settings_);
}

}  // namespace bankshot
