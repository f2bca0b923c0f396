#include "client/ui/spectator_cameras.hpp"

#include <cmath>
#include <utility>

#include "client/view/paint/easing.hpp"
#include "client/view/scene/teams.hpp"

namespace bankshot {
namespace {

constexpr double min_width = 10;
constexpr double max_width = 76;
constexpr double aspect = 9.0 / 16;
constexpr Vec2 tightest{30, 30 * aspect};
constexpr Vec2 widest_view{54, 54 * aspect};
constexpr Vec2 steady{46, 46 * aspect};  // for those who asked for no zooming

double axis(bool less, bool more) {
    return (more ? 1.0 : 0.0) - (less ? 1.0 : 0.0);
}

Vec2 pan_wish(const Devices& devices) {
    const auto held = [&](Action action) { return devices.holds(Device{}, action); };
    Vec2 wish{axis(held(Action::Left), held(Action::Right)), axis(held(Action::Up), held(Action::Down))};
    for (const Device device : devices.plugged_in()) wish += devices.sticks(device).skate;
    return capped(wish, 1);
}

// Positive is closer.
double zoom_wish(const Devices& devices) {
    double wish = axis(devices.holds(Key::Minus) || devices.holds(Key::NumpadMinus),
                       devices.holds(Key::Equal) || devices.holds(Key::NumpadPlus));
    for (const Device device : devices.plugged_in()) wish -= devices.sticks(device).aim.y;
    return wish;
}

std::optional<Slot> skater_near(const World& world, Vec2 point, double reach) {
    std::optional<Slot> nearest;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = world.skaters[slot];
        if (!skater.on_ice || !within(skater.position, point, reach)) continue;
        nearest = slot;
        reach = distance(skater.position, point);
    }
    return nearest;
}

}  // namespace

Framing frame_the_play(const World& world, const Rink& rink) {
    const MatchState& match = world.match;
    const auto scorer = match.phase == Phase::Celebration ? match.last_goal.scorer : std::nullopt;
    if (scorer && world.skaters[*scorer].on_ice) return {world.skaters[*scorer].position, tightest};

    const Vec2 puck = world.puck.position;
    Vec2 low = puck;
    Vec2 high = puck;
    // Things come into the frame by degrees, so that it never jumps.
    const auto include = [&](Vec2 point, double weight) {
        point = lerp(puck, point, weight);
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    };
    include(inside_boards(rink, puck + capped(world.puck.velocity * 0.6, 12), 1), 1);
    for (const Skater& skater : world.skaters) {
        if (skater.on_ice) include(skater.position, ramp(distance(skater.position, puck), 26, 13));
    }
    const Vec2 net = rink.goal_centre(sign_of(puck.x));
    include(net, ramp(std::abs(net.x - puck.x), 25, 17));

    const Vec2 size = high - low + Vec2{9, 6};
    const double width = std::clamp(std::max(size.x, size.y / aspect), tightest.x,
                                    std::min(widest_view.x, 2 * rink.half_length + 6));
    return {lerp((low + high) / 2, puck, 0.2), {width, width * aspect}};
}

void SpectatorCameras::listen(const Frame& frame, const World& world, const MatchView& view,
                              bool pointer_free) {
    const Devices& devices = frame.devices;
    if (devices.pressed(Action::Camera)) {
        const auto next = static_cast<CameraMode>((static_cast<int>(mode_) + 1) % 4);
        if (next == CameraMode::Free) free_from(frame, view);
        if (next == CameraMode::Follow) {
            followed_ = skater_near(world, world.puck.position, max_width).value_or(0);
            width_ = tightest.x;
        }
        mode_ = next;
    }
    const bool following = mode_ == CameraMode::Follow;
    if (devices.pressed(PadButton::LeftBumper) || (following && devices.pressed(Device{}, Action::Left)))
        follow_next(world, -1);
    if (devices.pressed(PadButton::RightBumper) || (following && devices.pressed(Device{}, Action::Right)))
        follow_next(world, 1);

    const Vec2 push = following ? Vec2{} : pan_wish(devices);
    const Vec2 pan = view.rightwards() * push.x + quarter_turn(view.rightwards()) * push.y;
    const double zoom = 0.14 * devices.wheel() + 1.2 * zoom_wish(devices) * frame.seconds;
    if (mode_ != CameraMode::Follow && (pan != Vec2{} || zoom != 0)) free_from(frame, view);
    // The view holds its camera inside the arena, so each move starts from where it really is.
    centre_ = view.rink_point(frame.window_size / 2) + pan * (0.8 * width_ * frame.seconds);
    const double before = width_;
    width_ = std::clamp(width_ * std::exp(-zoom), min_width, max_width);
    if (devices.wheel() != 0) centre_ = lerp(view.rink_point(devices.pointer()), centre_, width_ / before);
    use_pointer(frame, world, view, pointer_free);
}

