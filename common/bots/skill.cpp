#include "common/bots/skill.hpp"

#include <algorithm>

namespace bankshot {

BotSkill skill_at(double strength) {
    const auto between = [strength](double easy, double normal, double hard) {
        return strength < 1 ? easy + (normal - easy) * strength : normal + (hard - normal) * (strength - 1);
    };
    return {.think_seconds = between(0.36, 0.27, 0.20),
            .reaction_seconds = between(0.35, 0.23, 0.15),
            .pace = between(0.8, 0.96, 1),
            .sprint_reserve = between(1, 0.6, 0.3),
            .aim_sigma = between(0.30, 0.16, 0.06),
            .judgement_sigma = between(0.25, 0.12, 0.05),
            .lane_sigma = between(1.2, 0.8, 0.4),
            .poke_readiness = std::max(0.0, between(0.22, 0.45, 0.85)),
            .poke_sigma = between(0.6, 0.4, 0.2),
            .one_timer_chance = std::max(0.0, between(0.3, 0.75, 1)),
            .draw_sigma = between(0.16, 0.09, 0.05),
            .learns = strength >= 1};
}

}  // namespace bankshot
