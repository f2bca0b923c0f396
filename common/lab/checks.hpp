#pragma once

#include <array>
#include <string_view>

#include "common/game/rules.hpp"

// Six experiments with a closed form. Each is run through step(), rounding included, as a match is.
namespace bankshot {

inline constexpr double check_tolerance = 0.01;

struct PhysicsCheck {
    std::string_view name;  // a key for programs
    std::string_view title;
    std::string_view setup;
    std::string_view formula;  // an underscore starts a subscript
    std::string_view unit;
    double expected = 0;
    double measured = 0;

    // As a share of the expected value.
    [[nodiscard]] double error() const { return std::abs(measured / expected - 1); }
    [[nodiscard]] bool passed() const { return error() <= check_tolerance; }
};

using PhysicsChecks = std::array<PhysicsCheck, 6>;

// Each check switches off only the forces that its closed form leaves out.
[[nodiscard]] PhysicsChecks run_checks(const Rules& rules);

}  // namespace bankshot
