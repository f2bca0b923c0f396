#include <gtest/gtest.h>

#include "server/room/room.hpp"

namespace bankshot {
namespace {

class Presence : public testing::Test {
protected:
    void run_seconds(double seconds) {
        for (int tick = 0; tick < to_ticks(seconds); ++tick) room.tick();
    }

    void hide_bob(bool hidden) {
        room.handle(bob, SetSeats{{{.name = "Bob", .away = hidden, .hidden = hidden}}});
    }

    Room room{{.rules = {.rules = make_rules({.team_size = 1,
                                              .periods = 1,
                                              .period_seconds = 2,
                                              .overtime_seconds = 0,
                                              .goalies = {GoalieLevel::None, GoalieLevel::None}})},
               .options = {.owner_starts = true},
               .max_spectators = 1,
               .idle_seconds = 60}};
    MemberId ann = room.lobby().admit({.id = 1, .key = 1}, {.seats = {{.name = "Ann"}}});
    MemberId bob = room.lobby().admit({.id = 2, .key = 3}, {.seats = {{.name = "Bob"}}});
};

TEST_F(Presence, AnOwnerInAMenuKeepsTheRoomAndOneWhoHasWalkedAwayDoesNot) {
    room.handle(bob, SetReady{true});
    run_seconds(10);
    room.handle(ann, Present{});
    run_seconds(85);
    EXPECT_EQ(room.owner(), ann);
    room.handle(bob, Present{});
    run_seconds(6);
    EXPECT_EQ(room.owner(), bob);
}

TEST_F(Presence, AHiddenTabKeepsItsSeatUntilAMatchEndsAndPlaysAgainWhenItIsBack) {
    hide_bob(true);
    run_seconds(122);
    room.handle(ann, OwnersCall::Start);
    for (int second = 0; second < 30 && room.seating().plays(bob); ++second) run_seconds(1);
    EXPECT_EQ(room.world().match.phase, Phase::Final);
    run_seconds(11);
    EXPECT_FALSE(room.seating().plays(bob));
    hide_bob(false);
    run_seconds(0.1);
    EXPECT_TRUE(room.seating().plays(bob));
}

}  // namespace
}  // namespace bankshot