// A click follows the skater under it, and a drag takes hold of the ice. A finger often brushes the screen
// that it holds, so it must go a long way to take the camera, and a slip that is shorter does nothing.
void SpectatorCameras::use_pointer(const Frame& frame, const World& world, const MatchView& view,
                                   bool pointer_free) {
    constexpr double click_points = 4;
    constexpr double finger_drag_points = 60;
    constexpr double finger_reach_metres = 1;
    const bool finger = frame.devices.last_used().is_touch();
    const Vec2 pointer = frame.devices.pointer();
    if (pointer_free && frame.devices.pointer_pressed()) pressed_at_ = last_pointer_ = pointer;
    if (!pressed_at_) return;
    const double moved = distance(*pressed_at_, pointer) / frame.ui.pixels_per_point();
    dragging_ =
        dragging_ || moved > (finger && mode_ != CameraMode::Free ? finger_drag_points : click_points);
    if (dragging_) {
        free_from(frame, view);
        centre_ += view.rink_point(last_pointer_) - view.rink_point(pointer);
    }
    last_pointer_ = pointer;
    if (frame.devices.pointer_held()) return;
    const auto clicked = skater_near(world, view.rink_point(pointer), finger ? finger_reach_metres : 2);
    if (clicked && !dragging_ && moved <= click_points) {
        if (mode_ != CameraMode::Follow) width_ = tightest.x;
        mode_ = CameraMode::Follow;
        followed_ = *clicked;
    }
    pressed_at_.reset();
    dragging_ = false;
}

void SpectatorCameras::free_from(const Frame& frame, const MatchView& view) {
    if (std::exchange(mode_, CameraMode::Free) == CameraMode::Free) return;
    const Vec2 shown = view.rink_point(frame.window_size) - view.rink_point({});
    width_ = std::clamp(std::min(std::abs(shown.x), std::abs(shown.y) / aspect), min_width, max_width);
}

void SpectatorCameras::follow_next(const World& world, int step) {
    if (std::exchange(mode_, CameraMode::Follow) != CameraMode::Follow) width_ = tightest.x;
    for (Slot tried = 0; tried < slot_count; ++tried) {
        followed_ = static_cast<Slot>((followed_ + slot_count + step) % slot_count);
        if (world.skaters[followed_].on_ice) return;
    }
}

void SpectatorCameras::point(Scene& scene, ViewOptions& options, double seconds) {
    const World& world = scene.world;
    Framing directed = frame_the_play(world, scene.rules.rink);
    if (!directors_size_ || scene.cut) directors_size_ = directed.size;
    // Quick to open up and slow to close in, as a camera operator is.
    approach(*directors_size_, directed.size, seconds, directed.size.x > directors_size_->x ? 0.5 : 2.5);
    directed.size = options.reduced_motion ? steady : *directors_size_;

    const Vec2 size{width_, width_ * aspect};
    options.whole_rink = mode_ == CameraMode::WholeRink;
    switch (mode_) {
        case CameraMode::Director:
            caption_ = "Director";
            options.framing = directed;
            break;
        case CameraMode::Follow: {
            if (!world.skaters[followed_].on_ice) follow_next(world, 1);
            const Skater& skater = world.skaters[followed_];
            caption_ = "Following " + skater_name(scene, followed_);
            scene.followed = followed_;
            const Vec2 lead = skater.velocity * (0.3 * options.speed);
            options.framing = {
                skater.position + capped(lead + (world.puck.position - skater.position) * 0.15, size.y / 3),
                size};
            break;
        }
        case CameraMode::WholeRink: caption_ = "Whole rink"; break;
        case CameraMode::Free:
            caption_ = "Free camera";
            options.framing = {centre_, size, true};
            // Its centre is read back from the middle of the window, so a cover would make it drift.
            options.covered = {};
            break;
    }
}

std::vector<Hint> SpectatorCameras::hints(const Frame& frame) const {
    const ControlSettings& controls = frame.settings.controls;
    if (frame.devices.last_used().is_touch()) return {hint_for(controls, Scheme::Touch, Action::Camera)};
    const bool pad = frame.devices.last_used().is_pad();
    const Scheme scheme = pad ? Scheme::Pad : Scheme::Mouse;
    const auto key = [&](Action action) { return hint_for(controls, scheme, action, "").keys.front(); };
    std::vector<Hint> hints{hint_for(controls, scheme, Action::Camera)};
    if (pad) {
        hints.push_back({{"LB", "RB"}, "Follow"});
    } else if (mode_ == CameraMode::Follow) {
        hints.push_back({{key(Action::Left), key(Action::Right)}, "Other skater"});
    } else {
        hints.push_back({{"Click"}, "Follow"});
    }
    if (mode_ != CameraMode::Follow) hints.push_back({hint_for(controls, scheme, Action::Up).keys, "Pan"});
    hints.push_back({{!pad ? "Wheel" : controls.swap_sticks ? "Left stick" : "Right stick"}, "Zoom"});
    return hints;
}

}  // namespace bankshot
