#include "server/room/room.hpp"

#include <algorithm>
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

constexpr double missing_after_seconds = 0.75;
constexpr std::int32_t most_waited_ticks = to_ticks(60);  // for each member in each match
constexpr std::int32_t resume_ticks = to_ticks(3);

}  // namespace

Room::Room(const RoomConfig& config, Transport& transport)
    : config_{config},
      transport_{transport},
      world_{make_world(rules(), config.seed, rules().match.team_size.value_or(usual_team_size))},
      seating_{rules().match} {
    world_.tick = config.first_tick;
    seating_.configure(rules().match, config.options, world_);
    coverage_.record(world_, {}, nullptr, 0);
}

void Room::handle(MemberId id, const InputBatch& batch, double seconds_to_tick) {
    Member& member = members_.at(id);
    MemberLink& link = *member.link;
    member.last_heard = now();
    const Tick shown = coverage_.feed(link.late == true).snapshots.tick();
    if (const auto ack = batch.snapshot_ack; ack && ticks_between(*ack, shown) >= 0) {
        if (!link.snapshot_ack || ticks_between(*link.snapshot_ack, *ack) > 0) link.snapshot_ack = ack;
        link.pacer.note_ack(ticks_between(*ack, shown), batch.snapshot_loss_pct);
    }
    const std::int32_t ahead = ticks_between(world_.tick, batch.newest_tick);
    if (ahead > most_ticks_ahead || ahead < -most_ticks_ahead * 2) return;
    link.arrivals.note_arrival(batch, world_.tick + 1, seconds_to_tick);
    for (const SeatInputs& sent : batch.seats) {
        // Seats are looked up under the sender, so nobody can act for another's.
        if (const auto slot = seating_.find(id, sent.seat))
            seating_.at(*slot)->inputs.receive(sent.inputs, batch.newest_tick);
    }
}

Events Room::tick() {
    if (++age_ % ticks_per_second == 0) release_dropped();
    if (vote_) count_votes();
    keep_pause();
    if (world_.match.phase == Phase::WarmUp) count_down();
    seating_.fill_ice(world_, rules());

    const Phase before = world_.match.phase;
    Events events = step(world_, gather_inputs(), rules());
    const bool sheet_changed = scorekeeper_.watch(world_, events, names_on_ice_);
    if (world_.match.phase != before) change_phase(before);

    coverage_.record(world_, events, sheet_changed ? &scoresheet() : nullptr,
                     config_.options.spectator_delay_s * ticks_per_second);
    send_news();
    return events;
}

bool Room::between_matches() const {
    return world_.match.phase == Phase::WarmUp || world_.match.phase == Phase::Final;
}

void Room::count_down() {
    int present = 0;
    int ready = 0;
    for (const auto& [id, member] : members_) {
        if (!member.playing || !member.link) continue;
        ++present;
        if (member.ready) ++ready;
    }
    const double seconds = starting_              ? all_ready_seconds
                           : present == 0         ? only_bots_seconds
                           : ready == present     ? all_ready_seconds
                           : 2 * ready >= present ? half_ready_seconds
                           : ready > 0            ? one_ready_seconds
                                                  : 0;
    std::int32_t& left = world_.match.phase_ticks;
    if (left == 0 || left > to_ticks(seconds)) left = to_ticks(seconds);
}

void Room::keep_pause() {
    std::int32_t wait_ticks = 0;
    if (config_.options.pause_for_dropped && !between_matches() && pause_ != Pause::ByOwner) {
        for (auto& [id, member] : members_) {
            const bool missing =
                !member.link || seconds_between(member.last_heard, now()) > missing_after_seconds;
            if (member.playing && missing && member.waited_ticks < most_waited_ticks)
                wait_ticks = std::max(wait_ticks, most_waited_ticks - member.waited_ticks++);
        }
    }
    const Pause before = pause_;
    if (wait_ticks > 0) {
        pause_ = Pause::ForDropped;
        pause_ticks_ = wait_ticks;
    } else if (pause_ == Pause::ForDropped) {
        pause_ = Pause::Resuming;
        pause_ticks_ = resume_ticks;
    } else if (pause_ == Pause::Resuming && --pause_ticks_ == 0) {
        pause_ = Pause::None;
    }
    if (pause_ != before || (pause_ticks_ > 0 && pause_ticks_ % ticks_per_second == 0)) ++edition_;
    world_.match.paused = pause_ != Pause::None;
}

