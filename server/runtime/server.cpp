#include "server/runtime/server.hpp"

#include <utility>

#include "common/net/secure.hpp"
#include "server/web/pages/league_site.hpp"

namespace bankshot {
namespace {

constexpr double status_seconds = 0.1;
constexpr double goodbye_seconds = 0.5;
constexpr double goodbye_poll_seconds = 0.01;

Identity identity_for(const ServerConfig& config) {
    return config.data_dir.empty() ? Identity{} : Identity::load_or_create(config.data_dir / "identity.key");
}

}  // namespace

Server::Server(const ServerConfig& config, const Log& log)
    : Server{
          config, log, identity_for(config),
          std::make_unique<Listener>(config.bind, config.port, config.slots(), config.slots_per_address())} {}

Server::Server(const ServerConfig& config, const Log& log, const Identity& identity,
               std::unique_ptr<Listener> listener)
    : listener_{*listener},
      address_{.host = listener_.local().ip == 0 ? "127.0.0.1" : listener_.local().ip_text(),
               .port = listener_.local().port,
               .server_key = fingerprint(identity.public_key())},
      core_{config, transports_, log} {
    if (config.web) version_.web_origin = config.public_origin;
    // First, because it reads the datagrams for both.
    transports_.add(TransportKind::Enet, secure_server(std::move(listener), identity, version_));
    try {
        if (config.web) browsers_.emplace(config, identity, listener_, transports_, log);
    } catch (const std::runtime_error& error) {
        web_problem_ = fmt::format("{} Browsers cannot join, but the desktop game can.", error.what());
    }
    core_.set_proxy_check(
        [this](const std::string& address) { return browsers_ && browsers_->visitors().is_proxy(address); });
    if (browsers_)
        site()->add_route("GET", "/-/status", [this](const HttpRequest&) { return status_response(); });
    if (config.data_dir.empty()) return;
    league_ = std::make_unique<League>(config, log);
    core_.set_league(*league_);
    if (!browsers_) return;
    league_->set_origin(origin_of(address_));
    add_league_routes(browsers_->site(), *league_, address_.server_key);
}

HttpResponse Server::status_response() {
    const std::scoped_lock lock{status_mutex_};
    const Bytes bytes = encode(StatusReply{.status = status_});
    return respond("application/octet-stream", {bytes.begin(), bytes.end()});
}

void Server::wait(Time deadline) {
    browsers_ ? browsers_->wait(deadline) : listener_.wait(deadline);
}

void Server::follow_public_address(Time now) {
    if (!browsers_) return;
    browsers_->poll(now);
    const std::optional<Address> tunnel = browsers_->tunnel_address();
    if (std::exchange(tunnel_address_, tunnel) != tunnel) on_tunnel_change_();
}

void Server::serve_until(const std::function<bool(Time)>& done) {
    for (Time next_status;;) {
        const Time now = Clock::now();
        if (done(now)) return;
        if (now >= next_status) {
            ServerStatus status = core_.status();
            status.server = version_;
            listener_.set_status(status);
            follow_public_address(now);
            next_status = after_seconds(now, status_seconds);
            // The tick does not wait for a page.
            if (const std::unique_lock lock{status_mutex_, std::try_to_lock}) status_ = std::move(status);
        }
        const Time next = core_.serve(now);
        core_.note_work(seconds_between(now, Clock::now()));
        wait(next);
    }
}

// The goodbye is resent until it is acknowledged, for a moment.
void Server::say_goodbye() {
    const Time deadline = after_seconds(Clock::now(), goodbye_seconds);
    const auto closing = [this] { return listener_.closing() || (browsers_ && browsers_->closing()); };
    for (core_.close_all(Clock::now()); closing() && Clock::now() < deadline; core_.close_all(Clock::now())) {
        wait(after_seconds(Clock::now(), goodbye_poll_seconds));
        core_.serve(Clock::now());
    }
    if (league_) league_->spool_results();
}

}  // namespace bankshot
