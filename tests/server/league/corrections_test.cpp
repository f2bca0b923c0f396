// An admin's command changes nobody whom it does not name, but for what a void match itself earned them.
#include "server/league/corrections.hpp"

#include <cmath>
#include <random>
#include <set>

#include "common/wire/settings.hpp"
#include "common/wire/text.hpp"
#include "server/league/encoding.hpp"
#include "server/league/schema.hpp"
#include "tests/server/league/league_server.hpp"

namespace bankshot {
namespace {

using AdminKind = LeagueCommand::Kind;

// Played, won, goals, assists and rating, or a team's played, won, drawn, scored and conceded.
using Figures = std::array<double, 5>;
// By season, and a person's link or a team's folded name.
using FigureTable = std::map<std::pair<std::int64_t, std::string>, Figures>;

// A league as a plain list of its matches, which shares no code with the real one.
struct ModelLeague {
    struct Part {
        Team team = Team::Home;
        bool counts = false;
        int goals = 0;
        int assists = 0;
        double earned = 0;
    };
    struct Match {
        std::int64_t season = 0;
        PerTeam<std::string> teams;
        PerTeam<std::int32_t> score;
        std::map<std::string, Part> parts;
        bool with_people = false;
        bool is_void = false;
    };

    static void join_parts(Part& kept, const Part& other) {
        const Part& leading = kept.counts ? kept : other;
        kept = {leading.team, leading.counts, kept.goals + other.goals, kept.assists + other.assists,
                leading.earned};
    }

    [[nodiscard]] std::string now(const std::string& person) const {
        return aliases.contains(person) ? aliases.at(person) : person;
    }

    void add(const FinishedMatch& finished, const PerTeam<std::string>& teams) {
        const Scoresheet& sheet = finished.box.sheet;
        Match match{season, teams, {sheet.teams.home.goals, sheet.teams.away.goals}};
        for (const SkaterLine& line : sheet.skaters) {
            if (line.name.empty()) continue;
            join_parts(match.parts[now(person_link(line.person))],
                       {line.team(), sheet.counts_for(line), line.goals, line.assists});
        }
        const FigureTable table = people();
        PerTeam<double> sum;
        PerTeam<int> count;
        for (const auto& [person, part] : match.parts) {
            if (!part.counts) continue;
            sum[part.team] += table.contains({season, person}) ? table.at({season, person})[4] : 1000;
            ++count[part.team];
        }
        match.with_people = count.home + count.away > 0;
        for (auto& [person, part] : match.parts) {
            const Team own = part.team;
            const Team other = opponent(own);
            if (!part.counts || count[other] == 0) continue;
            const double lead = sum[own] / count[own] - sum[other] / count[other];
            const int margin = match.score[own] - match.score[other];
            part.earned = 32 * ((margin == 0  ? 0.5
                                 : margin > 0 ? 1
                                              : 0) -
                                1 / (1 + std::pow(10, -lead / 400)));
        }
        matches.push_back(match);
    }

    void merge(const std::string& from, const std::string& into) {
        for (Match& match : matches) {
            if (const auto part = match.parts.extract(from)) join_parts(match.parts[into], part.mapped());
        }
        for (auto& [key, person] : aliases) person = person == from ? into : person;
        aliases[from] = into;
    }

    void forget(const std::string& person) {
        for (Match& match : matches) match.parts.erase(person);
        std::erase_if(aliases, [&](const auto& alias) { return alias.second == person; });
    }

    [[nodiscard]] FigureTable people() const {
        FigureTable table;
        for (const Match& match : matches) {
            for (const auto& [person, part] : match.parts) {
                if (match.is_void || (!part.counts && part.goals + part.assists == 0)) continue;
                Figures& row =
                    table.try_emplace({match.season, person}, Figures{0, 0, 0, 0, 1000}).first->second;
                const bool won = part.counts && match.score[part.team] > match.score[opponent(part.team)];
                row = {row[0] + (part.counts ? 1 : 0), row[1] + (won ? 1 : 0), row[2] + part.goals,
                       row[3] + part.assists, row[4] + part.earned};
            }
        }
        return table;
    }

    [[nodiscard]] FigureTable teams() const {
        FigureTable table;
        for (const Match& match : matches) {
            for (const Team side : both_teams) {
                if (match.is_void || !match.with_people) continue;
                const int scored = match.score[side];
                const int conceded = match.score[opponent(side)];
                Figures& row = table[{match.season, match.teams[side]}];
                row = {row[0] + 1, row[1] + (scored > conceded ? 1 : 0),
                       row[2] + (scored == conceded ? 1 : 0), row[3] + scored, row[4] + conceded};
            }
        }
        return table;
    }

