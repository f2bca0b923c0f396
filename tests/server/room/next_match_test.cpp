// Who plays next, in a room with no network whose matches end as the test says.
#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "server/room/room.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using Names = std::vector<std::string>;

class Night {
public:
    Night(NextMatchMode mode, std::optional<int> team_size, int people)
        : room{{.rules = {.rules = make_rules({.team_size = team_size})},
                .options = {.next_match = mode},
                .max_spectators = 50}} {
        for (int person = 0; person < people; ++person)
            come({std::string(1, static_cast<char>('A' + person))});
    }

    MemberId come(const Names& names) {
        Join join;
        for (const std::string& name : names)
            join.seats.push_back({static_cast<SeatId>(join.seats.size()), name});
        const PeerInfo peer{.id = ++peers_, .key = keyed_person(2 * static_cast<std::uint64_t>(names[0][0]))};
        const auto known = room.lobby().readmit(peer, join);
        return ids[names[0]] = known ? *known : room.lobby().admit(peer, join);
    }

    void leave(const std::string& name) {
        room.lobby().remove(ids.at(name));
        room.lobby().seating.call_up();
    }

    void finish(std::optional<Team> winner = Team::Home) {
        const PerTeam<Names> teams = next().teams;
        for (const Team team : both_teams) {
            for (const std::string& name : teams[team]) {
                ++played[name];
                for (const std::string& mate : teams[team]) ++with[{name, mate}];
                for (const std::string& rival : teams[opponent(team)]) ++against[{name, rival}];
            }
        }
        room.lobby().next_match.note_result(winner);
        room.lobby().next_match.carry_out();
    }

    void restart() { room = Room::restore({.max_spectators = 50}, room.save()).value(); }

    [[nodiscard]] NextUp next() const { return room.lobby().next_match.next_up(); }

    // Between the one who has played most and the one who has played least.
    [[nodiscard]] int spread() {
        std::set<int> counts;
        for (const auto& [name, id] : ids) counts.insert(played[name]);
        return *counts.rbegin() - *counts.begin();
    }

    [[nodiscard]] bool all_have_met(bool as_partners) const {
        const std::size_t people = ids.size();
        return against.size() == people * (people - 1) && (!as_partners || with.size() == people * people);
    }

    Room room;
    std::map<std::string, MemberId> ids;
    std::map<std::string, int> played;
    std::map<std::pair<std::string, std::string>, int> with;
    std::map<std::pair<std::string, std::string>, int> against;

private:
    PeerId peers_ = 0;
};

TEST(NextMatch, PartnersRotateUntilAllHaveMetAndNobodySitsOutMoreThanOnceExtra) {
    struct Group {
        int people;
        std::optional<int> team_size;
        int max_matches;
    };
    // With one or two a side, no schedule could do it in fewer matches. The rest are what the search reaches.
    for (const Group group :
         {Group{2, 1, 1}, Group{3, 1, 3}, Group{4, 1, 6}, Group{5, 1, 10}, Group{8, 1, 28}, Group{3, {}, 3},
          Group{4, 2, 3}, Group{5, 2, 5}, Group{6, 2, 8}, Group{7, 2, 11}, Group{8, 2, 14}, Group{5, {}, 4},
          Group{6, {}, 5}, Group{7, 3, 6}, Group{8, 3, 6}, Group{8, {}, 4}, Group{12, {}, 7}}) {
        Night night{NextMatchMode::Rotate, group.team_size, group.people};
        int matches = 0;
        for (; matches < 40 && !night.all_have_met(group.team_size != 1); ++matches) {
            night.finish();
            ASSERT_LE(night.spread(), 1) << group.people << " people, match " << matches;
        }
        EXPECT_LE(matches, group.max_matches)
            << group.people << " people, " << group.team_size.value_or(0) << " a side";
    }
}

TEST(NextMatch, ALatecomerPlaysNextAndThenTakesTurnsLikeTheRest) {
    Night night{NextMatchMode::Rotate, 2, 5};
    for (int match = 0; match < 10; ++match) night.finish();
    night.come({"F"});
    night.finish();
    EXPECT_THAT(night.next().sitting_out, testing::Not(testing::Contains("F")));
    night.leave("B");
    night.played.clear();
    for (int match = 0; match < 10; ++match) night.finish();
    // Ten matches are two rests each, and they began in the middle of a round.
    for (const char* name : {"A", "C", "D", "E", "F"}) EXPECT_NEAR(night.played[name], 8, 1) << name;
}

