#include <gmock/gmock.h>

#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

// A match with a goal in it, one finished before it, and an owner who has arranged things.
class SavedMatch : public testing::Test {
protected:
    SavedMatch() {
        match.step_ms = 16;
        ann.play_like_a_bot(BotLevel::Hard);
        ann.session->send(SetKits{{{"Owls", KitColor::Gold}, {"Ravens", KitColor::Black}}});
        ann.session->send(SetOptions{{.teams_locked = true}});
        match.start();
        EXPECT_TRUE(match.run_until([&] { return match.truth().match.phase == Phase::Final; }, 120));
        match.start();
        EXPECT_TRUE(match.run_until(
            [&] { return !room().scoresheet().goals.empty() && match.truth().match.phase == Phase::Live; }));
    }

    [[nodiscard]] const Room& room() { return *match.core().room(); }

    static void come_back(Room& restored, const TestClient& client, const std::vector<SeatWish>& seats) {
        const Join join{.seats = seats, .token = client.session->welcome().token, .reconnecting = true};
        ASSERT_EQ(restored.lobby().readmit({.id = client.id()}, join), client.id());
    }

    // Everyone who is back goes on being heard. Returns the seconds until play goes on.
    static double seconds_until_play(Room& restored) {
        int ticks = 0;
        do {
            for (const auto& [id, member] : restored.members()) {
                if (member.connected) restored.handle(id, InputBatch{}, 0);
            }
            restored.tick();
        } while (restored.world().match.paused && ++ticks < to_ticks(30));
        return to_seconds(ticks);
    }

    OnlineMatch match{{.idle_seconds = 0,
                       .match = {.periods = 1,
                                 .period_seconds = 20,
                                 .overtime_seconds = 0,
                                 .goalies = {GoalieLevel::None, GoalieLevel::None},
                                 .bots = {BotLevel::None, BotLevel::None},
                                 .rink = RinkSize::Full}}};
    TestClient& ann = match.play("Ann");
    TestClient& family = match.join({.seats = {{0, "Bob"}, {1, "Cy"}}});
};

TEST_F(SavedMatch, GoesOnAfterACountdownWithAllAsItWas) {
    auto restored = Room::restore({}, room().save());
    ASSERT_TRUE(restored);
    EXPECT_EQ(restored->world(), room().world());
    EXPECT_EQ(restored->scoresheet(), room().scoresheet());
    EXPECT_TRUE(restored->rules() == room().rules());
    EXPECT_EQ(restored->config().options, room().config().options);
    EXPECT_EQ(restored->save(), room().save());

    come_back(*restored, family, {{0, "Bob"}, {1, "Cy"}});
    come_back(*restored, ann, {{0, "Ann"}});
    EXPECT_EQ(restored->owner(), ann.id());
    EXPECT_EQ(restored->seating().seats_of(family.id()), family.room().own_seats);
    EXPECT_NEAR(seconds_until_play(*restored), 3, 0.1);
    EXPECT_EQ(restored->world().match.clock_ticks, room().world().match.clock_ticks + 1);
    EXPECT_EQ(restored->public_view().lobby.tonight, ann.session->tonight());
    EXPECT_EQ(restored->public_view().lobby.kits, ann.session->kits());
}

TEST_F(SavedMatch, WaitsOnlyAFewSecondsForSomeoneWhoDoesNotComeBack) {
    Room restored = Room::restore({}, room().save()).value();
    come_back(restored, ann, {{0, "Ann"}});
    EXPECT_NEAR(seconds_until_play(restored), 8, 0.1);
    EXPECT_THAT(restored.seating().taken(), testing::SizeIs(3));
}

TEST_F(SavedMatch, StaysPausedIfTheOwnerHadPausedIt) {
    ann.session->send(SetPaused{true});
    match.run_seconds(0.1);
    Room restored = Room::restore({}, room().save()).value();
    come_back(restored, family, {{0, "Bob"}, {1, "Cy"}});
    restored.tick();
    come_back(restored, ann, {{0, "Ann"}});
    EXPECT_EQ(seconds_until_play(restored), 30);
}

TEST(SavedLobby, KeepsACountdownThatTheOwnerHadStarted) {
    Room room{{.rules = {.rules = make_rules({})}}};
    const PeerInfo browser{.id = 1, .address = "192.0.2.1", .transport = TransportKind::WebRtc};
    const MemberId ann = room.lobby().admit(browser, {.seats = {{.name = "Ann"}}});
    ASSERT_EQ(room.control().start(), std::nullopt);
    room.tick();

    Room restored = Room::restore({}, room.save()).value();
    EXPECT_EQ(restored.members().at(ann).peer.transport, TransportKind::WebRtc);
    ASSERT_EQ(restored.lobby().readmit(
                  browser, {.seats = {{}}, .token = room.members().at(ann).token, .reconnecting = true}),
              ann);
    for (int tick = 0; tick < to_ticks(15); ++tick) restored.tick();
    EXPECT_NE(restored.world().match.phase, Phase::WarmUp);
}

TEST(SavedLobby, GivesAGuestOfRelease2TheirSeatForTheTokenAlone) {
    Room room{{.rules = {.rules = make_rules({})}}};
    const MemberId guest = room.lobby().admit({.id = 1, .key = no_person}, {.seats = {{.name = "Gus"}}});
    Room restored = Room::restore({}, room.save()).value();

    const PeerInfo upgraded{.id = 2, .key = keyed_person(7)};
    Join join{.seats = {{.name = "Gus"}}};
    EXPECT_EQ(restored.lobby().readmit(upgraded, join), std::nullopt);
    join.token = room.members().at(guest).token;
    EXPECT_EQ(restored.lobby().readmit(upgraded, join), guest);
    EXPECT_EQ(restored.seating().seats_of(guest), room.seating().seats_of(guest));
    EXPECT_EQ(restored.members().at(guest).peer.key, upgraded.key);
}

TEST_F(SavedMatch, DamageIsRefusedOrLeavesARoomThatPlays) {
    const Bytes saved = room().save();
    int refused = 0;
    for (std::size_t at = 0; at < saved.size(); ++at) {
        Bytes damaged = saved;
        damaged[at] ^= static_cast<std::uint8_t>(1U << at % 8);
        auto restored = Room::restore({}, damaged);
        if (!restored) ++refused;
        for (int tick = 0; restored && tick < 3; ++tick) restored->tick();
    }
    EXPECT_GT(refused, 0);
    Bytes later = saved;
    later.at(1) = 2;
    EXPECT_FALSE(Room::restore({}, later));
    EXPECT_FALSE(Room::restore({}, {}));
}

}  // namespace
}  // namespace bankshot
