#pragma once

#include <array>
#include <optional>

#include "common/bots/bot.hpp"
#include "common/physics/dice.hpp"

// Three scripts that stand for the friends who come to a night. They are models, not playtests. Each sees
// everyone else late, steers in eight directions, and mistimes a press by up to 50 ms.
//
//   beginner   350 ms of reaction, and 0.6 m of sigma in the aim. Chases the puck, skates at the net, taps
//              from 5 to 12 m, and seldom passes.
//   decent     230 ms and 0.25 m. Goes round checkers, passes under pressure, calls, takes one-timers, and
//              shoots for the open post from 8 m.
//   sharp      150 ms and 0.08 m. Plays as a hard bot, and finishes by cutting across the crease, or by
//              shooting against the goalie's lean
namespace bankshot {

enum class Skill : std::uint8_t { Beginner, Decent, Sharp };

template <>
inline constexpr std::array<std::string_view, 3> names_of<Skill>{"beginner", "decent", "sharp"};

// The last worlds of a match.
class RecentWorlds {
public:
    explicit RecentWorlds(const World& first) { worlds_.fill(first); }

    void add(const World& world) { worlds_[++added_ % kept] = world; }
    [[nodiscard]] const World& ago(std::size_t ticks) const {
        return worlds_[(added_ + kept - ticks) % kept];
    }

    // A person knows where they are themselves, and allows for the delay in what others were doing.
    [[nodiscard]] World as_seen(const Rules& rules, Slot slot, std::size_t delay_ticks) const;

private:
    static constexpr std::size_t kept = 32;

    std::array<World, kept> worlds_;
    std::size_t added_ = 0;
};

// The side of the net, as the sign of y, that the goalie leaves more open to a shot from here.
[[nodiscard]] double open_post(const World& world, const Rules& rules, Team shooters, Vec2 from);

class Person {
public:
    Person(Slot slot, Skill skill, std::uint32_t seed);

    [[nodiscard]] Input play(const RecentWorlds& worlds, const Rules& rules);

private:
    [[nodiscard]] Input decide(const World& seen, const Rules& rules);
    [[nodiscard]] Input chase(const World& seen, const Rules& rules);
    [[nodiscard]] Input skate_at_net(const World& seen, const Rules& rules);
    [[nodiscard]] Input look_for_shot(const World& seen, const Rules& rules);
    [[nodiscard]] Input cut_across(const World& seen, const Rules& rules);
    void tap_shot(const World& seen, const Rules& rules, double side, Input& input) const;

    Slot slot_;
    Skill skill_;
    Bot instinct_;
    Dice dice_;
    Input input_;
    // These are drawn afresh for each time that the person has the puck.
    double range_ = 0;
    double aim_error_ = 0;
    std::optional<double> cuts_from_;  // the sign of y
    std::int32_t draw_error_ticks_ = 0;
};

}  // namespace bankshot
