#include "client/screens/shell.hpp"

#include <utility>

namespace bankshot {

Shell::Shell(Settings settings, Surroundings surroundings, Audio& audio, Clipboard clipboard)
    : settings_{std::move(settings)},
      surroundings_{std::move(surroundings)},
      audio_{audio},
      imgui_{std::move(clipboard)} {}

void Shell::play(const News& news) {
    Frame frame{news.now, news.seconds, news.window_size, ui_,          audio_,
                devices_, settings_,    screens_,         surroundings_};
    if (task_) std::exchange(task_, nullptr)(frame);
    screens_.settle(ui_);
    take_input(news);
    if (devices_.pressed(Action::FullScreen) && !ui_.typing()) settings_.full_screen = !settings_.full_screen;

    imgui_.begin_frame(news.window_size, news.seconds);
    ui_.begin_frame(news.seconds);
    screens_.play(frame);
    ui_.end_frame();
    imgui_.end_frame();
}

void Shell::take_input(const News& news) {
    devices_.begin_frame(news.seconds, news.pads);
    for (const WindowEvent& event : news.events) imgui_.queue(event, devices_.take(event));
    for (const PadPress& press : news.pad_presses) imgui_.queue(std::nullopt, devices_.take(press));
    imgui_.queue(std::nullopt, devices_.held_push());
}

void Shell::draw(Canvas& canvas) {
    screens_.draw(canvas);
    imgui_.draw(canvas);
}

}  // namespace bankshot
