// What is stored, what the admin can do to it, and what becomes of a file that is old, new or damaged.
#include "server/league/schema.hpp"
#include "tests/server/league/league_server.hpp"

namespace bankshot {
namespace {

using Command = LeagueCommand::Kind;

class Results : public testing::Test {
protected:
    void restart() {
        server.reset();
        server.emplace(config);
    }
    void duel(const std::string& winner, const std::string& loser) {
        server->add(made_up_match({{winner}, {loser}}, {1, 0}));
    }

    ScratchFolder folder;
    ServerConfig config{.data_dir = folder.path};
    std::filesystem::path file = folder.path / "league.sqlite";
    std::optional<LeagueServer> server{config};
};

TEST_F(Results, AnUpsetMovesRatingsFurtherThanAnExpectedWin) {
    duel("Ann", "Bob");
    duel("Ann", "Bob");
    EXPECT_THAT(server->table(), ElementsAre("Ann 2 2 2 0 1031", "Bob 2 0 0 0 969"));
    duel("Bob", "Ann");
    restart();
    EXPECT_THAT(server->table(), ElementsAre("Ann 3 2 2 0 1012", "Bob 3 1 1 0 988"));
}

TEST_F(Results, AWinWithAHandicapEarnsLessAndARecountGivesTheSame) {
    FinishedMatch helped = made_up_match({{"Ann"}, {"Bob"}}, {1, 0});
    helped.handicap_points[person_called("Ann")] = 400;
    server->add(helped);
    // Ann was ten times the favourite, and so gains an eleventh of 32.
    EXPECT_THAT(server->table(), ElementsAre("Ann 1 1 1 0 1003", "Bob 1 0 0 0 997"));
    duel("Ann", "Bob");
    EXPECT_TRUE(server->admin(Command::Void, "2").done);
    EXPECT_THAT(server->table(), ElementsAre("Ann 1 1 1 0 1003", "Bob 1 0 0 0 997"));
    duel("Anne", "");
    EXPECT_TRUE(server->admin(Command::Merge, "Ann", "Anne").done);
    EXPECT_THAT(server->table(), ElementsAre("Anne 2 2 2 0 1003", "Bob 1 0 0 0 997"));
}

TEST_F(Results, LevelsGoWithAMergedPersonAndAreErasedWithAForgottenOne) {
    duel("Ann", "Bob");
    const auto kept_for_bob = [this] {
        std::optional<Levels> kept;
        server->league.archive().run([&](Database& db) { kept = levels_of(db, 1, person_called("Bob")); });
        server->league.archive().flush();
        return kept;
    };
    server->league.archive().run([](Database& db) { save_levels(db, 1, {{person_called("Ann"), {7, 2}}}); });
    EXPECT_TRUE(server->admin(Command::Merge, "Ann", "Bob").done);
    EXPECT_EQ(kept_for_bob(), (Levels{7, 2}));
    EXPECT_TRUE(server->admin(Command::Forget, "Bob").done);
    EXPECT_EQ(kept_for_bob(), std::nullopt);
}

TEST_F(Results, BotsDoNotRankAndGiveNoRating) {
    server->add(made_up_match({{"Ann", ""}, {"", ""}}, {3, 2}));
    EXPECT_THAT(server->table(), ElementsAre("Ann 1 1 2 1 1000"));
}

TEST_F(Results, SomeoneWhoOnlyLookedInKeepsHisGoalButSharesNoResult) {
    FinishedMatch match = made_up_match({{"Ann", "Cy"}, {"Bob"}}, {1, 0});
    match.box.sheet.skaters[0].ticks_played.home = 60;
    server->add(match);
    EXPECT_THAT(server->table(), ElementsAre("Cy 1 1 0 1 1016", "Ann 0 0 1 0 1000", "Bob 1 0 0 0 984"));
}

TEST_F(Results, TheTeamsTableHasOnlyNamedTeamsAndNoMatchOfBotsAlone) {
    server->add(made_up_match({{""}, {""}}, {5, 0}, {{"Foxes"}, {"Owls", KitColor::Blue}}));
    server->add(made_up_match({{"Ann"}, {"Bob"}}, {2, 1}, {{"Owls"}, {"", KitColor::Blue}}));
    server->add(made_up_match({{"Ann"}, {"Bob"}}, {3, 3}, {{"Foxes"}, {"owls", KitColor::Blue}}));
    EXPECT_THAT(server->text("/-/csv/teams.csv"),
                testing::EndsWith("points\r\n1,\"Owls\",2,1,1,0,5,4,4\r\n2,\"Foxes\",1,0,1,0,3,3,1\r\n"));
}

TEST_F(Results, ANewSeasonStartsAfreshAndTheOldOneKeepsItsPages) {
    duel("Ann", "Bob");
    EXPECT_TRUE(server->admin(Command::NewSeason, "Spring").done);
    duel("Bob", "Cy");
    EXPECT_THAT(server->table(), ElementsAre("Bob 1 1 1 0 1016", "Cy 1 0 0 0 984"));
    EXPECT_THAT(server->table("?season=1"), ElementsAre("Ann 1 1 1 0 1016", "Bob 1 0 0 0 984"));
    EXPECT_EQ(server->json("/-/api/people/" + person_link(person_called("Bob")))["played"], 2);
}

TEST_F(Results, AVoidMatchLeavesTheTablesWithWhatItEarned) {
    duel("Bob", "Ann");
    duel("Ann", "Bob");
    EXPECT_TRUE(server->admin(Command::Void, "http://rink.example/-/match/1#goal-1").done);
    // The second match was an upset when it was played, and keeps its worth.
    EXPECT_THAT(server->table(), ElementsAre("Ann 1 1 1 0 1017", "Bob 1 0 0 0 983"));
    EXPECT_EQ(server->json("/-/api/matches")["matches"].size(), 1U);
    EXPECT_THAT(server->text("/-/match/1"), HasSubstr("does not count"));
    EXPECT_FALSE(server->admin(Command::Void, "1").done);
    EXPECT_FALSE(server->admin(Command::Void, "3").done);
}

TEST_F(Results, AMergedPersonHasBothPastsAndWhateverEitherKeyPlaysLater) {
    duel("Ann", "Bob");
    duel("Ann's phone", "Bob");
    EXPECT_TRUE(server->admin(Command::Merge, "ann's PHONE", person_link(person_called("Ann"))).done);
    EXPECT_THAT(server->table(), ElementsAre("Ann 2 2 2 0 1031", "Bob 2 0 0 0 969"));
    duel("Bob", "Ann's phone");
    EXPECT_EQ(server->json("/-/api/people/" + person_link(person_called("Ann")))["played"], 3);
    EXPECT_FALSE(server->admin(Command::Merge, "Bob", "Bob").done);
}

TEST_F(Results, AForgottenPersonIsOnNoPageAndNotInTheFile) {
    FinishedMatch match = made_up_match({{"Zebedee"}, {"Bob"}}, {2, 1});
    match.box.replay.file = "one.bankshot";
    std::filesystem::create_directory(folder.path / "replays");
    folder.write("replays/one.bankshot", "Zebedee");
    server->add(match);
    EXPECT_TRUE(server->admin(Command::Forget, "Zebedee").done);
    EXPECT_THAT(server->table(), ElementsAre("Bob 1 0 1 0 984"));
    for (const char* path :
         {"/-/league", "/-/match/1", "/-/api/matches/1", "/-/replay/1.bankshot", "/-/csv/people.csv"})
        EXPECT_THAT(server->text(path), Not(HasSubstr("Zebedee"))) << path;
    EXPECT_EQ(server->get("/-/person/" + person_link(person_called("Zebedee"))).status, 404U);
    EXPECT_THAT(folder.read("league.sqlite") + folder.read("league.sqlite-wal"), Not(HasSubstr("Zebedee")));
}

TEST_F(Results, TwoPeopleOfOneNameAreNotGuessedBetween) {
    FinishedMatch match = made_up_match({{"Ann"}, {"Bob"}}, {1, 0});
    match.box.sheet.skaters[1].name = "Ann";
    server->add(match);
    EXPECT_THAT(server->admin(Command::Forget, "Ann").lines[0], HasSubstr("2 people are called"));
    EXPECT_EQ(server->admin(Command::People, "an").lines.size(), 2U);
}

TEST_F(Results, ABackupOfARunningServerCanTakeTheFilesPlace) {
    duel("Ann", "Bob");
    EXPECT_TRUE(server->admin(Command::Backup).done);
    duel("Ann", "Bob");
    server.reset();
    std::filesystem::rename(
        std::filesystem::directory_iterator { folder.path / "backups" } -> path(), file);
    restart();
    EXPECT_THAT(server->table(), ElementsAre("Ann 1 1 1 0 1016", "Bob 1 0 0 0 984"));
}

TEST_F(Results, AMatchThatACrashLeftHeldBackIsPublishedAtTheNextStart) {
    server->league.archive().run([](Database& db) {
        store_match(db, made_up_match({{"Ann"}, {"Bob"}}, {1, 0}));
    });
    server->league.archive().flush();
    EXPECT_EQ(server->get("/-/match/1").status, 404U);
    restart();
    EXPECT_EQ(server->table().size(), 2U);
}

TEST_F(Results, AFileThatIsDamagedOrNotOursIsReportedAndLeftAsItIs) {
    for (int match = 0; match < 20; ++match) duel("Ann", "Bob");
    server.reset();
    const std::string sound = folder.read("league.sqlite");
    const auto edited = [&](const auto& edit) {
        folder.write("league.sqlite", sound);
        {
            Database db{file, Database::Access::Write};
            edit(db);
        }
        return folder.read("league.sqlite");
    };
    const std::vector<std::string> spoiled{"This is no database, and has never been one.",
                                           sound.substr(0, sound.size() / 2),
                                           std::string{sound}.replace(20480, 4096, 4096, 'x'),
                                           edited([](Database& db) { db.run("PRAGMA user_version = 99"); }),
                                           edited([](Database& db) { db.run("PRAGMA application_id = 7"); })};
    for (const std::string& bytes : spoiled) {
        folder.write("league.sqlite", bytes);
        restart();
        duel("Ann", "Bob");
        EXPECT_THAT(server->kept.text(), AllOf(HasSubstr("league.sqlite"), HasSubstr("left as it is")));
        EXPECT_EQ(server->get("/-/league").status, 503U);
        EXPECT_FALSE(server->admin(Command::NewSeason).done);
        server.reset();
        EXPECT_TRUE(folder.read("league.sqlite") == bytes);
    }
}

TEST_F(Results, AMigrationKeepsTheResultsAndOneThatFailsChangesNothing) {
    duel("Ann", "Bob");
    server.reset();
    Database db{file, Database::Access::Write};
    std::vector<const char*> steps{league_schema.begin(), league_schema.end()};
    steps.push_back("ALTER TABLE people ADD COLUMN motto TEXT NOT NULL DEFAULT 'Shoot'");
    steps.push_back("DELETE FROM people; DROP TABLE that_is_not_there");
    EXPECT_THROW(db.migrate(steps), DatabaseError);
    EXPECT_EQ(db.version(steps.size()), steps.size() - 1);
    steps.back() = "CREATE TABLE mended (id INTEGER)";
    db.migrate(steps);
    EXPECT_EQ(db.version(steps.size()), steps.size());
    EXPECT_EQ(db.whole("SELECT count(*) FROM people WHERE motto = 'Shoot'"), 2);
}

// The server wrote this file when its schema had one step. Never write it again: each later step must open
// it.
TEST_F(Results, TheFirstVersionsFileOpensWhole) {
    server.reset();
    std::filesystem::copy_file(LEAGUE_VERSION_1, file, std::filesystem::copy_options::overwrite_existing);
    restart();
    EXPECT_EQ(server->kept.text(), "");
    EXPECT_EQ(server->json("/-/api/matches")["matches"].size(), 30U);
    const Json regular = server->json("/-/api/people/" + person_link(person_called("Regular")));
    EXPECT_EQ(regular["played"], 30);
    EXPECT_EQ(server->json("/-/api/matches/30")["shots"].size(), 60U);
    EXPECT_EQ(server->json("/-/api/cups/1")["fixtures"][119]["score"]["home"], 2);
}

}  // namespace
}  // namespace bankshot
