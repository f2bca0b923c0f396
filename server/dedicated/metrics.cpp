#include "server/dedicated/metrics.hpp"

#include <stdexcept>
#include <thread>

#include <fmt/format.h>
#include <prometheus/counter.h>
#include <prometheus/exposer.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace bankshot {
namespace {

// Dashboards depend on these words.
const std::map<DisconnectReason, std::string>& refusal_labels() {
    static const std::map<DisconnectReason, std::string> labels{
        {DisconnectReason::TimedOut, "timed_out"},
        {DisconnectReason::ShuttingDown, "shutting_down"},
        {DisconnectReason::WrongProtocol, "wrong_protocol"},
        {DisconnectReason::WrongPassword, "wrong_password"},
        {DisconnectReason::NoSuchRoom, "no_such_room"},
        {DisconnectReason::NoPlaceToPlay, "no_place_to_play"},
        {DisconnectReason::NoPlaceToWatch, "no_place_to_watch"},
        {DisconnectReason::TooManyFromAddress, "too_many_from_address"},
        {DisconnectReason::ServerFull, "server_full"},
        {DisconnectReason::TooManyRooms, "too_many_rooms"},
        {DisconnectReason::Overloaded, "overloaded"},
        {DisconnectReason::RoomNameTaken, "room_name_taken"},
        {DisconnectReason::TooManyGuesses, "too_many_guesses"},
        {DisconnectReason::TooManyMessages, "too_many_messages"},
        {DisconnectReason::RecentlyKicked, "recently_kicked"},
        {DisconnectReason::Banned, "banned"},
    };
    return labels;
}

void raise_to(prometheus::Counter& counter, std::uint64_t total) {
    counter.Increment(static_cast<double>(total) - counter.Value());
}

}  // namespace

struct Metrics::Figures {
    // A silent client holds a worker for a second at most.
    explicit Figures(const std::string& address)
        : exposer{std::vector<std::string>{"listening_ports", address, "num_threads", "2",
                                           "request_timeout_ms", "1000"}} {
        // At zero from the start, or a rate would miss the first of each.
        for (const auto& [reason, label] : refusal_labels()) refusals.Add({{"reason", label}});
        exposer.RegisterCollectable(registry);
    }

    [[nodiscard]] prometheus::Gauge& gauge(const std::string& name, const std::string& help) const {
        return prometheus::BuildGauge().Name("bankshot_" + name).Help(help).Register(*registry).Add({});
    }

    [[nodiscard]] prometheus::Family<prometheus::Counter>& counters(const std::string& name,
                                                                    const std::string& help) const {
        return prometheus::BuildCounter().Name("bankshot_" + name + "_total").Help(help).Register(*registry);
    }

    [[nodiscard]] prometheus::Histogram& histogram(
        const std::string& name, const std::string& help,
        const prometheus::Histogram::BucketBoundaries& bounds) const {
        return prometheus::BuildHistogram()
            .Name("bankshot_" + name)
            .Help(help)
            .Register(*registry)
            .Add({}, bounds);
    }

    std::shared_ptr<prometheus::Registry> registry = std::make_shared<prometheus::Registry>();
    prometheus::Gauge& rooms = gauge("rooms", "Rooms with people in them");
    prometheus::Gauge& players = gauge("players", "Connected people with a skater");
    prometheus::Gauge& spectators = gauge("spectators", "Connected people without one");
    prometheus::Histogram& tick =
        histogram("tick_seconds", "Work for each tick, all rooms together",
                  {0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.012, 0.016, 0.033, 0.1});
    prometheus::Histogram& round_trip =
        histogram("round_trip_seconds", "Of each client, sampled once a second",
                  {0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.5, 1});
    prometheus::Histogram& loss =
        histogram("snapshot_loss_ratio", "As each client reports it, sampled once a second",
                  {0, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5});
    prometheus::Counter& bytes_in = counters("received_bytes", "With IP and UDP headers").Add({});
    prometheus::Counter& bytes_out = counters("sent_bytes", "With IP and UDP headers").Add({});
    prometheus::Counter& malformed = counters("malformed", "Datagrams and messages thrown away").Add({});
    prometheus::Counter& matches = counters("matches", "Matches played to the end").Add({});
    prometheus::Counter& mismatches =
        counters("snapshot_mismatches", "Stepped snapshots that a client could not rebuild").Add({});
    prometheus::Family<prometheus::Counter>& refusals = counters("refusals", "Clients that were not let in");
    prometheus::Exposer exposer;
};

Metrics::Metrics(const std::string& ip, std::uint16_t port) {
    try {
        figures_ = std::make_unique<Figures>(fmt::format("{}:{}", ip, port));
    } catch (const std::runtime_error&) {
        // The library's own message is a guess as well, in its own terms.
        throw std::runtime_error{
            fmt::format("Cannot serve metrics on {}, TCP port {}: the port is in use, or the address is not "
                        "this machine's.",
                        ip, port)};
    }
}

// The web server takes up to two seconds to notice that it should stop, and the program's exit must not wait.
Metrics::~Metrics() {
    std::thread{[figures = std::move(figures_)] {}}.detach();
}

int Metrics::port() const {
    return figures_->exposer.GetListeningPorts().at(0);
}

void Metrics::note_tick(double work_seconds) {
    figures_->tick.Observe(work_seconds);
}

void Metrics::note_match() {
    figures_->matches.Increment();
}

void Metrics::note_mismatch() {
    figures_->mismatches.Increment();
}

void Metrics::note_refusal(DisconnectReason reason) {
    const auto label = refusal_labels().find(reason);
    figures_->refusals.Add({{"reason", label != refusal_labels().end() ? label->second : "other"}})
        .Increment();
}

void Metrics::note_link(double round_trip_seconds, double loss_share) {
    figures_->round_trip.Observe(round_trip_seconds);
    figures_->loss.Observe(loss_share);
}

void Metrics::note_totals(const ServerStatus& status, const LinkStats& traffic, std::uint64_t malformed) {
    figures_->rooms.Set(status.rooms);
    figures_->players.Set(status.players);
    figures_->spectators.Set(status.spectators);
    raise_to(figures_->bytes_in, traffic.bytes_in);
    raise_to(figures_->bytes_out, traffic.bytes_out);
    raise_to(figures_->malformed, malformed);
}

}  // namespace bankshot
