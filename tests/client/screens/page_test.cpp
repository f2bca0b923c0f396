// The game as a web page starts it: with one server, an address to keep, and other tabs of the same person.
#include <fstream>
#include <list>
#include <map>
#include <random>

#include <gmock/gmock.h>

#include "client/screens/match/match_screen.hpp"
#include "client/screens/settings/bindings_page.hpp"
#include "client/ui/invites.hpp"
#include "tests/client/screens/fit.hpp"
#include "tests/client/screens/headless_game.hpp"
#include "tests/client/screens/pretend_network.hpp"

namespace bankshot {
namespace {

class InAPage : public testing::Test {
protected:
    void TearDown() override {
        tabs.clear();
        server.reset();
        std::filesystem::remove_all(folder);
    }

    // The launch's address is the server's, with this room.
    HeadlessGame& open_tab(Launch launch, const std::string& room = {}) {
        launch.address = server->address();
        launch.address->room = room;
        Services services = network.services();
        services.host = nullptr;
        services.only_server = launch.address;
        services.known_password = [this](const std::string& name) { return passwords[name]; };
        services.default_keys = DefaultKeys::Browser;
        HeadlessGame& tab = tabs.emplace_back(Settings{}, Storage{folder, folder}, services);
        tab.each_frame = [this, &tab](double seconds) {
            network.run_seconds(seconds);
            for (HeadlessGame& other : tabs) {
                if (&other != &tab) other.app.hidden_frame(seconds);
            }
        };
        tab.app.start(launch);
        tab.settle();
        return tab;
    }

    static const JoinedRoom& arrive(HeadlessGame& tab) {
        if (!tab.play_until([&] { return tab.app.place().kind == Place::Kind::Room; }))
            throw std::runtime_error{"no match began:\n" + tab.all_text()};
        tab.settle();
        return tab.beneath<MatchScreen>()->joined();
    }

    static std::vector<std::string> players_in(const JoinedRoom& joined) {
        std::vector<std::string> names;
        for (const Player& player : joined.session().room().players) names.push_back(player.name);
        return names;
    }

