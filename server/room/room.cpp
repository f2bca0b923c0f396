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
constexpr std::int32_t max_ticks_ahead = 2 * ticks_per_second;

// Room for a cup of sixteen full teams. Everyone but the owner is sent only the first few.
constexpr std::size_t max_listed_spectators = 10 * max_listed_names;

// Pings go to everyone on the reliable channel, and nobody reads them faster.
constexpr std::int32_t ping_ticks = to_ticks(2);

// A break for pizza. After that a pause holds up nobody else, even if he is only watching.
constexpr double max_pause_seconds = 300;

// Whether a client that steps with the inputs that `after` holds does what the server did.
bool holds_its_inputs(const World& before, const Inputs& inputs, const World& after) {
    for (Slot slot = 0; slot < slot_count && !before.match.paused; ++slot) {
        if (before.skaters[slot].on_ice && after.skaters[slot].input != inputs[slot]) return false;
    }
    return true;
}

Forecast forecast_of(const BotPlayers& bots, const World& world) {
    static_assert(std::cmp_less_equal(bot_lead_ticks, max_forecast_ticks));
    Forecast forecast;
    if (bots.slots().none() || world.match.paused) return forecast;
    Inputs inputs = held_inputs(world);
    for (std::size_t ahead = 1; ahead <= bot_lead_ticks; ++ahead) {
        for (Slot slot = 0; slot < slot_count && forecast.size() < max_forecast_changes; ++slot) {
            if (!bots.slots()[slot] || bots.coming(slot, ahead) == inputs[slot]) continue;
            inputs[slot] = bots.coming(slot, ahead);
            forecast.push_back({world.tick + static_cast<Tick>(ahead), slot, inputs[slot]});
        }
    }
    return forecast;
}

}  // namespace

Room::Room(const RoomConfig& config)
    : config_{config},
      world_{make_world(rules(), config.seed, rules().match.team_size.value_or(usual_team_size))},
      bots_{config.seed},
      seating_{rules().match},
      snapshot_sender_{config.snapshot_rate} {
    world_.tick = config.first_tick;
    seating_.configure(rules().match, config.options, world_);
    feeds_.record({.world = pack(world_), .inputs = {world_.tick}}, nullptr, lobby_view());
}

bool Room::handle(MemberId id, const InputBatch& batch, double seconds_to_tick) {
    roster_.at(id).last_heard = now();
    const bool mismatch = snapshot_sender_.note_batch(id, batch, seconds_to_tick, feeds_);
    const std::int32_t ahead = ticks_between(world_.tick, batch.newest_tick);
    if (ahead > max_ticks_ahead || ahead < -max_ticks_ahead * 2) return mismatch;
    snapshot_sender_.arrivals(id).note_arrival(batch, world_.tick + 1, seconds_to_tick);
    for (const SeatInputs& sent : batch.seats) {
        // Seats are looked up under the sender, so nobody can act for another's.
        if (const auto slot = seating_.find(id, sent.seat))
            seating_.at(*slot)->inputs.receive(sent.inputs, batch.newest_tick);
    }
    return mismatch;
}

void Room::note_round_trip(MemberId id, double seconds) {
    // The transport's figure has his frame time in it, and ours any lateness of our own ticks.
    seconds = std::min(seconds, snapshot_sender_.round_trip_s(id).value_or(seconds));
    // Zero would stand for a bot.
    roster_.at(id).ping_ms =
        static_cast<std::uint16_t>(std::clamp(std::round(seconds * 1000), 1.0, double{UINT16_MAX}));
}

Events Room::tick() {
    if (++age_ % ticks_per_second == 0) release_dropped();
    count_votes();
    keep_owner();
    keep_pause();
    if (world_.match.phase == Phase::WarmUp) count_down();
    seating_.fill_ice(world_, rules());

    const Inputs inputs = gather_inputs();
    const World before = world_;
    Events events = step(world_, inputs, rules());
    const bool stepped = before == last_played_ && holds_its_inputs(before, inputs, world_);
    last_played_ = world_;
    const bool sheet_changed = scorekeeper_.watch(world_, events, names_on_ice(), team_list());
    if (world_.match.phase != before.match.phase) change_phase(before.match.phase);
    check_invariants();

    feeds_.record(
        {pack(world_), events, {world_.tick, held_inputs(world_), forecast_of(bots_, world_)}, stepped},
        sheet_changed ? &scoresheet() : nullptr, lobby_view());
    if (age_ % ping_ticks == 0) send_pings();
    lobby_sender_.send(feeds_, seating_, outbox_);
    snapshot_sender_.send(world_.tick, feeds_, seating_, outbox_);
    return events;
}