TEST(NextMatch, PeopleAtOneMachineRotateEachByThemselves) {
    Night night{NextMatchMode::Rotate, 2, 1};
    night.come({"B", "C", "D", "E"});
    for (int match = 0; match < 5; ++match) night.finish();
    for (const char* name : {"A", "B", "C", "D", "E"}) EXPECT_EQ(night.played[name], 4) << name;
    EXPECT_EQ(night.with.size(), 25U);
}

TEST(NextMatch, AHugeQueueTakesItsTurnsToo) {
    Night night{NextMatchMode::Rotate, 5, 30};
    for (int match = 0; match < 3; ++match) night.finish();
    EXPECT_EQ(night.played.size(), 30U);
}

TEST(NextMatch, TheWinnerStaysOnAndAfterADrawTheOneWhoHasBeenOnLongerGoes) {
    Night night{NextMatchMode::WinnerStays, 1, 4};
    night.finish(Team::Away);
    EXPECT_EQ(night.next().teams, (PerTeam<Names>{{"C"}, {"B"}}));
    EXPECT_THAT(night.next().sitting_out, ElementsAre("D", "A"));
    night.finish(Team::Away);
    EXPECT_EQ(night.next().caption, "B has won 2 in a row");
    night.finish(std::nullopt);
    EXPECT_EQ(night.next().teams, (PerTeam<Names>{{"D"}, {"A"}}));
    EXPECT_EQ(night.next().caption, "");
}

TEST(NextMatch, WithOneWaitingTheLosersTakeTurnsToSitOut) {
    Night night{NextMatchMode::WinnerStays, 2, 5};
    Names sat;
    for (int match = 0; match < 3; ++match) {
        night.finish(Team::Home);
        sat.push_back(night.next().sitting_out.at(0));
    }
    EXPECT_THAT(sat, ElementsAre("B", "D", "E"));
    EXPECT_EQ(night.next().caption, "A and C have won 3 in a row");
}

TEST(NextMatch, ASeriesGoesOnAsPeopleComeAndGoAndEndsWhenTheTeamsAreMixed) {
    Night night{NextMatchMode::Same, {}, 2};
    for (const auto winner : {std::optional{Team::Home}, std::optional<Team>{}, std::optional{Team::Home}})
        night.finish(winner);
    night.come({"C"});
    night.come({"D"});
    night.finish(Team::Away);
    EXPECT_EQ(night.next().caption, "Series 2–1");
    night.leave("C");
    night.leave("D");
    night.room.control().move({night.ids["A"], 0, Team::Away});
    EXPECT_EQ(night.next().caption, "");
    night.room.control().move({night.ids["B"], 0, Team::Home});
    EXPECT_EQ(night.next().series, (PerTeam<int>{1, 2})) << "the wins follow a team that changes ends";
}

TEST(NextMatch, ACupsMatchMovesNobodyAndCountsForNoSeries) {
    Night night{NextMatchMode::WinnerStays, 1, 3};
    night.room.control().set_fixture({.cup = 1});
    night.finish();
    night.room.control().set_fixture({});
    EXPECT_EQ(night.next(), (NextUp{{{"A"}, {"B"}}, {"C"}, 1}));
}

TEST(NextMatch, ARestartChangesNothingThoughPeopleComeBackInAnotherOrder) {
    for (const NextMatchMode mode :
         {NextMatchMode::Same, NextMatchMode::WinnerStays, NextMatchMode::Rotate}) {
        Night steady{mode, 1, 5};
        Night restarted{mode, 1, 5};
        for (int match = 0; match < 4; ++match) {
            steady.finish();
            restarted.finish();
            restarted.restart();
            restarted.restart();
            for (const char* name : {"E", "C", "A", "D", "B"}) restarted.come({name});
            ASSERT_EQ(restarted.next(), steady.next()) << name_of(mode) << ", match " << match;
        }
    }
}

TEST(NextMatch, AReservationLastsThroughTheQueueADropThereAndARestart) {
    Night night{NextMatchMode::Same, 1, 3};
    const MemberId bob = night.ids["B"];
    night.room.handle(night.ids["A"], ReserveSeats{bob, true});
    night.finish();
    night.finish();
    ASSERT_THAT(night.next().sitting_out, ElementsAre("B"));
    night.room.lobby().drop(bob);
    night.restart();
    for (const char* name : {"A", "B", "C"}) night.come({name});
    night.finish();
    night.room.tick();
    const std::vector<Player>& players = night.room.public_view().lobby.room.players;
    ASSERT_EQ(players.size(), 2U);
    for (const Player& player : players) EXPECT_EQ(player.reserved, player.name == "B");
    EXPECT_TRUE(night.room.seating().plays(bob));
}

}  // namespace
}  // namespace bankshot
