#include <gmock/gmock.h>

#include "common/replay/folder.hpp"
#include "common/replay/replay.hpp"
#include "tests/online/online_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

const std::string bobs_address = "198.51.100.2";

TestClient& enter(OnlineMatch& match, const std::string& name, const std::string& address,
                  const std::string& token = {}) {
    return match.join({.seats = {{.name = name}}, .token = token}, {}, address);
}

auto heard(const std::string& text) {
    return Contains(Field(&ChatLine::text, HasSubstr(text)));
}

struct Administering : testing::Test {
    [[nodiscard]] ServerConfig config() const {
        ServerConfig config = empty_rink();
        config.data_dir = folder.path;
        config.admin_password = "trombone";
        return config;
    }

    std::string command(const std::string& line) {
        std::string text;
        const AdminAnswer answer = match.core().administer(line, match.now());
        for (const std::string& part : (answer.awaited ? answer.awaited(60).value() : answer).lines)
            text += part + "\n";
        match.run_seconds(0.2);
        return text;
    }

    void send(TestClient& client, const ClientMessage& message) {
        client.session->send(message);
        match.run_seconds(0.2);
    }

    ScratchFolder folder;
    OnlineMatch match{config()};
    TestClient& ann = match.play("Ann");
    TestClient& bob = enter(match, "Big Bob", bobs_address);
};

TEST_F(Administering, FromTheGameNeedsThePassword) {
    send(bob, AdminCommand{"kick Ann"});
    send(bob, AdminLogin{"tuba"});
    send(bob, AdminCommand{"takeover"});
    EXPECT_TRUE(ann.joined() && ann.room().owner);

    send(bob, AdminLogin{"trombone"});
    send(bob, AdminCommand{"takeover"});
    EXPECT_TRUE(bob.room().owner);
    send(bob, AdminCommand{"list"});
    EXPECT_THAT(bob.chat, heard("/1 'Ann' (192.0.2.1): playing"));
    EXPECT_THAT(ann.chat, Not(Contains(Field(&ChatLine::kind, ChatKind::Admin))));
    send(bob, AdminCommand{"ban /2"});
    EXPECT_THAT(bob.chat, heard("your own address"));
    EXPECT_THAT(match.log(), Not(testing::AnyOf(HasSubstr("trombone"), HasSubstr("tuba"))));

    send(bob, AdminCommand{"close / for the night"});
    for (const TestClient* client : {&ann, &bob}) {
        EXPECT_EQ(client->session->cause(), DisconnectReason::RoomClosed);
        EXPECT_THAT(client->session->end_reason(), HasSubstr("for the night"));
    }
    EXPECT_TRUE(match.core().deserted());
}

TEST_F(Administering, WrongPasswordsAreSlowedAndARightOneIsThenNotTold) {
    for (int guess = 0; guess < 40; ++guess) bob.session->send(AdminLogin{std::to_string(guess)});
    send(bob, AdminLogin{"trombone"});
    EXPECT_THAT(bob.chat.back().text, HasSubstr("Too many wrong passwords"));
    send(ann, AdminLogin{"trombone"});
    EXPECT_THAT(ann.chat, heard("You are admin"));
    match.run_seconds(6);
    send(bob, AdminLogin{"trombone"});
    EXPECT_THAT(bob.chat, heard("You are admin"));
}

TEST(Admin, WithNoPasswordSetNobodyLogsIn) {
    OnlineMatch match{empty_rink()};
    TestClient& ann = match.play("Ann");
    ann.session->send(AdminLogin{""});
    ann.session->send(AdminCommand{"close /"});
    match.run_seconds(0.2);
    EXPECT_TRUE(ann.joined());
    EXPECT_THAT(ann.chat, heard("no admin password"));
}

