#include "client/view/hud/labels.hpp"

#include "client/view/hud/scoreboard.hpp"
#include "client/view/paint/easing.hpp"
#include "client/view/paint/palette.hpp"
#include "client/view/play/figures.hpp"
#include "client/view/play/guides.hpp"
#include "client/view/play/rule_clocks.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/bot_names.hpp"

namespace bankshot {
namespace {

constexpr double widest_name = 130;
constexpr double above = -1;
constexpr double below = 1;

class Labeller {
public:
    Labeller(const Pen& pen, const HudLayout& layout, const Camera& camera, std::vector<Area> taken)
        : pen_{pen}, layout_{layout}, camera_{camera}, taken_{std::move(taken)} {}

    // No arrow is drawn over what stands here.
    void spare(Vec2 position, double metres) {
        const Vec2 point = point_of(position);
        spared_.push_back(Area{point.x, point.y, 0, 0}.grown(metres * metre()));
    }

    // It never fades, since it is needed most in a scrum. Where there is no room for the name, a pointer
    // stays.
    void own_name(const Scene& scene, Slot slot) {
        const Skater& skater = scene.world.skaters[slot];
        if (!skater.on_ice || !in_view(skater.position)) return;
        const Color color = *seat_color(scene, slot);
        const Type type{.size = 13, .color = palette::ink};
        // Where the attack runs up the screen, the puck and the aim are above the skater.
        const double side = camera_.angle() == 0 ? above : below;
        const std::string words =
            pen_.fitted(scene.names[slot].empty() ? "You" : scene.names[slot], type, widest_name);
        const auto tag = place(skater.position, 1.35, side, {pen_.text_width(words, type) + 16, 20});
        if (!tag) {
            const Vec2 tip = point_of(skater.position) - Vec2{0, 1.1 * metre()};
            return pen_.polygon({tip, tip + Vec2{-9, -12}, tip + Vec2{9, -12}}, color);
        }
        pen_.box(tag->grown(1.2), palette::ink, 7);
        draw_tag(*tag, skater.position, color, words, type);
        // The puck is what the tag must not hide, so it is drawn again on top.
        const Puck& puck = scene.world.puck;
        if (tag->grown(6).contains(point_of(puck.position)))
            draw_puck(pen_.at(point_of({}), camera_.angle(), metre()), puck, camera_.puck_size());
    }

    void name(const Scene& scene, Slot slot) {
        const Skater& skater = scene.world.skaters[slot];
        if (!skater.on_ice || !in_view(skater.position)) return;
        const Type type{.size = 13};
        const std::string words = pen_.fitted(scene.names[slot], type, widest_name);
        if (const auto tag = place(skater.position, 1, above, {pen_.text_width(words, type) + 16, 20}))
            draw_tag(*tag, skater.position, team_shade(scene.kits, team_of(slot)), words, type,
                     opacity_over(*tag, scene, slot));
    }

    // Small and without a plate, so that people stand out from bots at a glance.
    void bot(const Scene& scene, Vec2 position, std::string_view words, Team team, std::optional<Slot> slot) {
        if (!in_view(position)) return;
        Type type{.size = 12, .font = Font::Medium};
        const auto tag = place(position, slot ? 0.85 : 1.9, above, {pen_.text_width(words, type), 12});
        if (!tag) return;
        type.color = faded(team_shade(scene.kits, team), 0.85 * opacity_over(*tag, scene, slot));
        pen_.text(tag->centre(), words, type);
    }

    // Names the net that a team attacks, or points to it from the window's edge.
    void target(const Scene& scene, Team team, std::string_view words) {
        const Vec2 net = scene.rules.rink.goal_centre(scene.world.attacking_end(team));
        const Color color = team_color(scene.kits, team);
        const Type type{.size = 12};
        if (const auto badge = arrow(net, 18, color)) {
            pen_.disc(*badge, 18, palette::white);
            pen_.disc(*badge, 16, color);
            return pen_.text(*badge, "NET", type);
        }
        const std::string fitted = pen_.fitted(words, type, 1.5 * widest_name);
        if (const auto tag = place(net, 2, below, {pen_.text_width(fitted, type) + 14, 18}))
            draw_tag(*tag, net, color, fitted, type, opacity_over(*tag, scene, std::nullopt));
    }

    void bubble(const Scene& scene, Slot slot, std::string_view words, Color color) {
        const Vec2 position = scene.world.skaters[slot].position;
        if (!in_view(position)) return;
        const Type type{.size = 12};
        if (const auto tag = place(position, 1.35, below, {pen_.text_width(words, type) + 16, 20}))
            draw_tag(*tag, position, color, words, type, opacity_over(*tag, scene, slot));
    }