    static bool sees(HeadlessGame& tab, std::string_view text) {
        return tab.play_until([&] { return tab.shows(text); });
    }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("bankshot-" + std::to_string(std::random_device{}()));
    PretendNetwork network;
    std::unique_ptr<HostedServer> server =
        network.host({.permanent_rooms = {{.name = "friday", .listed = true}}});
    std::map<std::string, std::string> passwords;
    std::list<HeadlessGame> tabs;
};

TEST_F(InAPage, ALinkAsksForANameOnceAndHostingIsNotOffered) {
    HeadlessGame& tab = open_tab({});
    ASSERT_TRUE(tab.shows("What is your name?"));
    EXPECT_EQ(tab.app.place().kind, Place::Kind::Unchanged);
    tab.settle({TextPasted{"王芳"}});
    tab.tap({Key::Enter});
    EXPECT_THAT(players_in(arrive(tab)), testing::ElementsAre("王芳"));

    tab.tap({Key::Escape});
    tab.click("Leave");
    EXPECT_EQ(tab.app.place().kind, Place::Kind::Menu);
    EXPECT_FALSE(tab.shows("Host") || tab.shows("Quit"));
    tab.click("Join");
    EXPECT_EQ(tab.app.place().kind, Place::Kind::Rooms);
    tab.click("Enter the main room");
    EXPECT_THAT(players_in(arrive(tab)), testing::ElementsAre("王芳"));
}

TEST_F(InAPage, ThePlaceFollowsTheRoleAndDropsTheLinksNameForAChosenOne) {
    HeadlessGame& tab = open_tab({.name = "Ann", .spectate = true}, "friday");
    const JoinedRoom& joined = arrive(tab);
    EXPECT_EQ(joined.session().room().spectators, 1U);
    EXPECT_EQ(tab.app.place(), (Place{Place::Kind::Room, "friday", "", true, "Ann"}));

    tab.tap({Key::Escape});
    tab.click("Play");
    tab.app.settings().names[0] = "Bea";
    ASSERT_TRUE(tab.play_until([&] { return joined.on_ice(); }));
    EXPECT_EQ(tab.app.place(), (Place{Place::Kind::Room, "friday"}));
    tab.tap({Key::R});
    EXPECT_TRUE(tab.play_until([&] { return tab.app.place().live; }));
}

TEST_F(InAPage, ARoomThatWasOpenedIsThePlaceAndItsPasswordIsNotAskedForAgain) {
    HeadlessGame& tab = open_tab({.name = "Ann", .rooms = true});
    tab.click("Open a room");
    tab.click("Password");
    tab.type(U"sesame");
    tab.click("Open");
    const std::string code = arrive(tab).address().room;
    ASSERT_FALSE(code.empty());
    EXPECT_EQ(tab.app.place(), (Place{Place::Kind::Room, code, "sesame", false, "Ann"}));

    passwords[code] = "sesame";
    EXPECT_EQ(arrive(open_tab({.name = "Ann", .spectate = true}, code)).address().room, code);
}

TEST_F(InAPage, ALongNameInALinkIsCutAsInSettings) {
    const std::string kept(23, 'a');
    EXPECT_THAT(players_in(arrive(open_tab({.name = "\t" + kept + " " + std::string(900, 'b')}))),
                testing::ElementsAre(kept));
}

TEST_F(InAPage, AClosedRoomLeadsToTheListOfRoomsAndToTheMainRoom) {
    HeadlessGame& tab = open_tab({.name = "Ann"}, "gone");
    ASSERT_TRUE(sees(tab, "Could not join"));
    EXPECT_EQ(tab.app.place().kind, Place::Kind::Unchanged);
    EXPECT_FALSE(tab.shows("Try again"));
    tab.become_phone(Held::Upright);
    expect_fits(tab, "a closed room");
    tab.click("List of rooms");
    ASSERT_TRUE(sees(tab, "friday"));
    EXPECT_FALSE(tab.shows("Enter gone"));
    expect_fits(tab, "the list of rooms");
    tab.click("friday");
    EXPECT_EQ(arrive(tab).address().room, "friday");

    HeadlessGame& other = open_tab({.name = "Ann"}, "gone");
    other.click("Main room");
    EXPECT_EQ(arrive(other).address().room, "");
}

TEST_F(InAPage, AServerThatHasGoneCanBeTriedAgain) {
    HeadlessGame& tab = open_tab({.name = "Ann"}, "friday");
    arrive(tab);
    server.reset();
    ASSERT_TRUE(sees(tab, "Disconnected"));
    server = network.host({.permanent_rooms = {{.name = "friday"}}});
    tab.click("Try again");
    // It was set up anew, so the key that the link demands is no longer its own.
    EXPECT_TRUE(sees(tab, "Ask the host for a new invite"));
}

TEST_F(InAPage, ASecondTabMayWatchOrTakeOverAndIsNeverAnotherPerson) {
    HeadlessGame& first = open_tab({.name = "Ann"});
    const JoinedRoom& playing = arrive(first);
    const MemberId member = playing.session().welcome().member;

    HeadlessGame& second = open_tab({.name = "Ann"});
    ASSERT_TRUE(sees(second, "You are playing in another tab"));
    second.click("Watch");
    EXPECT_THAT(players_in(arrive(second)), testing::ElementsAre("Ann"));
    EXPECT_TRUE(second.app.place().watching && playing.on_ice());

    HeadlessGame& third = open_tab({.name = "Ann"});
    third.click("Take over");
    const JoinedRoom& moved = arrive(third);
    EXPECT_EQ(moved.session().welcome().member, member);
    EXPECT_THAT(players_in(moved), testing::ElementsAre("Ann"));
    EXPECT_TRUE(sees(first, "You are playing in another tab"));
    EXPECT_EQ(RejoinTickets(folder, "Ann").ticket_for(moved.address()).token,
              moved.session().welcome().token);
}

TEST_F(InAPage, AReloadTakesItsSeatBackUnasked) {
    const MemberId member = arrive(open_tab({.name = "Ann"})).session().welcome().member;
    const JoinedRoom& again = arrive(open_tab({.name = "Ann", .resumes = true}));
    EXPECT_EQ(again.session().welcome().member, member);
    EXPECT_TRUE(again.on_ice());
}

TEST_F(InAPage, APrivateAddressIsPassedOnAsThePublicLink) {
    const JoinedRoom& joined = arrive(open_tab({.name = "Ann"}, "friday"));
    const auto links = [&](const std::string& public_link) {
        std::vector<std::string> found;
        for (const Invite& invite : invites_to(joined, {.public_link = [&] { return public_link; }}))
            found.push_back(invite.link);
        return found;
    };
    const std::string tail = "/friday#" + joined.address().server_key;
    EXPECT_THAT(links("https://rink.example/"), testing::ElementsAre("https://rink.example" + tail));
    EXPECT_THAT(links("http://rink.example:4000/"), testing::ElementsAre("http://rink.example:4000" + tail));
    EXPECT_THAT(links(""), testing::ElementsAre(to_link(joined.address())));
}

TEST_F(InAPage, NewSettingsSprintWithoutShiftAndStoredKeysStay) {
    const auto sprint = [](HeadlessGame& tab) {
        return tab.app.settings().controls.bindings.of(Scheme::Mouse, Action::Sprint);
    };
    EXPECT_EQ(sprint(open_tab({.rooms = true})), Binding{Key::Space});
    std::filesystem::create_directories(folder);
    std::ofstream{folder / "settings.toml"}
        << "[bindings.keyboard_and_mouse]\nsprint = ['left_shift']\n[bindings.keyboard]\nmenu = []\n";
    HeadlessGame& tab = open_tab({.rooms = true});
    EXPECT_EQ(sprint(tab), Binding{Key::LeftShift});
    EXPECT_TRUE(tab.app.settings().controls.bindings.binds(Scheme::Mouse, Action::Menu, Key::Escape));
}

TEST(ChoosingAKey, EscapeCancelsAndTheWayBackKeepsAKey) {
    HeadlessGame game;
    Bindings& bindings = game.app.settings().controls.bindings;
    bindings.set(Scheme::Mouse, Action::Menu, {Key::P});
    const Bindings before = bindings;
    game.open<BindingsPage>(Scheme::Mouse);

    game.click("Left click");
    game.tap({Key::Escape});
    EXPECT_TRUE(game.showing<BindingsPage>());
    // Neither another action nor the same key again may take the last one.
    for (const char* place : {"Left click", "P"}) {
        game.click(place);
        game.tap({Key::P});
        EXPECT_TRUE(game.shows("P is all that Menu has"));
    }
    EXPECT_TRUE(bindings == before);

    game.click("Left click");
    game.tap({Key::G});
    EXPECT_EQ(bindings.of(Scheme::Mouse, Action::Shoot), Binding{Key::G});
}

}  // namespace
}  // namespace bankshot
