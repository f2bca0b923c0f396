#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/app/place.hpp"
#include "client/app/router.hpp"
#include "client/platform/platform.hpp"
#include "client/play/settings_keeper.hpp"

namespace bankshot {

// What the command line or the link asked for. With nothing, the game opens on its menu.
struct Launch {
    std::optional<Address> address;
    std::string name;  // for this run only; empty: the stored one, which is asked for if there is none
    std::string password;
    std::filesystem::path replay;
    double replay_seconds = 0;  // where it starts
    bool spectate = false;
    bool play = false;  // with no address: Quick play
    bool lab = false;
    bool rooms = false;    // with an address: its server's list of rooms
    bool resumes = false;  // this game was at the address a moment ago, and takes its place back
};

// The whole game, on any platform. An entry point makes one, starts it, and calls frame() until it is
// finished.
class App {
public:
    App(Platform platform, Services services);
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    // Reads the user's settings, and opens the first screens.
    void start(const Launch& launch);

    // Takes in what has happened, lets the screens act on it, and draws them. A test can say how long the
    // frame was, and the game's clock then moves on by just that much.
    void frame(std::optional<double> seconds = std::nullopt);
    // Instead, while the game is out of sight: a match stays connected, and nothing is drawn or heard. Call
    // it at least once a second, and as often as messages come if they are not to pile up.
    void hidden_frame(std::optional<double> seconds = std::nullopt);

    [[nodiscard]] bool finished() const { return closed_ || screens_.empty(); }
    // Changes are saved a moment after they are made. This saves them now, and throws std::runtime_error
    // with a sentence for the user if it cannot.
    void save_settings();

    [[nodiscard]] Place place() const;
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] Navigator& navigator() { return router_; }
    [[nodiscard]] ScreenStack& screens() { return screens_; }
    [[nodiscard]] const ScreenStack& screens() const { return screens_; }
    [[nodiscard]] Ui& ui() { return ui_; }

private:
    void load_settings(const std::string& link_name);
    void begin_frame(std::optional<double> seconds);
    void draw_frame(std::optional<double> seconds);
    void take(const WindowEvent& event);
    void keep_settings();

    Platform platform_;
    Services services_;
    Settings settings_;
    std::string link_name_;
    std::optional<SettingsKeeper> keeper_;
    Devices devices_{settings_.controls};
    Ui ui_{platform_.window.canvas(), platform_.clipboard, devices_};
    Router router_{frame_};
    ScreenStack screens_;
    Frame frame_{Clock::now(), 0,        {},      ui_,       platform_.audio,  devices_,
                 settings_,    screens_, router_, services_, platform_.storage};
    Time pad_in_use_until_;  // the system takes no notice of pads
    bool closed_ = false;
};

// For opening the window as the user had it, before there is an App.
[[nodiscard]] WindowOptions stored_window_options(const Storage& storage);

}  // namespace bankshot
