// Servers that share a league, or that end before they have published and posted a result.
#include <algorithm>
#include <list>

#include "tests/online/online_match.hpp"
#include "tests/server/league/league_server.hpp"

namespace bankshot {
namespace {

class SharedLeague : public testing::Test {
protected:
    // It notes what it is asked to post, and posts nothing.
    struct Poster : LeagueServer {
        Poster(const ServerConfig& config, const std::string& webhook) : LeagueServer{config} {
            league.set_announcer([this](const MatchSummary& result, const Scoresheet&,
                                        const std::string& /*link*/) { asked.push_back(result.id); },
                                 webhook);
            league.archive().flush();
        }

        std::vector<std::int64_t> asked;
    };

    [[nodiscard]] ServerConfig config_for(std::uint16_t port) const {
        ServerConfig config = empty_rink();
        config.port = port;
        config.data_dir = folder.path;
        config.record = false;
        config.match.periods = 1;
        config.match.period_seconds = 1;
        config.match.overtime_seconds = 0;
        config.room_options.spectator_delay_s = 5;
        return config;
    }

    void play_on(Poster& server) {
        match.emplace(config_for(1));
        match->step_ms = 16;
        match->core().set_league(server.league);
        match->play("Ann").frame_rate = 30;
        match->start();
        ASSERT_TRUE(match->run_until([&] { return match->truth().match.phase == Phase::Final; }));
        server.league.archive().flush();
    }

    void let_the_stands_see_it(Poster& server) {
        match->run_seconds(6);
        match.reset();
        server.league.archive().flush();
    }

    ScratchFolder folder;
    std::optional<OnlineMatch> match;
};

TEST_F(SharedLeague, AResultThatIsPostedAgainWaitsForTheTunnelsLinkButNotForEver) {
    {
        Poster first{config_for(1), "hook"};
        play_on(first);
        let_the_stands_see_it(first);
    }
    for (const bool tunnel : {true, false}) {
        std::vector<std::string> links;
        const ServerConfig config = config_for(1);
        LeagueServer server{config};
        RoomDirectory rooms{config, server.kept.log, {}};
        const auto serve_at = [&](double seconds) {
            server.league.serve(rooms, after_seconds({}, seconds));
            server.league.archive().flush();
        };
        server.league.set_announcer(
            [&](const MatchSummary&, const Scoresheet&, const std::string& link) { links.push_back(link); },
            "hook", after_seconds({}, 30));
        serve_at(1);
        EXPECT_THAT(links, ElementsAre());
        if (tunnel) server.league.set_origin("https://tunnel.example");
        serve_at(tunnel ? 2 : 30);
        EXPECT_THAT(links,
                    ElementsAre(HasSubstr(tunnel ? "https://tunnel.example/" : "http://rink.example/")));
    }
}

TEST_F(SharedLeague, ASecondServerLeavesADelayedResultToTheFirst) {
    Poster first{config_for(1), "hook"};
    play_on(first);
    Poster second{config_for(2), "hook"};
    EXPECT_EQ(second.get("/-/match/1").status, 404U);
    let_the_stands_see_it(first);
    EXPECT_EQ(second.get("/-/match/1").status, 200U);
    EXPECT_THAT(first.asked, ElementsAre(1));
    EXPECT_THAT(Poster(config_for(3), "hook").asked, ElementsAre());
}

TEST_F(SharedLeague, AResultIsPostedAfterEachRestartUntilThatSucceeds) {
    {
        Poster first{config_for(1), "hook"};
        play_on(first);
        let_the_stands_see_it(first);
    }
    EXPECT_THAT(Poster(config_for(2), "another server's").asked, ElementsAre());
    EXPECT_THAT(Poster(config_for(2), "hook").asked, ElementsAre(1));
    EXPECT_THAT(Poster(config_for(1), "mended").asked, ElementsAre(1));
    note_posted(folder.path / "league.sqlite", 1);
    EXPECT_THAT(Poster(config_for(1), "hook").asked, ElementsAre());
}

TEST_F(SharedLeague, AResultThatAKilledServerHeldBackIsPublishedAndPostedByTheNext) {
    Poster other{config_for(2), ""};
    other.league.archive().run([&](Database& db) {
        Duties{folder.path}.take(db, store_match(db, made_up_match({{"Ann"}, {"Bob"}}, {1, 0})), {"hook", 1});
    });
    other.league.archive().flush();
    Poster next{config_for(1), "hook"};
    EXPECT_EQ(next.get("/-/match/1").status, 200U);
    EXPECT_THAT(next.asked, ElementsAre(1));
}

TEST_F(SharedLeague, ResultsThatAStopLeftUnsavedAreStoredWholeAndOnce) {
    FinishedMatch result =
        made_up_match({{"Ann", "Cy"}, {"Zoë"}}, {2, 1}, {{"Owls"}, {"Bears", KitColor::Blue}});
    result.finish = Finish::Overtime;
    result.handicap_points = {{person_called("Ann"), 120.5}};
    result.box.replay = {.file = "a.bankshot", .title = "Rink", .ticks = 900, .goal_ticks = {100, 200, 800}};
    const ScratchFolder elsewhere;
    LeagueServer direct{{.data_dir = elsewhere.path}};
    direct.add(result);

    ResultSpool spool;
    spool.add(result, {"hook", 1});
    spool.write(folder.path, {});
    spool.write(folder.path, {});
    folder.write("results-cut.unsaved", "bankshot-results 1\n\x81");
    Poster next{config_for(1), "hook"};
    EXPECT_THAT(next.asked, ElementsAre(1));
    EXPECT_EQ(next.table(), direct.table());
    for (const char* route : {"/-/api/matches", "/-/api/matches/1"})
        EXPECT_EQ(next.json(route), direct.json(route));
    EXPECT_THAT(next.kept.text(), HasSubstr("results-cut.unsaved cannot be read"));
    EXPECT_EQ(std::count_if(std::filesystem::directory_iterator{folder.path}, {},
                            [](const auto& entry) { return entry.path().extension() == ".unsaved"; }),
              1);
}

TEST_F(SharedLeague, ServersThatStartTogetherAllHaveIt) {
    KeptLog kept;
    std::list<League> leagues;
    for (std::uint16_t port = 1; port <= 6; ++port) leagues.emplace_back(config_for(port), kept.log);
    for (League& league : leagues) {
        league.archive().flush();
        EXPECT_TRUE(league.archive().readable());
    }
    EXPECT_EQ(kept.text(), "");
}

}  // namespace
}  // namespace bankshot
