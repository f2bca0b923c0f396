#include "server/room/room.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "common/game/referee.hpp"
#include "common/game/step.hpp"

namespace bankshot {
namespace {

// Beyond any client's lead, and it bounds the input buffers.
constexpr std::int32_t most_ticks_ahead = 2 * ticks_per_second;

// How much longer a warm-up lasts. While nobody is ready it has no end: friends are still on their way.
constexpr double all_ready_seconds = 3;
constexpr double half_ready_seconds = 20;
constexpr double one_ready_seconds = 60;
constexpr double only_bots_seconds = 5;

constexpr std::int32_t ping_ticks = to_ticks(2);

}  // namespace

Room::Room(const RoomConfig& config)
    : config_{config},
      world_{make_world(rules(), config.seed, rules().match.team_size.value_or(usual_team_size))},
      bots_{config.seed},
      seating_{rules().match},
      snapshot_sender_{config.snapshot_rate} {
    world_.tick = config.first_tick;
    seating_.configure(rules().match, config.options, world_);
    feeds_.record({pack(world_)}, nullptr, lobby_view());
}

void Room::handle(MemberId id, const InputBatch& batch, double seconds_to_tick) {
    roster_.at(id).last_heard = now();
    snapshot_sender_.note_batch(id, batch, feeds_);
    const std::int32_t ahead = ticks_between(world_.tick, batch.newest_tick);
    if (ahead > most_ticks_ahead || ahead < -most_ticks_ahead * 2) return;
    snapshot_sender_.arrivals(id).note_arrival(batch, world_.tick + 1, seconds_to_tick);
    for (const SeatInputs& sent : batch.seats) {
        // Seats are looked up under the sender, so nobody can act for another's.
        if (const auto slot = seating_.find(id, sent.seat))
            seating_.at(*slot)->inputs.receive(sent.inputs, batch.newest_tick);
    }
}

void Room::note_round_trip(MemberId id, double seconds) {
    // Zero would stand for a bot.
    roster_.at(id).ping_ms =
        static_cast<std::uint16_t>(std::clamp(std::round(seconds * 1000), 1.0, double{UINT16_MAX}));
}

Events Room::tick() {
    if (++age_ % ticks_per_second == 0) release_dropped();
    count_votes();
    keep_pause();
    if (world_.match.phase == Phase::WarmUp) count_down();
    seating_.fill_ice(world_, rules());

    const Phase before = world_.match.phase;
    Events events = step(world_, gather_inputs(), rules());
    const bool sheet_changed = scorekeeper_.watch(world_, events, names_on_ice());
    if (world_.match.phase != before) change_phase(before);
    check_invariants();

    feeds_.record({pack(world_), events}, sheet_changed ? &scoresheet() : nullptr, lobby_view());
    lobby_sender_.send(feeds_, seating_, outbox_);
    snapshot_sender_.send(world_.tick, feeds_, seating_, outbox_);
    if (age_ % ping_ticks == 0) send_pings();
    return events;
}

SlotNames Room::names_on_ice() const {
    SlotNames names;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto& seat = seating_.at(slot);
        if (seat && seat->steering()) names[slot] = roster_.name_of(seat->member, seat->id);
    }
    return names;
}

bool Room::between_matches() const {
    return world_.match.phase == Phase::WarmUp || world_.match.phase == Phase::Final;
}

void Room::count_votes() {
    const auto result = vote_.close_if_decided(now());
    if (!result) return;
    if (result->carried)
        return kick(result->target, DisconnectReason::Kicked, "The other players voted to kick you.");
    report("The vote to kick " + roster_.at(result->target).name() + " failed.");
}

void Room::keep_pause() {
    // A pause does not outlast the one who asked for it.
    if (pause_.asked_by() && pause_.asked_by() != owner()) resume();
    std::set<MemberId> missing;
    if (config_.options.pause_for_dropped && !between_matches()) {
        for (const Slot slot : seating_.taken()) {
            const MemberId id = seating_.at(slot)->member;
            const Member& member = roster_.at(id);
            if (!member.connected || seconds_between(member.last_heard, now()) > most_player_silence_seconds)
                missing.insert(id);
        }
    }
    pause_.tick(missing);
    world_.match.paused = pause_.state() != Pause::None;
}

void Room::resume() {
    // Someone alone knows when he resumes.
    const auto players =
        std::ranges::count_if(members(), [this](const auto& entry) { return seating_.plays(entry.first); });
    pause_.resume(players > 1 && !between_matches());
}

void Room::count_down() {
    const std::set<MemberId> players = connected_players();
    const auto present = std::ssize(players);
    const auto ready = std::ranges::count_if(players, [this](MemberId id) { return roster_.at(id).ready; });
    const double seconds = starting_              ? all_ready_seconds
                           : present == 0         ? only_bots_seconds
                           : ready == present     ? all_ready_seconds
                           : 2 * ready >= present ? half_ready_seconds
                           : ready > 0            ? one_ready_seconds
                                                  : 0;
    std::int32_t& left = world_.match.phase_ticks;
    if (left == 0 || left > to_ticks(seconds)) left = to_ticks(seconds);
}