PublicView Room::public_view() const {
    const MatchFeeds::Feed& feed = feeds_.feed(true);
    return {unpack(feed.snapshots.world()).value_or(World{}), feed.sheet, *feed.lobby};
}

TeamList Room::team_list() const {
    TeamList teams{.kits = config_.kits};
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto& seat = seating_.at(slot);
        if (!seat) continue;
        const Member::Name& name = roster_.at(seat->member).names.at(seat->id);
        if (seat->steering()) teams.people[slot] = name.person;
        teams.numbers[slot] = name.number;
    }
    // Of two teammates who want one number, the one who came on first wears it.
    for (Slot slot = 0; slot < slot_count; ++slot) {
        for (const Slot mate : slots_of(team_of(slot))) {
            if (teams.numbers[slot] && teams.numbers[mate] == teams.numbers[slot] &&
                seating_.at(mate)->turn < seating_.at(slot)->turn)
                teams.numbers[slot].reset();
        }
    }
    return teams;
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

void Room::keep_owner() {
    ownership_.note_waiting(waits_for_owner(), roster_, now());
    const std::optional<MemberId> id = owner();
    if (!id || pause_.waits_for_return()) return;
    const std::optional<MemberId> before = std::exchange(announced_owner_, id);
    if (!before || before == id) return;
    const std::string& name = roster_.at(*id).name();
    report(name + (ownership_.is_first(*id) ? " owns the room now." : " stands in as the room's owner."));
    if (roster_.is_connected(*before) && ownership_.is_ahead_of(*before, *id))
        tell(*before,
             Notice{"You were idle, so " + name + " stands in. Skate or chat to have the room back."});
}

bool Room::waits_for_owner() const {
    if (pause_.state() == Pause::ByOwner || pause_.state() == Pause::ForDropped) return true;
    const bool counting_down = world_.match.phase == Phase::WarmUp && world_.match.phase_ticks > 0;
    if (!between_matches() || counting_down) return false;
    // Someone wants a match, and no countdown runs.
    return !seating_.queue().empty() ||
           std::ranges::any_of(members(), [](const auto& entry) { return entry.second.ready; });
}

