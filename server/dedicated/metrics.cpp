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
const std::map<DisconnectReason, std::string> refusal_labels{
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

void raise_to(prometheus::Counter& counter, std::uint64_t total) {
    counter.Increment(static_cast<double>(total) - counter.Value());
}

class PrometheusMetrics final : public Metrics {
public:
    // A silent client holds a worker for a second at most.
    explicit PrometheusMetrics(const std::string& address)
        : exposer_{std::make_unique<prometheus::Exposer>(std::vector<std::string>{
              "listening_ports", address, "num_threads", "2", "request_timeout_ms", "1000"})} {
        // At zero from the start, or a rate would miss the first of each.
        for (const auto& [reason, label] : refusal_labels) refusals_.Add({{"reason", label}});
        exposer_->RegisterCollectable(registry_);
    }

    // The web server takes up to two seconds to notice that it should stop, and the program's exit must not
    // wait.
    ~PrometheusMetrics() override {
        std::thread{[exposer = std::move(exposer_), registry = registry_] {}}.detach();
    }

    [[nodiscard]] int port() const override { return exposer_->GetListeningPorts().at(0); }

    void note_tick(double work_seconds) override { tick_.Observe(work_seconds); }
    void note_match() override { matches_.Increment(); }
    void note_mismatch() override { mismatches_.Increment(); }

    void note_refusal(DisconnectReason reason) override {
        const auto label = refusal_labels.find(reason);
        refusals_.Add({{"reason", label != refusal_labels.end() ? label->second : "other"}}).Increment();
    }

    void note_link(double round_trip_seconds, double loss_share) override {
        round_trip_.Observe(round_trip_seconds);
        loss_.Observe(loss_share);
    }

    void note_totals(const ServerStatus& status, const LinkStats& traffic, std::uint64_t malformed) override {
        rooms_.Set(status.rooms);
        players_.Set(status.players);
        spectators_.Set(status.spectators);
        raise_to(bytes_in_, traffic.bytes_in);
        raise_to(bytes_out_, traffic.bytes_out);
        raise_to(malformed_, malformed);
    }

private:
    [[nodiscard]] prometheus::Gauge& gauge(const std::string& name, const std::string& help) const {
        return prometheus::BuildGauge().Name("bankshot_" + name).Help(help).Register(*registry_).Add({});
    }

    [[nodiscard]] prometheus::Family<prometheus::Counter>& counters(const std::string& name,
                                                                    const std::string& help) const {
        return prometheus::BuildCounter().Name("bankshot_" + name + "_total").Help(help).Register(*registry_);
    }

    [[nodiscard]] prometheus::Histogram& histogram(
        const std::string& name, const std::string& help,
        const prometheus::Histogram::BucketBoundaries& bounds) const {
        return prometheus::BuildHistogram()
            .Name("bankshot_" + name)
            .Help(help)
            .Register(*registry_)
            .Add({}, bounds);
    }

    std::shared_ptr<prometheus::Registry> registry_ = std::make_shared<prometheus::Registry>();
    prometheus::Gauge& rooms_ = gauge("rooms", "Rooms with people in them");
    prometheus::Gauge& players_ = gauge("players", "Connected people with a skater");
    prometheus::Gauge& spectators_ = gauge("spectators", "Connected people without one");
    prometheus::Histogram& tick_ =
        histogram("tick_seconds", "Work for each tick, all rooms together",
                  {0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.012, 0.016, 0.033, 0.1});
    prometheus::Histogram& round_trip_ =
        histogram("round_trip_seconds", "Of each client, sampled once a second",
                  {0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.5, 1});
    prometheus::Histogram& loss_ =
        histogram("snapshot_loss_ratio", "As each client reports it, sampled once a second",
                  {0, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5});
    prometheus::Counter& bytes_in_ = counters("received_bytes", "With IP and UDP headers").Add({});
    prometheus::Counter& bytes_out_ = counters("sent_bytes", "With IP and UDP headers").Add({});
    prometheus::Counter& malformed_ = counters("malformed", "Datagrams and messages thrown away").Add({});
    prometheus::Counter& matches_ = counters("matches", "Matches played to the end").Add({});
    prometheus::Counter& mismatches_ =
        counters("snapshot_mismatches", "Stepped snapshots that a client could not rebuild").Add({});
    prometheus::Family<prometheus::Counter>& refusals_ = counters("refusals", "Clients that were not let in");
    std::unique_ptr<prometheus::Exposer> exposer_;
};

}  // namespace

std::unique_ptr<Metrics> serve_metrics(const std::string& ip, std::uint16_t port) try {
    return std::make_unique<PrometheusMetrics>(fmt::format("{}:{}", ip, port));
} catch (const std::runtime_error&) {
    // The library's own message is a guess as well, in its own terms.
    throw std::runtime_error{fmt::format(
        "Cannot serve metrics on {}, TCP port {}: the port is in use, or the address is not this machine's.",
        ip, port)};
}

}  // namespace bankshot