TEST_F(Administering, PeopleAreNamedLooselyButNeverAmbiguously) {
    TestClient& other_ann =
        match.join({.room = "pond", .seats = {{.name = "Ann"}}, .open = OpenRoom{}}, {}, "192.0.2.9");
    TestClient& impostor = enter(match, "pond/1", "192.0.2.10");
    EXPECT_THAT(command("kick Ann"), HasSubstr("2 people are called 'Ann'"));
    EXPECT_THAT(command("kick Carl"), HasSubstr("Nobody here is 'Carl'"));
    EXPECT_THAT(command("kick"), HasSubstr("Usage: kick WHO"));
    EXPECT_THAT(command("close ?"), HasSubstr("Nobody is in a room '?'"));
    EXPECT_THAT(command("dance"), HasSubstr("no command 'dance'"));
    EXPECT_THAT(command("announce " + std::string(300, 'x')), HasSubstr("at most 200 characters"));

    command("announce Ice time ends at {} 100%s\r");
    for (const TestClient* client : {&ann, &other_ann})
        EXPECT_EQ(client->chat.back().text, "Ice time ends at {} 100%s");
    command("kick pond/1");
    command("  Kick \"big bob\" slashing, twice");
    EXPECT_TRUE(ann.joined() && impostor.joined());
    EXPECT_EQ(other_ann.session->cause(), DisconnectReason::Kicked);
    EXPECT_EQ(bob.session->end_reason(), "The server's admin kicked you: slashing, twice");
}

TEST_F(Administering, ABanOutlastsARestartAndBeatsARejoinToken) {
    TestClient& carl = enter(match, "Carl", "192.0.2.3");
    const std::string token = carl.session->welcome().token;
    carl.cut_link();
    carl.frozen = true;
    match.run_seconds(1);
    command("ban big-bob spearing");
    EXPECT_EQ(bob.session->cause(), DisconnectReason::Banned);
    EXPECT_EQ(enter(match, "Carl", bobs_address, token).session->cause(), DisconnectReason::Banned);
    EXPECT_EQ(folder.read("bans.txt"), "bankshot-bans 1\n198.51.100.2 # spearing\n");

    OnlineMatch restarted{config()};
    EXPECT_EQ(enter(restarted, "Bob", bobs_address).session->cause(), DisconnectReason::Banned);
    EXPECT_TRUE(
        restarted.core().administer("unban " + bobs_address, restarted.now()).awaited(60).value().done);
    EXPECT_TRUE(enter(restarted, "Bob", bobs_address).joined());
    EXPECT_TRUE(read_bans(folder.path / "bans.txt").list.empty());
}

TEST_F(Administering, BanningAPersonSparesTheOthersAtTheirAddress) {
    const PersonKey carls_key = PersonKey::generate();
    match.next_person = carls_key;
    TestClient& carl = enter(match, "Carl", bobs_address);
    EXPECT_THAT(command("ban carl spearing"), HasSubstr("ban " + bobs_address));
    EXPECT_EQ(carl.session->cause(), DisconnectReason::Banned);
    EXPECT_TRUE(bob.joined());

    EXPECT_TRUE(enter(match, "Dee", bobs_address).joined());
    match.next_person = carls_key;
    EXPECT_EQ(enter(match, "Carl", "192.0.2.9").session->cause(), DisconnectReason::Banned);

    const BanList stored = read_bans(folder.path / "bans.txt").list;
    ASSERT_THAT(stored, ElementsAre(testing::Pair(testing::StartsWith("person:"), "spearing")));
    command("unban " + stored.begin()->first);
    match.next_person = carls_key;
    EXPECT_TRUE(enter(match, "Carl", bobs_address).joined());
}

TEST_F(Administering, ACommandActsOnNobodyButWhomItNames) {
    TestClient& afk = enter(match, "AFK", "192.0.2.3");
    TestClient& opener = match.join({.room = "pond-1", .seats = {{}}, .open = OpenRoom{}});
    EXPECT_THAT(command("kick [AFK]"), HasSubstr("Nobody here is '[AFK]'"));
    EXPECT_THAT(command("close pond/1"), HasSubstr("Nobody is in a room"));
    EXPECT_THAT(command("kick \"\" Ann"), HasSubstr("Usage"));
    TestClient& bracketed = enter(match, "[AFK]", "192.0.2.4");
    command("kick [afk]");
    EXPECT_EQ(bracketed.session->cause(), DisconnectReason::Kicked);
    EXPECT_TRUE(afk.joined() && opener.joined() && ann.joined());
}

