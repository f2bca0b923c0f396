#pragma once

#include <cstddef>
#include <cstdint>

#include "client/screens/tutorial/lessons.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

inline constexpr double ring_radius = 1.6;  // metres

// Takes one person through the lessons, on the match engine. A lesson that goes wrong is set up again.
class Tutorial {
public:
    Tutorial();

    Events advance(const Input& pupils_input);
    void skip_lesson();

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] bool finished() const { return finished_; }
    [[nodiscard]] std::size_t lesson_number() const { return lesson_number_; }
    // Counts the times that everyone has been put in place.
    [[nodiscard]] int attempt() const { return attempt_; }
    [[nodiscard]] const Lesson& lesson() const { return lessons()[lesson_number_]; }
    // Null while a finished lesson is being praised.
    [[nodiscard]] const Task* task() const;

private:
    void set_up();
    void hand_out_places();
    void place(Slot slot, Vec2 position);
    void judge(const Events& events);
    [[nodiscard]] Input coachs_input() const;
    [[nodiscard]] Input rivals_input() const;

    Rules rules_;
    World world_;
    std::size_t lesson_number_ = 0;
    std::size_t task_number_ = 0;
    std::int32_t idle_ticks_ = 0;  // since the praise began, or since the puck went astray
    int attempt_ = 0;
    bool finished_ = false;
};

}  // namespace bankshot
