#include "client/sync/smoother.hpp"

#include <cmath>

#include "common/game/blend.hpp"
#include "common/game/follow.hpp"

namespace bankshot {
namespace {

// Time constants. The puck's is shorter: it is what people aim at, and it changes course in an instant
// anyway.
constexpr double body_fade_seconds = 0.1;
constexpr double puck_fade_seconds = 0.06;

// A skater who would glide further than this is better just seen in his new place.
constexpr double max_skater_gap = 4;
// A carried puck that is drawn further than this from the stick looks loose.
constexpr double max_stick_gap = 0.25;

}  // namespace

void Smoother::absorb(const World& before, const World& after, SlotSet predicted) {
    if (is_cut(before, after)) {
        *this = {};
        return;
    }
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Slot body = after.body_of(slot);
        const Skater& was = before.skaters[slot_of_body(before, body)];
        const Skater& is = after.skaters[slot];
        const Vec2 jump = was.position - is.position;
        if (carrier_ == body) puck_ -= jump;
        if (!predicted[slot]) continue;
        skaters_[body] += jump;
        facings_[body] = wrap_angle(facings_[body] + wrap_angle(was.facing - is.facing));
        if (was.on_ice != is.on_ice || length(skaters_[body]) > max_skater_gap) skaters_[body] = {};
    }
    puck_ += before.puck.position - after.puck.position;
    for (const Team team : both_teams)
        goalies_[team] += before.goalies[team].position - after.goalies[team].position;
}

void Smoother::fade(double seconds) {
    const double body_left = std::exp(-seconds / body_fade_seconds);
    const double puck_left = std::exp(-seconds / puck_fade_seconds);
    for (Vec2& gap : skaters_) gap = gap * body_left;
    for (const Team team : both_teams) goalies_[team] = goalies_[team] * puck_left;
    // At the puck's pace, so that a stick and the puck on it turn together.
    for (double& gap : facings_) gap *= puck_left;
    puck_ = puck_ * puck_left;
}

void Smoother::apply(World& picture, const World& play) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        picture.skaters[slot].position += skaters_[picture.body_of(slot)];
        picture.skaters[slot].facing =
            wrap_angle(picture.skaters[slot].facing + facings_[picture.body_of(slot)]);
    }
    for (const Team team : both_teams) picture.goalies[team].position += goalies_[team];

    // A carried puck goes wherever its carrier is drawn, and leaves his stick from there.
    const auto shift_of = [&](std::optional<Slot> slot) {
        const bool drawn = slot && picture.skaters[*slot].on_ice && play.skaters[*slot].on_ice;
        return drawn ? picture.skaters[*slot].position - play.skaters[*slot].position : Vec2{};
    };
    const auto carrier = play.possession.carrier;
    if (carrier_) puck_ += shift_of(slot_of_body(play, *carrier_));
    puck_ -= shift_of(carrier);
    carrier_ = carrier ? std::optional{play.body_of(*carrier)} : std::nullopt;
    if (carrier) puck_ = capped(puck_, max_stick_gap);
    picture.puck.position += shift_of(carrier) + puck_;
}

}  // namespace bankshot
