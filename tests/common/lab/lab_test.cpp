#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/lab/checks.hpp"

namespace bankshot {
namespace {

TEST(Checks, AllSixAgreeWithTheirClosedFormsUnderEitherRulesOnAnyIce) {
    for (const RuleSet rule_set : {RuleSet::Classic, RuleSet::Aerial}) {
        for (const Ice ice : {Ice::Standard, Ice::Chopped, Ice::Fresh}) {
            for (const PhysicsCheck& check : run_checks(make_rules({.rule_set = rule_set, .ice = ice}))) {
                EXPECT_TRUE(check.passed()) << check.name << ", " << name_of(rule_set) << ", " << name_of(ice)
                                            << ": " << check.measured << " against " << check.expected;
            }
        }
    }
}

TEST(Checks, TheMeasurementsAreTheFiguresWorkedByHand) {
    const PhysicsChecks checks = run_checks(make_rules());
    const std::array by_hand{6.796, 0.7784, 16.0, 5.1, 35.21, 6.6};
    for (std::size_t index = 0; index < checks.size(); ++index) {
        EXPECT_NEAR(checks[index].measured, by_hand[index], by_hand[index] / 100) << checks[index].name;
    }
}

TEST(Checks, TheyRunOnTheRoundedEngineAndCanFail) {
    // So little friction is lost in the rounding of each tick, and the puck never stops where it should.
    Rules rules = make_rules();
    rules.puck.ice_friction = 1e-5;
    EXPECT_FALSE(run_checks(rules)[0].passed());

    const double recoil_steps = run_checks(make_rules())[3].measured / skater_mass * 1024;
    EXPECT_NEAR(recoil_steps, 58, 0.1) << "0.0567 m/s is 58.03 steps of the wire";
}

}  // namespace
}  // namespace bankshot