void Room::keep_pause() {
    if (const auto asker = pause_.asked_by(); asker && !pause_.waits_for_return()) {
        const auto lapsed = [&] {
            const double idle = seconds_between(roster_.at(*asker).last_active, now());
            return winding_down_ ? idle > absent_owner_seconds
                                 : idle > max_pause_seconds && members().size() > 1;
        };
        // A pause does not outlast the one who asked for it.
        if (!roster_.is_connected(*asker) || lapsed()) resume();
    }
    std::set<MemberId> missing;
    if ((config_.options.pause_for_dropped && !between_matches()) || pause_.waits_for_return()) {
        for (const Slot slot : seating_.taken()) {
            const Seat& seat = *seating_.at(slot);
            if (seat.dropped_at ||
                seconds_between(roster_.at(seat.member).last_heard, now()) > max_player_silence_seconds)
                missing.insert(seat.member);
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
    const auto ready = std::ranges::count_if(players, [this](MemberId id) { return roster_.at(id).ready; });
    world_.match.phase_ticks =
        countdown_.ticks_left(world_.match.phase_ticks, {players.size(), static_cast<std::size_t>(ready)},
                              config_.options.owner_starts);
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
        if (was_alive && !on_time && !seat->dropped_at)
            snapshot_sender_.arrivals(seat->member).note_miss(tick);
        // A mouse moves on every tick, and each change would cost every client bytes.
        inputs[slot] = without_idle_aim(world_, slot, input);
        people[slot] = seat->steering();
        if (!seat->inputs.alive()) continue;
        if (seat->idle.note(input, world_.match.phase == Phase::Live && !world_.match.paused) && !seat->away)
            note_activity(seat->member);
        bench_if_idle(slot);
    }
    bots_.play(world_, rules(), people, inputs);
    return inputs;
}

void Room::bench_if_idle(Slot slot) {
    if (!seating_.at(slot)->idle.over(config_.idle_seconds)) return;
    const MemberId idler = seating_.at(slot)->member;
    tell(idler, Notice{roster_.name_of(idler, seating_.at(slot)->id) +
                       " was idle, and has been moved to the stands."});
    seating_.unseat(slot);
    // An owner who has walked away must not hold the room.
    if (!seating_.plays(idler)) ownership_.set_absent(idler, true);
    fill_free_seats();
}

void Room::change_phase(Phase from) {
    const Phase phase = world_.match.phase;
    if (from == Phase::WarmUp) {
        countdown_.release();
        roster_.clear_ready();
        pause_.start_match();
    }
    // Idling belongs to one match, so no warning stays up in the lobby and the next starts afresh.
    if (between_matches()) {
        for (const Slot slot : seating_.taken()) seating_.at(slot)->idle.restart();
    }
    if (phase == Phase::Final) {
        leaderboard_.add_match(scoresheet());
        for (const auto& [id, member] : members()) {
            for (const auto& [seat, name] : member.names) leaderboard_.rename(name.person, name.given);
        }
    }
    // A duel is between the two who began it.
    if (from == Phase::Final || (phase == Phase::Intermission && rules().match.team_size != 1))
        seating_.rotate();
    fill_free_seats();
}

void Room::send_pings() {
    Pings pings;
    for (const Slot slot : seating_.taken()) {
        if (const Member& member = roster_.at(seating_.at(slot)->member); member.connected)
            pings.ms[slot] = member.ping_ms;
    }
    feeds_.post(pings);
}

LobbyView Room::lobby_view() const {
    LobbyView view{.rules = config_.rules,
                   .room = {.spectators = spectators(),
                            .owner_member = owner(),
                            .options = config_.options,
                            .pause = pause_.state(),
                            .pause_seconds = (pause_.ticks_left() + ticks_per_second - 1) / ticks_per_second,
                            .vote = vote_.state(roster_, now()),
                            .countdown_held = countdown_.held()},
                   .stands = {.queue_length = static_cast<std::uint32_t>(seating_.queue().size())},
                   .standings = leaderboard_.standings(),
                   .kits = config_.kits,
                   .yet_to_vote = vote_.yet_to_vote(),
                   .league = league_};
    const ShirtNumbers numbers = team_list().numbers;
    view.room.players.reserve(slot_count);
    view.seated.reserve(slot_count);
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto& seat = seating_.at(slot);
        if (!seat) continue;
        const Member& member = roster_.at(seat->member);
        view.room.players.push_back({slot, roster_.name_of(seat->member, seat->id), member.ready,
                                     !seat->steering(), seat->member, seat->dropped_at.has_value(), seat->id,
                                     numbers[slot], seat->reserved});
        if (!seat->dropped_at)
            view.seated.push_back({seat->member, {seat->id, slot}, seat->idle.warning(config_.idle_seconds)});
    }

    SpectatorList& stands = view.stands;
    const auto has_room = [&] {
        return stands.queue.size() + stands.spectators.size() < max_listed_spectators;
    };
    for (const SeatHolder& waiting : seating_.queue()) {
        view.queue.push_back(waiting.member);
        if (has_room())
            stands.queue.push_back({waiting.member, roster_.name_of(waiting.member, waiting.id), waiting.id});
    }
    for (const auto& [id, member] : members()) {
        if (member.peer.hosts && !view.room.host_member) view.room.host_member = id;
        if (has_room() && member.connected && !seating_.plays(id) && std::ranges::count(view.queue, id) == 0)
            stands.spectators.push_back({id, member.name(), member.names.begin()->first});
    }
    return view;
}

// What the parts must agree on, which none of them can see alone.
void Room::check_invariants() const {
#ifndef NDEBUG
    for (const Slot slot : seating_.taken()) {
        const Seat& seat = *seating_.at(slot);
        assert(roster_.at(seat.member).names.contains(seat.id));
        assert(seat.dropped_at || roster_.at(seat.member).connected);
        assert(seating_.find(seat.member, seat.id) == slot);
    }
    for (const SeatHolder& waiting : seating_.queue()) {
        assert(roster_.at(waiting.member).connected);
        assert(!seating_.find(waiting.member, waiting.id));
    }
    assert(!seating_.can_call_up());
    assert(!owner() || roster_.is_connected(*owner()));
    assert(world_.match.paused == (pause_.state() != Pause::None));
#endif
}

}  // namespace bankshot
