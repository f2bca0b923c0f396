#include "client/sync/accuracy.hpp"

#include <cmath>

namespace bankshot {
namespace {

// The server may give the same goal this much later than it was shown.
constexpr std::int32_t goal_grace_ticks = 12;

std::int32_t goals_in(const World& world) {
    return world.match.score.home + world.match.score.away;
}

}  // namespace

void ErrorTally::add(double metres) {
    ++by_millimetres_[static_cast<std::int32_t>(std::ceil(metres * 1000))];
    ++count_;
}

void ErrorTally::merge(const ErrorTally& other) {
    for (const auto& [millimetres, count] : other.by_millimetres_) by_millimetres_[millimetres] += count;
    count_ += other.count_;
}

double ErrorTally::percentile(double percent) const {
    std::uint64_t within = 0;
    for (const auto& [millimetres, count] : by_millimetres_) {
        within += count;
        if (static_cast<double>(within) * 100 >= percent * static_cast<double>(count_))
            return millimetres / 1000.0;
    }
    return 0;
}

void Accuracy::merge(const Accuracy& other) {
    own.merge(other.own);
    others.merge(other.others);
    puck.merge(other.puck);
    wrong_skater_ticks += other.wrong_skater_ticks;
    goals += other.goals;
    denied_goals += other.denied_goals;
}

void AccuracyMeter::note_prediction(const World& world, SlotSet own) {
    Prediction prediction{.tick = world.tick, .own_slots = own, .puck = world.puck.position};
    for (Slot slot = 0; slot < slot_count; ++slot) {
        prediction.own[world.body_of(slot)] = own[slot];
        if (world.skaters[slot].on_ice)
            prediction.skaters[world.body_of(slot)] = world.skaters[slot].position;
    }
    predictions_[world.tick % predictions_.size()] = prediction;
}

void AccuracyMeter::note_truth(const World& world) {
    const auto& prediction = predictions_[world.tick % predictions_.size()];
    if (!prediction || prediction->tick != world.tick || world.match.phase != Phase::Live ||
        world.match.paused)
        return;
    accuracy_.puck.add(length(prediction->puck - world.puck.position));
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Slot body = world.body_of(slot);
        const auto& predicted = prediction->skaters[body];
        if (!predicted || !world.skaters[slot].on_ice) continue;
        (prediction->own[body] ? accuracy_.own : accuracy_.others)
            .add(length(*predicted - world.skaters[slot].position));
        if (prediction->own_slots[slot] && !prediction->own[body]) ++accuracy_.wrong_skater_ticks;
    }
}

void AccuracyMeter::forget_predictions() {
    predictions_.assign(predictions_.size(), std::nullopt);
    goals_confirmed_.reset();
    goal_shown_.reset();
}

void AccuracyMeter::watch_goals(const World& predicted, const World& confirmed) {
    if (goals_in(confirmed) > goals_confirmed_.value_or(goals_in(confirmed))) {
        ++accuracy_.goals;
        goal_shown_.reset();
    }
    goals_confirmed_ = goals_in(confirmed);
    if (goals_in(predicted) > goals_in(confirmed)) {
        goal_shown_ = predicted.tick;
    } else if (goal_shown_ && ticks_between(*goal_shown_, confirmed.tick) > goal_grace_ticks) {
        ++accuracy_.denied_goals;
        goal_shown_.reset();
    }
}

}  // namespace bankshot
