#pragma once

#include "client/ui/ui.hpp"
#include "common/lab/shot_request.hpp"

namespace bankshot {

inline constexpr Range distance_range{.min = nearest_shot, .max = 30, .step = 1};

enum class ShotKind : std::uint8_t { Wrist, Slap, BankRight, BankLeft };

// What the player has chosen. It opens on the worked bank.
struct LabSetup {
    RuleSet rule_set = MatchSettings{}.rule_set;
    ShotKind kind = ShotKind::BankRight;
    double distance = 10;
    double power = 85;  // percent
    std::optional<Ice> ice;
    GoalieLevel goalie = GoalieLevel::Pro;
    Vec2 target{0.5, 0};  // metres to the right, and up; the height is kept while the puck stays on the ice
    bool spread = false;
    bool slow_motion = false;

    [[nodiscard]] bool can_lift() const { return rule_set == RuleSet::Aerial && kind <= ShotKind::Slap; }
    [[nodiscard]] ShotRequest request() const;
    // To the nearest centimetre within the view of the net.
    void aim_at(Vec2 point);
};

// The ice follows the rules until it is chosen.
void ice_choice(Ui& ui, const Box& box, std::optional<Ice>& ice, RuleSet rule_set);

// One row for each choice, sharing the box's height.
void show_setup(Ui& ui, const Box& box, LabSetup& setup);

}  // namespace bankshot