TEST_F(Administering, TheRestOfANameIsNotTakenForAReason) {
    TestClient& lee = enter(match, "Ann Lee", "192.0.2.3");
    TestClient& in_pond = match.join({.room = "pond", .seats = {{}}, .open = OpenRoom{}});
    TestClient& in_second = match.join({.room = "pond 2", .seats = {{}}, .open = OpenRoom{}});
    EXPECT_THAT(command("kick Ann Lee"), HasSubstr("could mean 'Ann Lee'"));
    EXPECT_THAT(command("ban ann lee for spam"), HasSubstr("could mean 'Ann Lee'"));
    EXPECT_THAT(command("close pond 2"), HasSubstr("could mean 'pond-2'"));
    EXPECT_TRUE(ann.joined() && lee.joined() && in_pond.joined() && in_second.joined());

    command("kick Ann \"Lee is better\"");
    command("close pond for tonight");
    EXPECT_EQ(ann.session->cause(), DisconnectReason::Kicked);
    EXPECT_EQ(in_pond.session->cause(), DisconnectReason::RoomClosed);
    EXPECT_TRUE(lee.joined() && in_second.joined());
}

TEST_F(Administering, NoNameOrReasonPassesForOurOwnWords) {
    const TestClient& forger = enter(match, "x' (10.0.0.9), 'y", "192.0.2.3");
    const std::string shown = R"('x\x27 \x2810.0.0.9), \x27y' (192.0.2.3))";
    EXPECT_THAT(command("list"), HasSubstr(shown));
    EXPECT_THAT(match.log(), HasSubstr(shown + " joined"));
    send(ann, Kick{forger.id(), "'Bob' (10.0.0.9) joined"});
    EXPECT_THAT(match.log(), HasSubstr("was sent away"));
    EXPECT_THAT(match.log(), Not(HasSubstr("(10.0.0.9)")));
    EXPECT_EQ(in_quotes("Zoë (player) ’"), R"('Zoë (player) \xe2\x80\x99')");
}

TEST_F(Administering, ServersThatShareAFolderShareTheirBans) {
    OnlineMatch other{config()};
    const auto look_at_the_file = [&] {
        for (OnlineMatch* server : {&other, &match, &other, &match, &other, &match}) {
            server->core().flush_saves();
            server->run_seconds(0.3);
        }
    };
    EXPECT_TRUE(other.core().administer("ban " + bobs_address + " spearing", other.now()).done);
    look_at_the_file();
    EXPECT_EQ(bob.session->end_reason(), "You are banned from this server: spearing");
    command("unban " + bobs_address);
    look_at_the_file();
    EXPECT_TRUE(enter(other, "Bob", bobs_address).joined());

    command("ban " + bobs_address);
    folder.write("bans.txt", "half a line");
    look_at_the_file();
    EXPECT_EQ(enter(match, "Bob", bobs_address).session->cause(), DisconnectReason::Banned);
    EXPECT_THAT(match.log(), HasSubstr("The bans stay as they were"));
}

TEST_F(Administering, ABanThatCannotBeSavedHoldsAndSaysSo) {
    std::filesystem::create_directory(folder.path / "bans.txt");
    EXPECT_THAT(command("ban /2"), HasSubstr("only until the server restarts"));
    EXPECT_EQ(enter(match, "Bob", bobs_address).session->cause(), DisconnectReason::Banned);
}

TEST_F(Administering, AMuteOutlastsLeavingAndComingBackUnderAnotherName) {
    command("mute Big Bob");
    send(bob, Say{"one"});
    bob.session.reset();
    match.next_person = bob.person;
    TestClient& back = enter(match, "Robert", bobs_address);
    send(back, Say{"two"});
    command("unmute Robert");
    send(back, Say{"three"});
    std::erase_if(ann.chat, [](const ChatLine& line) { return line.kind != ChatKind::All; });
    EXPECT_THAT(ann.chat, ElementsAre(Field(&ChatLine::text, "three")));
}

ServerConfig short_matches(const ScratchFolder& folder) {
    ServerConfig config = empty_rink();
    config.data_dir = folder.path;
    config.match.periods = 1;
    config.match.period_seconds = 6;
    config.match.overtime_seconds = 0;
    return config;
}