    std::int64_t season = 1;
    std::vector<Match> matches;
    std::map<std::string, std::string> aliases;
};

class Corrections : public testing::Test {
protected:
    void with_database(const std::function<void(Database&)>& job) {
        server->league.archive().run(job, [](const std::string& problem) { ADD_FAILURE() << problem; });
        server->league.archive().flush();
    }

    FigureTable stored(Sql sql) {
        FigureTable table;
        with_database([&](Database& db) {
            for (Rows row = db.query(sql); row.next();)
                table[{row.whole(0), row.text(1)}] = {row.real(2), row.real(3), row.real(4), row.real(5),
                                                      row.real(6)};
        });
        return table;
    }
    FigureTable stored_people() {
        return stored(
            "SELECT season, printf('%016x', person), played, won, goals, assists, rating FROM standings");
    }
    FigureTable stored_teams() {
        return stored(
            "SELECT season, folded, played, won, drawn, goals_for, goals_against FROM team_standings");
    }

    static bool agree(const FigureTable& one, const FigureTable& other) {
        const auto near = [](double a, double b) { return std::abs(a - b) < 0.001; };
        return std::ranges::equal(one, other, [&](const auto& a, const auto& b) {
            return a.first == b.first && std::ranges::equal(a.second, b.second, near);
        });
    }

    // A draw, three wins for Ann, and one for Bob.
    static std::vector<FinishedMatch> five_duels() {
        std::vector<FinishedMatch> duels;
        for (const PerTeam<std::int32_t> score :
             {PerTeam<std::int32_t>{1, 1}, {1, 0}, {1, 0}, {1, 0}, {0, 1}})
            duels.push_back(made_up_match({{"Ann"}, {"Bob"}}, score, {{"Örebro"}, {"Owls", KitColor::Blue}}));
        return duels;
    }

    ScratchFolder folder;
    ServerConfig config{.data_dir = folder.path};
    std::optional<LeagueServer> server{config};
};

class RandomCorrections : public Corrections, public testing::WithParamInterface<unsigned> {
protected:
    std::size_t any(std::size_t count) { return dice() % count; }

    void play() {
        // Each team has two spellings, and its folded name comes last.
        const std::vector<std::array<std::string, 3>> spellings{{"Örebro", "öREBRO", "örebro"},
                                                                {"ΛΎΚΟΣ", "Λύκος", "λύκοσ"},
                                                                {"Волки", "ВОЛКИ", "волки"},
                                                                {"Weiß", "WEISS", "weiss"}};
        const std::size_t home = any(spellings.size());
        const std::size_t away = (home + 1 + any(spellings.size() - 1)) % spellings.size();
        PerTeam<std::vector<std::string>> skaters;
        for (std::size_t person = 0; person < 10; ++person) {
            std::vector<std::string>& side = skaters[both_teams[any(2)]];
            if (any(3) == 0 && side.size() < 4) side.push_back(fmt::format("Person {}", person));
        }
        for (const Team side : both_teams) skaters[side].emplace_back();
        FinishedMatch match =
            made_up_match(skaters, {static_cast<int>(any(4)), static_cast<int>(any(4))},
                          {{spellings[home][any(2)]}, {spellings[away][any(2)], KitColor::Blue}});
        if (SkaterLine& first = match.box.sheet.skaters[0]; any(5) == 0 && !first.name.empty())
            first.ticks_played.home = 60;
        server->add(match);
        model.add(match, {spellings[home][2], spellings[away][2]});
    }

    // Runs one command, and returns those whom it may change.
    std::set<std::string> correct(const FigureTable& people) {
        const auto someone = [&] {
            return std::next(people.begin(), static_cast<std::ptrdiff_t>(any(people.size())))->first.second;
        };
        const std::size_t kind = any(12);
        if (kind == 0) {
            EXPECT_TRUE(server->admin(AdminKind::NewSeason).done);
            ++model.season;
            return {};
        }
        if (kind < 4) {
            const std::string person = someone();
            EXPECT_TRUE(server->admin(AdminKind::Forget, person).done);
            model.forget(person);
            return {person};
        }
        if (kind < 6) {
            const std::string from = someone();
            const std::string into = someone();
            EXPECT_EQ(server->admin(AdminKind::Merge, from, into).done, from != into);
            if (from != into) model.merge(from, into);
            return {from, into};
        }
        const std::size_t number = any(model.matches.size());
        ModelLeague::Match& match = model.matches[number];
        EXPECT_NE(server->admin(AdminKind::Void, std::to_string(number + 1)).done,
                  std::exchange(match.is_void, true));
        std::set<std::string> played;
        for (const auto& [person, part] : match.parts) played.insert(person);
        return played;
    }

