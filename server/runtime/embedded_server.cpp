#include "server/runtime/embedded_server.hpp"

#include <atomic>
#include <thread>

#include "server/runtime/server.hpp"

namespace bankshot {
namespace {

constexpr std::uint32_t hosted_replay_megabytes = 250;

class EmbeddedServer final : public HostedServer {
public:
    EmbeddedServer(const ServerConfig& config, std::optional<std::string> router_url)
        : server_{config, log_}, router_url_{std::move(router_url)} {
        if (!config.data_dir.empty()) server_.core().resume(server_.address().port, Clock::now());
        thread_ = std::thread{[this] {
            server_.serve_until([this](Time /*now*/) { return stopping_.load(); });
            // A match outlives a crash of the game, but whoever stops hosting means it to end.
            server_.core().discard_saved_rooms();
            server_.say_goodbye();
        }};
    }

    // The guests are told before the router is asked to close the port, which may take a while.
    ~EmbeddedServer() override {
        stopping_ = true;
        thread_.join();
    }

    [[nodiscard]] Address address() const override { return server_.address(); }

    [[nodiscard]] std::string web_problem() const override {
        if (site_ == nullptr || site_->client().installed()) return server_.web_problem();
        return "The browser client is not built yet, so for now only the desktop game can join.";
    }

    void forward_port(bool wanted) override {
        mapping_.reset();
        if (wanted && router_url_)
            mapping_.emplace(
                PortRequest{.port = address().port, .router_url = *router_url_, .tcp = site_ != nullptr});
    }

    [[nodiscard]] std::optional<PortReport> port_report() const override {
        return mapping_ ? std::optional{mapping_->report()} : std::nullopt;
    }

private:
    Log log_;  // with no sink: the player sees on screen all that it would say
    Server server_;
    Site* site_ = server_.site();
    std::optional<std::string> router_url_;
    std::optional<PortMapping> mapping_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

}  // namespace

std::unique_ptr<HostedServer> start_embedded_server(ServerConfig config,
                                                    std::optional<std::string> router_url) {
    // Apart from the game's own recordings, which are its player's to rename and delete.
    config.replay_folder = "league-replays";
    config.replay_megabytes = hosted_replay_megabytes;
    return std::make_unique<EmbeddedServer>(config, std::move(router_url));
}

}  // namespace bankshot
