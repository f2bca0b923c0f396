// The entry point in a web page. client/platform/browser/page/main.js calls these functions, and game.d.ts
// beside it declares them.
#include <cstdlib>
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

// None on a static host, which has the same files and no game.
std::optional<Address> server_of(const JsValue& page) {
    if (!page["served"].isTrue()) return std::nullopt;
    return parse_address(location_part("href"));
}

Launch launch_of(const JsValue& page) {
    const JsValue query = JsValue::global("URLSearchParams").new_(location_part("search"));
    const auto has = [&](const char* name) { return query.call<bool>("has", JsValue{name}); };
    const auto value = [&](const char* name) {
        return has(name) ? query.call<std::string>("get", JsValue{name}) : std::string{};
    };
    return {.address = has("play") ? std::nullopt : server_of(page),
            .name = value("name"),
            .replay = page["replay"].as<std::string>(),
            .replay_seconds = std::strtod(value("at").c_str(), nullptr),
            .spectate = has("watch"),
            .play = has("play"),
            .lab = has("lab")};
}

class BrowserVideo final : public VideoRecording {
public:
    explicit BrowserVideo(JsValue video) : video_{std::move(video)} {
        if (video_.isUndefined()) throw std::runtime_error{"This browser cannot record video."};
    }
    ~BrowserVideo() override { video_.call<void>("stop"); }

    void save() override { video_.call<void>("save"); }

private:
    JsValue video_;
};

Services browser_services(const JsValue& page) {
    Services services{
        .record_video = [page] { return std::make_unique<BrowserVideo>(page.call<JsValue>("film")); },
        .export_file =
            [page](const std::filesystem::path& file) { page.call<void>("exportFile", file.string()); },
        .only_server = server_of(page)};
    if (!services.only_server) return services;
    services.proxy_origin = parse_link(location_part("href")).proxy_origin;
    services.connect = [page, own = *services.only_server](const Address& address) {
        if (address.host == own.host && address.port == own.port) return open_link(page);
        throw std::runtime_error{"This page can join only its own server. Open the other server's link."};
    };
    return services;
}

struct Game {
    explicit Game(const JsValue& page)
        : window{open_window(page)},
          audio{open_audio(page)},
          clipboard{open_clipboard(page)},
          app{{*window,
               *audio,
               *pads,
               *clipboard,
               {.config_folder = "/user/config", .data_folder = "/user/data"}},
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
