#include "server/runtime/embedded_server.hpp"

#include <atomic>
#include <thread>

#include "server/runtime/server.hpp"

namespace bankshot {
namespace {

constexpr std::uint32_t hosted_replay_megabytes = 250;

}  // namespace

struct EmbeddedServer::Running {
    explicit Running(const ServerConfig& config) : server{config, log} {
        if (!config.data_dir.empty()) server.core().resume(server.address().port, Clock::now());
        thread = std::thread{[this] {
            server.serve_until([this](Time /*now*/) { return stop.load(); });
            // A match outlives a crash of the game, but whoever stops hosting means it to end.
            server.core().discard_saved_rooms();
            server.say_goodbye();
        }};
    }

    Log log;  // with no sink: the player sees on screen all that it would say
    Server server;
    std::atomic<bool> stop = false;
    std::thread thread;
};

EmbeddedServer::EmbeddedServer(ServerConfig config) {
    // Apart from the game's own recordings, which are its player's to rename and delete.
    config.replay_folder = "league-replays";
    config.replay_megabytes = hosted_replay_megabytes;
    running_ = std::make_unique<Running>(config);
}

EmbeddedServer::~EmbeddedServer() {
    running_->stop = true;
    running_->thread.join();
}

Address EmbeddedServer::address() const {
    return running_->server.address();
}

bool EmbeddedServer::serves_browsers() const {
    return running_->server.site() != nullptr;
}

std::string EmbeddedServer::web_problem() const {
    Site* const site = running_->server.site();
    if (site == nullptr || site->client().installed()) return running_->server.web_problem();
    return "The browser client is not built yet, so for now only the desktop game can join.";
}

}  // namespace bankshot
