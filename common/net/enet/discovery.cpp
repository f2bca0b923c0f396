#include "common/net/enet/discovery.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "common/net/enet/introducer.hpp"
#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

constexpr double retry_seconds = 0.3;
constexpr double introducer_poll_seconds = 0.01;
constexpr double search_seconds = 1;
constexpr double listed_seconds = 4.5;  // Wi-Fi loses many broadcasts
constexpr double moved_seconds = 2.5;
constexpr std::size_t max_listed = 128;

struct Answer {
    Endpoint from;
    StatusReply reply;
    double ping_s = 0;
};

// Sends status requests, and takes only replies that echo one of the latest.
class Asker {
public:
    explicit Asker(Endpoint local) : socket_{local} {}

    [[nodiscard]] const UdpSocket& socket() const { return socket_; }
    [[nodiscard]] std::error_code send_error() const { return send_error_; }

    void ask(const std::vector<Endpoint>& servers) {
        if (rounds_.size() == remembered_rounds) rounds_.pop_front();
        rounds_.push_back({random_seed(), Clock::now()});
        const Bytes request = encode(Knock{Knock::Kind::Status, rounds_.back().echo});
        for (const Endpoint server : servers) send_error_ = socket_.send(server, request);
        if (introducer_ && introducer_->server()) socket_.send(*introducer_->server(), request);
    }

    // From now on, a server behind a tunnel at that address is asked too.
    void seek_introduction(const Address& address) {
        introducer_.emplace(address, socket_.handle(), Clock::now());
    }

    // Waits for one datagram.
    [[nodiscard]] std::optional<Answer> listen(Time deadline) {
        if (introducer_) {
            introducer_->poll(Clock::now());
            deadline = std::min(deadline, after_seconds(Clock::now(), introducer_poll_seconds));
        }
        wait_for_datagram({socket_.handle()}, deadline);
        const auto datagram = socket_.receive();
        if (!datagram || (introducer_ && introducer_->receive(datagram->bytes, Clock::now())))
            return std::nullopt;
        auto knock = decode_reply(datagram->bytes);
        auto* reply = knock ? std::get_if<StatusReply>(&*knock) : nullptr;
        if (reply == nullptr) return std::nullopt;
        const auto round = std::ranges::find(rounds_, reply->echo, &Round::echo);
        if (round == rounds_.end()) return std::nullopt;
        return Answer{datagram->from, std::move(*reply), seconds_between(round->sent, Clock::now())};
    }

private:
    struct Round {
        std::uint32_t echo = 0;
        Time sent;
    };
    static constexpr std::size_t remembered_rounds = 10;

    UdpSocket socket_;
    std::optional<Introducer> introducer_;
    std::deque<Round> rounds_;
    std::error_code send_error_;
};

class UdpStatusRequest final : public StatusRequest {
public:
    explicit UdpStatusRequest(const Address& address) {
        // A name lookup cannot be cancelled, so the thread is left to finish alone.
        std::thread{[address, outcome = outcome_] {
            try {
                outcome->found_server = ask_status(address);
            } catch (const std::runtime_error& error) {
                outcome->failure = error.what();
            }
            outcome->finished = true;
        }}.detach();
    }

    [[nodiscard]] std::optional<FoundServer> found_server() const override {
        return outcome_->finished ? outcome_->found_server : std::nullopt;
    }

    [[nodiscard]] std::string failure() const override { return outcome_->finished ? outcome_->failure : ""; }

private:
    struct Outcome {
        std::atomic<bool> finished = false;
        std::optional<FoundServer> found_server;
        std::string failure;
    };

    std::shared_ptr<Outcome> outcome_ = std::make_shared<Outcome>();
};

class LanSearch final : public ServerSearch {
public:
    explicit LanSearch(std::function<std::vector<Endpoint>()> targets) : targets_{std::move(targets)} {}

    ~LanSearch() override {
        stopping_ = true;
        // Wakes the thread.
        asker_.socket().send(loopback(asker_.socket().local().port), Bytes{0});
        thread_.join();
    }

    [[nodiscard]] std::vector<FoundServer> servers() const override {
        const std::scoped_lock lock{mutex_};
        std::vector<FoundServer> servers;
        servers.reserve(entries_.size());
        for (const Entry& entry : entries_) servers.push_back(entry.found_server);
        return servers;
    }

private:
    struct Entry {
        std::uint64_t instance = 0;
        Endpoint from;
        Time heard;
        FoundServer found_server;
    };

    void run() {
        asker_.socket().allow_broadcast();
        while (!stopping_) {
            // Anew each time, because networks come and go.
            asker_.ask(targets_());
            const Time next = after_seconds(Clock::now(), search_seconds);
            while (!stopping_ && Clock::now() < next) {
                if (auto answer = asker_.listen(next)) note(std::move(*answer), Clock::now());
            }
            const std::scoped_lock lock{mutex_};
            std::erase_if(entries_, [&](const Entry& entry) {
                return seconds_between(entry.heard, next) > listed_seconds;
            });
        }
    }

    void note(Answer answer, Time now) {
        const std::scoped_lock lock{mutex_};
        // A restarted server is a new instance at the old address.
        auto entry = std::ranges::find_if(entries_, [&](const Entry& known) {
            return known.instance == answer.reply.instance || known.from == answer.from;
        });
        if (entry == entries_.end()) {
            if (entries_.size() == max_listed) return;
            entry = entries_.emplace(entry);
        } else if (entry->from != answer.from && seconds_between(entry->heard, now) < moved_seconds) {
            return;
        }
        *entry = {answer.reply.instance,
                  answer.from,
                  now,
                  {{answer.from.ip_text(), answer.from.port}, std::move(answer.reply.status), answer.ping_s}};
    }

    std::function<std::vector<Endpoint>()> targets_;
    Asker asker_{Endpoint{}};
    mutable std::mutex mutex_;
    std::vector<Entry> entries_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_{[this] { run(); }};
};

}  // namespace

FoundServer ask_status(const Address& address, double max_seconds) {
    const auto server = look_up_endpoint(address.host, address.port);
    if (!server) throw std::runtime_error{unknown_host(address)};
    Asker asker{local_end_for(*server)};
    if (!server->is_loopback()) asker.seek_introduction(address);
    const Time deadline = after_seconds(Clock::now(), max_seconds);
    for (Time next = Clock::now(); Clock::now() < deadline;) {
        if (Clock::now() >= next) {
            asker.ask({*server});
            next = after_seconds(Clock::now(), retry_seconds);
        }
        if (auto answer = asker.listen(std::min(next, deadline)))
            return {address, std::move(answer->reply.status), answer->ping_s};
    }
    throw std::runtime_error{no_answer(address, asker.send_error())};
}

std::unique_ptr<StatusRequest> request_status(const Address& address) {
    return std::make_unique<UdpStatusRequest>(address);
}

std::vector<Endpoint> lan_endpoints() {
    std::vector<std::uint32_t> ips{loopback().ip};
    for (const Interface& entry : network_interfaces()) {
        if (entry.broadcast_ip && std::ranges::count(ips, *entry.broadcast_ip) == 0)
            ips.push_back(*entry.broadcast_ip);
    }
    std::vector<Endpoint> endpoints;
    for (const std::uint32_t ip : ips) {
        for (std::uint16_t port = default_port; port < default_port + searched_ports; ++port)
            endpoints.push_back({ip, port});
    }
    return endpoints;
}

std::unique_ptr<ServerSearch> start_search(std::function<std::vector<Endpoint>()> targets) {
    return std::make_unique<LanSearch>(std::move(targets));
}

}  // namespace bankshot
