#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/lab/shot_request.hpp"

// Shots fired through step(). The solver only points the stick: every figure here is read off the puck.
namespace bankshot {

// A shot that goes in off the goalie or the iron is a goal. One that he stops on its way wide is no save.
enum class Outcome : std::uint8_t { Goal, Save, Post, Crossbar, Wide, High, Short };

template <>
inline constexpr std::array<std::string_view, 7> names_of<Outcome>{"goal", "save", "post", "crossbar",
                                                                   "wide", "high", "short"};

// Where the puck reaches the goal line, or the iron that stands on it.
struct Arrival {
    double x = 0;
    double height = 0;
    double seconds = 0;
    double path = 0;
    double speed = 0;
    Losses losses;
};

// The puck's first contact with the side boards. Angles are in degrees from the boards.
struct BoardContact {
    double along = 0;  // metres down the lane from where it was shot
    double seconds = 0;
    double entry = 0;
    double exit = 0;
    double speed_kept = 0;
    double loss = 0;  // joules
};

// The goalie's read of the path on which the puck came to him.
struct GoalieRead {
    double seconds_to_move = 0;   // from the read until the puck reached him
    std::optional<double> error;  // metres; none if it reached him first
};

// One instant of a shot: the end of a tick, or either side of a contact.
struct ShotMoment {
    double seconds = 0;
    Puck puck;
    Vec2 goalie;
    Vec2 goalie_facing;
    bool rereading = false;  // the boards have voided his read, and he has no new one yet
};

struct Shot {
    Outcome outcome = Outcome::Short;
    double decided_at = 0;  // seconds until it met the goalie or the goal line
    Arrival arrival;        // if the goalie was in the way, of the same launch at an empty net
    std::optional<BoardContact> boards;
    std::optional<GoalieRead> read;
    std::vector<ShotMoment> moments;  // they go on a little, to show the rebound
    Events events;                    // to be heard as it plays; tick 0 is the release

    // Between moments, and held at either end.
    [[nodiscard]] ShotMoment moment_at(double seconds) const;
};

struct Tally {
    std::array<int, names_of<Outcome>.size()> counts{};
    int shots = 0;

    void add(Outcome outcome);
    [[nodiscard]] int operator[](Outcome outcome) const { return counts[static_cast<std::size_t>(outcome)]; }
    [[nodiscard]] double scoring_chance() const {
        return shots > 0 ? static_cast<double>((*this)[Outcome::Goal]) / shots : 0;
    }

    bool operator==(const Tally&) const = default;
};

// One request, aimed once. Shots are numbered from zero, and the same seed and number give the same shot.
class Experiment {
public:
    // Throws ImpossibleShot.
    explicit Experiment(const ShotRequest& request, std::uint32_t seed = 1);

    [[nodiscard]] Shot fire(int number = 0) const;
    // The same as fire(number).outcome, for less work.
    [[nodiscard]] Outcome outcome(int number) const;
    [[nodiscard]] Tally volley(int shots) const;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const PuckPlan& plan() const { return plan_; }

private:
    struct Release {
        World world;
        Event event;
    };

    [[nodiscard]] Release release(int number) const;

    Rules rules_;
    PuckPlan plan_;
    double spread_;
    std::uint32_t seed_;
};

}  // namespace bankshot
