#include "client/app/browser/browser_services.hpp"

#include <stdexcept>
#include <utility>
#include <variant>

#include "client/play/host_reach.hpp"

namespace bankshot {
namespace {

class BrowserVideo final : public VideoRecording {
public:
    explicit BrowserVideo(JsValue video) : video_{std::move(video)} {
        if (video_.isUndefined()) throw std::runtime_error{"This browser cannot record video."};
    }
    ~BrowserVideo() override { video_.call<void>("finish"); }

    bool goes_on(double share) override { return video_.call<bool>("goesOn", share); }

private:
    JsValue video_;
};

// The answer is the datagram that the desktop game would get.
class BrowserStatusRequest final : public StatusRequest {
public:
    BrowserStatusRequest(JsValue result, Address address)
        : result_{std::move(result)}, address_{std::move(address)} {}

    [[nodiscard]] std::optional<FoundServer> found_server() const override {
        const auto reply = decode_reply(emscripten::vecFromJSArray<std::uint8_t>(result_["bytes"]));
        const auto* status = reply ? std::get_if<StatusReply>(&*reply) : nullptr;
        if (status == nullptr) return std::nullopt;
        return FoundServer{address_, status->status};
    }

    [[nodiscard]] std::string failure() const override {
        return result_["done"].isTrue() && !found_server() ? "The server does not answer." : "";
    }

private:
    JsValue result_;
    Address address_;
};

void add_own_server(Services& services, const JsValue& page) {
    const ParsedLink link = parse_link(JsValue::global("location")["href"].as<std::string>());
    services.only_server = link.address;
    services.connect = [page, own = link.address](const Address& address) {
        if (address.host == own.host && address.port == own.port) return open_link(page);
        throw std::runtime_error{"This page can join only its own server. Open the other server's link."};
    };
    services.ask_status = [page](const Address& address) {
        return std::make_unique<BrowserStatusRequest>(page.call<JsValue>("askStatus"), address);
    };
    services.known_password = [bar = page["address"]](const std::string& room) {
        return bar.call<std::string>("passwordOf", room);
    };
    if (reach_of(link.address) != HostReach::Internet)
        services.public_link = [latest = page.call<JsValue>("watchLink")] {
            return latest().as<std::string>();
        };
}

}  // namespace

Services browser_services(const JsValue& page) {
    Services services{.default_keys = DefaultKeys::Browser};
    services.record_video = [page](const std::string& name) {
        return std::make_unique<BrowserVideo>(page.call<JsValue>("film", name));
    };
    services.export_file = [page](const std::filesystem::path& file) {
        page.call<void>("exportFile", file.string());
    };
    if (const JsValue clipboard = page["clipboard"]; clipboard["canShare"].isTrue())
        services.share = [clipboard](const std::string& link) { clipboard.call<void>("share", link); };
    // A static host has the same files, and no game.
    if (page["served"].isTrue()) add_own_server(services, page);
    return services;
}

}  // namespace bankshot
