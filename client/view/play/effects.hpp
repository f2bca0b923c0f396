#pragma once

#include <deque>
#include <string>

#include "client/view/paint/pen.hpp"
#include "client/view/play/poses.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {

// A word that hangs over the ice for a moment.
struct Callout {
    static constexpr double seconds = 1.1;

    std::string words;
    Vec2 position;
    Color color;
    double born = 0;
};

// What play leaves behind: skate marks, the puck's trail, spray, shock rings and callouts.
class Effects {
public:
    static constexpr double mark_seconds = 9;

    void update(const Scene& scene, const Poses& poses, const ViewOptions& options, double seconds);

    void draw_marks(const Pen& pen) const;
    void draw_trail(const Pen& pen) const;
    // A ring closes on the skater that a person has just taken over.
    void draw_switches(const Pen& pen, const Scene& scene) const;
    void draw_spray(const Pen& pen) const;

    // Seconds of unpaused play.
    [[nodiscard]] double now() const { return now_; }
    [[nodiscard]] const std::deque<Callout>& callouts() const { return callouts_; }
    // How far the mesh at this end is pushed out, in metres.
    [[nodiscard]] double bulge(double end) const;

private:
    struct Mark {
        Vec2 from;
        Vec2 to;
        double width;
        double born;
    };
    struct TrailPoint {
        Vec2 position;
        double radius;
        Color color;
        double born;
    };
    struct Fleck {
        Vec2 from;
        Vec2 flight;  // in all its life
        double radius;
        Color color;
        double life;
        double born;
    };
    struct Shock {
        Vec2 centre;
        double radius;
        Color color;
        double born;
    };
    struct Blade {
        std::optional<Vec2> cutting_from;
        double spray_owed = 0;
    };

    void notice_switches(const Scene& scene);
    void cut_ice(const Scene& scene, const Poses& poses, double seconds);
    void follow_puck(const Scene& scene);
    void react(const Scene& scene, const Event& event);
    void spray(Vec2 from, Vec2 flight, double scatter, int count, Color color, double life = 0.5);
    void shock(Vec2 centre, double radius, Color color);
    void call_out(std::string words, Vec2 position, Color color);

    double now_ = 0;
    bool calm_ = false;
    Dice dice_{4, 0, 0};
    std::array<std::array<Blade, 2>, slot_count> blades_;  // by body
    std::array<std::optional<Slot>, slot_count> bodies_;
    std::array<std::optional<double>, slot_count> switched_at_;
    std::deque<Mark> marks_;
    std::deque<TrailPoint> trail_;

    std::vector<Fleck> flecks_;
    std::deque<Shock> shocks_;
    std::deque<Callout> callouts_;
    double bulging_end_ = 0;
    double bulge_born_ = 0;
};

[[nodiscard]] std::string speed_in_words(double metres_per_second);

}  // namespace bankshot