TEST(WindingDown, AMatchIsFinishedWhileLobbiesCloseAndNobodyNewGetsIn) {
    const ScratchFolder folder;
    OnlineMatch match{short_matches(folder)};
    TestClient& ann = match.play("Ann");
    match.start();
    TestClient& bob = match.join({.room = "pond", .seats = {{.name = "Bob"}}, .open = OpenRoom{}});
    match.core().wind_down();
    EXPECT_EQ(match.play("Carl").session->cause(), DisconnectReason::ShuttingDown);
    match.run_seconds(1);
    EXPECT_EQ(bob.session->cause(), DisconnectReason::ShuttingDown);
    EXPECT_THAT(ann.chat, heard("after this match"));

    ASSERT_TRUE(match.run_until([&] { return !ann.joined(); }, 60));
    EXPECT_EQ(ann.count(EventKind::MatchEnd), 1);
    EXPECT_EQ(ann.session->cause(), DisconnectReason::ShuttingDown);
    EXPECT_TRUE(match.core().deserted());
}

// 2^31 and 2^32 milliseconds are 25 and 50 days, and 2^31 ticks are 414.
TEST(Uptime, MatchesArePlayedAndRecordedAcrossEveryWrap) {
    constexpr double before = 1000 + 7;  // the pretend clock starts at 1,000 s
    const ScratchFolder folder;
    for (const double wrap :
         {0x1p31 / 1000, 0x1p32 / 1000, 0x1p31 / ticks_per_second, 0x1p32 / ticks_per_second}) {
        const Tick first_tick = tick_after(wrap > 0x1p31 / ticks_per_second ? 0 : 0x80000000, -to_ticks(7));
        OnlineMatch match{short_matches(folder), [&](RoomConfig& room) { room.first_tick = first_tick; }};
        match.run_seconds(0.1);
        match.leap_seconds(wrap - before);
        TestClient& ann = match.play("Ann");
        match.start();
        ASSERT_TRUE(match.run_until([&] { return ann.count(EventKind::MatchEnd) == 1; })) << wrap;
        EXPECT_GT(ticks_between(first_tick, match.truth().tick), to_ticks(8));
        EXPECT_TRUE(match.play("Bob").joined()) << wrap;
    }
    const auto files = list_replays(folder.path / "replays");
    ASSERT_EQ(files.size(), 4);
    for (const auto& file : files) {
        Replay replay{file};
        replay.check();
        EXPECT_EQ(replay.problem(), "");
        EXPECT_EQ(replay.at(replay.ticks()).world.match.phase, Phase::Final);
        EXPECT_THAT(replay.at(0).names, Contains("Ann"));
    }
}

TEST(Recording, KeepsTheTeamsKitsAndEachSkatersNameAndNumberAfterATrade) {
    const ScratchFolder folder;
    const Kits kits{{"Owls", KitColor::Gold}, {"Ravens", KitColor::Black}};
    Slot anns_slot = 0;
    {
        OnlineMatch match{short_matches(folder)};
        match.step_ms = 16;
        TestClient& ann = match.join({.seats = {{.name = "Ann", .number = 99}}});
        match.play("Bob");
        ann.session->send(SetOptions{{.spectator_delay_s = 5}});
        ann.session->send(SetKits{kits});
        ann.session->send(MoveSeat{ann.id(), 0, Team::Away});
        match.start();
        anns_slot = ann.slot();
        ASSERT_TRUE(match.run_until([&] { return ann.count(EventKind::MatchEnd) == 1; }));
    }
    Replay replay{list_replays(folder.path / "replays").at(0)};
    const ReplayMoment end = replay.at(replay.ticks());
    EXPECT_EQ(team_of(anns_slot), Team::Away);
    EXPECT_EQ(end.names[anns_slot], "Ann");
    EXPECT_EQ(end.sheet.kits, kits);
    EXPECT_THAT(end.sheet.skaters, Contains(Field(&SkaterLine::number, 99)));
}

TEST(Recording, CanBeTurnedOff) {
    const ScratchFolder folder;
    ServerConfig config = short_matches(folder);
    config.record = false;
    {
        OnlineMatch match{config};
        match.play("Ann");
        match.start();
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path));
}

}  // namespace
}  // namespace bankshot
