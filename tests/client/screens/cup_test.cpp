#include "tests/client/screens/fit.hpp"
#include "tests/client/screens/together.hpp"

// A cup made from the people present, from its first click to its champion.
namespace bankshot {
namespace {

class QuickCup : public Together {
protected:
    void open_cup(const std::vector<std::string>& guests) {
        serve({.port = 0, .data_dir = folder / "server"});
        game().app.navigator().join_match({address});
        arrive();
        for (const std::string& name : guests) add_other(name);
        ASSERT_TRUE(until([&] { return joined->session().has_league(); }));
        game().app.navigator().open(RoomPage::Cup, const_cast<JoinedRoom&>(*joined));
        game().settle();
    }

    void check(const std::string& page) { game().by_finger ? expect_fits(game(), page) : expect_tidy(page); }

    [[nodiscard]] const Cup& cup() const { return joined->session().cup(); }

    void run_a_best_of_three() {
        open_cup({"Bob", "Cy", "Di"});
        check("no cup");
        game().click("Pairs cup");
        ASSERT_TRUE(sees("Match 1 of 3: Ann & Di v Bob & Cy"));
        check("best of three");
        game().click("Match 1");
        check("fixture");
        game().click("Bob & Cy: forfeit");
        game().click("Cancel");
        game().click("Bob & Cy: forfeit");
        EXPECT_TRUE(cup().results.empty());
        game().click("Forfeit it");
        ASSERT_TRUE(until([&] { return joined->session().next_up().caption == "Match 2 of 3 · 1–0"; }));

        game().click("Teams");
        check("teams");
        game().click("Ann & Di");
        check("team");
        game().click("Name");
        game().settle({TextPasted{"Aces"}});
        game().tap({Key::Enter});
        game().click("Save");
        ASSERT_TRUE(until([&] { return joined->session().kits().home.name == "Aces"; }));
        game().click("Bob & Cy");
        game().click("Withdraw");
        EXPECT_FALSE(cup().teams[1].withdrawn);
        game().click("Withdraw it");
        ASSERT_TRUE(sees("Won the best of three 2–0 against Bob & Cy"));
        ASSERT_TRUE(sees("Continue"));
        check("champion");
        game().click("Continue");
        ASSERT_TRUE(sees("Withdrawn"));
        check("a cup that is over");
        game().click("Singles cup");
        game().click("Replace the teams");
        ASSERT_TRUE(sees("TABLE"));
        ASSERT_TRUE(until([&] { return !game().shows("no place in this cup match"); }));
        check("round robin");
    }
};

TEST_F(QuickCup, PairsPlayABestOfThreeWithTheMouse) {
    run_a_best_of_three();
}

TEST_F(QuickCup, PairsPlayABestOfThreeOnAnUprightPhone) {
    game().become_phone(Held::Upright);
    run_a_best_of_three();
}

TEST_F(QuickCup, SevenFriendsGetAKnockoutInOneClickEitherWayUp) {
    game().become_phone(Held::Upright);
    open_cup({"Bob", "Cy", "Di", "Ed", "Flo", "Gus"});
    game().click("Singles cup");
    ASSERT_TRUE(sees("Quarter-finals: Di v Ed"));
    ASSERT_TRUE(sees("no place in this cup match"));
    ASSERT_TRUE(until([&] { return !game().shows("no place in this cup match"); }));
    check("upright");
    game().become_phone(Held::Sideways);
    check("sideways");
}

TEST_F(QuickCup, TheStandsSeeTheChampionOnceAndALatecomerDoesNot) {
    serve({.port = 0, .data_dir = folder / "server"});
    Session& owner = add_other("Bob").session;
    add_other("Cy");
    game().app.navigator().join_match({address, Role::Spectator});
    arrive();
    owner.send(CupRequest{CupRequest::Action::MakeSingles});
    ASSERT_TRUE(until([&] { return cup().teams.size() == 2; }));
    owner.send(CupRequest{.action = CupRequest::Action::Withdraw, .team = 0});
    ASSERT_TRUE(sees("Champion of the cup"));
    game().click("Continue");
    EXPECT_NE(game().showing<MatchScreen>(), nullptr);

    start_game();
    game().app.navigator().join_match({address, Role::Spectator});
    arrive();
    ASSERT_TRUE(until([&] { return champion_of(cup()).has_value(); }));
    game().settle();
    EXPECT_NE(game().showing<MatchScreen>(), nullptr);
}

TEST_F(QuickCup, ThePageSaysWhySomeoneWithANewKeyIsNotSeatedAndSavingSeatsThem) {
    open_cup({"Bob"});
    game().click("Singles cup");
    ASSERT_TRUE(sees("BEST OF THREE"));
    others.clear();
    ASSERT_TRUE(until([&] { return room().players.size() == 1; }));
    const OtherClient& bob = add_other("Bob");
    ASSERT_TRUE(sees("Bob has come from another device"));
    ASSERT_TRUE(until([&] { return bob.session.room().own_seats.empty(); }));
    game().click("Teams");
    game().click("Bob");
    game().click("Save");
    EXPECT_TRUE(until([&] { return !bob.session.room().own_seats.empty(); }));
    EXPECT_EQ(cup().teams[1].players.size(), 1U);
}

}  // namespace
}  // namespace bankshot