    std::mt19937 dice{GetParam()};
    ModelLeague model;
};

TEST_P(RandomCorrections, ChangeNobodyElseAndTheTablesHoldAgainstARecount) {
    with_database([](Database& db) { db.run("PRAGMA synchronous = OFF"); });
    for (int step = 0; step < 120; ++step) {
        SCOPED_TRACE(fmt::format("seed {}, step {}", GetParam(), step));
        if (FigureTable before = stored_people(); before.empty() || any(3) > 0) {
            play();
        } else {
            const std::set<std::string> named = correct(before);
            FigureTable after = stored_people();
            for (FigureTable* table : {&before, &after})
                std::erase_if(*table, [&](const auto& row) { return named.contains(row.first.second); });
            ASSERT_EQ(after, before);
        }
        ASSERT_PRED2(agree, stored_people(), model.people());
        ASSERT_EQ(stored_teams(), model.teams());
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomCorrections, testing::Range(1U, 5U));

TEST_F(Corrections, AForgottenPersonsMatchesStayMatchesBetweenPeople) {
    for (const FinishedMatch& duel : five_duels()) server->add(duel);
    ASSERT_THAT(server->table(), ElementsAre("Ann 5 3 4 0 1024", "Bob 5 1 2 0 976"));
    server->admin(AdminKind::Forget, "Bob");
    server->admin(AdminKind::Void, "1");
    EXPECT_THAT(server->table(), ElementsAre("Ann 4 3 3 0 1024"));
    server->admin(AdminKind::Forget, "Ann");
    server->admin(AdminKind::Void, "2");
    EXPECT_EQ(server->json("/-/api/league")["teams"][0]["played"], 3);
}

TEST_F(Corrections, AResultThatIsHeldBackIsRatedEvenIfItsLoserIsForgottenMeanwhile) {
    with_database([](Database& db) {
        for (int match = 0; match < 2; ++match) store_match(db, made_up_match({{"Ann"}, {"Bob"}}, {1, 0}));
        forget_person(db, person_called("Bob"));
        for (const int id : {1, 2}) publish_match(db, id);
    });
    EXPECT_THAT(server->table(), ElementsAre("Ann 2 2 2 0 1031"));
}

// Release 2 stored five duels, and then forgot Bob.
TEST_F(Corrections, Release2sFileGainsWhatEachMatchEarnedAndOneRowForATeam) {
    server.reset();
    std::filesystem::remove(folder.path / "league.sqlite");
    {
        Database db{folder.path / "league.sqlite", Database::Access::Write};
        db.migrate(std::span{league_schema}.first(2));
        const PersonId ann = person_called("Ann");
        db.transact([&] {
            int id = 0;
            for (FinishedMatch& duel : five_duels()) {
                Scoresheet& sheet = duel.box.sheet;
                sheet.skaters[1].name = forgotten_name;
                sheet.skaters[1].person = no_person;
                ++id;
                db.run("INSERT INTO matches VALUES (?1, ?1, 1, 1, 1, '', 0, ?2, 'Owls', 0, 1, ?3, ?4, 0)", id,
                       id < 3 ? "Örebro" : "örebro", sheet.teams.home.goals, sheet.teams.away.goals);
                db.run("INSERT INTO box_scores VALUES (?1, ?1, ?2, ?3, '', '', 0, '', NULL, NULL)", id,
                       store_settings(duel.box.settings), encode_sheet(sheet));
                db.run("INSERT INTO appearances VALUES (?, 1, ?, 0, 1, ?, 0, 0)", ann, id,
                       sheet.teams.home.goals);
            }
            db.run("INSERT INTO people VALUES (?, 1, 'Ann')", ann);
            db.run("INSERT INTO standings VALUES (1, 1, ?, 5, 3, 4, 0, 1023.801)", ann);
            db.run("INSERT INTO aliases VALUES (?, ?)", person_called("Ann's phone"), ann);
        });
    }
    server.emplace(config);
    EXPECT_THAT(server->table(), ElementsAre("Ann 5 3 4 0 1024"));
    EXPECT_THAT(server->text("/-/csv/teams.csv"),
                testing::EndsWith("points\r\n1,\"Örebro\",5,3,1,1,4,2,10\r\n2,\"Owls\",5,1,1,3,2,4,4\r\n"));
    server->admin(AdminKind::Void, "1");
    EXPECT_THAT(server->table(), ElementsAre("Ann 4 3 3 0 1024"));
    server->admin(AdminKind::Void, "2");
    server->add(made_up_match({{"Ann's phone"}, {""}}, {1, 0}));
    EXPECT_THAT(server->table(), ElementsAre("Ann's phone 4 3 3 0 1008"));
}

TEST_F(Corrections, AMergeInOneLeagueReachesNoOther) {
    for (const char* scope : {"", "room /friday"}) {
        FinishedMatch match = made_up_match({{"Ann"}, {"Bob"}}, {1, 0});
        match.scope = scope;
        match.key = "thekey";
        server->add(match);
    }
    const PersonId ann = person_called("Ann");
    const PersonId phone = person_called("Phone");
    with_database([&](Database& db) {
        merge_people(db, phone, ann, 2);
        merge_people(db, person_called("Bob"), ann, 2);
        EXPECT_EQ(resolve_person(db, phone, 2), ann);
        EXPECT_EQ(resolve_person(db, phone, 1), phone);
        merge_people(db, ann, phone);
        for (const int league : {1, 2}) {
            EXPECT_EQ(resolve_person(db, ann, league), phone);
            EXPECT_EQ(resolve_person(db, phone, league), phone);
        }
        EXPECT_EQ(resolve_person(db, person_called("Bob"), 2), phone);
    });
    EXPECT_THAT(server->table(), ElementsAre("Ann 1 1 1 0 1016", "Bob 1 0 0 0 984"));
    EXPECT_THAT(server->table("?key=thekey"), ElementsAre("Ann 1 1 1 0 1016"));
}

TEST_F(Corrections, AForgottenPersonsNameLeavesTheTeamsThatAreCalledAfterThem) {
    const Kits kits{{"Zebedee & Cy"}, {"Bob", KitColor::Blue}};
    server->add(made_up_match({{"Zebedee", "Cy"}, {"Bob"}}, {1, 0}, kits));
    server->add(made_up_match({{"Cy"}, {"Bob"}}, {1, 0}, kits));
    with_database([&](Database& db) {
        save_cup(db, 1,
                 {.cup = {CupFormat::BestOfThree,
                          {{kits.home, {{person_called("Zebedee"), "Zebedee"}}}, {kits.away}},
                          {{0, {1, 0}, false, "1"}, {1, {1, 0}, false, "2"}}}});
    });
    server->admin(AdminKind::Forget, "zebedee");
    EXPECT_THAT(server->text("/-/cup/1"), HasSubstr("A best of three, won by Former &amp; Cy."));
    EXPECT_EQ(server->json("/-/api/league")["teams"][0]["won"], 2);
    EXPECT_EQ((folder.read("league.sqlite") + folder.read("league.sqlite-wal")).find("ebedee"),
              std::string::npos);
}

TEST_F(Corrections, CaseIsFoldedInEveryScript) {
    for (const auto& [name, typed] : {std::pair{"Örjan", "öRJAN"},
                                      {"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"},
                                      {"Жанна", "жАННА"},
                                      {"İlkay Işık", "ilkay IŞIK"},
                                      {"Strauß", "STRAUSS"}}) {
        EXPECT_TRUE(same_name(name, typed)) << name;
        server->add(made_up_match({{name}, {""}}, {1, 0}));
        EXPECT_THAT(server->admin(AdminKind::People, typed).lines, ElementsAre(HasSubstr(name)));
        EXPECT_TRUE(server->admin(AdminKind::Forget, typed).done) << name;
        EXPECT_TRUE(server->admin(AdminKind::NewSeason, name).done);
        EXPECT_THAT(server->admin(AdminKind::NewSeason, typed).lines, ElementsAre(HasSubstr("already")));
    }
    EXPECT_FALSE(same_name("Örebro", "Orebro"));
}

TEST_F(Corrections, ANewSeasonTakesAFreeNameAndItsResultsLeadToTheOthers) {
    server->admin(AdminKind::NewSeason, "season 3");
    EXPECT_THAT(server->admin(AdminKind::NewSeason).lines, ElementsAre("'Season 4' has begun."));
    EXPECT_THAT(server->text("/-/results"), HasSubstr(R"(<a href="/-/results?season=1">Season 1</a>)"));
}

TEST_F(Corrections, OnlySoManyRoomsAreKeptAndThoseWithResultsLongest) {
    KeptRooms rooms;
    with_database([&](Database& db) {
        rooms.keep(db, {"played"}, true, 100);
        db.run(
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
            " INSERT INTO kept_rooms SELECT 'room-' || i, '', 0, 1, 0, 0, 101, 0 FROM n",
            max_kept_rooms);
        rooms.keep(db, {"newest"}, false, 102);
        EXPECT_TRUE(rooms.find("played") && rooms.find("newest") && rooms.find("room-3"));
        EXPECT_FALSE(rooms.find("room-2"));
        rooms.load(db, 102 + max_kept_room_days);
        EXPECT_TRUE(rooms.find("newest") && !rooms.find("played"));
    });
}

}  // namespace
}  // namespace bankshot
