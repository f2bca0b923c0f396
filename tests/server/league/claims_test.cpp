// "That's me": a person who comes with a new key, and the ways in which their record follows them.
#include "server/league/corrections.hpp"
#include "tests/server/league/league_night.hpp"

namespace bankshot {
namespace {

using ClaimAction = ClaimRequest::Action;
using testing::IsEmpty;

class NewKey : public LeagueNight {
protected:
    NewKey() { open_server(); }

    static PersonId person_of(const PersonKey& key, const TestClient& at) {
        return verify(key.prove(at.session->server_key(), {}), {}).value();
    }

    // Örjan, whose key is kept as `old_key`, has beaten Bob in this league, and has a handicap of 7.
    void give_a_record(const TestClient& anyone, const std::string& scope = {}) {
        FinishedMatch won = made_up_match({{"Örjan"}, {"Bob"}}, {1, 0});
        const PersonId person = person_of(old_key, anyone);
        for (SkaterLine& line : won.box.sheet.skaters) {
            if (line.name == "Örjan") line.person = person;
        }
        won.occasion = "last week/" + scope;
        won.scope = scope;
        server->add(won);
        server->league.archive().run([=](Database& db) {
            save_levels(db, open_league(db, scope).id, {{person, Levels{7}}});
        });
    }

    TestClient& stranger(const Join& join = {}) {
        TestClient& client = arrive("örjan", join);
        settle();
        return client;
    }

    void send(TestClient& sender, ClaimAction action, const TestClient& about,
              const PersonKey* code = nullptr) {
        ClaimRequest request{action, about.id(), 0, "Örjan"};
        if (code != nullptr)
            request.proof =
                code->prove(sender.session->server_key(), claim_challenge(sender.session->welcome().token));
        ask(sender, request);
    }

    [[nodiscard]] bool has_the_record(const TestClient& client, const std::string& scope = {}) {
        bool same = false;
        server->league.archive().run([&](Database& db) {
            same = resolve_person(db, person_of(*client.person, client), open_league(db, scope).id) ==
                   person_of(old_key, client);
        });
        server->league.archive().flush();
        return same;
    }

    static int handicap_of(const TestClient& client) {
        return std::ranges::find(client.room().players, client.id(), &Player::member)->handicap;
    }

