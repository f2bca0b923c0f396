#include "client/view/scene/camera.hpp"

#include "client/view/paint/easing.hpp"
#include "client/view/scene/upright.hpp"

namespace bankshot {
namespace {

// Metres that any window shows at least. Through the middle that is both side boards, for the banks.
constexpr Vec2 close_view{40, 22.5};
constexpr Vec2 wide_view{51.2, 28.8};
constexpr Vec2 usual_surround{6, 3.4};    // metres beyond the boards that the camera may show
constexpr Vec2 thumbs_surround{12, 3.4};  // which brings a net out from under a thumb
constexpr Vec2 whole_surround{2.5, 3};
constexpr Vec2 elbow_room{4, 3.6};  // round an own skater
constexpr Vec2 min_room{1.5, 1.5};
constexpr double close_up_share = 0.72;
constexpr double min_puck_scale = 24;  // points to the metre, at which its black disc is 8 across
constexpr double puck_foresight_seconds = 0.3;
constexpr double lead_metres = 4;
constexpr double switch_seconds = 0.55;
constexpr double stiffness = 5.5;  // per second

Vec2 lesser(Vec2 a, Vec2 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y)};
}

Vec2 greater(Vec2 a, Vec2 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

Vec2 shares_of(Vec2 size, Vec2 shares) {
    return {size.x * shares.x, size.y * shares.y};
}

struct Span {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] Vec2 middle() const { return (low + high) / 2; }
    [[nodiscard]] Vec2 size() const { return high - low; }
    [[nodiscard]] Span grown(Vec2 by) const { return {low - by, high + by}; }
    [[nodiscard]] Span with(Vec2 point) const { return {lesser(low, point), greater(high, point)}; }
};

template <typename PlaceOf>
std::optional<Span> own_span(const Scene& scene, PlaceOf place_of) {
    std::optional<Span> span;
    for (const Slot slot : scene.own_slots) {
        if (!scene.world.in_play(slot)) continue;
        const Vec2 at = place_of(slot);
        span = span.value_or(Span{at, at}).with(at);
    }
    return span;
}

double scale_to_show(Vec2 metres, Vec2 window) {
    return std::min(window.x / metres.x, window.y / metres.y);
}

// Between two corners; halfway where they have crossed.
Vec2 held_between(Vec2 point, Vec2 low, Vec2 high) {
    const auto hold = [](double value, double least, double most) {
        return least > most ? (least + most) / 2 : std::clamp(value, least, most);
    };
    return {hold(point.x, low.x, high.x), hold(point.y, low.y, high.y)};
}

Vec2 showing(Vec2 centre, Vec2 half_view, const Span& span) {
    return held_between(centre, span.high - half_view, span.low + half_view);
}

double jolt_of(const Event& event) {
    switch (event.kind) {
        case EventKind::Goal: return 0.22;
        case EventKind::Hit: return 0.14;
        case EventKind::Post:
        case EventKind::Crossbar: return 0.1 * ramp(event.speed, 5, 25);
        default: return 0;
    }
}

}  // namespace