Inputs Room::gather_inputs() {
    const Tick tick = world_.tick + 1;
    Inputs inputs{};
    SlotSet people;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        auto& seat = seating_.at(slot);
        if (!seat) continue;
        const bool was_alive = seat->inputs.alive();
        const auto [input, on_time] = seat->inputs.take(tick);
        if (was_alive && !on_time && roster_.at(seat->member).connected)
            snapshot_sender_.arrivals(seat->member).note_miss(tick);
        inputs[slot] = input;
        people[slot] = seat->steering();
        if (!seat->inputs.alive()) continue;
        seat->idle.note(input, world_.match.phase == Phase::Live && !world_.match.paused);
        bench_if_idle(slot);
    }
    bots_.play(world_, rules(), people, inputs);
    return inputs;
}

void Room::bench_if_idle(Slot slot) {
    if (!seating_.at(slot)->idle.over(config_.idle_seconds)) return;
    const SeatHolder idler = *seating_.at(slot);
    tell(idler.member,
         Notice{roster_.name_of(idler.member, idler.id) + " was idle, and has been moved to the stands."});
    seating_.at(slot).reset();
    // An owner who has walked away must not hold the room.
    if (!seating_.plays(idler.member)) ownership_.remove(idler.member);
    fill_free_seats();
}

void Room::change_phase(Phase from) {
    const Phase phase = world_.match.phase;
    if (from == Phase::WarmUp) {
        starting_ = false;
        roster_.clear_ready();
        pause_.start_match();
    }
    if (phase == Phase::Final) leaderboard_.add_match(scoresheet());
    // A duel is between the two who began it.
    if (from == Phase::Final || (phase == Phase::Intermission && rules().match.team_size != 1)) {
        SlotSet kept;
        for (const Slot slot : seating_.taken())
            kept[slot] = !roster_.at(seating_.at(slot)->member).connected;
        seating_.rotate(kept);
    }
    fill_free_seats();
}

void Room::send_pings() {
    Pings pings;
    for (const Slot slot : seating_.taken()) {
        if (const Member& member = roster_.at(seating_.at(slot)->member); member.connected)
            pings.ms[slot] = member.ping_ms;
    }
    tell_all(pings);
}

LobbyView Room::lobby_view() const {
    LobbyView view{.rules = config_.rules,
                   .room = {.spectators = spectators(),
                            .owner_member = owner(),
                            .options = config_.options,
                            .pause = pause_.state(),
                            .pause_seconds = (pause_.ticks_left() + ticks_per_second - 1) / ticks_per_second,
                            .vote = vote_.state(roster_, now())},
                   .stands = {.queue_length = static_cast<std::uint32_t>(seating_.queue().size())},
                   .standings = leaderboard_.standings(),
                   .yet_to_vote = vote_.yet_to_vote()};
    view.room.players.reserve(slot_count);
    view.seated.reserve(slot_count);
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto& seat = seating_.at(slot);
        if (!seat) continue;
        const Member& member = roster_.at(seat->member);
        view.room.players.push_back({slot, roster_.name_of(seat->member, seat->id), member.ready,
                                     !seat->steering(), seat->member, !member.connected});
        view.seated.push_back({seat->member, {seat->id, slot}, seat->idle.warning(config_.idle_seconds)});
    }

    Stands& stands = view.stands;
    const auto has_room = [&] { return stands.queue.size() + stands.spectators.size() < max_listed_names; };
    for (const SeatHolder& waiting : seating_.queue()) {
        view.queue.push_back(waiting.member);
        if (has_room()) stands.queue.push_back({waiting.member, roster_.name_of(waiting.member, waiting.id)});
    }
    for (const auto& [id, member] : members()) {
        if (!has_room()) break;
        if (member.connected && !seating_.plays(id) && std::ranges::count(view.queue, id) == 0)
            stands.spectators.push_back({id, member.name()});
    }
    return view;
}

// What the parts must agree on, which none of them can see alone.
void Room::check_invariants() const {
#ifndef NDEBUG
    for (const Slot slot : seating_.taken()) {
        const Seat& seat = *seating_.at(slot);
        assert(roster_.at(seat.member).names.contains(seat.id));
        assert(seating_.find(seat.member, seat.id) == slot);
    }
    for (const SeatHolder& waiting : seating_.queue()) {
        assert(roster_.at(waiting.member).connected);
        assert(!seating_.find(waiting.member, waiting.id));
    }
    assert(seating_.queue().empty() || !seating_.has_free_place());
    assert(world_.match.paused == (pause_.state() != Pause::None));
#endif
}

}  // namespace bankshot