    const PersonKey old_key = PersonKey::generate();
};

TEST_F(NewKey, ANameBringsOnlyTheOfferAndThePersonsCodeSettlesIt) {
    TestClient& owner = arrive("Cy");
    give_a_record(owner);
    TestClient& orjan = stranger();
    EXPECT_EQ(orjan.session->claims(), (ClaimList{{{orjan.id(), 0, "Örjan", 1}}}));
    EXPECT_TRUE(heard(orjan, "That's me"));

    send(orjan, ClaimAction::Ask, orjan);
    send(orjan, ClaimAction::Approve, orjan);
    send(owner, ClaimAction::Approve, orjan);
    send(orjan, ClaimAction::Ask, orjan, &*owner.person);
    send(orjan, ClaimAction::Ask, orjan, &*orjan.person);
    EXPECT_THAT(owner.session->claims().claims, IsEmpty()) << "owning a public room is not enough";
    EXPECT_THAT(orjan.notices, ElementsAre(HasSubstr("Nobody here"), HasSubstr("Only the server's admin"),
                                           HasSubstr("someone else's code"), HasSubstr("this device's own")));
    EXPECT_FALSE(has_the_record(orjan));

    send(orjan, ClaimAction::Ask, orjan, &old_key);
    EXPECT_TRUE(has_the_record(orjan));
    EXPECT_EQ(handicap_of(orjan), 7);
    EXPECT_THAT(orjan.session->claims().claims, IsEmpty());
}

TEST_F(NewKey, TheAdminSettlesItWithAClickOnceItIsAskedFor) {
    TestClient& admin = arrive("Cy");
    give_a_record(admin);
    ask(admin, AdminLogin{"admin"});
    TestClient& orjan = stranger();
    send(admin, ClaimAction::Approve, orjan);
    EXPECT_FALSE(has_the_record(orjan));
    send(orjan, ClaimAction::Ask, orjan);
    EXPECT_EQ(admin.session->claims(), (ClaimList{{{orjan.id(), 0, "Örjan", 1, true}}, true}));
    send(admin, ClaimAction::Approve, orjan);
    EXPECT_TRUE(has_the_record(orjan));
}

TEST_F(NewKey, AnAdminWhoIsElsewhereFindsTheCommandInTheLog) {
    give_a_record(arrive("Cy"));
    TestClient& orjan = stranger();
    send(orjan, ClaimAction::Ask, orjan);
    const std::string from = person_link(person_of(*orjan.person, orjan));
    const std::string into = person_link(person_of(old_key, orjan));
    EXPECT_THAT(server->kept.text(), HasSubstr("admin merge " + from + " " + into));
    EXPECT_TRUE(server->admin(LeagueCommand::Kind::Merge, from, into).done);
    settle();
    EXPECT_EQ(handicap_of(orjan), 7);
}

TEST_F(NewKey, TheOpenerOfAPrivateLeagueSettlesItForThatLeagueAlone) {
    TestClient& opener = arrive("Cy", {.room = "friday", .open = OpenRoom{}});
    const std::string scope = "opened /friday by " + person_link(person_of(*opener.person, opener));
    give_a_record(opener);
    give_a_record(opener, scope);
    TestClient& orjan = stranger({.room = "friday"});
    send(orjan, ClaimAction::Ask, orjan);
    send(opener, ClaimAction::Approve, orjan);
    EXPECT_TRUE(has_the_record(orjan, scope));
    EXPECT_EQ(handicap_of(orjan), 7);
    EXPECT_FALSE(has_the_record(orjan));
}

TEST_F(NewKey, AnOpenerWhoseKeyWasMergedSettlesWithEitherKey) {
    TestClient& opener = arrive("Cy", {.room = "friday", .open = OpenRoom{}});
    const PersonId first_key = person_of(*opener.person, opener);
    const std::string scope = "opened /friday by " + person_link(first_key);
    give_a_record(opener, scope);
    keys.emplace("Cy at work", PersonKey::generate());
    const PersonId second_key = person_of(keys.at("Cy at work"), opener);
    server->league.archive().run([=](Database& db) { merge_people(db, first_key, second_key); });
    TestClient& at_work = arrive("Cy at work", {.room = "friday"});
    TestClient& orjan = stranger({.room = "friday"});
    send(orjan, ClaimAction::Ask, orjan);
    EXPECT_TRUE(opener.session->claims().may_settle);
    send(at_work, ClaimAction::Approve, orjan);
    EXPECT_TRUE(has_the_record(orjan, scope));
}

TEST_F(NewKey, AnOpenerWhoHasClaimedTheirRecordOwnsAndReopensTheirRoomWithTheNewKey) {
    const Join link{.room = "friday"};
    const Join opening{.room = "friday", .open = OpenRoom{}};
    keys.emplace("Örjan", old_key);
    TestClient& first = arrive("Örjan", opening);
    arrive("Bob", link);
    ask(first, CupRequest{CupRequest::Action::MakeSingles});
    const std::string league = first.session->season().league_path;
    leave_all();
    EXPECT_EQ(stranger(opening).session->cause(), DisconnectReason::RoomNameTaken);
    TestClient& orjan = stranger(link);
    send(orjan, ClaimAction::Ask, orjan, &old_key);
    leave_all();
    arrive("Bob", link);
    EXPECT_TRUE(stranger(link).room().owner);
    open_server();
    const TestClient& again = stranger(opening);
    EXPECT_EQ(again.session->season().league_path, league);
    EXPECT_EQ(again.session->cup().teams.size(), 2U);
}

TEST_F(NewKey, NotMeBringsTheNextPersonOfThatName) {
    TestClient& admin = arrive("Cy");
    for (const char* occasion : {"one", "two"}) {
        FinishedMatch others = made_up_match({{"Örjan"}, {"Bob"}}, {1, 0});
        others.occasion = occasion;
        server->add(others);
    }
    give_a_record(admin);
    ask(admin, AdminLogin{"admin"});
    TestClient& orjan = stranger();
    EXPECT_EQ(orjan.session->claims(), (ClaimList{{{orjan.id(), 0, "Örjan", 2}}}));
    send(orjan, ClaimAction::Withdraw, orjan);
    send(orjan, ClaimAction::Ask, orjan);
    send(admin, ClaimAction::Approve, orjan);
    EXPECT_TRUE(has_the_record(orjan));
}

TEST_F(NewKey, APrivateLeaguesNamesAreOfferedNowhereElse) {
    give_a_record(arrive("Cy"), "room /secret");
    EXPECT_THAT(stranger().session->claims().claims, IsEmpty());
}

TEST_F(NewKey, ARefusalHoldsAndNotMeEndsTheOffer) {
    TestClient& admin = arrive("Cy");
    give_a_record(admin);
    ask(admin, AdminLogin{"admin"});
    TestClient& orjan = stranger();
    send(orjan, ClaimAction::Ask, orjan);
    send(admin, ClaimAction::Refuse, orjan);
    send(orjan, ClaimAction::Ask, orjan);
    EXPECT_THAT(admin.session->claims().claims, IsEmpty());
    send(orjan, ClaimAction::Withdraw, orjan);
    EXPECT_THAT(orjan.session->claims().claims, IsEmpty());
    EXPECT_FALSE(has_the_record(orjan));
}

TEST_F(NewKey, SomeoneWithARecordOfTheirOwnIsNotOfferedAnothersByRenaming) {
    TestClient& cy = arrive("Cy");
    give_a_record(cy);
    FinishedMatch own = made_up_match({{"Cy"}, {""}}, {0, 0});
    own.box.sheet.skaters.at(0).person = person_of(*cy.person, cy);
    server->add(own);
    ask(cy, SetSeats{{{.name = "Örjan"}}});
    EXPECT_THAT(cy.session->claims().claims, IsEmpty());
}

TEST_F(NewKey, APlaceInACupFollowsThoughNothingHasBeenPlayed) {
    keys.emplace("Örjan", old_key);
    TestClient& before = arrive("Örjan");
    call_cup_match(before);
    arrive("Cy");
    before.session.reset();
    TestClient& orjan = stranger();
    ASSERT_THAT(orjan.room().own_seats, IsEmpty());
    send(orjan, ClaimAction::Ask, orjan, &old_key);
    settle();
    ASSERT_EQ(orjan.room().own_seats.size(), 1U);
    EXPECT_EQ(team_of(orjan.slot()), Team::Away);
}

}  // namespace
}  // namespace bankshot
