#include "tests/client/screens/pretend_network.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "common/net/secure.hpp"
#include "server/host/server_core.hpp"
#include "server/league/league.hpp"

namespace bankshot {
namespace {

class AnsweredRequest final : public StatusRequest {
public:
    AnsweredRequest(Address asked, std::optional<FoundServer> found)
        : asked_{std::move(asked)}, found_{std::move(found)} {}

    [[nodiscard]] std::optional<FoundServer> found_server() const override { return found_; }
    [[nodiscard]] std::string failure() const override { return found_ ? "" : no_answer(asked_, {}); }

private:
    Address asked_;
    std::optional<FoundServer> found_;
};

}  // namespace

class PretendNetwork::Server final : public HostedServer {
public:
    Server(PretendNetwork& network, const ServerConfig& config)
        : network_{network},
          port_{config.port},
          identity_{config.data_dir.empty() ? Identity{}
                                            : Identity::load_or_create(config.data_dir / "identity.key")},
          core{config, *transport_, log_, [](RoomConfig& room) { room.seed = 1; }} {
        link.set_time(network.now_);
        network.servers_[port_] = this;
        if (config.data_dir.empty()) return;
        core.set_league(league_.emplace(config, log_));
        league_->set_origin(fmt::format("http://127.0.0.1:{}", port_));
        core.resume(port_, network.now_);
    }

    ~Server() override {
        network_.servers_.erase(port_);
        core.discard_saved_rooms();
        core.close_all(network_.now_);
    }

    [[nodiscard]] Address address() const override {
        return {.host = "127.0.0.1", .port = port_, .server_key = fingerprint(identity_.public_key())};
    }
    [[nodiscard]] std::string web_problem() const override { return {}; }
    void forward_port(bool /*wanted*/) override {}
    [[nodiscard]] std::optional<PortReport> port_report() const override { return network_.port_report; }

    void serve() {
        link.set_time(network_.now_);
        core.serve(network_.now_);
        core.flush_saves();
        if (league_) league_->archive().flush();
    }

    MemoryLink link{1};

private:
    PretendNetwork& network_;
    std::uint16_t port_;
    Log log_;
    Identity identity_;
    std::unique_ptr<Transport> transport_ = secure_server(link.listen(), identity_);
    std::optional<League> league_;

public:
    ServerCore core;  // last, because it uses all the rest
};

class PretendNetwork::Search final : public ServerSearch {
public:
    explicit Search(PretendNetwork& network) : network_{network} { ++network_.searches_; }
    ~Search() override { --network_.searches_; }

    [[nodiscard]] std::vector<FoundServer> servers() const override {
        const auto found = network_.find({"127.0.0.1", network_.lan_port});
        return found ? std::vector{*found} : std::vector<FoundServer>{};
    }

private:
    PretendNetwork& network_;
};

std::unique_ptr<HostedServer> PretendNetwork::host(ServerConfig config) {
    if (config.port == 0) config.port = ++last_free_port_;
    if (servers_.contains(config.port))
        throw std::runtime_error{fmt::format("UDP port {} is already in use.", config.port)};
    return std::make_unique<Server>(*this, config);
}

std::unique_ptr<Transport> PretendNetwork::dial(const Address& address) {
    const bool served = servers_.contains(address.port);
    nowhere_.set_time(now_);
    MemoryLink& link = served ? servers_.at(address.port)->link : nowhere_;
    return link.dial(std::make_shared<MemoryPath>(MemoryPath{.cut = !served}), "127.0.0.1");
}

Services PretendNetwork::services(Services others) {
    others.connect = [this](const Address& address) { return dial(address); };
    others.host = [this](const ServerConfig& config) { return host(config); };
    others.search_lan = [this] { return std::make_unique<Search>(*this); };
    others.ask_status = [this](const Address& address) {
        return std::make_unique<AnsweredRequest>(address, find(address));
    };
    return others;
}

void PretendNetwork::run_seconds(double seconds) {
    now_ = after_seconds(now_, seconds);
    nowhere_.set_time(now_);
    for (const auto& [port, server] : servers_) server->serve();
    if (searches_ > 0) searched_seconds += seconds;
}

std::optional<FoundServer> PretendNetwork::find(const Address& address) const {
    if (!servers_.contains(address.port)) return std::nullopt;
    return FoundServer{address, servers_.at(address.port)->core.status(), 0.001};
}

}  // namespace bankshot