void Camera::update(const Scene& scene, const ViewOptions& options, Vec2 window_size, double seconds) {
    const World& world = scene.world;
    const Vec2 screen = greater(window_size, {1, 1});
    if (!scene.own_slots.empty()) end_up_ = world.attacking_end(team_of(scene.own_slots.front()));
    const Vec2 axis = is_upright(screen) ? Vec2{0, -end_up_} : Vec2{1, 0};
    const bool lined_up = phase_ != world.match.phase && world.match.phase == Phase::Faceoff;
    const auto& framing = options.framing;
    const bool cut = !phase_ || screen != window_ || axis != axis_ || (lined_up && options.reduced_motion) ||
                     scene.cut || (framing && framing->rigid);
    phase_ = world.match.phase;
    window_ = screen;
    axis_ = axis;

    const bool attack = world.match.phase == Phase::Live &&
                        (world.possession.carrier || world.possession.flight != Flight::Loose);
    approach(lead_, attack ? world.attacking_end(world.possession.team) * lead_metres : 0, seconds, 0.8);

    // From here on, sizes run along the rink and across it, whichever way it is turned.
    const Vec2 window = greater(on_rink(screen), -on_rink(screen));
    Covered covered = options.covered;
    // Between two thumbs, the whole rink would be too small to play on.
    if (options.thumbs && options.whole_rink) covered.left = covered.right = 0;
    const Vec2 from_top_left = on_rink({covered.left, covered.top});
    const Vec2 from_bottom_right = -on_rink({covered.right, covered.bottom});
    const Vec2 covered_low = greater(from_top_left, from_bottom_right);
    const Vec2 covered_high = -lesser(from_top_left, from_bottom_right);
    const Vec2 clear = shares_of(window, greater(Vec2{1, 1} - covered_low - covered_high, {0.1, 0.1}));
    const Rink& rink = scene.rules.rink;
    const Vec2 half_rink{rink.half_length, rink.half_width};
    move_targets(world, cut || lined_up, seconds);
    const auto own = own_span(scene, [&](Slot slot) { return targets_[slot].place; });
    const Vec2 focus = lerp(world.puck.position, own ? own->middle() : world.puck.position, 0.45);
    const double deep = options.reduced_motion ? 0 : ramp(std::abs(focus.x), rink.along(9), rink.along(20));
    // A rink that fits the wide view is shown whole, since there is nothing to gain by moving.
    const Vec2 whole = half_rink * 2 + whole_surround * 2;
    const bool fits = !options.close_up && !options.thumbs && whole.x <= wide_view.x;
    whole_rink_ = options.whole_rink || (fits && !framing);
    Vec2 usual = lerp(wide_view, close_view, deep) * (options.close_up ? rink.across(close_up_share) : 1);
    // What the thumbs leave clear is about square, and the rink goes on beneath them.
    if (options.thumbs) usual.x = usual.y;
    const Vec2 puck = world.puck.position;
    const bool zooms_for_puck = options.thumbs && !options.reduced_motion;
    double scale = scale_to_show(fits ? whole : usual, clear);
    if (own && !fits) scale = std::min(scale, scale_to_show(own->grown(elbow_room).size(), clear));
    if (own && zooms_for_puck) {
        const Vec2 soon = inside_boards(rink, puck + world.puck.velocity * puck_foresight_seconds, 0);
        scale = std::min(scale, scale_to_show(own->with(puck).with(soon).grown(min_room * 2).size(), clear));
    }
    if (framing) scale = scale_to_show(framing->size, clear);
    if (options.whole_rink) scale = scale_to_show(half_rink * 2 + Vec2{5, 9}, clear);
    approach(scale_, scale, seconds, scale > scale_ ? 0.9 : 0.35);
    if (cut || options.reduced_motion) scale_ = scale;
    if (own)
        scale_ = std::min(
            scale_, scale_to_show((zooms_for_puck ? own->with(puck) : *own).grown(min_room).size(), clear));
    puck_size_ =
        options.close_up ? std::max(min_puck_scale * options.pixels_per_point.value_or(1) / scale_, 1.0) : 1;

    const Vec2 half_view = clear / (2 * scale_);
    Vec2 wish = focus + Vec2{lead_, 0};
    wish.y *= options.close_up ? 0.8 : std::lerp(0.12, 0.7, deep);  // the nets are on the middle line
    if (own) wish = showing(wish, half_view, (options.thumbs ? own->with(puck) : *own).grown(elbow_room));
    if (framing) wish = framing->centre;
    // Where the window is covered, the stands that lie under the cover are enough.
    const Vec2 metres = window / scale_;
    const Vec2 surround = options.thumbs ? thumbs_surround : usual_surround;
    const Vec2 spared_low = lesser(shares_of(metres, covered_low), surround - Vec2{1, 1});
    const Vec2 spared_high = lesser(shares_of(metres, covered_high), surround - Vec2{1, 1});
    wish = held_between(wish, half_view - half_rink - surround + spared_low,
                        half_rink + surround - half_view - spared_high);
    if (whole_rink_) wish = {};
    // From the middle of the clear part to the middle of the window.
    const Vec2 offset = shares_of(metres, covered_high - covered_low) / 2;
    wish += offset;

    // A critically damped spring, solved exactly so that it moves alike at any frame rate.
    const Vec2 gap = centre_ - wish;
    const Vec2 push = drift_ + gap * stiffness;
    const double decay = std::exp(-stiffness * seconds);
    centre_ = wish + (gap + push * seconds) * decay;
    drift_ = (drift_ - push * (stiffness * seconds)) * decay;
    if (cut || (whole_rink_ && options.reduced_motion)) {
        centre_ = wish;
        drift_ = {};
    }
    if (own && options.thumbs)
        centre_ = showing(centre_ - offset, half_view, own->with(puck).grown(min_room)) + offset;
    if (own) centre_ = showing(centre_ - offset, half_view, own->grown(min_room)) + offset;
    shake(scene, options, seconds);
}

void Camera::move_targets(const World& world, bool cut, double seconds) {
    for (Slot slot = 0; slot < slot_count; ++slot) {
        Target& target = targets_[slot];
        const Vec2 position = world.skaters[slot].position;
        if (cut || target.body != world.body_of(slot))
            target = {.body = world.body_of(slot), .gap = cut ? Vec2{} : target.place - position};
        target.seconds += seconds;
        const double left = ramp(target.seconds, switch_seconds, 0);
        target.place = position + target.gap * (left * left * (3 - 2 * left));
    }
}

void Camera::shake(const Scene& scene, const ViewOptions& options, double seconds) {
    approach(jolt_, 0.0, seconds, 0.11);
    jolt_seconds_ += seconds;
    for (const Event& event : scene.events) {
        if (jolt_of(event) <= jolt_ || !within(event.position, centre_, close_view.x / 2)) continue;
        jolt_ = jolt_of(event);
        jolt_seconds_ = 0;
    }
    if (options.reduced_motion || options.backdrop) jolt_ = 0;
    shake_ = Vec2{std::sin(jolt_seconds_ * 71), std::sin(jolt_seconds_ * 53)} * jolt_;
}

}  // namespace bankshot
