#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "client/view/match_view.hpp"
#include "tests/client/view/paper_canvas.hpp"
#include "tests/support/scrimmage.hpp"

namespace bankshot {

inline constexpr Vec2 hd{1280, 720};

inline Scene scene_of(const Scrimmage& game, std::vector<Slot> own_slots = {0}) {
    return {.world = game.world, .rules = game.rules, .own_slots = std::move(own_slots)};
}

inline bool within_window(const Area& area, Vec2 window) {
    return area.x >= 0 && area.y >= 0 && area.right() <= window.x && area.bottom() <= window.y;
}

// The first frame of a scene.
struct Picture {
    explicit Picture(const Scene& scene, const ViewOptions& options = {}) {
        view.update(scene, options, hd, tick_seconds);
        view.draw(canvas);
    }

    [[nodiscard]] bool says(std::string_view words) const {
        return std::ranges::count(canvas.writings, words, &PaperCanvas::Writing::text) > 0;
    }

    // Whether a solid corner of this colour lies within some metres of a place on the ice.
    [[nodiscard]] bool has(Color color, Vec2 place, double metres) const {
        return std::ranges::any_of(canvas.vertices, [&](const Vertex& vertex) {
            return vertex.color == color && within(view.rink_point({vertex.x, vertex.y}), place, metres);
        });
    }

    MatchView view;
    PaperCanvas canvas{hd};
};

}  // namespace bankshot
