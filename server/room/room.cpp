#include "server/room/room.hpp"

#include <algorithm>
#include <utility>

#include "common/game/referee.hpp"
#include "common/game/step.hpp"

namespace bankshot {
namespace {

constexpr int spectator_snapshot_rate = 30;

// Beyond any client's lead, and it bounds the input buffers.
constexpr std::int32_t most_ticks_ahead = 2 * ticks_per_second;

// The longest that a warm-up lasts.
constexpr double waiting_seconds = 20;
constexpr double watching_seconds = 5;
constexpr double ready_seconds = 3;

}  // namespace

Room::Room(const RoomConfig& config, Transport& transport)
    : config_{config},
      transport_{transport},
      world_{make_world(rules(), config.seed, rules().match.team_size.value_or(usual_team_size))},
      seating_{rules().match} {
    world_.tick = config.first_tick;
}

std::optional<Farewell> Room::admit(PeerId peer, const std::vector<SeatWish>& seats) {
    if (seats.empty() && spectators() >= config_.max_spectators) return Farewell::NoPlaceToWatch;
    if (!seats.empty() && seating_.free_places() == 0) return Farewell::NoPlaceToPlay;
    members_[peer].arrival = arrivals_++;
    tell(peer, config_.rules);
    set_seats(peer, seats);
    return std::nullopt;
}

void Room::remove(PeerId peer) {
    seating_.arrange(peer, {}, world_);
    members_.erase(peer);
    choose_owner();
    news_ = true;
}

void Room::handle(PeerId peer, const ClientMessage& message) {
    Member& member = members_.at(peer);
    if (const auto* wanted = std::get_if<SetSeats>(&message)) {
        if (member.playing && wanted->seats.empty() && spectators() >= config_.max_spectators)
            return tell(peer, Notice{"The stands are full."});
        set_seats(peer, wanted->seats);
    } else if (const auto* ready = std::get_if<SetReady>(&message)) {
        member.ready = ready->ready;
        news_ = true;
    } else if (const auto* pause = std::get_if<SetPaused>(&message)) {
        if (peer != owner_) return tell(peer, Notice{"Only the room's owner can pause the match."});
        world_.match.paused = pause->paused;
    }
}

void Room::handle(PeerId peer, const InputBatch& batch, double seconds_to_tick) {
    Member& member = members_.at(peer);
    if (const auto ack = batch.snapshot_ack; ack && ticks_between(*ack, world_.tick) >= 0) {
        if (!member.snapshot_ack || ticks_between(*member.snapshot_ack, *ack) > 0) member.snapshot_ack = ack;
        member.pacer.note_ack(ticks_between(*ack, world_.tick), batch.snapshot_loss_pct);
    }
    const std::int32_t ahead = ticks_between(world_.tick, batch.newest_tick);
    if (ahead > most_ticks_ahead || ahead < -most_ticks_ahead * 2) return;
    member.ledger.note_arrival(batch, world_.tick + 1, seconds_to_tick);
    for (const SeatInputs& sent : batch.seats) {
        // Seats are looked up under the sender, so nobody can act for another's.
        if (const auto slot = seating_.find(peer, sent.seat))
            seating_.at(*slot)->inputs.receive(sent.inputs, batch.newest_tick);
    }
}

Events Room::tick() {
    seating_.fill_ice(world_, rules());
    const bool warming_up = world_.match.phase == Phase::WarmUp;
    if (warming_up) count_down();
    Events events = step(world_, gather_inputs(), rules());
    if (warming_up && world_.match.phase != Phase::WarmUp) {
        for (auto& [peer, member] : members_) member.ready = false;
        news_ = true;
    }
    feed_.record(world_, events);
    if (std::exchange(news_, false)) tell_room_state();
    send_snapshots();
    return events;
}

void Room::set_seats(PeerId peer, const std::vector<SeatWish>& wishes) {
    for (std::string& refusal : seating_.arrange(peer, wishes, world_))
        tell(peer, Notice{std::move(refusal)});
    members_.at(peer).playing = !seating_.seats_of(peer).empty();
    choose_owner();
    news_ = true;
}

// The player who came first. A spectator must not be able to stop a match.
void Room::choose_owner() {
    std::optional<PeerId> owner;
    for (const auto& [peer, member] : members_) {
        if (member.playing && (!owner || member.arrival < members_.at(*owner).arrival)) owner = peer;
    }
    // A pause does not outlast the one who asked for it.
    if (std::exchange(owner_, owner) != owner) world_.match.paused = false;
}

void Room::count_down() {
    const bool all_ready = std::ranges::all_of(
        members_, [](const auto& entry) { return entry.second.ready || !entry.second.playing; });
    const double seconds = seating_.people() == 0 ? watching_seconds
                           : all_ready            ? ready_seconds
                                                  : waiting_seconds;
    std::int32_t& left = world_.match.phase_ticks;
    if (left == 0 || left > to_ticks(seconds)) left = to_ticks(seconds);
}

Inputs Room::gather_inputs() {
    Inputs inputs{};
    SlotSet people;
    std::vector<PeerId> missed;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        auto& seat = seating_.at(slot);
        if (!seat) continue;
        const bool was_alive = seat->inputs.alive();
        const auto [input, on_time] = seat->inputs.take(world_.tick + 1);
        news_ = news_ || was_alive != seat->inputs.alive();
        inputs[slot] = input;
        people[slot] = seat->inputs.alive() && !seat->away;
        if (was_alive && !on_time && std::ranges::count(missed, seat->peer) == 0)
            missed.push_back(seat->peer);
    }
    for (const PeerId peer : missed) members_.at(peer).ledger.note_miss();

    // Bots play the free skaters, and cover for whoever is away or has gone silent.
    for (Slot slot = 0; slot < slot_count; ++slot) {
        auto& bot = bots_[slot];
        if (people[slot] || !world_.skaters[slot].on_ice) {
            bot.reset();
            continue;
        }
        const BotLevel level = rules().match.bots[team_of(slot)];
        if (!bot)
            bot.emplace(slot, level == BotLevel::None ? BotLevel::Normal : level, config_.seed + world_.tick);
        inputs[slot] = world_.match.paused ? world_.skaters[slot].input : bot->play(world_, rules(), people);
    }
    return inputs;
}

void Room::tell_room_state() {
    RoomState state{.server_name = config_.server_name, .spectators = spectators()};
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (const auto& seat = seating_.at(slot))
            state.players.push_back(
                {slot, seat->name, members_.at(seat->peer).ready, seat->away || !seat->inputs.alive()});
    }
    for (auto& [peer, member] : members_) {
        state.own_seats = seating_.seats_of(peer);
        state.owner = peer == owner_;
        if (member.told == state) continue;
        member.told = state;
        tell(peer, state);
    }
}

void Room::send_snapshots() {
    for (auto& [peer, member] : members_) {
        const int rate =
            member.playing ? config_.snapshot_rate : std::min(config_.snapshot_rate, spectator_snapshot_rate);
        if (!member.pacer.due(world_.tick, rate)) continue;
        Bytes bytes = feed_.snapshot(member.snapshot_ack);
        if (member.playing) append_input_report(bytes, world_.tick, member.ledger.take_report());
        transport_.send(peer, Channel::Snapshots, bytes);
    }
}

void Room::tell(PeerId peer, const ServerMessage& message) {
    transport_.send(peer, Channel::Control, encode(message));
}

std::uint32_t Room::spectators() const {
    return static_cast<std::uint32_t>(
        std::ranges::count_if(members_, [](const auto& entry) { return !entry.second.playing; }));
}

}  // namespace bankshot
