#include "client/view/play/effects.hpp"

#include <cmath>
#include <utility>

#include "client/view/paint/easing.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/play/figures.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/scoresheet.hpp"

namespace bankshot {
namespace {

constexpr double mark_length = 0.85;
constexpr double slowest_cut = 2;  // m/s
constexpr double trail_seconds = 0.28;
constexpr double shock_seconds = 0.4;
constexpr double closing_seconds = 0.4;
constexpr std::size_t max_flecks = 400;
constexpr std::size_t max_shocks = 16;
constexpr Color snow = rgb(0x9CC6EA);  // white would be lost on the ice

template <typename Things>
void forget_before(Things& things, double time) {
    while (!things.empty() && things.front().born < time) things.pop_front();
}

}  // namespace

std::string speed_in_words(double metres_per_second) {
    return std::to_string(km_per_hour(cm_per_second(metres_per_second))) + " km/h";
}

void Effects::update(const Scene& scene, const Poses& poses, const ViewOptions& options, double seconds) {
    calm_ = options.reduced_motion;
    now_ += seconds;
    forget_before(marks_, now_ - mark_seconds);
    forget_before(trail_, now_ - trail_seconds);
    forget_before(shocks_, now_ - shock_seconds);
    forget_before(callouts_, now_ - Callout::seconds);
    std::erase_if(flecks_, [&](const Fleck& fleck) { return fleck.born + fleck.life < now_; });
    for (const Event& event : scene.events) react(scene, event);
    notice_switches(scene);
    if (seconds == 0) return;
    cut_ice(scene, poses, seconds);
    follow_puck(scene);
}

// It goes by the world and not by events, so that it shows a switch that a correction made or took back too.
void Effects::notice_switches(const Scene& scene) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Slot body = scene.world.body_of(slot);
        if (std::exchange(bodies_[slot], body).value_or(body) != body) switched_at_[slot] = now_;
    }
}

void Effects::cut_ice(const Scene& scene, const Poses& poses, double seconds) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = scene.world.skaters[slot];
        const SkaterPose& pose = poses.skaters[scene.world.body_of(slot)];
        for (const double side : {-1.0, 1.0}) {
            Blade& blade = blades_[scene.world.body_of(slot)][side > 0 ? 1 : 0];
            // A striding skate is on the ice for half the time, and slides outwards.
            const double pushed = wrap_angle(pose.stride + (side > 0 ? 0 : pi)) / pi;
            if (!skater.on_ice || length(skater.velocity) < slowest_cut ||
                (pose.effort > 0.5 && std::abs(pushed) > 0.55)) {
                blade.cutting_from.reset();
                continue;
            }
            const Vec2 way = unit(skater.velocity, direction(skater.facing));
            const Vec2 skate = skater.position - way * 0.4 +
                               quarter_turn(way) * (side * (0.22 + 0.45 * pushed * pose.effort));
            const Vec2 from = blade.cutting_from.value_or(skate);
            if (!within(from, skate, mark_length)) {
                // No mark joins the two places of a skater who was lined up for a faceoff.
                if (within(from, skate, 3 * mark_length))
                    marks_.push_back({from, skate, 0.06 + 0.22 * pose.skid, now_});
                blade.cutting_from = skate;
            } else {
                blade.cutting_from = from;
            }
            blade.spray_owed += pose.skid * 55 * seconds;
            const double due = std::floor(blade.spray_owed);
            blade.spray_owed -= due;
            spray(skate, skater.velocity * 0.35, 0.4, static_cast<int>(due), snow);
        }
    }
}

void Effects::follow_puck(const Scene& scene) {
    const World& world = scene.world;
    constexpr double fastest = 60;
    const bool moved_by_hand = !trail_.empty() && !within(trail_.back().position, world.puck.position,
                                                          1 + fastest * (now_ - trail_.back().born));
    if (moved_by_hand) trail_.clear();
    if (world.possession.carrier) return;
    const Color color = world.possession.flight == Flight::Shot ? rgb(0xFF7A1A) : rgb(0x3B5B85);
    trail_.push_back({world.puck.position, drawn_puck_radius(world.puck), color, now_});
}