void Room::set_paused(bool paused) {
    if (paused) {
        pause_ = Pause::ByOwner;
        pause_ticks_ = 0;
    } else if (pause_ == Pause::ForDropped) {
        for (auto& [id, member] : members_) {
            if (member.waited_ticks > 0) member.waited_ticks = most_waited_ticks;
        }
    } else if (pause_ == Pause::ByOwner) {
        // Someone alone knows when he resumes.
        const auto players =
            std::ranges::count_if(members_, [](const auto& entry) { return entry.second.playing; });
        const bool warn = players > 1 && !between_matches();
        pause_ = warn ? Pause::Resuming : Pause::None;
        pause_ticks_ = warn ? resume_ticks : 0;
    }
}

Inputs Room::gather_inputs() {
    Inputs inputs{};
    SlotSet people;
    std::set<MemberId> missed;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        auto& seat = seating_.at(slot);
        if (!seat) continue;
        const bool was_alive = seat->inputs.alive();
        const auto [input, on_time] = seat->inputs.take(world_.tick + 1);
        if (was_alive != seat->inputs.alive()) ++edition_;
        if (was_alive && !on_time) missed.insert(seat->member);
        inputs[slot] = input;
        people[slot] = seat->inputs.alive() && !seat->away;
        if (seat->inputs.alive()) watch_for_idling(slot, input);
    }
    for (const MemberId id : missed) {
        if (auto& link = members_.at(id).link) link->arrivals.note_miss(world_.tick + 1);
    }

    // Bots play the free skaters, and cover for whoever is away or has gone silent.
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto& seat = seating_.at(slot);
        const std::string_view name = seat && people[slot] ? std::string_view{seat->name} : "";
        if (names_on_ice_[slot] != name) names_on_ice_[slot] = name;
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

void Room::watch_for_idling(Slot slot, const Input& input) {
    Seat& seat = *seating_.at(slot);
    // The aim does not count: the camera moves it under a mouse that lies still.
    const auto hands = [](const Input& of) { return std::tuple{of.steer_x, of.steer_y, of.buttons}; };
    if (hands(std::exchange(seat.last_input, input)) != hands(input)) {
        if (std::exchange(seat.idle_ticks, 0) > idle_warning_ticks()) ++edition_;
        return;
    }
    if (config_.idle_seconds == 0 || world_.match.phase != Phase::Live || world_.match.paused) return;
    if (++seat.idle_ticks > idle_warning_ticks() && seat.idle_ticks % ticks_per_second == 1) ++edition_;
    if (seat.idle_ticks < config_.idle_seconds * ticks_per_second) return;

    const MemberId id = seat.member;
    Member& member = members_.at(id);
    tell(member, Notice{seat.name + " was idle, and has been moved to the stands."});
    seating_.at(slot).reset();
    // An owner who has walked away must not hold the room.
    if (seating_.seats_of(id).empty()) member.claim.reset();
    take_stock();
}

void Room::change_phase(Phase from) {
    const Phase phase = world_.match.phase;
    if (from == Phase::WarmUp) {
        starting_ = false;
        for (auto& [id, member] : members_) {
            member.ready = false;
            member.waited_ticks = 0;
        }
    }
    if (phase == Phase::Final) tonight_.add_match(scoresheet());
    // A duel is between the two who began it.
    if (from == Phase::Final || (phase == Phase::Intermission && rules().match.team_size != 1)) {
        SlotSet kept;
        for (const Slot slot : seating_.taken()) kept[slot] = !members_.at(seating_.at(slot)->member).link;
        seating_.rotate(kept);
    }
    take_stock();
}

}  // namespace bankshot
