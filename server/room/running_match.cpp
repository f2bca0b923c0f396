#include "server/room/running_match.hpp"

#include <utility>

#include "common/game/lineup.hpp"
#include "common/game/referee.hpp"
#include "common/game/step.hpp"

namespace bankshot {
namespace {

// Beyond any client's lead, and it bounds the input buffers.
constexpr std::int32_t max_ticks_ahead = 2 * ticks_per_second;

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

RunningMatch::RunningMatch(const RoomConfig& config)
    : world{make_world(config.rules.rules, config.seed, team_size_for(config.settings(), {}))},
      snapshots{config.snapshot_rate},
      rules_{config.rules.rules},
      bots_{config.seed} {
    world.tick = config.first_tick;
}

bool RunningMatch::receive(MemberId sender, const InputBatch& batch, double seconds_to_tick,
                           Seating& seating) {
    const bool mismatch = snapshots.note_batch(sender, batch, seconds_to_tick, feeds);
    const std::int32_t ahead = ticks_between(world.tick, batch.newest_tick);
    if (ahead > max_ticks_ahead || ahead < -max_ticks_ahead * 2) return mismatch;
    snapshots.arrivals(sender).note_arrival(batch, world.tick + 1, seconds_to_tick);
    for (const SeatInputs& sent : batch.seats) {
        // Seats are looked up under the sender, so nobody can act for another's.
        if (const auto slot = seating.find(sender, sent.seat))
            seating.at(*slot)->inputs.receive(sent.inputs, batch.newest_tick);
    }
    return mismatch;
}

Events RunningMatch::play(Seating& seating) {
    seating.fill_ice(world);
    const Inputs inputs = gather_inputs(seating);
    const World before = world;
    Events events = step(world, inputs, rules_);
    stepped_ = before == last_played_ && holds_its_inputs(before, inputs, world);
    new_phase_ = world.match.phase != before.match.phase;
    last_played_ = world;
    return events;
}

Inputs RunningMatch::gather_inputs(Seating& seating) {
    const Tick tick = world.tick + 1;
    Inputs inputs{};
    SlotSet people;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        auto& seat = seating.at(slot);
        if (!seat) continue;
        const auto [input, late_changes] = seat->inputs.take(tick);
        if (late_changes > 0 && !seat->dropped_at)
            snapshots.arrivals(seat->member).note_late(tick, late_changes);
        seat->played = input;
        // An aim that changes nothing would still be news to every client.
        inputs[slot] = without_idle_aim(world, slot, input);
        // Only the room says who is a bot.
        inputs[slot].set(Button::Bot, false);
        people[slot] = seat->steering();
    }
    bots_.play(world, rules_, people, inputs);
    return inputs;
}

void RunningMatch::keep_score(const Events& events, const SlotNames& names, const TeamList& teams) {
    sheet_changed_ = scorekeeper_.watch(world, events, names, teams);
}

void RunningMatch::record(const Events& events, std::optional<LobbyView> lobby) {
    feeds.record({pack(world),
                  events,
                  {world.tick, held_inputs(world), forecast_of(bots_, world)},
                  stepped_,
                  new_phase_},
                 sheet_changed_ ? &scorekeeper_.sheet() : nullptr, std::move(lobby));
}

void RunningMatch::restore(const World& saved, Scoresheet sheet) {
    world = saved;
    feeds = {};
    scorekeeper_ = Scorekeeper{std::move(sheet)};
    sheet_changed_ = true;
}

}  // namespace bankshot