void Effects::react(const Scene& scene, const Event& event) {
    const Vec2 at = event.position;
    const double force = ramp(event.speed, 2, 30);
    const int flecks = static_cast<int>(3 + 14 * force);
    switch (event.kind) {
        case EventKind::Shot:
            spray(at, unit(scene.world.puck.velocity) * 0.9, 0.35, flecks, snow);
            if (event.slap || event.one_timer) shock(at, 1.1, rgb(0xFF7A1A));
            if (event.one_timer) call_out("ONE-TIMER", at, palette::gold);
            if (event.slap && !event.one_timer) call_out(speed_in_words(event.speed), at, palette::white);
            if (scene.world.possession.screened)
                call_out("SCREENED", scene.world.goalies[opponent(event.team)].position, rgb(0xFF8FA3));
            break;
        case EventKind::Tip:
            shock(at, 1.1, palette::gold);
            call_out("TIP", at, palette::gold);
            break;
        case EventKind::Draw: shock(at, 1.6, team_color(scene.kits, event.team)); break;
        case EventKind::Stall:
            shock(at, 2, palette::crimson);
            call_out("PUCK CLOCK", at, rgb(0xFF8FA3));
            break;
        case EventKind::Camping: shock(at, 2, palette::crimson); break;
        case EventKind::NoGoal: call_out("NO GOAL", scene.world.puck.position, palette::white); break;
        case EventKind::Boards:
            spray(at, toward_ice(scene.rules.rink, at) * force, 0.4, flecks, snow);
            if (force > 0.25) shock(at, 0.4 + force, palette::blue_line);
            break;
        case EventKind::Landing:
            spray(at, {}, 0.45, 16, snow);
            shock(at, 0.6, snow);
            break;
        case EventKind::Post:
        case EventKind::Crossbar:
            spray(at, {}, 0.6, flecks, palette::gold);
            shock(at, 0.6 + force, palette::gold);
            if (force > 0.2) call_out(event.kind == EventKind::Post ? "POST" : "CROSSBAR", at, palette::gold);
            break;
        case EventKind::Hit:
            spray(at, {}, 0.8, 22, snow);
            spray(at, {}, 0.7, 8, palette::gold);
            shock(at, 1.7, team_color(scene.kits, event.team));
            call_out("HIT", at, palette::white);
            break;
        case EventKind::Save:
            shock(at, 1.3, team_color(scene.kits, event.team));
            call_out("SAVE", at, palette::white);
            [[fallthrough]];
        case EventKind::Pads:
        case EventKind::Block:
        case EventKind::Poke: spray(at, {}, 0.4, flecks, snow); break;
        case EventKind::ReRead: call_out("RE-READ", at, rgb(0xFF8FA3)); break;
        case EventKind::Goal:
            callouts_.clear();  // the banner takes over
            bulging_end_ = sign_of(at.x);
            bulge_born_ = now_;
            shock(at, 5, team_color(scene.kits, event.team));
            for (const Color color : {team_color(scene.kits, event.team), palette::gold})
                spray(at, {-bulging_end_ * 2, 0}, 2.6, 55, color, 1.8);
            break;
        case EventKind::PuckDrop: shock(at, 1.6, palette::blue_line); break;
        default: break;
    }
}

void Effects::spray(Vec2 from, Vec2 flight, double scatter, int count, Color color, double life) {
    if (calm_) count = std::min(count, 4);
    for (int made = 0; made < count && flecks_.size() < max_flecks; ++made) {
        flecks_.push_back(
            {.from = from,
             .flight = flight * dice_.between(0.4, 1.3) + Vec2{dice_.normal(scatter), dice_.normal(scatter)},
             .radius = dice_.between(0.05, 0.1) * (0.75 + life / 2),
             .color = color == snow ? mixed(snow, palette::white, dice_.uniform()) : color,
             .life = life * dice_.between(0.6, 1.3),
             .born = now_});
    }
}

void Effects::shock(Vec2 centre, double radius, Color color) {
    if (!calm_ && shocks_.size() < max_shocks) shocks_.push_back({centre, radius, color, now_});
}

void Effects::call_out(std::string words, Vec2 position, Color color) {
    constexpr double elbow_room = 4;
    std::erase_if(callouts_,
                  [&](const Callout& older) { return within(older.position, position, elbow_room); });
    callouts_.push_back({std::move(words), position, color, now_});
}

double Effects::bulge(double end) const {
    const double age = now_ - bulge_born_;
    return end == bulging_end_ ? 0.35 * std::exp(-3.5 * age) * std::cos(16 * age) : 0;
}

void Effects::draw_marks(const Pen& pen) const {
    for (const Mark& mark : marks_) {
        if (!pen.sees(mark.to, 1)) continue;
        const Color color = faded(rgb(0x7FA6CB), 0.42 * ramp(now_ - mark.born, mark_seconds, 0));
        pen.streak(mark.from, mark.to, mark.width, mark.width, color, color);
    }
}

void Effects::draw_trail(const Pen& pen) const {
    for (std::size_t index = 1; index < trail_.size(); ++index) {
        const TrailPoint& from = trail_[index - 1];
        const TrailPoint& to = trail_[index];
        const double from_share = ramp(now_ - from.born, trail_seconds, 0);
        const double to_share = ramp(now_ - to.born, trail_seconds, 0);
        pen.streak(from.position, to.position, 3.2 * from.radius * from_share, 3.2 * to.radius * to_share,
                   faded(from.color, from_share), faded(to.color, to_share));
    }
}

void Effects::draw_switches(const Pen& pen, const Scene& scene) const {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto seat = seat_color(scene, slot);
        const Skater& skater = scene.world.skaters[slot];
        if (!switched_at_[slot] || !skater.on_ice || (!seat && scene.names[slot].empty())) continue;
        const double share = ramp(now_ - *switched_at_[slot], 0, closing_seconds);
        if (share == 1) continue;
        const double radius = calm_ ? 1.5 : std::lerp(seat ? 3.4 : 2.0, 1.0, share);
        if (seat) pen.ring(skater.position, radius, 0.36, palette::ink);
        pen.ring(skater.position, radius, seat ? 0.26 : 0.12,
                 seat.value_or(team_color(scene.kits, team_of(slot))));
    }
}

void Effects::draw_spray(const Pen& pen) const {
    for (const Shock& shock : shocks_) {
        const double share = ramp(now_ - shock.born, 0, shock_seconds);
        pen.ring(shock.centre, shock.radius * (0.2 + 0.8 * ease_out(share)), 0.14 * (1 - share),
                 faded(shock.color, 1 - share));
    }
    for (const Fleck& fleck : flecks_) {
        const double share = ramp(now_ - fleck.born, 0, fleck.life);
        const Vec2 at = fleck.from + fleck.flight * ease_out(share);
        const Vec2 tip = rotated({fleck.radius, 0}, fleck.life * 40 + share * 6);
        const Vec2 side = quarter_turn(tip) * 0.7;
        pen.polygon({at + tip, at + side, at - tip, at - side}, faded(fleck.color, 2 * (1 - share)));
    }
}

}  // namespace bankshot
