#include "client/sync/match_sync.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "common/game/blend.hpp"
#include "common/game/follow.hpp"

namespace bankshot {
namespace {

// After a freeze, older sounds than this are of no use.
constexpr std::int32_t stale_ticks = to_ticks(0.5);

SlotSet slots_of(std::span<const OwnSeat> seats) {
    SlotSet slots;
    for (const OwnSeat own : seats) slots.set(own.slot);
    return slots;
}

// While a bot covers a seat, the server does not play its inputs.
std::vector<OwnSeat> seats_in_control(const RoomState& room) {
    std::vector<OwnSeat> seats = room.own_seats;
    for (const Player& player : room.players) {
        if (player.away) std::erase_if(seats, [&](OwnSeat own) { return own.slot == player.slot; });
    }
    return seats;
}

SlotSet other_people(const RoomState& room) {
    SlotSet slots;
    for (const Player& player : room.players) slots[player.slot] = !player.away;
    return slots & ~slots_of(room.own_seats);
}

// The skaters who are drawn from the prediction. If there are any, so are the puck, the goalies and the
// course of the match. The rest is interpolated.
SlotSet predicted_skaters(const MatchSync::Frame& frame) {
    const SlotSet own = slots_of(frame.room.own_seats);
    if (own.none() || frame.prediction_mode == PredictionMode::Nothing) return {};
    return frame.prediction_mode == PredictionMode::Everything ? SlotSet{}.set() : own;
}

// Faceoffs run by the prediction, so that a player starts on the drop that they see. Goals and the end of a
// period wait for the server, because a horn cannot be taken back.
void withhold_calls(MatchState& shown, const MatchState& confirmed) {
    const auto in_play = [](Phase phase) { return phase == Phase::Faceoff || phase == Phase::Live; };
    if (!in_play(confirmed.phase) || in_play(shown.phase)) return;
    shown.phase = Phase::Live;
    shown.phase_ticks = 0;
    shown.score = confirmed.score;
    shown.last_goal = confirmed.last_goal;
    shown.shootout = confirmed.shootout;
}

}  // namespace

MatchSync::MatchSync(const World& first, Time now)
    : interpolator_{first, now}, predictor_{first}, picture_{first}, last_frame_{now} {}

void MatchSync::restart(const World& first, Time now) {
    MatchSync fresh{first, now};
    fresh.meter_ = std::move(meter_);
    fresh.meter_.forget_predictions();
    fresh.input_tally_ = input_tally_;
    fresh.late_before_ = input_tally_.late;
    *this = std::move(fresh);
}

void MatchSync::receive(const Snapshot& snapshot, Time now) {
    // Snapshots repeat events until one is acknowledged.
    for (const Event& event : snapshot.events) {
        if (ticks_between(confirmed().tick, event.tick) > 0) pending_events_.push_back(event);
    }
    if (ticks_between(confirmed().tick, snapshot.world.tick) >= 0) forecast_ = snapshot.forecast;
    const auto take = [this](const World& world) {
        if (!unseen_ && ticks_between(confirmed().tick, world.tick) > 0) meter_.note_truth(world);
        interpolator_.add(world);
    };
    if (!unseen_) {
        for (const World& world : snapshot.skipped) take(world);
    }
    take(snapshot.world);
    note_report(snapshot.inputs, now);
}

void MatchSync::note_report(const InputReport& report, Time now) {
    if (report.ack) sender_.acknowledge(*report.ack);
    input_tally_.late = std::max<std::uint64_t>(input_tally_.late, late_before_ + report.late);
    if (!clock_) return;
    clock_->note_report(report, now);
    if (report.tightest) {
        const double spare_ms = report.tightest->spare_ms;
        gauges_.input_buffer_ms =
            std::exchange(buffer_gauged_, true) ? std::min(gauges_.input_buffer_ms, spare_ms) : spare_ms;
    }
}

bool MatchSync::advance(const Frame& frame) {
    const SlotSet predicted = predicted_skaters(frame);
    unseen_ = frame.prediction_mode == PredictionMode::Nothing;
    unseen_ ? interpolator_.keep_only_newest()
            : interpolator_.advance(frame.now, predicted.none() ? heartbeat_ticks : 1);
    gauges_.interpolation_ms = predicted.all() ? 0 : interpolator_.delay_seconds() * 1000;
    // A predicted picture is past all that the server has told; an interpolated one has yet to get there.
    release_events(predicted.any() || unseen_ ? confirmed().tick : interpolator_.moment().tick);

    bool due = false;
    if (frame.room.own_seats.empty()) {
        clock_.reset();
    } else {
        due = play(frame, predicted);
    }
    if (unseen_) return due;
    smoother_.fade(seconds_between(std::exchange(last_frame_, frame.now), frame.now));
    compose(predicted);
    return due;
}

InputBatch MatchSync::take_batch() {
    ++input_tally_.batches;
    return clock_ ? sender_.take_batch() : InputBatch{};
}

void MatchSync::clear_gauges() {
    gauges_.correction_m = gauges_.puck_correction_m = 0;
    buffer_gauged_ = false;
}

bool MatchSync::play(const Frame& frame, SlotSet predicted) {
    if (!clock_) clock_.emplace(confirmed().tick, frame.now, frame.round_trip_s);
    const std::vector<OwnSeat> seats = seats_in_control(frame.room);
    const Predictor::Knowledge known{frame.rules, history_, seats, forecast_, other_people(frame.room)};
    const bool predicting = predicted.any();

    // Ticks that the server has already played are not worth an input.
    if (!last_steered_ || ticks_between(*last_steered_, confirmed().tick) > 0)
        last_steered_ = confirmed().tick;
    if (predicting) reconcile(known, predicted, clock_->moment().share);
    clock_->advance(frame.now, confirmed().tick, frame.round_trip_s);

    const Tick before = *last_steered_;
    while (ticks_between(*last_steered_, clock_->moment().tick) > 0) {
        const Tick tick = ++*last_steered_;
        if (!predicting) {
            // Snapshots come with the news, and bots that acted only then would all act at once.
            World world = confirmed();
            world.tick = tick - 1;
            steer(frame, tick, world);
            continue;
        }
        steer(frame, tick, predictor_.latest());
        const Events events = predictor_.advance(known);
        assert(predictor_.latest().tick == tick);
        events_.offer_predicted(events);
        meter_.note_prediction(predictor_.latest(), slots_of(seats));
    }
    if (predicting) meter_.watch_goals(predictor_.latest(), confirmed());
    const bool due = *last_steered_ != before &&
                     (frame.owes_answer || sender_.is_due(frame.round_trip_s, frame.link_resends));
    if (due) clock_->note_sent(*last_steered_);
    return due;
}

// The prediction keeps every move of the aim, because the player's guides are drawn from it.
void MatchSync::steer(const Frame& frame, Tick tick, const World& world) {
    SeatedInputs held;
    SeatedInputs told;
    for (const OwnSeat own : frame.room.own_seats) {
        const Input input = frame.steering(own, world);
        held[own.seat] = input;
        told[own.seat] = sender_.worth_telling(input, own, world, frame.rules);
    }
    history_.add(tick, held);
    input_tally_.changes += sender_.add(tick, told);
}

// `share` is that of the last frame, which the next must carry on from.
void MatchSync::reconcile(const Predictor::Knowledge& known, SlotSet predicted, double share) {
    if (predictor_.latest().tick != *last_steered_) {
        // It is starting, or was left behind by a freeze: there is nothing to carry on from.
        predictor_ = Predictor{confirmed()};
        smoother_ = {};
        while (predictor_.latest().tick != *last_steered_) predictor_.advance(known);
    }
    if (std::exchange(reconciled_, confirmed().tick) == confirmed().tick) return;

    const World before = predictor_.picture(share);
    const Events replayed = predictor_.reconcile(confirmed(), known);
    const World after = predictor_.picture(share);
    smoother_.absorb(before, after, predicted);
    events_.rewind(confirmed().tick);
    events_.offer_predicted(replayed);

    if (is_cut(before, after)) return;
    gauges_.puck_correction_m =
        std::max(gauges_.puck_correction_m, length(before.puck.position - after.puck.position));
    for (const OwnSeat own : known.seats)
        gauges_.correction_m =
            std::max(gauges_.correction_m,
                     length(before.skaters[slot_of_body(before, after.body_of(own.slot))].position -
                            after.skaters[own.slot].position));
}

void MatchSync::release_events(Tick until) {
    for (; !pending_events_.empty() && ticks_between(pending_events_.front().tick, until) >= 0;
         pending_events_.pop_front()) {
        const Event& event = pending_events_.front();
        if (is_referees_call(event.kind) || ticks_between(event.tick, until) < stale_ticks)
            events_.offer_confirmed(event);
    }
}

void MatchSync::compose(SlotSet predicted) {
    if (predicted.none()) {
        picture_ = interpolator_.picture();
        return;
    }
    World ahead = predictor_.picture(clock_->moment().share);
    withhold_calls(ahead.match, confirmed().match);
    const World behind = predicted.all() ? ahead : in_slots_of(ahead, interpolator_.picture());
    if (is_cut(picture_, ahead)) smoother_ = {};
    picture_ = ahead;
    for (Slot slot = 0; slot < slot_count; ++slot)
        picture_.skaters[slot] = (predicted[slot] ? ahead : behind).skaters[slot];
    smoother_.apply(picture_, ahead);
}

}  // namespace bankshot
