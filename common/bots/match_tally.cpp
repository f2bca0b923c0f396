#include "common/bots/match_tally.hpp"

#include <algorithm>

#include "common/bots/bot_match.hpp"
#include "common/game/referee.hpp"

namespace bankshot {
namespace {

std::size_t kind_of_pass(const Event& pass) {
    const PassKind banked = pass.other ? PassKind::Bank : PassKind::BankToSelf;
    return static_cast<std::size_t>(pass.bank ? banked : pass.lifted ? PassKind::Saucer : PassKind::Direct);
}

}  // namespace

void MatchTally::watch(const World& world, const Rules& rules, const Events& events) {
    ++totals_.ticks;
    totals_.puck_escapes += gap_to_boards(rules.rink, world.puck.position) >= 0 ? 0 : 1;
    stall_ticks_ = world.match.phase == Phase::Live ? stall_ticks_ + 1 : 0;
    totals_.longest_stall_ticks = std::max(totals_.longest_stall_ticks, stall_ticks_);
    for (const Event& event : events) count(world, event);
}

void MatchTally::count(const World& world, const Event& event) {
    constexpr std::int32_t bank_credit_ticks = to_ticks(3);
    switch (event.kind) {
        case EventKind::Shot:
            ++totals_.shots;
            totals_.one_timers += event.one_timer ? 1 : 0;
            totals_.lifted_shots += event.lifted ? 1 : 0;
            totals_.bank_shots += event.bank ? 1 : 0;
            in_flight_ = event;
            break;
        case EventKind::Pass:
            ++totals_.passes;
            totals_.saucer_passes += event.lifted ? 1 : 0;
            totals_.bank_passes += event.bank ? 1 : 0;
            if (event.actor) ++totals_.passes_by_kind[kind_of_pass(event)].made;
            in_flight_ = event;
            break;
        case EventKind::Reception:
            // A bank to himself is a pass too, and is complete when he gets there.
            totals_.passes_completed += event.completes_pass ? 1 : 0;
            if (event.actor != last_carrier_) stall_ticks_ = 0;
            last_carrier_ = event.actor;
            if (in_flight_ && in_flight_->kind == EventKind::Pass && in_flight_->actor &&
                in_flight_->team == event.team)
                ++totals_.passes_by_kind[kind_of_pass(*in_flight_)].kept;
            in_flight_.reset();
            break;
        case EventKind::Goal: {
            const auto bank = last_bank_[event.team];
            ++totals_.goals;
            const bool shot = in_flight_ && in_flight_->kind == EventKind::Shot;
            totals_.bank_shot_goals += shot && in_flight_->bank ? 1 : 0;
            totals_.one_timer_goals += shot && in_flight_->one_timer ? 1 : 0;
            totals_.tip_goals += world.match.last_goal.tipped ? 1 : 0;
            totals_.screened_goals += world.match.last_goal.screened ? 1 : 0;
            totals_.goals_after_bank += bank && ticks_between(*bank, event.tick) <= bank_credit_ticks ? 1 : 0;
            break;
        }
        case EventKind::Save: ++totals_.saves; break;
        case EventKind::Tip: ++totals_.tips; break;
        case EventKind::Stall: ++totals_.stall_calls; break;
        case EventKind::Camping: ++totals_.camping_calls; break;
        case EventKind::Poke: ++totals_.pokes; break;
        case EventKind::Hit: ++totals_.hits; break;
        case EventKind::PuckDrop:
            last_bank_ = {};
            in_flight_.reset();
            break;
        case EventKind::MatchEnd:
            ++totals_.matches;
            if (const auto winner = leader(world)) ++totals_.wins[*winner];
            break;
        default: break;
    }
    if (event.kind == EventKind::Shot || event.kind == EventKind::Pass) stall_ticks_ = 0;
    if (event.bank) last_bank_[event.team] = event.tick;
}

Totals play_matches(const MatchSettings& settings, std::uint32_t first_seed, int matches) {
    MatchTally tally;
    for (int played = 0; played < matches; ++played) {
        BotMatch match{settings, first_seed + static_cast<std::uint32_t>(played)};
        while (!match.over()) {
            const Events events = match.advance();
            tally.watch(match.world(), match.rules(), events);
        }
    }
    return tally.totals();
}

}  // namespace bankshot
