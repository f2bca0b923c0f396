// The entry point in a web page. client/platform/browser/page/main.js calls these functions, and game.d.ts
// beside it declares them.
#include <array>
#include <cstdlib>
#include <exception>
#include <optional>
#include <string>
#include <utility>

#include <emscripten/bind.h>

#include "client/app/app.hpp"
#include "client/app/browser/browser_services.hpp"
#include "client/platform/browser/browser.hpp"

namespace bankshot {
namespace {

Launch launch_of(const JsValue& page, std::optional<Address> server) {
    const JsValue query = JsValue::global("URLSearchParams").new_(JsValue::global("location")["search"]);
    const auto has = [&](const char* name) { return query.call<bool>("has", JsValue{name}); };
    const std::string at = has("at") ? query.call<std::string>("get", JsValue{"at"}) : "";
    if (has("play") || has("menu")) server.reset();
    return {.address = server,
            .name = page["address"].call<std::string>("linkName"),
            .replay = page["replay"].as<std::string>(),
            .replay_seconds = std::strtod(at.c_str(), nullptr),
            .spectate = has("watch"),
            .play = has("play"),
            .lab = has("lab"),
            .rooms = has("rooms"),
            .resumes = server && page["address"].call<bool>("resumes", server->room)};
}

// As page/address.js takes it.
JsValue to_js(const Place& place) {
    // In the order of Place::Kind.
    constexpr std::array pages{"", "menu", "rooms", "room"};
    JsValue object = JsValue::object();
    object.set("page", JsValue{pages[static_cast<std::size_t>(place.kind)]});
    object.set("room", place.room);
    object.set("password", place.password);
    object.set("watching", place.watching);
    object.set("linkName", place.link_name);
    object.set("live", place.live);
    return object;
}

class Game {
public:
    explicit Game(const JsValue& page)
        : address_bar_{page["address"]},
          services_{browser_services(page)},
          window_{open_window(page)},
          audio_{open_audio(page)},
          pads_{open_pads(page)},
          clipboard_{open_clipboard(page)},
          app_{{*window_,
                *audio_,
                *pads_,
                *clipboard_,
                {.config_folder = "/user/config", .data_folder = "/user/data"}},
               services_} {
        app_.start(launch_of(page, services_.only_server));
    }

    void frame(bool visible) {
        visible ? app_.frame() : app_.hidden_frame();
        Place place = app_.place();
        // A static host has the page at only one address.
        if (!services_.only_server) place.kind = Place::Kind::Unchanged;
        if (std::exchange(place_, place) != place) address_bar_.call<void>("follow", to_js(place));
    }

    [[nodiscard]] App& app() { return app_; }

private:
    JsValue address_bar_;
    Services services_;
    std::unique_ptr<Window> window_;
    std::unique_ptr<Audio> audio_;
    std::unique_ptr<Pads> pads_;
    std::unique_ptr<Clipboard> clipboard_;
    App app_;
    std::optional<Place> place_;
};

std::optional<Game> game;

// JavaScript cannot read a C++ exception, so its sentence is returned.
template <typename Action>
std::string failure_of(const Action& action) {
    try {
        action();
        return {};
    } catch (const std::exception& error) {
        return error.what();
    }
}

std::string start(JsValue page) {
    return failure_of([&] { game.emplace(page); });
}

std::string frame(bool visible) {
    return failure_of([&] { game->frame(visible); });
}

std::string notify(std::string sentence) {
    return failure_of([&] { game->app().ui().notify(std::move(sentence)); });
}

std::string save_settings() {
    return failure_of([] { game->app().save_settings(); });
}

EMSCRIPTEN_BINDINGS(bankshot) {
    emscripten::function("start", &start);
    emscripten::function("frame", &frame);
    emscripten::function("notify", &notify);
    emscripten::function("saveSettings", &save_settings);
}

}  // namespace
}  // namespace bankshot
