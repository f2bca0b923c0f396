#include "client/sync/session.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "common/net/dialer.hpp"
#include "common/net/secure.hpp"
#include "common/wire/scoresheet.hpp"

namespace bankshot {
namespace {

// A new connection is cheap, and is the only cure when the router has given us another port.
constexpr double silent_seconds_to_redial = 4;
constexpr double silent_seconds_to_give_up = 15;
constexpr double redial_seconds = 0.5;
constexpr double most_reconnecting_seconds = 600;

// With no inputs to send, a client only acknowledges snapshots now and then, and shows that it is alive.
constexpr double ack_seconds = 0.19;
constexpr double keep_alive_seconds = 0.25;

// Of lines that nobody has taken, and of messages that wait for a connection.
constexpr std::size_t most_waiting = 256;

// No honest snapshot is this far from the last, even on the way from delayed stands to the ice. Ticks wrap,
// so following greater leaps could leave the prediction with hours to replay.
constexpr std::int64_t most_leap_ticks = to_ticks(2 * max_spectator_delay_s);

int view_delay(const RoomState& room) {
    return room.own_seats.empty() ? room.options.spectator_delay_s : 0;
}

bool has_seat(const RoomState& room, SeatId seat) {
    return std::ranges::count(room.own_seats, seat, &OwnSeat::seat) > 0;
}

}  // namespace

Session::Session(const Address& address, Join join, const Faults& faults)
    : Session{[=](const std::string& key) { return secure_client(dial(address, faults), key); },
              std::move(join), address.server_key} {}

Session::Session(Dial dial, Join join, std::string server_key)
    : dial_{std::move(dial)},
      join_{std::move(join)},
      server_key_{std::move(server_key)},
      connection_{dial_(server_key_)},
      sync_{World{}, Time{}} {}

void Session::update(Time now, const Steering& steering) {
    if (state_ == SessionState::Ended) return;
    if (!connection_.transport && now >= next_dial_) connection_.transport = dial_(server_key_);
    while (connection_.transport && state_ != SessionState::Ended) {
        const auto event = connection_.transport->poll(now);
        if (!event) break;
        std::visit([&](const auto& kind) { handle(kind, now); }, *event);
    }
    if (state_ == SessionState::Ended || !connection_.server) return;

    const bool may_redial = reconnects_ && connection_.in_sync;
    if (seconds_between(connection_.last_heard, now) >
        (may_redial ? silent_seconds_to_redial : silent_seconds_to_give_up)) {
        // Not a goodbye: if this gets through, the server still keeps our seats.
        connection_.transport->close(*connection_.server, DisconnectReason::TimedOut);
        return lose_connection({.reason = explain(DisconnectReason::TimedOut)}, now);
    }
    for (const ClientMessage& message : std::exchange(outbox_, {}))
        connection_.transport->send(*connection_.server, Channel::Control, encode(message));
    if (connection_.in_sync) play(now, steering);
    connection_.transport->flush();
}

void Session::send(const ClientMessage& message) {
    if (const auto* wanted = std::get_if<SetSeats>(&message)) {
        join_.seats = wanted->seats;
        if (!connection_.server) return;
    }
    if (outbox_.size() < most_waiting) outbox_.push_back(message);
}

std::vector<std::string> Session::take_notices() {
    return std::exchange(notices_, {});
}

std::vector<ChatLine> Session::take_chat() {
    return std::exchange(chat_, {});
}

void Session::handle(const Opened& opened, Time now) {
    connection_.server = opened.peer;
    connection_.last_heard = now;
    // From now on the token goes to no other server.
    server_key_ = connection_.transport->server_key();
    connection_.transport->send(opened.peer, Channel::Control, encode(join_));
}

void Session::handle(const Received& received, Time now) {
    if (received.channel == Channel::Snapshots) return read_snapshot(received.bytes, now);
    if (auto message = decode_server_message(received.bytes); message && received.channel == Channel::Control)
        std::visit([this](auto&& kind) { read(std::forward<decltype(kind)>(kind)); }, std::move(*message));
}

void Session::handle(const Closed& closed, Time now) {
    lose_connection(closed, now);
}

void Session::read(Welcome&& welcome) {
    welcome_ = std::move(welcome);
    scoresheet_ = {};
    join_.room = welcome_.room;
    join_.token = welcome_.token;
    join_.reconnecting = true;
    if (join_.open && !join_.open->password.empty()) join_.password = join_.open->password;
    join_.open.reset();
}

void Session::read(RoomState&& room) {
    // From the ice to stands that are shown the match late: the only time that ticks go back.
    if (!room_.own_seats.empty() && view_delay(room) > 0) {
        connection_.baselines = {};
        connection_.in_sync = false;
        scoresheet_ = {};
    }
    // A seat that was lost by idling is not asked for again on reconnecting.
    if (room_.idle_seconds_left && !room.queue_place) {
        std::erase_if(join_.seats, [&](const SeatWish& wish) {
            return has_seat(room_, wish.seat) && !has_seat(room, wish.seat);
        });
    }
    room_ = std::move(room);
    connection_.has_room = true;
}

void Session::read(ChatLine&& line) {
    if (chat_.size() < most_waiting) chat_.push_back(std::move(line));
}

void Session::read(const MatchRules& rules) {
    rules_ = rules;
    connection_.has_rules = true;
    monitor_.report().other_revision = rules.revision != simulation_revision;
}

void Session::read(const ScoresheetPart& part) {
    std::ignore = apply_change(scoresheet_, part.change);
}

void Session::read(Notice&& notice) {
    if (notices_.size() < most_waiting) notices_.push_back(std::move(notice.text));
}

void Session::read_snapshot(ByteView bytes, Time now) {
    // Snapshots may overtake the rules and the room, and mean nothing without them.
    if (!connection_.has_room || !connection_.has_rules) return;
    auto snapshot = decode_snapshot(bytes, connection_.baselines);
    if (!snapshot) return;
    const std::int64_t leap = ticks_between(confirmed().tick, snapshot->world.tick);
    const bool first = !std::exchange(connection_.in_sync, true) || std::abs(leap) > most_leap_ticks;
    if (first) sync_ = MatchSync{snapshot->world, now};
    const Tick before = confirmed().tick;
    sync_.receive(*snapshot, now);
    state_ = SessionState::Joined;
    lost_at_.reset();
    connection_.last_heard = now;
    if (!on_snapshot_ || (!first && confirmed().tick == before)) return;
    std::erase_if(snapshot->events,
                  [=](const Event& event) { return ticks_between(before, event.tick) <= 0; });
    on_snapshot_(snapshot->world, snapshot->events);
}

void Session::play(Time now, const Steering& steering) {
    stats_ = connection_.transport->stats(*connection_.server);
    const PredictionMode prediction_mode = net_report().other_revision
                                               ? std::max(prediction_mode_, PredictionMode::OwnSkaters)
                                               : prediction_mode_;
    const bool steered = sync_.advance({now, stats_.round_trip_s, rules(), room_, prediction_mode, steering});
    if (monitor_.observe(now, stats_, sync_.gauges(), seconds_between(connection_.last_heard, now)))
        sync_.clear_gauges();

    const double most_quiet = connection_.last_heard == now ? ack_seconds : keep_alive_seconds;
    if (steered || seconds_between(connection_.last_sent, now) > most_quiet) {
        InputBatch batch = sync_.batch();
        batch.snapshot_loss_pct = static_cast<std::uint8_t>(monitor_.loss_pct());
        connection_.transport->send(*connection_.server, Channel::InputBatches, encode(batch));
        connection_.last_sent = now;
    }
}

void Session::lose_connection(const Closed& closed, Time now) {
    // The server may be waiting for its goodbye to be acknowledged.
    connection_.transport->flush();
    // Refused before the handshake, we could not show our token, and our own dead connection may be in the
    // way.
    const bool crowded_out = !connection_.server && (closed.cause == DisconnectReason::ServerFull ||
                                                     closed.cause == DisconnectReason::TooManyFromAddress ||
                                                     closed.cause == DisconnectReason::Swamped);
    const bool lost =
        closed.cause == DisconnectReason::TimedOut || closed.cause == DisconnectReason::FellBehind;
    const bool worth_trying = reconnects_ && state_ == SessionState::Joined && dismissal_.empty() &&
                              (lost || crowded_out) &&
                              seconds_between(lost_at_.value_or(now), now) < most_reconnecting_seconds;
    if (!worth_trying) {
        state_ = SessionState::Ended;
        end_reason_ = dismissal_.empty() ? closed.reason : dismissal_;
        cause_ = closed.cause;
        server_key_ = connection_.transport->server_key();
        lost_at_.reset();
        return;
    }
    lost_at_ = lost_at_.value_or(now);
    next_dial_ = after_seconds(now, redial_seconds);
    connection_ = {};
    // The next connection counts its traffic from zero.
    monitor_ = {};
    // The next Join has the latest seats, which an older request would undo.
    std::erase_if(outbox_, [](const auto& message) { return std::holds_alternative<SetSeats>(message); });
    // The owner may have moved us since we asked for these teams.
    for (SeatWish& seat : join_.seats) seat.team.reset();
}

}  // namespace bankshot
