#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client/play/room_status.hpp"
#include "client/screens/lobby/lobby_page.hpp"
#include "tests/client/screens/together.hpp"

// The season's table, a result to share, and the cup.
namespace bankshot {
namespace {

class LeagueNight : public Together {
protected:
    void open_lobby() {
        serve({.port = 0,
               .data_dir = folder / "server",
               .match = {.periods = 1, .period_seconds = 1, .overtime_seconds = 0}});
        game().app.navigator().join_match({address});
        arrive();
        if (game().by_finger) {
            game().click("Lobby");
        } else {
            game().tap({Key::Tab});
        }
        ASSERT_TRUE(until([&] { return joined->session().has_league(); }));
    }

    [[nodiscard]] const Cup& cup() const { return joined->session().cup(); }

    void add_team(const std::string& name, const std::vector<std::string>& people = {}) {
        game().click("Add a team");
        game().click("Name");
        game().settle({TextPasted{name}});
        game().tap({Key::Enter});
        for (const std::string& person : people) game().click(person);
        game().click("Save");
        ASSERT_TRUE(until([&] {
            return !cup().teams.empty() && cup().teams.back().kit.name == name &&
                   cup().teams.back().players.size() == people.size();
        }));
        game().settle();
    }

    // The same evening, for the mouse and for a finger.
    void run_a_knockout() {
        open_lobby();
        const OtherClient& bob = add_other("Bob", Role::Spectator);
        game().click("More");
        game().click("Cup");
        expect_tidy("no cup");
        add_team("Owls");
        add_team("Otters", {"Bob"});
        add_team("北極熊", {"Ann"});
        expect_tidy("teams");
        game().click("Otters");
        expect_tidy("team");
        game().click("Cancel");
        game().click("Start a knockout");
        ASSERT_TRUE(sees("Bye"));
        expect_tidy("bracket");

        game().click("Next match");
        ASSERT_TRUE(sees("Semi-finals: Otters v 北極熊"));
        ASSERT_TRUE(until(
            [&] { return joined->team_of_seat(0) == Team::Away && !bob.session.room().own_seats.empty(); }));
        EXPECT_FALSE(game().shows("Shuffle"));
        expect_tidy("lobby");

        game().click("More");
        game().click("Cup");
        game().click("Otters");
        expect_tidy("fixture");
        game().click("Otters: forfeit");
        game().click("Forfeit it");
        ASSERT_TRUE(sees("Final: Owls v 北極熊"));
        game().click("Otters");
        game().click("Play it again");
        game().click("Take the result away");
        game().click("北極熊: forfeit");
        game().click("Forfeit it");
        ASSERT_TRUE(sees("Final: Owls v Otters"));
    }
};

TEST_F(LeagueNight, TheOwnerRunsAKnockoutWithTheMouse) {
    run_a_knockout();
}

TEST_F(LeagueNight, TheOwnerRunsAKnockoutOnAPhone) {
    game().become_phone();
    run_a_knockout();
}

TEST_F(LeagueNight, APadAloneEntersTeamsAndCallsTheFirstMatch) {
    constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    constexpr auto b = SDL_CONTROLLER_BUTTON_B;
    constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr auto left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    open_lobby();
    VirtualPad pad;
    game().settle();
    game().click("More");
    game().tap(pad, {a});
    // Until there is a team, the focus is on the cup that makes its own.
    game().tap(pad, {left, left});
    for (std::size_t team = 1; team <= 3; ++team) {
        game().tap(pad, {a, a});
        for (std::size_t letter = 0; letter < team; ++letter) game().tap(pad, {a});
        game().tap(pad, {b, down, a, down, right, right, a});
        ASSERT_TRUE(
            until([&] { return cup().teams.size() == team && cup().teams.back().players.size() == 1; }));
    }
    game().tap(pad, {left, left, a});
    ASSERT_TRUE(sees("TABLE"));
    game().tap(pad, {a});
    EXPECT_TRUE(until([&] { return cup().playing == 0U && game().showing<LobbyPage>() != nullptr; }));
}

TEST_F(LeagueNight, ATeamWithoutANameOfItsOwnIsExplainedAndKept) {
    open_lobby();
    game().click("More");
    game().click("Cup");
    add_team("Owls");
    game().click("Add a team");
    game().click("Ann");
    game().click("Save");
    EXPECT_TRUE(game().shows("Give the team a name."));
    game().click("Name");
    game().type(U"Owls ");
    game().click("Save");
    EXPECT_TRUE(game().shows("already has a team called Owls"));
    game().click("Name");
    game().type(U"Otters");
    game().click("Save");
    EXPECT_TRUE(until([&] { return cup().teams.size() == 2 && cup().teams[1].players.size() == 1; }));
    game().click("Otters");
    game().click("Remove the team");
    game().click("Remove it");
    EXPECT_TRUE(sees("In no team: Ann"));
}

TEST_F(LeagueNight, TheLargestCupsAreTidyAndOnlyTheOwnerCanChangeThem) {
    serve({.port = 0, .data_dir = folder / "server"});
    Session& owner = add_other("Bob").session;
    join();
    for (std::size_t team = 0; team < max_cup_teams; ++team)
        owner.send(CupRequest{.action = CupRequest::Action::AddTeam,
                              .kit = {fmt::format("WWWWWWWWWWWWW {}", team + 10)}});
    ASSERT_TRUE(until([&] { return cup().teams.size() == max_cup_teams; }));
    game().tap({Key::Tab});
    game().click("More");
    game().click("Cup");
    expect_tidy("teams");
    EXPECT_FALSE(game().shows("Start a"));
    for (const auto start : {CupRequest::Action::StartKnockout, CupRequest::Action::StartRoundRobin}) {
        owner.send(CupRequest{start});
        ASSERT_TRUE(sees("Round 1"));
        expect_tidy("matches");
        EXPECT_FALSE(game().shows("Next match") || game().shows("New cup"));
        owner.send(CupRequest{CupRequest::Action::NewCup});
        ASSERT_TRUE(sees("Only bots"));
    }
}

TEST_F(LeagueNight, NobodyMissesTheFaceoffBehindTheCupsPage) {
    serve({.port = 0, .data_dir = folder / "server"});
    Session& owner = add_other("Bob").session;
    join();
    game().tap({Key::Tab});
    game().click("More");
    game().click("Cup");
    owner.send(OwnersCall::Start);
    EXPECT_TRUE(until([&] { return game().showing<MatchScreen>() != nullptr; }));
}

TEST_F(LeagueNight, AResultEntersTheSeasonAndIsCopiedWithItsLink) {
    open_lobby();
    add_other("Bob");
    game().click("More");
    EXPECT_FALSE(game().shows("Copy result"));
    game().click("Back");
    game().click("Start now");
    ASSERT_TRUE(until([&] {
        const SeasonTable& season = joined->session().season();
        return season.rows.size() == 2 && !season.result_path.empty();
    }));
    game().tap({Key::Tab});
    game().click("More");
    game().click("Standings");
    EXPECT_TRUE(sees(fmt::format("\n{}\n", joined->session().season().rows[0].rating)));
    expect_tidy("standings");
    game().click("Back");
    game().click("More");
    game().click("Copy result");
    EXPECT_THAT(game().clipboard, testing::StartsWith(fmt::format(
                                      "Home 0–0 Away. http://127.0.0.1:{}/-/match/", address.port)));
    game().click("More");
    game().click("Standings");
    game().click("Copy league link");
    EXPECT_THAT(game().clipboard,
                testing::StartsWith(fmt::format("http://127.0.0.1:{}/-/league", address.port)));
}

TEST(ResultLine, NamesTheTeamsTheScorersAndAShootout) {
    Scoresheet sheet{.final = true, .skaters = {{.name = "Ann"}, {.name = "Bob"}}};
    sheet.kits.home.name = "Otters";
    sheet.teams = {{.goals = 3, .shootout_goals = 1}, {.goals = 2}};
    sheet.goals = {{.scorer = 0}, {.team = Team::Away, .scorer = 1}, {.scorer = 0}, {.team = Team::Away}};
    EXPECT_EQ(result_in_words(sheet),
              "Otters 3–2 Away, after a shootout. For Otters: Ann ×2. For Away: Bob.");
}

}  // namespace
}  // namespace bankshot
