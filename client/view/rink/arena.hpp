#pragma once

#include "client/view/rink/outline.hpp"
#include "client/view/scene/camera.hpp"

namespace bankshot {

// All that surrounds the ice: boards, glass, stands and the crowd.
class Arena {
public:
    Arena(const Rink& rink, PerTeam<Color> colors);

    [[nodiscard]] bool is_for(const Rink& rink, PerTeam<Color> colors) const {
        return rink == rink_ && colors == colors_;
    }
    [[nodiscard]] static Image fan_image();

    // `cheer` is how many of each team's fans are on their feet, 0 to 1.
    void draw(const Pen& pen, const Texture& fans, const Camera& camera, PerTeam<double> cheer,
              double seconds) const;

private:
    struct Fan {
        Vec2 seat;
        double height;
        double facing;
        Team team;
        Color coat;
        Color hair;
        double rhythm;
    };

    // A line round the rink.
    struct Level {
        double beyond;
        double height;
    };

    void draw_stands(const Pen& pen, const Camera& camera) const;
    void draw_fans(const Pen& pen, const Texture& fans, const Camera& camera, PerTeam<double> cheer,
                   double seconds) const;
    void draw_signs(const Pen& pen, const Camera& camera) const;
    void draw_boards(const Pen& pen, const Camera& camera) const;
    void fill_between(const Pen& pen, const Camera& camera, Level inner, Level outer, Color near,
                      Color far) const;
    void trace(const Pen& pen, const Camera& camera, Level level, double width, Color color) const;

    Rink rink_;
    PerTeam<Color> colors_;  // that the fans wear
    std::vector<Station> outline_;
    std::vector<Station> panes_;
    std::vector<Fan> fans_;
};

}  // namespace bankshot
