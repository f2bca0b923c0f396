// Results, handicaps and cups over an evening, and from one week to the next.
#include "common/replay/replay.hpp"
#include "tests/server/league/league_night.hpp"

namespace bankshot {
namespace {

TEST_F(LeagueNight, AResultReachesTheLobbyThePagesAndTheWebhookAndAgreesWithItsReplay) {
    open_server();
    TestClient& ann = arrive("Ann");
    TestClient& bob = arrive("Bob");
    let_win(ann, ann);
    EXPECT_THAT(bob.session->season().rows, ElementsAre(SeasonTable::Row{"Ann", 1, 1, 1, 0, 1016},
                                                        SeasonTable::Row{"Bob", 1, 0, 0, 0, 984}));
    EXPECT_EQ(bob.session->season().result_path, "/-/match/1");
    EXPECT_THAT(announced, ElementsAre("http://rink.example/-/match/1"));
    EXPECT_THAT(server->kept.text(), HasSubstr("Final score: home 1, away 0\n"));
    for (const char* path : {"/-/league", "/-/match/1", "/-/overlay", "/-/api/league", "/-/api/live"})
        EXPECT_THAT(server->text(path), AllOf(HasSubstr("Ann"), Not(HasSubstr(ann.address)))) << path;

    // Before the recording would have ended by itself.
    match.reset();
    const std::string bytes = server->text("/-/replay/1.bankshot");
    Replay replay{Bytes{bytes.begin(), bytes.end()}};
    const Json from_file = box_score_json(replay.info(), {replay.ticks(), replay.problem(), true, {1, 0}},
                                          replay.at(replay.ticks()).sheet);
    EXPECT_EQ(server->json("/-/api/matches/1"), from_file);
    const auto link = server->json("/-/api/matches")["matches"][0]["goal_links"][0].get<std::string>();
    EXPECT_NEAR(std::stod(link.substr(link.find("at=") + 3)), to_seconds(replay.goals().at(0).tick) - 4,
                0.06);
}

TEST_F(LeagueNight, AShootoutIsListedByRoundWhereverTheWebShowsIt) {
    config.match.mode = GameMode::Shootout;
    open_server();
    TestClient& ann = arrive("Ann");
    arrive("Bob");
    ann.play_like_a_bot(BotLevel::Hard);
    ann.session->send(OwnersCall::Start);
    const MatchState& state = match->truth().match;
    // Bob never shoots, so three goals win it. These are the rounds in which Ann scores.
    std::vector<int> rounds;
    for (int goals = 1; goals <= 3; ++goals) {
        ASSERT_TRUE(match->run_until([&] { return state.score.home == goals; }, 90));
        const int round = rounds.emplace_back(state.shootout.attempts.home);
        settle();
        EXPECT_EQ(server->json("/-/api/live")["shootout_round"], round);
        EXPECT_THAT(server->text("/-/overlay"),
                    AllOf(HasSubstr(fmt::format("SO round {}", round)),
                          HasSubstr(fmt::format("Round {} <bdi>Ann scored", round))));
    }
    ASSERT_TRUE(match->run_until([&] { return state.phase == Phase::Final; }, 60));
    settle();
    EXPECT_THAT(server->text("/-/match/1"),
                AllOf(HasSubstr(fmt::format("<small>Round {}", rounds[2])), HasSubstr("Bob missed"),
                      Not(HasSubstr("1st")), Not(HasSubstr("Possession"))));
    EXPECT_EQ(server->json("/-/api/matches/1")["goals"][2]["round"], rounds[2]);
    EXPECT_THAT(server->text("/-/csv/matches.csv"), HasSubstr(",3,0,shootout,"));
}

TEST_F(LeagueNight, AMatchThatIsStoppedEarlyDoesNotCount) {
    open_server();
    TestClient& ann = arrive("Ann");
    ann.session->send(OwnersCall::Start);
    ASSERT_TRUE(match->run_until([&] { return match->truth().match.phase == Phase::Live; }));
    ask(ann, OwnersCall::Stop);
    EXPECT_TRUE(ann.session->has_league());
    EXPECT_EQ(server->json("/-/api/matches")["matches"].size(), 0U);
}

TEST_F(LeagueNight, AResultThatARestoredRoomReportsAgainCountsOnce) {
    open_server();
    match->core().resume(1, match->now());
    TestClient& ann = arrive("Ann");
    let_win(ann, ann);
    match->end_server(OnlineMatch::Ending::Stop);
    match->start_server(config, false);
    match->core().set_league(server->league);
    match->core().resume(1, match->now());
    ASSERT_EQ(match->truth().match.phase, Phase::Final);
    settle();
    EXPECT_THAT(server->table(), ElementsAre("Ann 1 1 1 0 1000"));
    EXPECT_EQ(announced.size(), 1U);
}

TEST_F(LeagueNight, TheWebIsAsLateAsTheStands) {
    config.room_options.spectator_delay_s = 10;
    open_server();
    TestClient& ann = arrive("Ann");
    let_win(ann, ann);
    EXPECT_EQ(server->get("/-/match/1").status, 404U);
    EXPECT_EQ(server->get("/-/replay/1.bankshot").status, 404U);
    EXPECT_TRUE(server->table().empty() && announced.empty());
    EXPECT_EQ(server->json("/-/api/live")["score"]["home"], 0);
    EXPECT_THAT(server->text("/-/overlay"), Not(HasSubstr("Ann")));
    match->run_seconds(9);
    settle();
    EXPECT_EQ(server->json("/-/api/live")["goals"][0]["scorer"], "Ann");
    EXPECT_THAT(server->text("/-/overlay/"), AllOf(HasSubstr("Final"), HasSubstr("Ann")));
    EXPECT_EQ(server->get("/-/match/1").status, 200U);
}

TEST_F(LeagueNight, APrivateRoomIsSeenOnlyByItsOwnLinkAndItsLeagueIsItsOpeners) {
    open_server();
    const Join friday{.room = "friday", .open = OpenRoom{}};
    TestClient& ann = arrive("Ann", friday);
    settle();
    const std::string path = ann.session->season().league_path;
    const std::string query = path.substr(path.find('?'));
    EXPECT_EQ(server->json("/-/api/live/friday" + query)["teams"]["home"]["players"][0], "Ann");
    for (const std::string route : {"/-/api/live/", "/-/overlay/"}) {
        EXPECT_EQ(server->get(route + "friday").status, 404U);
        EXPECT_EQ(server->text(route + "friday"), server->text(route + "monday"));
    }
    let_win(ann, ann);
    EXPECT_THAT(server->text("/-/league") + server->text("/-/api/league"),
                Not(testing::ContainsRegex("Ann|friday")));
    EXPECT_THAT(server->table(query), ElementsAre("Ann 1 1 1 0 1000"));
    EXPECT_TRUE(announced.empty());

    for (const std::string opener : {"Bob", "Ann"}) {
        open_server();
        const TestClient& next_week = arrive(opener, friday);
        settle();
        EXPECT_EQ(next_week.session->season().rows.size(), opener == "Ann" ? 1U : 0U);
        EXPECT_EQ(next_week.session->season().league_path == path, opener == "Ann");
    }
}

TEST_F(LeagueNight, BalancingPartsTheTwoBestOfEarlierWeeks) {
    open_server();
    TestClient& ann = arrive("Ann");
    TestClient& bob = arrive("Bob");
    arrive("Cy");
    const TestClient& di = arrive("Di");
    let_win(ann, bob);
    ASSERT_EQ(team_of(bob.slot()), team_of(di.slot()));

    // With no results tonight, the order of their seats would put the first and the last together.
    open_server();
    TestClient& owner = arrive("Bob");
    arrive("Ann");
    arrive("Cy");
    const TestClient& other_winner = arrive("Di");
    settle();
    ask(owner, OwnersCall::Balance);
    EXPECT_NE(team_of(owner.slot()), team_of(other_winner.slot()));
    EXPECT_TRUE(heard(owner, "balanced by rating"));
}

TEST_F(LeagueNight, ACupSeatsItsPeopleTakesItsResultsAndGoesOnNextWeek) {
    using Action = CupRequest::Action;
    open_server();
    {
        TestClient& ann = arrive("Ann");
        TestClient& bob = arrive("Bob");
        TestClient& cy = arrive("Cy");
        ask(bob, CupRequest{.action = Action::AddTeam, .kit = {"Gatecrashers"}});
        EXPECT_THAT(bob.notices, ElementsAre(HasSubstr("owner")));
        std::size_t team = 0;
        for (const auto& [client, kit] : {std::pair{&ann, Kit{"Owls", KitColor::Gold}},
                                          {&cy, {"Foxes", KitColor::Red}},
                                          {&bob, {"Bears", KitColor::Navy}}}) {
            ann.session->send(CupRequest{.action = Action::AddTeam, .kit = kit});
            ann.session->send(
                CupRequest{.action = Action::AddPlayer, .team = team++, .member = client->id()});
        }
        ann.session->send(CupRequest{.action = Action::StartKnockout});
        ask(ann, CupRequest{.action = Action::NextMatch});
        EXPECT_EQ(bob.session->kits(), (Kits{{"Foxes", KitColor::Red}, {"Bears", KitColor::Navy}}));
        EXPECT_TRUE(ann.room().own_seats.empty());
        EXPECT_EQ(team_of(cy.slot()), Team::Home);
        EXPECT_EQ(team_of(bob.slot()), Team::Away);

        const TestClient& stranger = arrive("Zed");
        settle();
        EXPECT_TRUE(stranger.room().own_seats.empty());
        EXPECT_THAT(stranger.notices, ElementsAre(HasSubstr("no place in this cup match")));
        EXPECT_THAT(bob.chat,
                    testing::Each(testing::Field(&ChatLine::text, testing::Not(HasSubstr("moved")))));
        let_win(ann, bob);
        EXPECT_EQ(fixtures_of(stranger.session->cup()).back().teams.away, 2U);
    }

    config.match.bots = {BotLevel::Easy, BotLevel::Easy};
    open_server();
    TestClient& bob = arrive("Bob");
    settle();
    EXPECT_EQ(bob.session->cup().teams.at(2).players.at(0).name, "Bob");
    ask(bob, CupRequest{.action = Action::NextMatch});
    EXPECT_EQ(bob.session->kits().home.name, "Owls");
    EXPECT_EQ(team_of(bob.slot()), Team::Away);
    EXPECT_TRUE(match->truth().skaters[0].on_ice);
    ask(bob, CupRequest{.action = Action::Forfeit, .team = 0, .fixture = 2});
    EXPECT_EQ(champion_of(bob.session->cup()), 2U);
    EXPECT_THAT(server->text(bob.session->cup_path()), AllOf(HasSubstr("won by Bears"), HasSubstr("Bye"),
                                                             HasSubstr("Forfeit"), HasSubstr("/-/match/1")));

    // The final followed from the match that is made void.
    ask(bob, AdminLogin{"admin"});
    ask(bob, AdminCommand{"void 1"});
    EXPECT_TRUE(heard(bob, "Match 1 is void"));
    EXPECT_TRUE(bob.session->cup().results.empty());
}

TEST_F(LeagueNight, ACupMatchCountsThroughNewTeamNamesAndARestart) {
    open_server();
    match->core().resume(1, match->now());
    TestClient& ann = arrive("Ann");
    call_cup_match(ann);
    ask(ann, CupRequest{.action = CupRequest::Action::EditTeam, .team = 1, .kit = {"Vixens", KitColor::Red}});
    EXPECT_EQ(ann.session->kits().home.name, "Vixens");
    match->end_server(OnlineMatch::Ending::Stop);
    match->start_server(config, false);
    match->core().set_league(server->league);
    match->core().resume(1, match->now());
    match->run_seconds(6);
    let_win(ann, ann);
    EXPECT_EQ(ann.session->cup().results.size(), 1U);
}

TEST_F(LeagueNight, AFriendlyUnderTheCupTeamsNamesIsAFriendly) {
    open_server();
    call_cup_match(arrive("Ann"));
    open_server();
    TestClient& ann = arrive("Ann");
    ask(ann, SetKits{cup_kits});
    let_win(ann, ann);
    EXPECT_THAT(server->table(), ElementsAre(HasSubstr("Ann 1 1")));
    EXPECT_TRUE(ann.session->cup().results.empty());
}

TEST_F(LeagueNight, ACupMatchThatRelease2CalledUpCounts) {
    open_server();
    call_cup_match(arrive("Ann"));
    open_server([this](RoomConfig& room) {
        room.kits = cup_kits;
        room.fixture.reset();
    });
    TestClient& ann = arrive("Ann");
    settle();
    EXPECT_TRUE(ann.session->cup().playing);
    let_win(ann, ann);
    EXPECT_EQ(ann.session->cup().results.size(), 1U);
}

TEST_F(LeagueNight, AHandicapIsKeptUntilNextWeekAndCountsInTheRating) {
    config.match.handicaps = HandicapMode::Manual;
    open_server();
    TestClient& leaving = arrive("Ann");
    ASSERT_TRUE(match->core().administer("handicap Ann 6", match->now()).done);
    leaving.session.reset();

    open_server();
    TestClient& ann = arrive("Ann");
    const TestClient& bob = arrive("Bob");
    settle();
    EXPECT_EQ(bob.room().players.at(0).handicap, 6);
    let_win(ann, ann);
    const double gain = rating_change({first_rating + handicap_points(6), first_rating}, 1);
    EXPECT_LT(gain, 15);
    EXPECT_EQ(bob.session->season().rows.at(0).rating, std::lround(first_rating + gain));
}

TEST_F(LeagueNight, AHandicapFollowsItsPersonToAnotherRoomOfTheLeagueAndBack) {
    open_server();
    const TestClient& bob = arrive("Bob");
    for (const int level : {3, 8}) {
        TestClient& ann =
            level == 3 ? arrive("Ann") : arrive("Ann", {.room = "pond", .open = OpenRoom{.listed = true}});
        settle();
        EXPECT_EQ(ann.room().players.back().handicap, level == 3 ? first_handicap : 3);
        ASSERT_TRUE(match->core().administer("handicap Ann " + std::to_string(level), match->now()).done);
        ann.session.reset();
        settle();
    }
    arrive("Ann");
    settle();
    EXPECT_EQ(bob.room().players.back().handicap, 8);
}

TEST_F(LeagueNight, TheBotsAreAStepBetterNextWeekForSomeoneWhoBeatThem) {
    config.match.bots.away = BotLevel::Auto;
    config.match.goalies.home = GoalieLevel::Elite;
    config.match.team_size = 1;
    open_server();
    TestClient& ann = arrive("Ann");
    let_win(ann, ann);
    ASSERT_EQ(match->truth().match.score.home, 1);
    open_server();
    arrive("Ann");
    settle();
    EXPECT_EQ(match->truth().bot_steps.away, first_bot_step + 1);
}

TEST_F(LeagueNight, OnlyACupsOwnMatchesHaveHandicapsOff) {
    open_server();
    TestClient& ann = arrive("Ann");
    call_cup_match(ann);
    EXPECT_EQ(ann.session->rules().match.handicaps, HandicapMode::Off);
    let_win(ann, ann);
    ask(ann, CupRequest{CupRequest::Action::Friendly});
    EXPECT_EQ(ann.session->rules().match.handicaps, HandicapMode::Auto);
}

TEST_F(LeagueNight, ADamagedDatabaseStopsNoMatchAndThePlayersAreTold) {
    folder.write("league.sqlite", "This is no database, and has never been one.");
    open_server();
    TestClient& ann = arrive("Ann");
    let_win(ann, ann);
    EXPECT_TRUE(heard(ann, "could not save"));
    EXPECT_THAT(server->kept.text(), HasSubstr("Final score: home 1, away 0, not saved"));
    EXPECT_EQ(server->json("/-/api/live")["phase"], "final");
}

}  // namespace
}  // namespace bankshot
