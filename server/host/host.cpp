#include "server/host/host.hpp"

#include <algorithm>

#include <spdlog/logger.h>

#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

constexpr double most_silent_seconds = 15;
constexpr double chore_seconds = 0.25;
constexpr double malformed_report_seconds = 10;

// A flood must not keep the match from ticking.
constexpr int most_events_between_ticks = 4096;

}  // namespace

RoomConfig make_room_config(const ServerConfig& config, std::uint32_t seed) {
    return {.server_name = config.name,
            .rules = {.rules = make_rules(config.match)},
            .max_spectators = config.max_spectators,
            .snapshot_rate = config.snapshot_rate,
            .seed = seed};
}

Host::Host(const ServerConfig& config, RoomConfig room_config, Transport& transport, spdlog::logger& log)
    : config_{config}, room_config_{std::move(room_config)}, transport_{transport}, log_{log} {}

Time Host::serve(Time now) {
    int budget = most_events_between_ticks;
    for (; budget > 0; --budget) {
        const auto event = transport_.poll(now);
        if (!event) break;
        std::visit([&](const auto& kind) { handle(kind, now); }, *event);
    }
    if (now >= next_chores_) do_chores(now);
    // An empty server sleeps, and the next to come starts a new match.
    if (rink_ && rink_->room.empty()) rink_.reset();
    while (rink_ && rink_->schedule.take(now)) log_events(rink_->room.tick());
    transport_.flush();
    if (budget == 0) return now;
    return rink_ ? rink_->schedule.next() : next_chores_;
}

void Host::close_all() {
    for (const auto& [peer, guest] : guests_) transport_.close(peer, Farewell::ShuttingDown);
    guests_.clear();
    rink_.reset();
    transport_.flush();
}

void Host::handle(const Opened& opened, Time now) {
    guests_[opened.peer] = {opened.address, now};
    const auto neighbours = std::ranges::count_if(
        guests_, [&](const auto& entry) { return entry.second.address == opened.address; });
    if (neighbours > config_.max_per_address) turn_away(opened.peer, Farewell::TooManyFromAddress);
}

void Host::handle(const Received& received, Time now) {
    const auto guest = guests_.find(received.peer);
    if (guest != guests_.end() && !read_message(received, guest->second, now)) ++malformed_;
}

void Host::handle(const Closed& closed, Time /*now*/) {
    if (guests_.contains(closed.peer))
        forget(closed.peer, closed.reason == explain(Farewell::Left) ? "Goodbye." : closed.reason);
}

bool Host::read_message(const Received& received, Guest& guest, Time now) {
    if (guest.joined) guest.last_heard = now;
    if (received.channel == Channel::InputBatches) {
        const auto batch = decode_input_batch(received.bytes);
        if (!batch || !guest.joined) return false;
        rink_->room.handle(received.peer, *batch, seconds_between(now, rink_->schedule.next()));
        return true;
    }
    const auto message =
        received.channel == Channel::Control ? decode_client_message(received.bytes) : std::nullopt;
    // Join comes first, and only once.
    if (!message || std::holds_alternative<Join>(*message) == guest.joined) return false;
    if (guest.joined) {
        rink_->room.handle(received.peer, *message);
    } else {
        join(received.peer, std::get<Join>(*message), now);
    }
    return true;
}

void Host::join(PeerId peer, const Join& request, Time now) {
    if (!config_.password.empty() && !same_secret(request.password, config_.password))
        return turn_away(peer, Farewell::WrongPassword);
    if (!request.room.empty()) return turn_away(peer, Farewell::NoSuchRoom);
    if (!rink_) {
        rink_.emplace(Rink{{room_config_, transport_}, TickSchedule{now}});
        ++room_config_.seed;
    }
    if (const auto refusal = rink_->room.admit(peer, request.seats)) return turn_away(peer, *refusal);
    guests_.at(peer).joined = true;
    log_.info("{} joined", describe(peer));
}

void Host::turn_away(PeerId peer, Farewell farewell) {
    transport_.close(peer, farewell);
    forget(peer, explain(farewell));
}

void Host::forget(PeerId peer, const std::string& reason) {
    const Guest& guest = guests_.at(peer);
    if (guest.joined) {
        log_.info("{} left: {}", describe(peer), reason);
        rink_->room.remove(peer);
    } else {
        log_.info("{} was not let in: {}", guest.address, reason);
    }
    guests_.erase(peer);
}

void Host::do_chores(Time now) {
    next_chores_ = after_seconds(now, chore_seconds);
    for (auto next = guests_.begin(); next != guests_.end();) {
        const auto& [peer, guest] = *next++;
        if (seconds_between(guest.last_heard, now) > most_silent_seconds)
            turn_away(PeerId{peer}, Farewell::TimedOut);
    }
    // Summed up, so that bad traffic cannot flood the log.
    if (malformed() > malformed_reported_ && now >= next_malformed_report_) {
        malformed_reported_ = malformed();
        next_malformed_report_ = after_seconds(now, malformed_report_seconds);
        log_.warn("Malformed messages dropped so far: {}", malformed_reported_);
    }
}

void Host::log_events(const Events& events) {
    const auto [home, away] = rink_->room.world().match.score;
    for (const Event& event : events) {
        if (event.kind == EventKind::MatchEnd) log_.info("Final score: home {}, away {}", home, away);
        if (event.kind == EventKind::Goal && rink_->room.world().match.phase != Phase::WarmUp)
            log_.info("Goal: home {}, away {}", home, away);
    }
}

std::string Host::describe(PeerId peer) const {
    const Seating& seating = rink_->room.seating();
    std::string names;
    for (const OwnSeat own : seating.seats_of(peer))
        names += fmt::format("{}'{}'", names.empty() ? "" : ", ", seating.at(own.slot)->name);
    return fmt::format("{} ({})", names.empty() ? "A spectator" : names, guests_.at(peer).address);
}

}  // namespace bankshot
