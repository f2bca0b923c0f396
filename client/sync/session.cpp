#include "client/sync/session.hpp"

#include <algorithm>
#include <utility>

#include "common/net/dialer.hpp"
#include "common/net/secure.hpp"

namespace bankshot {
namespace {

constexpr double most_silent_seconds = 15;

// With no inputs to send, a client only acknowledges snapshots now and then, and shows that it is alive.
constexpr double ack_seconds = 0.09;
constexpr double keep_alive_seconds = 0.25;

constexpr std::size_t most_notices = 32;

}  // namespace

Session::Session(const Address& address, Join join, const Faults& faults)
    : Session{secure_client(dial(address, faults), address.server_key), std::move(join)} {}

Session::Session(std::unique_ptr<Transport> transport, Join join)
    : transport_{std::move(transport)}, outbox_{std::move(join)}, sync_{World{}, Time{}} {}

void Session::update(Time now, const Steering& steering) {
    while (state_ != SessionState::Ended) {
        const auto event = transport_->poll(now);
        if (!event) break;
        std::visit([&](const auto& kind) { handle(kind, now); }, *event);
    }
    if (state_ == SessionState::Ended || !server_) return;
    if (seconds_between(last_heard_, now) > most_silent_seconds) {
        transport_->close(*server_, Farewell::TimedOut);
        return end(explain(Farewell::TimedOut));
    }
    for (const ClientMessage& message : std::exchange(outbox_, {}))
        transport_->send(*server_, Channel::Control, encode(message));
    if (state_ == SessionState::Joined) play(now, steering);
    transport_->flush();
}

void Session::send(const ClientMessage& message) {
    outbox_.push_back(message);
}

std::vector<std::string> Session::take_notices() {
    return std::exchange(notices_, {});
}

void Session::handle(const Opened& opened, Time now) {
    server_ = opened.peer;
    last_heard_ = now;
}

void Session::handle(const Received& received, Time now) {
    if (received.channel == Channel::Control) read_control(received.bytes);
    if (received.channel == Channel::Snapshots) read_snapshot(received.bytes, now);
}

void Session::handle(const Closed& closed, Time /*now*/) {
    end(closed.reason);
}

void Session::read_control(ByteView bytes) {
    auto message = decode_server_message(bytes);
    if (!message) return;
    if (auto* room = std::get_if<RoomState>(&*message)) {
        room_ = std::move(*room);
        has_room_ = true;
    } else if (const auto* rules = std::get_if<MatchRules>(&*message)) {
        rules_ = *rules;
        has_rules_ = true;
        monitor_.report().other_revision = rules->revision != simulation_revision;
    } else if (auto* notice = std::get_if<Notice>(&*message);
               notice != nullptr && notices_.size() < most_notices) {
        notices_.push_back(std::move(notice->text));
    }
}

void Session::read_snapshot(ByteView bytes, Time now) {
    // Snapshots may overtake the rules and the room, and mean nothing without them.
    const auto snapshot = has_room_ && has_rules_ ? decode_snapshot(bytes, baselines_) : std::nullopt;
    if (!snapshot) return;
    if (std::exchange(state_, SessionState::Joined) != SessionState::Joined)
        sync_ = MatchSync{snapshot->world, now};
    sync_.receive(*snapshot, now);
    last_heard_ = now;
}

void Session::play(Time now, const Steering& steering) {
    stats_ = transport_->stats(*server_);
    const Foresight foresight =
        net_report().other_revision ? std::max(foresight_, Foresight::OwnSkaters) : foresight_;
    const bool steered = sync_.advance({now, stats_.round_trip_s, rules(), room_, foresight, steering});
    if (monitor_.observe(now, stats_, sync_.gauges(), seconds_between(last_heard_, now)))
        sync_.clear_gauges();

    if (steered ||
        seconds_between(last_sent_, now) > (last_heard_ == now ? ack_seconds : keep_alive_seconds)) {
        InputBatch batch = sync_.batch();
        batch.snapshot_loss_pct = static_cast<std::uint8_t>(monitor_.loss_pct());
        transport_->send(*server_, Channel::InputBatches, encode(batch));
        last_sent_ = now;
    }
}

void Session::end(std::string reason) {
    state_ = SessionState::Ended;
    end_reason_ = std::move(reason);
    // The server is waiting for its goodbye to be acknowledged.
    transport_->flush();
}

}  // namespace bankshot
