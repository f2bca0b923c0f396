#include "client/sync/session.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "client/sync/missed_calls.hpp"

namespace bankshot {
namespace {

// A new connection is cheap, and is the only cure when the router has given us another port.
constexpr double silent_seconds_to_redial = 4;
// Longer than a transport's own timeout, which can say more about the cause.
constexpr double silent_seconds_to_give_up = 15;

// The first snapshot is a large message. If the server's small datagrams keep coming for this long without
// it, which is several resends even at a bad ping, something on the way drops the large ones.
constexpr double seconds_of_only_small_datagrams = 4;
// The same later on. Pings come every two seconds, so when this many snapshots in a row have come without a
// control message, that channel is stuck behind a large one. It is less than ENet's timeout of eight seconds.
constexpr std::int32_t ticks_of_only_snapshots = to_ticks(7);
// Unless the link loses this much, which can hold up any message for as long.
constexpr double loss_that_stalls_pct = 10;
constexpr std::string_view large_datagrams_lost =
    "Small packets from the server arrive, but large ones are lost on the way. A VPN, tunnel or router with "
    "too small an MTU does that: the game needs 1,280 bytes. Try without the VPN, or from another network.";

// With no inputs to send, a client only acknowledges snapshots now and then, and shows that it is alive.
// Three acknowledgements fit the time after which it would warn that the server does not hear it. The first
// is just under two heartbeats, and the second is for when none comes.
constexpr double ack_seconds = 0.19;
constexpr double keep_alive_seconds = 0.25;

// Of messages that wait for a connection. The server takes a burst of 300.
constexpr std::size_t max_waiting = 256;

// No honest snapshot is this far from the last, even on the way from delayed stands to the ice. Ticks wrap,
// so following greater leaps could leave the prediction with hours to replay.
constexpr std::int64_t max_leap_ticks = to_ticks(2 * max_spectator_delay_s);

}  // namespace

Session::Session(Dial dial, Join join, std::string server_key, const PersonKey& person)
    : dial_{std::move(dial)},
      server_key_{std::move(server_key)},
      person_{person},
      connection_{dial_(server_key_)},
      seats_{std::exchange(join.seats, {})},
      reconnector_{std::move(join)},
      sync_{World{}, Time{}} {}

void Session::update(Time now, const Steering& steering) {
    if (state_ == SessionState::Ended) return;
    if (!connection_.transport && reconnector_.may_dial(now)) {
        connection_.transport = dial_(server_key_);
        reconnector_.note_dial(now);
    }
    while (connection_.transport && state_ != SessionState::Ended) {
        const auto event = connection_.transport->poll(now);
        if (!event) break;
        std::visit([&](const auto& kind) { handle(kind, now); }, *event);
    }
    if (state_ == SessionState::Ended || !connection_.transport) return;

    if (reconnector_.attempt_is_stuck(stats_.round_trip_s, now) || (connection_.server && is_dead(now))) {
        // Not a goodbye: if this gets through, the server still keeps our seats.
        if (connection_.server) connection_.transport->close(*connection_.server, DisconnectReason::TimedOut);
        return handle(Closed{.reason = explain(DisconnectReason::TimedOut)}, now);
    }
    if (!connection_.server) return;
    // First, since being ready means nothing without a seat.
    if (seats_.changed()) outbox_.insert(outbox_.begin(), SetSeats{seats_.take_request()});
    for (const ClientMessage& message : std::exchange(outbox_, {}))
        connection_.transport->send(*connection_.server, Channel::Control, encode(message));
    if (connection_.in_sync) play(now, steering);
    connection_.transport->flush();
}

bool Session::is_dead(Time now) {
    const double silent = monitor_.silent_seconds(now);
    if (!connection_.in_sync) {
        const std::uint64_t bytes_in = connection_.transport->stats(*connection_.server).bytes_in;
        if (std::exchange(connection_.bytes_in, bytes_in) != bytes_in) connection_.alive_seconds = silent;
    }
    if (connection_.ticks_without_control > ticks_of_only_snapshots) return true;
    const bool may_redial = reconnector_.enabled() && connection_.in_sync;
    return std::max(silent, monitor_.unheard_seconds()) >
           (may_redial ? silent_seconds_to_redial : silent_seconds_to_give_up);
}

bool Session::loses_large_datagrams() const {
    return connection_.in_sync ? connection_.ticks_without_control > ticks_of_only_snapshots
                               : connection_.alive_seconds > seconds_of_only_small_datagrams;
}

void Session::send(const ClientMessage& message) {
    if (const auto* wanted = std::get_if<SetSeats>(&message)) return seats_.ask_for(wanted->seats);
    if (outbox_.size() < max_waiting) outbox_.push_back(message);
}

void Session::handle(const Opened& opened, Time now) {
    connection_.server = opened.peer;
    transport_kind_ = opened.transport;
    monitor_.note_opened(now);
    // From now on the token goes to no other server.
    server_key_ = connection_.transport->server_key();
    Join join = reconnector_.join();
    join.seats = seats_.take_request();
    join.proof = person_.prove(server_key_, opened.challenge);
    connection_.transport->send(opened.peer, Channel::Control, encode(join));
    connection_.join_sent = now;
}

void Session::handle(const Received& received, Time now) {
    if (received.channel == Channel::Snapshots) return read_snapshot(received.bytes, now);
    connection_.ticks_without_control = 0;
    if (!connection_.join_round_trip_s)
        connection_.join_round_trip_s = seconds_between(connection_.join_sent, now);
    if (auto message = decode_server_message(received.bytes); message && received.channel == Channel::Control)
        read_message(std::move(*message));
}

void Session::handle(const Closed& closed, Time now) {
    // The server may be waiting for its goodbye to be acknowledged.
    connection_.transport->flush();
    const bool too_large =
        closed.cause == DisconnectReason::TimedOut && !lobby_.dismissal && loses_large_datagrams();
    if (state_ != SessionState::Joined || lobby_.dismissal ||
        !reconnector_.note_loss(closed.cause, connection_.server.has_value(), now)) {
        state_ = SessionState::Ended;
        end_ = {.reason = lobby_.dismissal.value_or(closed.reason), .cause = closed.cause};
        if (too_large) end_.reason = large_datagrams_lost;
        server_key_ = connection_.transport->server_key();
        reconnector_.stop_trying();
        return;
    }
    if (too_large) lobby_.apply(Notice{std::string{large_datagrams_lost}});
    connection_ = {};
    // The next connection counts its traffic from zero.
    monitor_ = {};
}

void Session::read_message(ServerMessage message) {
    if (const auto* welcomed = std::get_if<Welcome>(&message)) reconnector_.note_welcome(*welcomed);
    if (const auto* next = std::get_if<RoomState>(&message)) {
        seats_.follow(room(), *next);
        connection_.has_room = true;
        if (moves_to_delayed_stands(room(), *next)) {
            connection_.snapshots.forget_baselines();
            monitor_.forget_ticks();
            connection_.in_sync = false;
        }
    }
    if (const auto* match = std::get_if<MatchRules>(&message)) {
        connection_.snapshots.set_rules(*match);
        connection_.has_rules = true;
    }
    lobby_.apply(std::move(message));
}

void Session::read_snapshot(ByteView bytes, Time now) {
    // Snapshots may overtake the rules and the room, and mean nothing without them.
    if (!connection_.has_room || !connection_.has_rules) return;
    auto snapshot = connection_.snapshots.read(bytes);
    if (!snapshot) return;
    const std::int64_t leap = ticks_between(confirmed().tick, snapshot->world.tick);
    const Events missed = state_ == SessionState::Joined && leap > 1
                              ? missed_calls(confirmed(), snapshot->world, snapshot->events)
                              : Events{};
    const bool first = !std::exchange(connection_.in_sync, true) || std::abs(leap) > max_leap_ticks;
    // A longer leap than a heartbeat's is an outage.
    if (leap > 0 && leap <= heartbeat_ticks && monitor_.loss_pct() < loss_that_stalls_pct)
        connection_.ticks_without_control += static_cast<std::int32_t>(leap);
    const Tick before = confirmed().tick;
    if (first) sync_.restart(snapshot->world, now);
    sync_.receive(*snapshot, now);
    for (const Event& call : missed) sync_.add_missed_call(call);
    monitor_.note_snapshot(*snapshot, now);
    state_ = SessionState::Joined;
    if (reconnecting()) ++reconnects_;
    reconnector_.stop_trying();

    if (!on_snapshot_ || (!first && leap <= 0)) return;
    std::erase_if(snapshot->events, [&](const Event& event) {
        return ticks_between(first ? confirmed().tick : before, event.tick) <= 0;
    });
    snapshot->events.insert(snapshot->events.end(), missed.begin(), missed.end());
    call_hook(*snapshot);
}

void Session::call_hook(const Snapshot& snapshot) const {
    auto next_event = snapshot.events.begin();
    for (const World& world : snapshot.skipped) {
        const auto later = std::find_if(next_event, snapshot.events.end(), [&](const Event& event) {
            return ticks_between(world.tick, event.tick) > 0;
        });
        on_snapshot_(world, {std::exchange(next_event, later), later});
    }
    on_snapshot_(snapshot.world, {next_event, snapshot.events.end()});
}

void Session::play(Time now, const Steering& steering) {
    stats_ = connection_.transport->stats(*connection_.server);
    // A browser's link has no round trip until a ping is answered, and the clock must not start without one.
    const double round_trip_s = monitor_.reported_round_trip_s().value_or(
        stats_.round_trip_s > 0 ? stats_.round_trip_s : connection_.join_round_trip_s.value_or(0));
    const bool inputs_due =
        sync_.advance({now, round_trip_s, rules(), room(), prediction_mode_, steering,
                       transport_kind_ == TransportKind::WebSocket, connection_.snapshots.owes_answer()});
    if (monitor_.observe(now, stats_, sync_.gauges())) sync_.clear_gauges();

    // An acknowledgement goes with a new snapshot if it can, so that it says how long the round trip is.
    const double max_quiet = monitor_.silent_seconds(now) == 0 ? ack_seconds : keep_alive_seconds;
    if (inputs_due || seconds_between(connection_.last_sent, now) > max_quiet) send_batch(now);
}

void Session::send_batch(Time now) {
    InputBatch batch = sync_.take_batch();
    batch.wants_every_tick = prediction_mode_ == PredictionMode::AllButOtherSkaters;
    // Rounded up, since any loss at all quickens the server's heartbeat.
    batch.snapshot_loss_pct = static_cast<std::uint8_t>(std::ceil(monitor_.loss_pct()));
    connection_.snapshots.acknowledge(batch);
    batch.ack_delay_ms = static_cast<std::uint16_t>(
        nearest_whole(std::clamp(monitor_.snapshot_age_seconds(now) * 1000, 0.0, double{UINT16_MAX})));
    connection_.transport->send(*connection_.server, Channel::InputBatches, encode(batch));
    connection_.last_sent = now;
}

}  // namespace bankshot