    // Further out than the rest, and never faded: it must be read, and most often in a crowd.
    void warning(const Scene& scene, Slot slot, std::string_view words) {
        const Vec2 position = scene.world.skaters[slot].position;
        const Type type{.size = 13};
        const auto tag = in_view(position)
                             ? place(position, 2, below, {pen_.text_width(words, type) + 16, 22})
                             : std::nullopt;
        if (tag) draw_tag(*tag, position, palette::crimson, words, type);
    }

    void callout(const Scene& scene, const Callout& callout, double age, bool still) {
        if (!in_view(callout.position)) return;
        Type type{.size = 16, .font = Font::Headline};
        const double drift = still ? 1 : ease_out(ramp(age, 0, 0.5));
        const auto tag = place(callout.position, 1.4 + 0.7 * drift, below,
                               {pen_.text_width(callout.words, type) + 24, 24});
        if (!tag) return;
        const double opacity =
            ramp(age, Callout::seconds, Callout::seconds - 0.25) * opacity_over(*tag, scene, std::nullopt);
        type.color = faded(callout.color, opacity);
        draw_plate(pen_, *tag, faded(palette::panel, 0.88 * opacity));
        pen_.text(tag->centre(), callout.words, type);
    }

    // Draws an arrow at the window's edge towards a place out of view, and returns the middle of its badge.
    std::optional<Vec2> arrow(Vec2 position, double radius, Color color) {
        if (in_view(position)) return std::nullopt;
        const Area lane = layout_.screen.grown(-30);
        const Vec2 target = point_of(position);
        Vec2 badge{std::clamp(target.x, lane.x, lane.right()), std::clamp(target.y, lane.y, lane.bottom())};
        const Vec2 inwards = unit(layout_.screen.centre() - badge);
        const auto footprint = [&] { return Area{badge.x, badge.y, 0, 0}.grown(radius + 4); };
        const auto hides = [&](const Area& spared) { return spared.overlaps(footprint()); };
        while ((!is_free(footprint()) || std::ranges::any_of(spared_, hides)) &&
               lane.grown(1).contains(badge))
            badge += inwards * 2;
        taken_.push_back(footprint());
        const Vec2 way = unit(target - badge);
        const Vec2 side = quarter_turn(way) * (radius * 0.7);
        const Vec2 base = badge + way * (radius * 0.7);
        pen_.polygon({badge + way * (radius * 1.9), base + side, base - side}, color);
        return badge;
    }

private:
    [[nodiscard]] double metre() const { return camera_.pixels_per_metre() / layout_.pixels_per_point; }
    [[nodiscard]] Vec2 point_of(Vec2 position) const {
        return camera_.pixel_of(position) / layout_.pixels_per_point;
    }
    [[nodiscard]] bool in_view(Vec2 position) const { return layout_.screen.contains(point_of(position)); }
    [[nodiscard]] bool is_free(const Area& area) const {
        return std::ranges::none_of(taken_, [&](const Area& other) { return other.overlaps(area); });
    }

    // A tag fades away as the puck or another skater passes beneath it, so a scrum stays in plain sight.
    [[nodiscard]] double opacity_over(const Area& tag, const Scene& scene, std::optional<Slot> owner) const {
        const auto gap_to = [&](Vec2 position) {
            const Vec2 way = point_of(position) - tag.centre();
            return std::max(std::abs(way.x) - tag.width / 2, std::abs(way.y) - tag.height / 2);
        };
        double opacity = ramp(gap_to(scene.world.puck.position), 0, 0.5 * metre());
        for (Slot slot = 0; slot < slot_count; ++slot) {
            const Skater& skater = scene.world.skaters[slot];
            if (skater.on_ice && slot != owner)
                opacity = std::min(opacity, ramp(gap_to(skater.position), 0.3 * metre(), 0.9 * metre()));
        }
        return opacity;
    }

    // The first free place on the preferred side of a thing, or else on the other, or else further out.
    std::optional<Area> place(Vec2 position, double metres_clear, double side, Vec2 size) {
        const Vec2 anchor = point_of(position);
        const double near = metres_clear * metre() + size.y / 2 + 3;
        const double far = near + size.y + 6;
        const double x = std::max(std::min(anchor.x - size.x / 2, layout_.screen.right() - size.x - 2), 2.0);
        for (const double offset : {near, -near, far, -far}) {
            const Area area{x, anchor.y + side * offset - size.y / 2, size.x, size.y};
            if (area.y < 0 || area.bottom() > layout_.screen.bottom() || !is_free(area.grown(2))) continue;
            return taken_.emplace_back(area);
        }
        return std::nullopt;
    }

