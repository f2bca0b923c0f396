#include "client/sync/wanted_seats.hpp"

#include <gmock/gmock.h>

namespace bankshot {
namespace {

// Ann and Bo share a sofa, and the server has seated both.
struct Sofa : testing::Test {
    Sofa() {
        std::ignore = wanted.take_request();
        server_seats({0, 1});
    }

    void server_seats(const std::vector<SeatId>& seats, std::optional<int> queue_place = {}) {
        RoomState next{.queue_place = queue_place};
        for (const SeatId seat : seats) {
            next.players.push_back({.slot = seat, .name = "Given"});
            next.own_seats.push_back({seat, seat});
        }
        wanted.follow(std::exchange(room, next), next);
    }

    SeatWish ann{0, "Ann"};
    SeatWish bo{1, "Bo"};
    WantedSeats wanted{{ann, bo}};
    RoomState room;
};

TEST_F(Sofa, NothingIsSentUntilSomeoneChanges) {
    wanted.set_people({ann, bo});
    EXPECT_FALSE(wanted.changed());
    bo.away = true;
    wanted.set_people({ann, bo});
    EXPECT_TRUE(wanted.changed());
    EXPECT_THAT(wanted.take_request(), testing::ElementsAre(ann, bo));
}

TEST_F(Sofa, ATeamIsAskedForOnce) {
    wanted.move(1, Team::Away);
    wanted.set_people({ann, bo});
    EXPECT_THAT(wanted.take_request(), testing::ElementsAre(ann, SeatWish{1, "Bo", Team::Away}));
    EXPECT_THAT(wanted.take_request(), testing::ElementsAre(ann, bo));
}

TEST_F(Sofa, ABenchedSeatIsNotAskedForAgainUntilTheServerGivesItBack) {
    server_seats({0});
    EXPECT_FALSE(wanted.changed());
    EXPECT_THAT(wanted.take_request(), testing::ElementsAre(ann));
    server_seats({0, 1});
    EXPECT_THAT(wanted.take_request(), testing::ElementsAre(ann, SeatWish{1, "Given"}));
}

TEST_F(Sofa, ASeatInTheQueueIsWantedUntilItIsSentToTheStands) {
    server_seats({0}, 1);
    server_seats({}, 1);
    EXPECT_THAT(wanted.take_request(), testing::ElementsAre(ann, bo));
    server_seats({});
    EXPECT_THAT(wanted.take_request(), testing::IsEmpty());
}

TEST_F(Sofa, ANewNameInTheStandsAsksForNoSeatAndIsUsedOnceTheyPlay) {
    server_seats({});
    ann.name = "Annie";
    wanted.set_people({ann, bo});
    EXPECT_FALSE(wanted.changed());
    wanted.set_watching(false);
    EXPECT_THAT(wanted.take_request(), testing::ElementsAre(ann, bo));
}

TEST_F(Sofa, OneWhoIsSeatedFromTheStandsDoesNotBringTheOther) {
    server_seats({});
    server_seats({1});
    EXPECT_THAT(wanted.take_request(), testing::ElementsAre(bo));
}

}  // namespace
}  // namespace bankshot
