// The entry point in a web page. client/platform/browser/page/main.js calls these functions, and game.d.ts
// beside it declares them.
#include <cmath>
#include <exception>
#include <optional>
#include <string>

#include <emscripten/bind.h>

#include "client/app/app.hpp"
#include "client/platform/browser/browser.hpp"

namespace bankshot {
namespace {

std::string location_part(const char* name) {
    return JsValue::global("location")[name].as<std::string>();
}

Address page_address() {
    return parse_address(location_part("host") + location_part("pathname") + location_part("hash"));
}

Launch launch_of(const JsValue& page) {
    const JsValue query = JsValue::global("URLSearchParams").new_(location_part("search"));
    const auto has = [&](const char* name) { return query.call<bool>("has", JsValue{name}); };
    const auto value = [&](const char* name) {
        return has(name) ? query.call<std::string>("get", JsValue{name}) : std::string{};
    };
    Launch launch{.name = value("name"),
                  .replay = page["replay"].as<std::string>(),
                  .spectate = has("watch"),
                  .play = has("play"),
                  .lab = has("lab")};
    if (page["served"].isTrue() && !launch.play) launch.address = page_address();
    return launch;
}

Services browser_services(const JsValue& page) {
    return {.connect = [page](const Address& address) {
        const auto own = page["served"].isTrue() ? std::optional{page_address()} : std::nullopt;
        if (own && own->host == address.host && own->port == address.port) return open_link(page, address);
        // Each server hands out the client that suits it, and a page may talk to its own server alone.
        JsValue::global("location").call<void>("assign", "http://" + to_invite(address).substr(11));
        throw std::runtime_error{"That server's own page is opening."};
    }};
}

struct Game {
    explicit Game(const JsValue& page)
        : window{open_window(page)},
          audio{open_audio(page)},
          clipboard{open_clipboard(page)},
          app{{*window, *audio, *pads, *clipboard, {.config_folder = "/user/config", .data_folder = "/user/data"}},
              browser_services(page)} {}

    std::unique_ptr<Window> window;
    std::unique_ptr<Audio> audio;
    std::unique_ptr<Pads> pads = open_pads();
    std::unique_ptr<Clipboard> clipboard;
    App app;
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
    return failure_of([&] { game.emplace(page).app.start(launch_of(page)); });
}

std::string frame(bool visible) {
    return failure_of([&] { visible ? game->app.frame() : game->app.hidden_frame(); });
}

std::string notify(std::string sentence) {
    return failure_of([&] { game->app.ui().notify(std::move(sentence)); });
}

std::string save_settings() {
    return failure_of([] { game->app.save_settings(); });
}

EMSCRIPTEN_BINDINGS(bankshot) {
    emscripten::function("start", &start);
    emscripten::function("frame", &frame);
    emscripten::function("notify", &notify);
    emscripten::function("saveSettings", &save_settings);
}

}  // namespace
}  // namespace bankshot
