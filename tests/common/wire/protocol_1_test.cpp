// Bytes as protocol 1 sent them. Every later release must read them to the same meaning: never edit one.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "common/net/cipher.hpp"
#include "common/wire/input_batch.hpp"
#include "common/wire/snapshot.hpp"

namespace bankshot {
namespace {

Bytes bytes_of(std::string_view hex) {
    Bytes bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2))
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string{hex.substr(0, 2)}, nullptr, 16)));
    return bytes;
}

template <typename Message, typename Decode>
void expect_meaning(const Message& meaning, std::string_view hex, Decode decode) {
    const auto read = decode(bytes_of(hex));
    EXPECT_TRUE(read && encode(*read) == encode(meaning))
        << hex << " is now " << fmt::format("{:02x}", fmt::join(encode(meaning), ""));
}

const MatchSettings settings{RuleSet::Aerial,
                             Ice::Fresh,
                             4,
                             2,
                             90,
                             30,
                             {GoalieLevel::Rookie, GoalieLevel::Elite},
                             {BotLevel::Easy, BotLevel::Hard}};
const RoomOptions options{true, false, true, 20, 15};

TEST(ProtocolOne, WhatAClientSendsKeepsItsMeaning) {
    const std::vector<std::pair<ClientMessage, std::string_view>> messages{
        {Join{"den", "pw", {{1, "Ann", Team::Away, true}}, "Fan", OpenRoom{true, "x", true}, "ab", true},
         "0a2a0a0364656e120270771a0b08011203416e6e18012001220346616e2a0708011201781801320261623801"},
        {SetSeats{{{2, "Bo"}}}, "12080a0608021202426f"},
        {SetReady{true}, "1801"},
        {Say{"hi", true, 3}, "4a080a02686910011803"},
        {CallVote{7}, "5007"},
        {CastVote{true}, "5801"},
        {SetPaused{true}, "2001"},
        {SetMatch{settings}, "2a140801100218042002285a301e3801400348015003"},
        {SetOptions{options}, "3208080118012014280f"},
        {OwnersCall::PresetUsAgainstBots, "3806"},
        {Kick{7, "no"}, "4206080712026e6f"},
        {AdminLogin{"pw"}, "62027077"},
        {AdminCommand{"list"}, "6a046c697374"},
    };
    for (const auto& [meaning, hex] : messages) expect_meaning(meaning, hex, decode_client_message);
    expect_meaning(InputBatch{990, 2, 1000, {{1, {{10, -20, 300, -400, 5}, {11, -20, 300, 0, 33}}}}},
                   "08de07100218e80722190801120214021a0227002203d804002a049f06a00632020a38",
                   decode_input_batch);
}

TEST(ProtocolOne, WhatAServerSendsKeepsItsMeaning) {
    const std::vector<std::pair<ServerMessage, std::string_view>> messages{
        {Welcome{"Rink", "den", true, false, true, 7, "ab"},
         "22150a0452696e6b120364656e1801280130073a026162"},
        {RoomState{{{6, "Ann", true, false, 7, true}},
                   3,
                   {{1, 6}},
                   true,
                   7,
                   options,
                   Pause::Resuming,
                   2,
                   VoteState{8, "Bo", 1, 2, 29, true},
                   4,
                   9},
         "0a3d0a0d08061203416e6e18012807300110031a0408011006200128073208080118012014280f380340024a0e"
         "08081202426f18012002281d300150045809"},
        {Stands{{{8, "Bo"}}, {{9, "Cy"}}, 5}, "2a120a0608081202426f12060809120243791805"},
        {Pings{{30, 0, 300}}, "320d0a0b1e00ac0200000000000000"},
        {Standings{{{"Ann", 4, 3, 2, 1}}}, "3a0f0a0d0a03416e6e1004180320022801"},
        {ChatLine{ChatKind::TeamOnly, 7, "Ann", Team::Away, "hi"}, "420f080110071a03416e6e20012a026869"},
        {ScoresheetPart{{1, 2}}, "4a020102"},
        {Notice{"No."}, "1a034e6f2e"},
        {Dismissal{"Out."}, "52044f75742e"},
    };
    for (const auto& [meaning, hex] : messages) expect_meaning(meaning, hex, decode_server_message);
}

TEST(ProtocolOne, ASnapshotAndItsDeltaKeepTheirMeaning) {
    World first{.tick = 100,
                .seed = 5,
                .match = {Phase::Live, 0, false, 2, 600, {3, 1}, {Team::Away, 6, {7, 8}, 25}}};
    first.puck = {.position = {10, -2}, .velocity = {20, 1.5}};
    first.possession = {std::nullopt, Flight::Pass, Team::Away, 7, 18, {6, 8, 9}, 2};
    first.goalies.away = {{25, 0.5}, {9, -2}, 4, true, true, {25, -0.25}, 0.125, 6, 7};
    first.skaters[6] = {true, {4, 5}, {-3, 2}, 1.5, {10, -20, 300, -400, 5}, 0.75, true, 1, 2, 3, 4, 5};
    World second = first;
    second.tick = 106;
    second.puck.position = {12, -1.875};
    second.skaters[6].velocity.x = -4;
    const Events events{{EventKind::Shot, 104, {4, 5}, 30, Team::Away, 6, 7, true, false, true}};

    const PackedWorld baseline = pack(first);
    Bytes delta = encode_snapshot(pack(second), &baseline, events);
    const InputReport report{110, InputTiming{109, -3}, 2};
    append_input_report(delta, second.tick, report);
    SCOPED_TRACE(fmt::format("now {:02x} and {:02x}", fmt::join(encode_snapshot(baseline, nullptr, {}), ""),
                             fmt::join(delta, "")));

    Baselines baselines;
    const auto whole =
        decode_snapshot(bytes_of("08641a1de97f8fff0100ff1f800880088008800880088008ffff0f8008800880082264"
                                 "b00904040602020e1012a0060a8080a00180800c808014ffff03020210c0040e121406"
                                 "80c80180048012ff0308020280c801ff0180010c0e801080108010801080108010ff2f"
                                 "80208040805080031427d8049f060a800c020408060a0202801080108010"),
                        baselines);
    const auto read =
        decode_snapshot(bytes_of("086a10061a0e000800000000000000000d0000002208b106ff0fcc0597032a13100218"
                                 "a00620e80728b81730013806400748053008380640054802"),
                        baselines);
    ASSERT_TRUE(whole && read);
    EXPECT_EQ(whole->world, first);
    EXPECT_EQ(read->world, second);
    EXPECT_EQ(read->events, events);
    EXPECT_EQ(read->inputs, report);
}

TEST(ProtocolOne, MessagesAreSealedTheSameWay) {
    Bytes sealed;
    ASSERT_TRUE(Cipher({}, {1, 2, 3}).seal(Channel::Snapshots, Bytes{4, 5}, sealed));
    EXPECT_EQ(fmt::format("{:02x}", fmt::join(sealed, "")), "0100000038b9dbb9078dad1bc7b30b86ca55ebb9ab69");
}

}  // namespace
}  // namespace bankshot
