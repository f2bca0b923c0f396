// The host changes the configuration, and restarts the server in the middle of a match.
#include <gmock/gmock.h>

#include "tests/online/online_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

class Reconfigured : public testing::Test {
protected:
    Reconfigured() {
        config.data_dir = folder.path;
        config.record = false;
        config.password = "icing";
        config.match.periods = 1;
        config.match.period_seconds = 3;
        config.match.overtime_seconds = 0;
        match.step_ms = 16;
    }

    void restart() {
        match.end_server(OnlineMatch::Ending::Stop);
        match.start_server(config);
    }

    TestClient& enter(const std::string& password, const std::optional<PersonKey>& person = {}) {
        match.next_person = person;
        TestClient& client = match.join({.password = password, .seats = {{.name = "Ann"}}});
        client.frame_rate = 30;
        return client;
    }

    TestClient& open() {
        restart();
        return enter(config.password);
    }

    void run_until(Phase phase) {
        ASSERT_TRUE(match.run_until([&] { return match.truth().match.phase == phase; }, 90));
    }

    [[nodiscard]] const RoomConfig& room() { return match.core().room()->config(); }

    ScratchFolder folder;
    ServerConfig config = empty_rink();
    OnlineMatch match;
};

TEST_F(Reconfigured, ANewPasswordIsAskedOfThoseInARoomAndTheirSeatsAreKept) {
    TestClient& ann = open();
    TestClient& bob = enter("icing");
    match.start();
    const MemberId anns_number = ann.id();
    const Slot anns_slot = ann.slot();
    config.password = "offside";
    restart();
    // It is still asked after a restart that changes nothing.
    restart();
    ASSERT_TRUE(match.run_until([&] { return !ann.joined() && !bob.joined(); }));
    EXPECT_EQ(ann.session->cause(), DisconnectReason::WrongPassword);
    EXPECT_THAT(bob.session->end_reason(), testing::HasSubstr("The password has changed"));
    EXPECT_EQ(enter("", ann.person).session->cause(), DisconnectReason::WrongPassword);

    const TestClient& back = enter("offside", ann.person);
    ASSERT_TRUE(back.joined());
    EXPECT_EQ(back.id(), anns_number);
    EXPECT_EQ(back.slot(), anns_slot);
}

TEST_F(Reconfigured, ACrowdAtOneAddressIsAskedToTheLastPerson) {
    // Such an address has four wrong tries.
    config.max_per_address = 8;
    std::vector<const TestClient*> crowd{&open()};
    while (crowd.size() < 6) crowd.push_back(&enter("icing"));
    config.password = "offside";
    restart();
    for (const TestClient* client : crowd) {
        ASSERT_TRUE(match.run_until([&] { return !client->joined(); }));
        EXPECT_EQ(client->session->cause(), DisconnectReason::WrongPassword);
    }
    EXPECT_TRUE(enter("offside", crowd.back()->person).joined());
}

TEST_F(Reconfigured, APasswordThatStaysOrGoesIsNotAskedAgain) {
    TestClient& ann = open();
    const std::optional<PersonKey> person = ann.person;
    ann.frozen = true;
    restart();
    const TestClient& back = enter("", person);
    ASSERT_TRUE(back.joined());
    config.password.clear();
    restart();
    EXPECT_TRUE(match.run_until([&] { return back.session->reconnects() == 1; }));
}

TEST_F(Reconfigured, FixedRulesAndWhoStartsChangeFromTheNextMatch) {
    config.fixed_rules = true;
    const TestClient& ann = open();
    match.start();
    config.match.rule_set = RuleSet::Aerial;
    config.match.periods = 2;
    config.room_options.owner_starts = true;
    restart();
    restart();
    run_until(Phase::Final);
    EXPECT_EQ(room().settings().rule_set, RuleSet::Classic);
    EXPECT_EQ(match.truth().match.period, 1);

    run_until(Phase::WarmUp);
    match.run_seconds(0.3);
    EXPECT_EQ(ann.session->rules().match.rule_set, RuleSet::Aerial);
    EXPECT_EQ(room().settings().periods, 2);
    EXPECT_TRUE(room().options.owner_starts && room().welcome.fixed_rules);
}

TEST_F(Reconfigured, WhatTheOwnerChoseOutlastsAChangeOfTheDefaults) {
    TestClient& ann = open();
    MatchSettings chosen = config.match;
    chosen.period_seconds = 40;
    ann.session->send(SetMatch{chosen});
    ann.session->send(SetOptions{{.teams_locked = true}});
    match.run_seconds(0.3);
    config.match.period_seconds = 50;
    config.match.periods = 2;
    config.room_options.owner_starts = true;
    restart();
    EXPECT_EQ(room().settings().period_seconds, 40);
    EXPECT_EQ(room().settings().periods, 2);
    EXPECT_EQ(room().options, (RoomOptions{.teams_locked = true, .owner_starts = true}));
}

}  // namespace
}  // namespace bankshot
