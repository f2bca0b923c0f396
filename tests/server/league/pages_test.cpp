// What the web shows, and what it must not.
#include "tests/server/league/league_server.hpp"

namespace bankshot {
namespace {

class Pages : public testing::Test {
protected:
    FinishedMatch recorded_match(const std::string& scope = {}) {
        FinishedMatch match =
            made_up_match({{"Ann", "Cy"}, {"Bob"}}, {2, 1}, {{"Owls"}, {"Foxes", KitColor::Blue}});
        match.scope = scope;
        match.key = "thekey";
        match.room = "friday";
        match.box.replay = {.file = "one.bankshot", .goal_ticks = {120, 1200, 1800}};
        std::filesystem::create_directory(folder.path / "replays");
        folder.write("replays/one.bankshot", "the replay");
        return match;
    }

    ScratchFolder folder;
    std::optional<LeagueServer> server{ServerConfig{.data_dir = folder.path}};
    std::string ann = person_link(person_called("Ann"));
};

TEST_F(Pages, AMatchShowsItsScoreToAChatAndLinksEachGoalToItsMoment) {
    server->add(recorded_match());
    EXPECT_THAT(server->text("/-/match/1"),
                AllOf(HasSubstr(R"(<meta property="og:title" content="Owls 2–1 Foxes">)"),
                      HasSubstr("Goals: Ann, Cy, Bob."),
                      HasSubstr(R"("/?replay=/-/replay/1.bankshot&amp;at=0.0")"), HasSubstr("at=16.0"),
                      HasSubstr("at=26.0"), HasSubstr("/-/person/" + ann), Not(HasSubstr("<script"))));
    EXPECT_EQ(server->text("/-/replay/1.bankshot"), "the replay");
    EXPECT_EQ(server->get("/-/match/1).").status, 200U);
}

TEST_F(Pages, AShotMapIsOfTheRinkThatAutoTookAndBotsAreMarked) {
    for (const int size : {2, 3}) {
        FinishedMatch match = made_up_match({{"Ann", ""}, {"Bob"}}, {2, 1});
        match.box.settings = fit_rink({.rink = RinkSize::Auto}, size);
        const std::string link = server->add(match);
        EXPECT_THAT(server->text("/-/match/" + link),
                    AllOf(HasSubstr(size == 2 ? R"(width="40" height="20")" : R"(width="60" height="26")"),
                          HasSubstr("Gizmo (bot)"), HasSubstr("Vault (bot)")));
        EXPECT_THAT(server->json("/-/api/matches/" + link).dump(),
                    AllOf(HasSubstr(size == 2 ? R"("rink":"small")" : R"("rink":"full")"),
                          HasSubstr(R"("scorer":"Bot 17")")));
    }
}

TEST_F(Pages, ARecordingThatBeganLateLinksOnlyTheGoalsThatItHas) {
    FinishedMatch match = recorded_match();
    match.box.replay.goal_ticks = {600};
    server->add(match);
    EXPECT_EQ(server->json("/-/api/matches")["matches"][0]["goal_links"].dump(),
              R"([null,null,"/?replay=/-/replay/1.bankshot&at=6.0"])");
}

TEST_F(Pages, AResultSaysThatItsReplayHasBeenRemoved) {
    server->add(recorded_match());
    std::filesystem::rename(folder.path / "replays/one.bankshot",
                            folder.path / "replays/one.starred.bankshot");
    EXPECT_EQ(server->text("/-/replay/1.bankshot"), "the replay");
    std::filesystem::remove_all(folder.path / "replays");
    EXPECT_THAT(server->text("/-/match/1"),
                AllOf(HasSubstr("replay has been removed"), Not(HasSubstr("?replay="))));
    EXPECT_THAT(server->text("/-/person/" + ann), AllOf(HasSubstr("km/h"), Not(HasSubstr("?replay="))));
    EXPECT_EQ(server->json("/-/api/matches")["matches"][0]["replay"], "removed");
    EXPECT_EQ(server->json("/-/api/matches/1")["replay"], "removed");
    EXPECT_EQ(server->get("/-/replay/1.bankshot").status, 410U);
}

TEST_F(Pages, NoFileIsServedButTheReplayOfAResult) {
    std::ignore = recorded_match();
    for (const char* name :
         {"one.bankshot", "one", "1.bankshot", "", "../league.sqlite", "..%2Fleague.sqlite"})
        EXPECT_EQ(server->get(std::string{"/-/replay/"} + name).status, 404U) << name;
}

TEST_F(Pages, MatchesComeNewestFirstAndEachOnce) {
    for (int match = 0; match < 7; ++match) server->add(recorded_match());
    std::string ids;
    for (Json page{{"next", "/-/api/matches?limit=3"}}; !page["next"].is_null();) {
        page = server->json(page["next"].get<std::string>());
        for (const Json& match : page["matches"]) ids += match["id"].get<std::string>();
    }
    EXPECT_EQ(ids, "7654321");
    for (const char* query :
         {"limit=0", "limit=201", "before=1%20OR%201", "before=99999999999999999999", "season=-1"})
        EXPECT_EQ(server->get(std::string{"/-/api/matches?"} + query).status, 400U) << query;
}

TEST_F(Pages, APrivateLeagueShowsNothingWithoutItsKey) {
    const std::string link = server->add(recorded_match("room /friday"));
    EXPECT_EQ(link.size(), 32U);
    for (const std::string& path : std::vector<std::string>{
             "/-/league", "/-/results", "/-/api/league", "/-/api/matches", "/-/csv/people.csv",
             "/-/csv/teams.csv", "/-/csv/matches.csv", "/-/person/" + ann, "/-/api/people/" + ann}) {
        for (const char* query : {"", "?key=", "?key=theke"})
            EXPECT_THAT(server->text(path + query), Not(testing::ContainsRegex("Ann|Owls|friday")))
                << path << query;
        EXPECT_THAT(server->text(path + "?key=thekey"), testing::ContainsRegex("Ann|Owls")) << path;
    }
    for (const char* path : {"/-/match/", "/-/api/matches/", "/-/replay/"}) {
        EXPECT_EQ(server->text(std::string{path} + "1"), server->text(std::string{path} + "2"));
        EXPECT_EQ(server->get(path + link).status, 200U);
    }
}

TEST_F(Pages, APrivateMatchsLinkLeadsNeitherToItsLeagueNorToItsRoom) {
    const std::string link = server->add(recorded_match("room /friday"));
    for (const char* path : {"/-/match/", "/-/api/matches/"})
        EXPECT_THAT(server->text(path + link),
                    AllOf(HasSubstr("Ann"), Not(testing::ContainsRegex("thekey|friday|/-/person"))));
    // Nor does a goal's link, wherever it is copied from.
    EXPECT_THAT(server->text("/-/match/" + link + "?key=thekey"), HasSubstr(link + ".bankshot&amp;at="));
}

TEST_F(Pages, APasswordOnTheServerHidesWhatWasPublicBefore) {
    server->add(recorded_match());
    server.emplace(ServerConfig{.data_dir = folder.path, .password = "secret"});
    for (const char* path : {"/-/league", "/-/api/matches", "/-/match/1", "/-/api/matches/1",
                             "/-/replay/1.bankshot", "/-/csv/people.csv"})
        EXPECT_EQ(server->get(path).status, 404U) << path;
    const std::string line = server->admin(LeagueCommand::Kind::Leagues).lines.back();
    EXPECT_EQ(server->text("/-/replay/1.bankshot" + line.substr(line.find('?'))), "the replay");
}

TEST_F(Pages, ANameStaysTextInHtmlSqlJsonAndCsv) {
    const std::vector<std::string> names{"<img src=x>&lt;", "\"'><b onclick=a>", "');DROP TABLE people;--",
                                         "=1+1;@A1", "{0}{}%s\\"};
    FinishedMatch match =
        made_up_match({names, {"-Bob"}}, {5, 0}, {{"</title><img>"}, {"+\"><img>", KitColor::Blue}});
    server->add(match);
    EXPECT_TRUE(server->admin(LeagueCommand::Kind::People, names[2]).done);
    server->league.archive().run([&](Database& db) {
        const CupTeam team{match.box.sheet.kits.home, {{1, names[1]}}};
        save_cup(db, open_league(db, "").id, {.cup = {CupFormat::RoundRobin, {team, team, team}}});
    });
    server->league.archive().flush();

    std::vector<std::string> paths{"/-/league", "/-/results", "/-/match/1", "/-/cup/1"};
    for (const std::string& name : names) {
        EXPECT_EQ(server->json("/-/api/people/" + person_link(person_called(name)))["name"], name);
        paths.push_back("/-/person/" + person_link(person_called(name)));
    }
    for (const std::string& path : paths)
        EXPECT_THAT(server->text(path),
                    AllOf(HasSubstr("&lt;img"), Not(HasSubstr("<img")), Not(HasSubstr("<b onclick"))))
            << path;
    EXPECT_THAT(server->text("/-/league"),
                AllOf(HasSubstr("&lt;img src=x&gt;&amp;lt;"), HasSubstr(names[4])));
    EXPECT_THAT(server->text("/-/league?key=\"><img>"), Not(HasSubstr("<img")));
    EXPECT_THAT(server->text("/-/csv/people.csv"),
                AllOf(HasSubstr(",\"'=1+1;'@A1\","), HasSubstr(",\"'-Bob\","),
                      HasSubstr(",\"\"\"'><b onclick=a>\",")));
    for (const char* path : {"/-/csv/teams.csv", "/-/csv/matches.csv"})
        EXPECT_THAT(server->text(path), HasSubstr(",\"'+\"\"><img>\","));
}

}  // namespace
}  // namespace bankshot
