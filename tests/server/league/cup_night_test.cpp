// A cup that runs itself, with real clients.
#include <fstream>
#include <sstream>

#include "tests/server/league/league_night.hpp"

namespace bankshot {
namespace {

class CupNight : public LeagueNight {
protected:
    using Action = CupRequest::Action;

    [[nodiscard]] static Phase phase_for(const TestClient& client) {
        return client.session->confirmed().match.phase;
    }

    [[nodiscard]] bool reaches(const TestClient& client, Phase phase) {
        return match->run_until([&] { return phase_for(client) == phase; }, 60);
    }
};

TEST_F(CupNight, OneRequestMakesACupOfThoseWhoCameToPlayAndLinesItUp) {
    open_server();
    TestClient& ann = arrive("Ann");
    ask(ann, CupRequest{Action::MakeSingles});
    EXPECT_THAT(ann.notices, ElementsAre(HasSubstr("two people")));
    TestClient& bob = arrive("Bob");
    let_win(ann, bob);
    for (const char* name : {"Cy", "Di"}) arrive(name);
    const TestClient& watcher = match->watch();
    settle();
    ask(ann, CupRequest{Action::MakePairs});
    EXPECT_EQ(watcher.session->cup().format, CupFormat::BestOfThree);
    // The last score is down before the next teams are up.
    const Json live = server->json("/-/api/live");
    EXPECT_EQ(live["teams"]["home"]["name"], "Bob & Ann");
    EXPECT_EQ(live["teams"]["away"]["name"], "Cy & Di");
    EXPECT_EQ(live["score"]["away"], 0);
    EXPECT_EQ(team_of(ann.slot()), team_of(bob.slot()));
}

TEST_F(CupNight, ReadyAfterACupMatchGivesTheNextUntilThereIsAChampion) {
    // The result is not in the cup until after the final score has gone.
    config.room_options = {.spectator_delay_s = 15};
    open_server();
    TestClient& ann = arrive("Ann");
    TestClient& bob = arrive("Bob");
    ask(ann, CupRequest{Action::MakeSingles});
    let_win(ann, ann);
    ask(ann, CupRequest{.action = Action::Forfeit, .team = 0, .fixture = 0});
    EXPECT_THAT(ann.notices, ElementsAre(HasSubstr("being played")));
    for (TestClient* player : {&ann, &bob}) player->session->send(SetReady{true});
    ASSERT_TRUE(reaches(ann, Phase::Faceoff));
    EXPECT_EQ(ann.session->cup().playing, 1U);
    EXPECT_EQ(match->core().room()->lobby().cup_caption, "Match 2 of 3 · 1–0");
    let_win(ann, ann);
    ASSERT_TRUE(match->run_until([&] { return ann.session->kits() == Kits{}; }));
    settle();
    EXPECT_TRUE(heard(bob, "The cup goes to Ann!"));
    EXPECT_EQ(match->core().room()->lobby().cup_caption, "");
    EXPECT_THAT(server->text("/-/cup/1"), AllOf(HasSubstr("Champion"), Not(HasSubstr("Match 3"))));
    EXPECT_EQ(server->json("/-/api/cups/1")["fixtures"].size(), 2U);
}

TEST_F(CupNight, SomeoneWhoHasGoneToWatchIsLeftOutOfANewCup) {
    open_server();
    TestClient& ann = arrive("Ann");
    for (const char* name : {"Bob", "Cy"}) arrive(name);
    ask(ann, SetSeats{});
    ask(ann, CupRequest{Action::MakeSingles});
    EXPECT_EQ(ann.session->cup().teams.size(), 2U);
}

TEST_F(CupNight, ThoseWhomACupBenchedComeOnAgainAfterItAndNobodyElse) {
    config.room_options.teams_locked = true;
    open_server();
    TestClient& ann = arrive("Ann");
    const TestClient& bob = arrive("Bob");
    const TestClient& cy = arrive("Cy");
    const TestClient& di = arrive("Di");
    match->watch();
    call_cup_match(ann);
    ask(ann, MoveSeat{di.id(), 0, std::nullopt});
    ASSERT_EQ(ann.room().players.size(), 1U);
    const Room& room = *match->core().room();
    EXPECT_EQ(Room::restore(room.config(), room.save())->seating().benched_for_cup(),
              (std::vector<SeatHolder>{{bob.id()}, {cy.id()}}));
    for (const ClientMessage& end : {ClientMessage{CupRequest{Action::Friendly}},
                                     ClientMessage{CupRequest{.action = Action::Withdraw, .team = 2}}}) {
        ask(ann, CupRequest{.action = Action::Withdraw, .team = 0});
        ask(ann, CupRequest{Action::NextMatch});
        ask(ann, end);
        EXPECT_EQ(ann.room().players.size(), 3U);
        EXPECT_FALSE(bob.room().own_seats.empty() || cy.room().own_seats.empty());
    }
    EXPECT_TRUE(heard(bob, "The cup goes to Foxes!"));
}

TEST_F(CupNight, SomeoneWhoSharesAMachineAndSitsOutIsStillThereForTheirOwnMatch) {
    open_server();
    TestClient& sofa = arrive("Ann");
    ask(sofa, SetSeats{{{.name = "Ann"}, {.seat = 1, .name = "Bo"}}});
    arrive("Cy");
    ask(sofa, CupRequest{Action::MakeSingles});
    const std::vector<Fixture> fixtures = fixtures_of(sofa.session->cup());
    const auto without_bo = std::ranges::find_if(fixtures, [](const Fixture& fixture) {
        return fixture.teams.home != 1U && fixture.teams.away != 1U;
    });
    const auto number = static_cast<std::size_t>(without_bo - fixtures.begin());
    ask(sofa, CupRequest{.action = Action::NextMatch, .fixture = number});
    ASSERT_EQ(sofa.room().own_seats.size(), 1U);
    ask(sofa, SetSeats{{{.name = "Annie"}}});
    ask(sofa, CupRequest{.action = Action::NextMatch, .fixture = (number + 1) % 3});
    EXPECT_EQ(std::ranges::count(sofa.room().players, "Bo", &Player::name), 1);
}

TEST_F(CupNight, BotsAloneStartNoCupMatch) {
    config.room_options.owner_starts = false;
    open_server();
    TestClient& ann = arrive("Ann");
    for (const char* name : {"Owls", "Foxes"})
        ann.session->send(CupRequest{.action = Action::AddTeam, .kit = {name}});
    ann.session->send(CupRequest{Action::StartKnockout});
    ask(ann, CupRequest{Action::NextMatch});
    EXPECT_TRUE(heard(ann, "Away kit for Foxes: black"));
    match->run_seconds(6);
    EXPECT_EQ(phase_for(ann), Phase::WarmUp);
    ann.session->send(OwnersCall::Start);
    EXPECT_TRUE(reaches(ann, Phase::Faceoff));
}

TEST_F(CupNight, NothingUndoesAFixtureWhileItIsPlayedButAnAdminWhoStopsIt) {
    open_server();
    TestClient& ann = arrive("Ann");
    call_cup_match(ann);
    let_win(ann, ann);
    EXPECT_EQ(ann.session->cup().playing, 2U);
    EXPECT_EQ(ann.session->kits(), cup_kits);
    ann.session->send(OwnersCall::Start);
    ASSERT_TRUE(reaches(ann, Phase::Live));
    EXPECT_EQ(ann.session->kits().home.name, "Owls");
    EXPECT_EQ(match->core().room()->lobby().cup_caption, "Final");
    for (const CupRequest& request : {CupRequest{.action = Action::Forfeit, .team = 0, .fixture = 2},
                                      {.action = Action::Withdraw, .team = 0},
                                      {.action = Action::Replay, .fixture = 1},
                                      {Action::Friendly},
                                      {Action::NewCup}})
        ann.session->send(request);
    settle();
    EXPECT_THAT(ann.notices, AllOf(testing::SizeIs(5), testing::Each(HasSubstr("being played"))));
    server->admin(LeagueCommand::Kind::Void, "1");
    settle();
    settle();
    EXPECT_TRUE(heard(ann, "so it was stopped"));
    EXPECT_EQ(ann.session->kits(), cup_kits);
}

TEST_F(CupNight, AnOutsiderIsNotMovedIntoACupMatchUntilTheyAreInTheTeam) {
    open_server();
    TestClient& ann = arrive("Ann");
    const TestClient& zed = arrive("Zed");
    call_cup_match(ann);
    ann.session->send(MoveSeat{zed.id(), 0, Team::Home});
    ann.session->send(MoveSeat{ann.id(), 0, Team::Home});
    ann.session->send(OwnersCall::Shuffle);
    ask(ann, SetKits{});
    EXPECT_THAT(ann.notices, ElementsAre(HasSubstr("Zed does not play for Foxes"),
                                         HasSubstr("Ann does not play for Foxes"),
                                         HasSubstr("The cup decides"), HasSubstr("under Cup")));
    EXPECT_FALSE(match->core().administer("move Zed home", match->now()).done);
    EXPECT_FALSE(heard(ann, "was moved"));
    ask(ann, CupRequest{.action = Action::AddPlayer, .team = 1, .member = zed.id()});
    EXPECT_EQ(team_of(zed.slot()), Team::Home);
}

TEST_F(CupNight, SomeoneWithANewKeyIsToldWhyAndTakesTheirPlaceOnceAtTheOwnersWord) {
    open_server();
    TestClient& ann = arrive("Ann");
    TestClient& leaving = arrive("Bob");
    ask(ann, CupRequest{Action::MakeSingles});
    leaving.session.reset();
    settle();
    keys.erase("Bob");
    const TestClient& bob = arrive("Bob");
    settle();
    EXPECT_THAT(bob.notices, ElementsAre(HasSubstr("another device")));
    EXPECT_THAT(ann.session->cup().teams[1].players, ElementsAre(CupPlayer{no_person, "Bob", true}));
    ask(ann, CupRequest{.action = Action::AddPlayer, .team = 1, .member = bob.id()});
    EXPECT_THAT(ann.session->cup().teams[1].players, ElementsAre(CupPlayer{no_person, "Bob", false}));
    EXPECT_EQ(team_of(bob.slot()), Team::Away);
}

TEST_F(CupNight, TheOldLinkOpensARoomWithItsCupItsLeagueAndItsPassword) {
    open_server();
    TestClient& opener = arrive("Ann", {.open = OpenRoom{.password = "pizza"}});
    const Join link{.room = opener.session->welcome().room, .password = "pizza"};
    arrive("Bob", link);
    ask(opener, CupRequest{Action::MakeSingles});
    let_win(opener, opener);
    const std::string league = opener.session->season().league_path;
    for (const bool restart : {false, true}) {
        restart ? open_server() : leave_all();
        ASSERT_EQ(match->core().room(link.room), nullptr);
        for (const char* guess : {"", "pasta"})
            EXPECT_EQ(arrive("Zed", {.room = link.room, .password = guess}).session->cause(),
                      DisconnectReason::WrongPassword);
        EXPECT_EQ(arrive("Zed", {.room = link.room, .open = OpenRoom{}}).session->cause(),
                  DisconnectReason::RoomNameTaken);
        const TestClient& bob = arrive("Bob", link);
        const TestClient& ann = arrive("Ann", link);
        settle();
        EXPECT_EQ(bob.session->cup().results.size(), 1U);
        EXPECT_EQ(bob.session->season().rows.size(), 2U);
        EXPECT_EQ(bob.session->season().league_path, league);
        EXPECT_TRUE(ann.room().owner && !ann.session->welcome().listed);
        EXPECT_EQ(arrive("Zed", {.room = link.room}).session->cause(), DisconnectReason::WrongPassword);
    }
    for (const char* file : {"league.sqlite", "league.sqlite-wal"}) {
        std::ostringstream stored;
        stored << std::ifstream{folder.path / file, std::ios::binary}.rdbuf();
        EXPECT_EQ(stored.str().find("pizza"), std::string::npos) << file;
    }
}

TEST_F(CupNight, TheAdminsCloseEndsAKeptRoomsLinkAndLeavesItsCupToItsOpener) {
    config.room_options.spectator_delay_s = 5;
    open_server();
    const Join opening{.room = "friday", .open = OpenRoom{}};
    for (const bool occupied : {true, false}) {
        TestClient& ann = arrive("Ann", opening);
        if (occupied) {
            call_cup_match(ann);
            let_win(ann, ann);
        } else {
            settle();
            EXPECT_EQ(ann.session->cup().results.size(), 1U);
            leave_all();
        }
        EXPECT_TRUE(match->core().administer("close Friday", match->now()).done);
        match->run_seconds(6);
        EXPECT_EQ(arrive("Bob", {.room = "friday"}).session->cause(), DisconnectReason::NoSuchRoom);
        open_server();
        EXPECT_EQ(arrive("Bob", {.room = "friday"}).session->cause(), DisconnectReason::NoSuchRoom);
    }
    EXPECT_FALSE(match->core().administer("close Friday", match->now()).done);
}

TEST_F(CupNight, ARoomIsFoundInAnyCaseOfAnyScriptWhetherItIsOpenOrKept) {
    open_server();
    for (const auto& [name, shouted] : {std::pair{"straße", "STRASSE"}, {"πάγος", "ΠΆΓΟΣ"}, {"kış", "KIŞ"}}) {
        TestClient& ann = arrive("Ann", {.room = name, .open = OpenRoom{.listed = true}});
        EXPECT_EQ(arrive("Bob", {.room = shouted}).session->welcome().room, name);
        EXPECT_EQ(arrive("Cy", {.room = shouted, .open = OpenRoom{}}).session->cause(),
                  DisconnectReason::RoomNameTaken);
        ask(ann, CupRequest{Action::MakeSingles});
        if (name == std::string{"straße"}) {
            EXPECT_EQ(server->json("/-/api/live/STRASSE")["room"], name);
        }
        leave_all();
        EXPECT_EQ(arrive("Bob", {.room = shouted}).session->welcome().room, name);
        leave_all();
    }
}

TEST_F(CupNight, ARoomInWhichNothingHappenedIsNotKept) {
    open_server();
    const std::string code = arrive("Ann", {.open = OpenRoom{}}).session->welcome().room;
    settle();
    leave_all();
    EXPECT_EQ(arrive("Ann", {.room = code}).session->cause(), DisconnectReason::NoSuchRoom);
}

TEST_F(CupNight, AScoreKeepsItsTeamsAndATeamItsOwnColour) {
    open_server();
    TestClient& ann = arrive("Ann");
    ask(ann, SetKits{{{"Wölfe"}, {"WÖLFE", KitColor::Blue}}});
    EXPECT_THAT(ann.notices, ElementsAre(HasSubstr("different names")));
    let_win(ann, ann);
    arrive("Bob");
    settle();
    EXPECT_EQ(server->json("/-/api/live")["teams"]["away"]["players"].size(), 0U);
    ask(ann, SetKits{cup_kits});
    EXPECT_THAT(server->text("/-/overlay"), HasSubstr("<bdi>Foxes</bdi> <b>0</b>"));

    ann.session->send(CupRequest{Action::MakeSingles});
    ask(ann, CupRequest{.action = Action::EditTeam, .team = 1, .kit = {"Frogs", KitColor::Green}});
    EXPECT_EQ(ann.session->kits().away, (Kit{"Frogs", KitColor::Black}));
    let_win(ann, ann);
    EXPECT_EQ(server->json("/-/api/league")["teams"][1]["color"], "green");
}

TEST_F(CupNight, TheScoreIsTakenDownBeforeAnyoneChangesSides) {
    open_server();
    TestClient& ann = arrive("Ann");
    for (const ClientMessage& change :
         {ClientMessage{OwnersCall::Shuffle}, ClientMessage{MoveSeat{ann.id(), 0, Team::Away}},
          ClientMessage{SetOptions{{.people_at_home = true}}}}) {
        let_win(ann, ann);
        ask(ann, change);
        EXPECT_EQ(phase_for(ann), Phase::WarmUp);
    }
}

TEST_F(CupNight, TheBoxScoreHasEachChangeOfRatingAndTonightFollowsTheAdmin) {
    config.match.handicaps = HandicapMode::Off;
    open_server();
    TestClient& ann = arrive("Ann");
    const TestClient& bob = arrive("Bob");
    let_win(ann, ann);
    EXPECT_THAT(bob.session->rating_changes(),
                ElementsAre(RatingChange{0, 1016, 16}, RatingChange{1, 984, -16}));
    EXPECT_THAT(server->text("/-/match/1"), AllOf(HasSubstr(">+16<"), HasSubstr(">−16<")));
    ann.session->send(OwnersCall::Start);
    ASSERT_TRUE(reaches(bob, Phase::Live));
    EXPECT_TRUE(bob.session->rating_changes().empty());
    let_win(ann, ann);
    EXPECT_THAT(bob.session->rating_changes(),
                ElementsAre(RatingChange{0, 1031, 15}, RatingChange{1, 969, -15}));

    const auto tonight_after = [&](LeagueCommand::Kind kind, const std::string& first,
                                   const std::string& second = {}) {
        EXPECT_TRUE(server->admin(kind, first, second).done);
        settle();
        return bob.session->tonight().rows;
    };
    EXPECT_THAT(tonight_after(LeagueCommand::Kind::Void, "2"),
                ElementsAre(TonightRow{"Ann", 1, 1, 1, 0}, TonightRow{"Bob", 1, 0, 0, 0}));
    EXPECT_TRUE(bob.session->rating_changes().empty());
    server->add(made_up_match({{"Robert"}, {""}}, {1, 0}));
    EXPECT_EQ(tonight_after(LeagueCommand::Kind::Merge, "Bob", "Robert").at(1),
              (TonightRow{"Bob", 1, 0, 0, 0}));
    EXPECT_THAT(tonight_after(LeagueCommand::Kind::Forget, "Ann"),
                ElementsAre(TonightRow{"Bob", 1, 0, 0, 0}));
}

}  // namespace
}  // namespace bankshot