    // Words on a plate that points at a place on the ice.
    void draw_tag(const Area& tag, Vec2 position, Color color, std::string_view words, Type type,
                  double opacity = 1) const {
        color = faded(color, opacity);
        type.color = faded(type.color, opacity);
        const double side = sign_of(point_of(position).y - tag.y);
        const Vec2 root = tag.centre() + Vec2{0, side * (tag.height / 2 - 0.5)};
        pen_.polygon({root + Vec2{-6, 0}, root + Vec2{6, 0}, root + Vec2{0, side * 6}}, color);
        pen_.box(tag, color, 6);
        pen_.text(tag.centre(), words, type);
    }

    const Pen& pen_;
    const HudLayout& layout_;
    const Camera& camera_;
    std::vector<Area> taken_;
    std::vector<Area> spared_;
};

void draw_arrows(const Pen& pen, Labeller& labeller, const Scene& scene) {
    if (const auto badge = labeller.arrow(scene.world.puck.position, 14, palette::ink)) {
        pen.disc(*badge, 14, palette::ink);
        pen.disc(*badge, 12, palette::puck);
        pen.disc(*badge, 6.5, palette::ink);
    }
    // The camera takes a moment to reach a skater whom a player has taken over.
    for (const Slot slot : scene.own_slots) {
        if (!scene.world.in_play(slot)) continue;
        const Color color = *seat_color(scene, slot);
        if (const auto badge = labeller.arrow(scene.world.skaters[slot].position, 16, color)) {
            fill_emblem(pen, team_of(slot), *badge, 16, palette::ink);
            fill_emblem(pen, team_of(slot), *badge, 13, color);
        }
    }
    if (scene.marker) {
        if (const auto badge = labeller.arrow(scene.marker->position, 12, palette::mint))
            pen.disc(*badge, 12, palette::mint);
    }
    // A carrier is shown the teammates who are out of view.
    const auto guide = guide_for(scene);
    if (!guide) return;
    const Team team = team_of(guide->slot);
    for (const Slot slot : slots_of(team)) {
        if (!scene.world.skaters[slot].on_ice || seat_color(scene, slot)) continue;
        const Color rim = guide->pass.receiver == slot ? palette::mint : team_shade(scene.kits, team);
        if (const auto badge = labeller.arrow(scene.world.skaters[slot].position, 13, rim)) {
            fill_emblem(pen, team, *badge, 13, rim);
            fill_emblem(pen, team, *badge, 10, team_color(scene.kits, team));
            pen.text(*badge, shirt_of(scene.numbers, slot), {.size = 12});
        }
    }
}

void draw_targets(Labeller& labeller, const Scene& scene) {
    for (const Team team : both_teams) {
        if (!own_slot_on(scene, team)) continue;
        const bool shared = own_slot_on(scene, opponent(team)).has_value();
        labeller.target(scene, team,
                        shared ? team_headline(scene.kits, team) + " SHOOTS HERE" : "SHOOT HERE");
    }
}

void draw_bot_names(Labeller& labeller, const Scene& scene) {
    const World& world = scene.world;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (world.skaters[slot].on_ice && scene.names[slot].empty() && !seat_color(scene, slot))
            labeller.bot(scene, world.skaters[slot].position, bot_name(slot), team_of(slot), slot);
    }
    for (const Team team : both_teams) {
        if (scene.rules.has_goalie(team))
            labeller.bot(scene, scene.rules.rink.goal_centre(world.defending_end(team)), goalie_name(team),
                         team, std::nullopt);
    }
}

}  // namespace

void draw_labels(const Pen& pen, const HudLayout& layout, const Camera& camera, const Scene& scene,
                 const Effects& effects, const ViewOptions& options, std::vector<Area> taken) {
    const World& world = scene.world;
    // What comes first gets the best place.
    Labeller labeller{pen, layout, camera, std::move(taken)};
    labeller.spare(world.puck.position, 0.5);
    for (const Slot slot : scene.own_slots) labeller.spare(world.skaters[slot].position, 1);
    draw_arrows(pen, labeller, scene);
    for (const Slot slot : scene.own_slots) labeller.own_name(scene, slot);
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (const std::string caption = rule_caption(scene, slot); !caption.empty())
            labeller.warning(scene, slot, caption);
    }
    if (const auto guide = guide_for(scene); guide && !guide->caption().empty()) {
        labeller.bubble(scene, guide->slot, guide->caption(),
                        guide->likely.bank_contact ? palette::crimson : palette::panel);
    }
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (!seat_color(scene, slot) && !scene.names[slot].empty()) labeller.name(scene, slot);
    }
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const Skater& skater = world.skaters[slot];
        if (skater.on_ice && skater.call_ticks > 0)
            labeller.bubble(scene, slot, "PASS!", team_color(scene.kits, team_of(slot)));
    }
    for (const Callout& callout : effects.callouts())
        labeller.callout(scene, callout, effects.now() - callout.born, options.reduced_motion);
    draw_targets(labeller, scene);
    draw_bot_names(labeller, scene);
}

}  // namespace bankshot
