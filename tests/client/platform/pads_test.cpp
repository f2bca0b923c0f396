#include <gmock/gmock.h>

#include "client/platform/sfml/desktop.hpp"
#include "tests/client/platform/virtual_pad.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class PadsTest : public testing::Test {
protected:
    OnlyVirtualPads only_virtual_pads;
    std::unique_ptr<Pads> opened = open_pads();
    Pads& pads = *opened;
};

TEST_F(PadsTest, APadPluggedInWhilePlayingWorks) {
    EXPECT_THAT(pads.states(), IsEmpty());
    VirtualPad pad;
    EXPECT_THAT(pads.poll(), IsEmpty());

    pad.set(SDL_CONTROLLER_BUTTON_X, true);
    pad.move(SDL_CONTROLLER_AXIS_LEFTX, -1);
    pad.move(SDL_CONTROLLER_AXIS_RIGHTY, 0.5);
    EXPECT_THAT(pads.poll(), ElementsAre(PadPress{0, PadButton::X, true}));
    const PadState state = pads.states().at(0);
    EXPECT_TRUE(state.plugged_in);
    EXPECT_NEAR(state.left_stick.x, -1, 1e-3);
    EXPECT_NEAR(state.right_stick.y, 0.5, 1e-3);
}

// Virtual pads are of no make, so this can only see what SDL has been asked for.
TEST_F(PadsTest, NintendoPadsGoByPlaceAndPlayStationPadsRumbleOverBluetooth) {
    EXPECT_FALSE(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
    EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE));
    EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, SDL_FALSE));
}

TEST_F(PadsTest, ATriggerRestingHalfWayDoesNotChatter) {
    VirtualPad pad;
    EXPECT_THAT(pads.poll(), IsEmpty());
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.45);
    EXPECT_THAT(pads.poll(), ElementsAre(PadPress{0, PadButton::RightTrigger, true}));
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.35);
    EXPECT_THAT(pads.poll(), IsEmpty());
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    EXPECT_THAT(pads.poll(), ElementsAre(PadPress{0, PadButton::RightTrigger, false}));
}

TEST_F(PadsTest, UnpluggingLetsGoOfHeldButtons) {
    VirtualPad pad;
    EXPECT_THAT(pads.poll(), IsEmpty());
    pad.set(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_THAT(pads.poll(), ElementsAre(PadPress{0, PadButton::A, true}));
    pad.unplug();
    EXPECT_THAT(pads.poll(), ElementsAre(PadPress{0, PadButton::A, false}));
    EXPECT_FALSE(pads.states().at(0).plugged_in);
}

TEST_F(PadsTest, RepluggedPadsGetTheirOwnNumbersBackInAnyOrder) {
    VirtualPad first{"first"};
    VirtualPad second{"second"};
    EXPECT_THAT(pads.poll(), IsEmpty());
    first.unplug();
    second.unplug();
    EXPECT_THAT(pads.poll(), IsEmpty());

    second.plug_in();
    EXPECT_THAT(pads.poll(), IsEmpty());
    second.set(SDL_CONTROLLER_BUTTON_B, true);
    EXPECT_THAT(pads.poll(), ElementsAre(PadPress{1, PadButton::B, true}));
}

TEST_F(PadsTest, ASparePadTakesTheNumberOfOneThatDied) {
    VirtualPad flat{"flat"};
    EXPECT_THAT(pads.poll(), IsEmpty());
    flat.unplug();
    VirtualPad spare{"spare"};
    EXPECT_THAT(pads.poll(), IsEmpty());
    spare.set(SDL_CONTROLLER_BUTTON_Y, true);
    EXPECT_THAT(pads.poll(), ElementsAre(PadPress{0, PadButton::Y, true}));
}

TEST_F(PadsTest, OnlyThePadThatIsAskedRumbles) {
    VirtualPad first;
    VirtualPad second;
    EXPECT_THAT(pads.poll(), IsEmpty());
    pads.rumble(1, 0.5, 0.2);
    EXPECT_EQ(first.rumble(), 0);
    EXPECT_NEAR(second.rumble(), 0.5, 1e-3);
}

}  // namespace
}  // namespace bankshot
