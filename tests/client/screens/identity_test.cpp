#include <gmock/gmock.h>

#include "client/play/person_file.hpp"
#include "common/net/known_keys.hpp"
#include "common/os/files.hpp"
#include "tests/client/screens/fit.hpp"
#include "tests/client/screens/together.hpp"

// Staying the same person: codes, "That's me", and being present in a menu.
namespace bankshot {
namespace {

class SamePerson : public Together {
protected:
    void enter_code(const std::string& field, const std::string& code) {
        game().click(field);
        game().settle({TextPasted{code}});
        game().click("Use this code");
    }

    void go_home() {
        game().app.screens().close_all_but_first();
        game().settle();
    }

    void open_identity() {
        go_home();
        game().click("Settings");
        game().click("Shirt and identity");
    }

    void open_lobby() {
        game().app.navigator().open(RoomPage::Lobby, const_cast<JoinedRoom&>(*joined));  // NOLINT
        game().settle();
    }

    OtherClient& add_with_key(const std::string& name, const PersonKey& key) {
        others.push_back(
            {Session{dialer(address), Join{.seats = {{.name = name}}}, address.server_key, key}});
        EXPECT_TRUE(until([&] { return others.back().session.has_league(); }));
        return others.back();
    }

    // The league then knows that name, and the room is empty again.
    void enter_a_cup(const std::string& name, const PersonKey& key) {
        Session& session = add_with_key(name, key).session;
        session.send(CupRequest{.action = CupRequest::Action::AddTeam, .kit = {"Owls", KitColor::Gold}});
        session.send(CupRequest{.action = CupRequest::Action::AddPlayer, .member = session.welcome().member});
        EXPECT_TRUE(
            until([&] { return !session.cup().teams.empty() && !session.cup().teams[0].players.empty(); }));
        others.clear();
    }

    const PersonKey elsewhere = PersonKey::generate();
};

TEST_F(SamePerson, TheDesktopOffersTheCodeForOneServerFirstAndTakesOne) {
    serve();
    join();
    const PersonKey own = load_person(folder);
    open_identity();
    game().click("Copy");
    EXPECT_EQ(game().clipboard, own.code_for(address.server_key).code());
    game().click("Show");
    expect_tidy("identity");

    enter_code("Other code", elsewhere.code_for(address.server_key).code());
    game().click("Use the code");
    EXPECT_EQ(load_person(folder).code_for(address.server_key), elsewhere.code_for(address.server_key));
    EXPECT_EQ(load_person(folder).code_for("another"), own.code_for("another"));

    replace_person(folder, own);
    EXPECT_EQ(load_person(folder), own);
    EXPECT_FALSE(is_missing(folder / "server_codes.key.old"));
}

TEST_F(SamePerson, APageNeitherShowsNorKeepsACodeForEveryServer) {
    serve();
    HeadlessGame page{{}, Storage{.data_folder = folder}, Services{.only_server = address}};
    page.become_phone(Held::Upright);
    page.open<MainMenu>();
    page.click("Settings");
    page.click("Shirt and identity");
    const PersonKey own = load_person(folder);
    page.click("Show");
    expect_fits(page, "identity");
    page.click("Copy");
    EXPECT_EQ(page.clipboard, own.code_for(address.server_key).code());
    EXPECT_FALSE(page.shows("Code for"));

    // A code that was written down before there were codes for one server.
    page.click("Other code");
    page.settle({TextPasted{elsewhere.code()}});
    page.click("Use this code");
    page.click("Use the code");
    EXPECT_EQ(load_person(folder).code_for(address.server_key), elsewhere.code_for(address.server_key));
    for (const auto& file : std::filesystem::directory_iterator{folder})
        EXPECT_THAT(read_file(file, 1000).value_or(""), testing::Not(testing::HasSubstr(elsewhere.code())));
}

TEST_F(SamePerson, APageCutsDownTheCodesThatWereTypedIntoRelease2) {
    serve();
    KnownKeys{folder / "known_servers.txt"}.remember(address, address.server_key);
    const auto open_page = [&] {
        HeadlessGame{{}, Storage{.data_folder = folder}, Services{.only_server = address}}.app.start({});
    };
    const PersonKey own = load_person(folder);
    open_page();
    EXPECT_EQ(load_person(folder), own) << "this may be the only copy";

    const PersonKey earlier = PersonKey::generate();
    for (const PersonKey& typed : {earlier, elsewhere}) replace_person(folder, typed);
    open_page();
    const PersonKey narrowed = load_person(folder);
    EXPECT_EQ(narrowed.code_for(address.server_key), elsewhere.code_for(address.server_key));
    std::string stored;
    for (const auto& file : std::filesystem::directory_iterator{folder})
        stored += read_file(file, 1000).value_or("");
    for (const PersonKey& key : {own, earlier, elsewhere}) {
        EXPECT_THAT(stored, testing::Not(testing::HasSubstr(key.code())));
        EXPECT_THAT(stored, testing::HasSubstr(key.code_for(address.server_key).code()));
    }
    open_page();
    EXPECT_EQ(load_person(folder), narrowed);
}

TEST_F(SamePerson, ThatsMeTakesTheCodeAndTheDeviceKeepsIt) {
    serve({.port = 0, .data_dir = folder / "server"});
    enter_a_cup("Ann", elsewhere);
    game().become_phone(Held::Upright);
    game().app.navigator().join_match({address});
    arrive();
    open_lobby();
    ASSERT_TRUE(until([&] { return !joined->session().claims().claims.empty(); }));
    game().click("That's me");
    expect_fits(game(), "claim");
    enter_code("Code", elsewhere.code_for(address.server_key).code());
    ASSERT_TRUE(sees("Ann has their record back"));
    EXPECT_TRUE(until([&] { return load_person(folder).adopted().contains(address.server_key); }));
}

TEST_F(SamePerson, WhoeverIsAdminAnswersFromTheLobby) {
    serve({.port = 0, .data_dir = folder / "server", .admin_password = "admin"});
    enter_a_cup("Bob", elsewhere);
    join();
    say(U"/login admin");
    Session& bob = add_with_key("Bob", PersonKey::generate()).session;
    ASSERT_TRUE(until([&] { return !bob.claims().claims.empty(); }));
    bob.send(ClaimRequest{.member = bob.welcome().member, .name = "Bob"});
    open_lobby();
    ASSERT_TRUE(sees("Who is that?"));
    game().click("Who is that?");
    expect_tidy("answer");
    EXPECT_TRUE(sees("Bob has come with a new device"));
    game().click("Yes, it is");
    EXPECT_TRUE(until(
        [&] { return bob.claims().claims.empty() && others.back().heard("Bob has their record back."); }));
}

TEST_F(SamePerson, SomeoneWhoUsesAMenuIsNotIdle) {
    serve({.port = 0, .idle_seconds = 3});
    join();
    game().tap({Key::R});
    ASSERT_TRUE(until([&] { return joined->session().confirmed().match.phase == Phase::Live; }));
    open_lobby();
    const Tick from = joined->session().confirmed().tick;
    while (ticks_between(from, joined->session().confirmed().tick) < to_ticks(7)) game().tap({Key::Down});
    EXPECT_TRUE(joined->on_ice());
    EXPECT_TRUE(until([&] { return !joined->on_ice(); }));
}

}  // namespace
}  // namespace bankshot
