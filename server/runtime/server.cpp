#include "server/runtime/server.hpp"

#include "common/net/secure.hpp"

namespace bankshot {
namespace {

// More slots than places, so that someone whose seat is kept can come back to a full server.
constexpr std::size_t spare_slots = 64;
constexpr std::size_t spare_slots_per_address = 8;

constexpr double status_seconds = 0.1;
constexpr double goodbye_seconds = 0.5;
constexpr double goodbye_poll_seconds = 0.01;

Identity identity_for(const ServerConfig& config) {
    return config.data_dir.empty() ? Identity{} : Identity::load_or_create(config.data_dir / "identity.key");
}

std::unique_ptr<Listener> listen(const ServerConfig& config) {
    return std::make_unique<Listener>(config.bind, config.port, config.max_connections + spare_slots,
                                      config.max_per_address + spare_slots_per_address);
}

}  // namespace

Server::Server(const ServerConfig& config, const Log& log)
    : Server{config, log, identity_for(config), listen(config)} {}

Server::Server(const ServerConfig& config, const Log& log, const Identity& identity,
               std::unique_ptr<Listener> listener)
    : listener_{*listener},
      address_{.host = listener_.local().ip == 0 ? "127.0.0.1" : listener_.local().ip_text(),
               .port = listener_.local().port,
               .server_key = fingerprint(identity.public_key())},
      transport_{secure_server(std::move(listener), identity)},
      host_{config, *transport_, log} {}

void Server::run(const std::atomic<bool>& stop) {
    serve_until([&stop](Time /*now*/) { return stop.load(); });
    say_goodbye();
}

void Server::serve_until(const std::function<bool(Time)>& done) {
    for (Time next_status;;) {
        const Time now = Clock::now();
        if (done(now)) return;
        if (now >= next_status) {
            listener_.set_status(host_.status());
            next_status = after_seconds(now, status_seconds);
        }
        const Time next = host_.serve(now);
        host_.note_work(seconds_between(now, Clock::now()));
        listener_.wait(next);
    }
}

// The goodbye is resent until it is acknowledged, for a moment.
void Server::say_goodbye() {
    const Time deadline = after_seconds(Clock::now(), goodbye_seconds);
    for (host_.close_all(); listener_.closing() && Clock::now() < deadline; host_.close_all()) {
        listener_.wait(after_seconds(Clock::now(), goodbye_poll_seconds));
        host_.serve(Clock::now());
    }
}

}  // namespace bankshot
