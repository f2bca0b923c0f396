#include "common/replay/reel.hpp"

#include <algorithm>

#include "common/game/blend.hpp"

namespace bankshot {
namespace {

struct Waypoint {
    double tick;
    Vec2 position;
};

// Whether the event's position is that of the puck's centre as it changed course.
bool turns_puck(EventKind kind) {
    switch (kind) {
        case EventKind::Tip:
        case EventKind::Block:
        case EventKind::Boards:
        case EventKind::Post:
        case EventKind::Crossbar:
        case EventKind::Mesh:
        case EventKind::Landing:
        case EventKind::Save:
        case EventKind::Pads: return true;
        default: return false;
    }
}

// A dead puck's bounces are no events. One is where the way out of a world meets the way into the next.
std::optional<Waypoint> silent_bounce(const World& from, const World& to) {
    const Vec2 turn = (from.puck.velocity - to.puck.velocity) * tick_seconds;
    if (from.possession.carrier || to.possession.carrier || length(turn) < 0.02) return std::nullopt;
    const double ticks = to.tick - from.tick;
    const Vec2 surplus = to.puck.position - from.puck.position - to.puck.velocity * (ticks * tick_seconds);
    const double before = dot(surplus, turn) / length_squared(turn);
    if (before <= 0 || before >= ticks || !within(turn * before, surplus, 0.03)) return std::nullopt;
    return Waypoint{from.tick + before, from.puck.position + from.puck.velocity * (before * tick_seconds)};
}

// From one world's puck to the next one's, both included.
std::vector<Waypoint> puck_way(const World& from, const World& to, const Events& events) {
    std::vector<Waypoint> way{{static_cast<double>(from.tick), from.puck.position}};
    double pace = length(from.puck.velocity) * tick_seconds;
    for (const Event& event : events) {
        if (event.tick <= from.tick || event.tick > to.tick) continue;
        if (event.kind == EventKind::Shot || event.kind == EventKind::Pass) pace = event.speed * tick_seconds;
        if (!turns_puck(event.kind)) continue;
        // An event is stamped with the end of its tick. The pace says when in that tick it was.
        const Waypoint last = way.back();
        const double reached = last.tick + distance(last.position, event.position) / std::max(pace, 1e-3);
        const double earliest = std::max(last.tick, event.tick - 1.0);
        way.push_back({std::max(earliest, std::min(reached, event.tick - 0.01)), event.position});
    }
    if (const auto bounce = way.size() == 1 ? silent_bounce(from, to) : std::nullopt) way.push_back(*bounce);
    way.push_back({static_cast<double>(to.tick), to.puck.position});
    return way;
}

Vec2 along(const std::vector<Waypoint>& way, double tick) {
    const auto next = std::ranges::find_if(way, [&](const Waypoint& point) { return point.tick > tick; });
    if (next == way.end()) return way.back().position;
    const Waypoint& last = *(next - 1);
    return lerp(last.position, next->position, (tick - last.tick) / (next->tick - last.tick));
}

}  // namespace

World Reel::at(double tick) const {
    const auto next = std::ranges::find_if(worlds, [&](const World& world) { return world.tick > tick; });
    if (next == worlds.begin()) return worlds.front();
    const World& from = *(next - 1);
    if (next == worlds.end() || from.tick == tick || is_cut(from, *next)) return from;
    World picture = blend(from, *next, (tick - from.tick) / (next->tick - from.tick));
    picture.puck.position = along(puck_way(from, *next, events), tick);
    // The score changes with the horn, and not a tick before it.
    picture.tick = from.tick;
    picture.match = from.match;
    return picture;
}

Events Reel::events_between(double from, double to) const {
    Events between;
    for (const Event& event : events) {
        if (event.tick > from && event.tick <= to) between.push_back(event);
    }
    return between;
}

std::vector<Vec2> Reel::puck_path(double from, double to) const {
    std::vector<Vec2> path{at(from).puck.position};
    for (std::size_t index = 1; index < worlds.size() && worlds[index - 1].tick < to; ++index) {
        if (worlds[index].tick <= from) continue;
        if (is_cut(worlds[index - 1], worlds[index])) {
            path.clear();
            continue;
        }
        for (const Waypoint& point : puck_way(worlds[index - 1], worlds[index], events)) {
            if (point.tick > std::max<double>(from, worlds[index - 1].tick) && point.tick < to)
                path.push_back(point.position);
        }
    }
    path.push_back(at(to).puck.position);
    return path;
}

}  // namespace bankshot
