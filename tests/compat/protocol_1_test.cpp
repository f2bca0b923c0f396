// Bytes that release 1's code wrote. Every later release must read them to the same meaning, and write the
// same fields for that meaning. Never edit one.
#include <numeric>

#include <gtest/gtest.h>

#include "common/net/cipher.hpp"
#include "common/wire/handshake.hpp"
#include "common/wire/input_batch.hpp"
#include "common/wire/scoresheet.hpp"
#include "common/wire/snapshot.hpp"
#include "tests/compat/pinned_bytes.hpp"

namespace bankshot {
namespace {

// We read release 1's bytes to this meaning, and send the meaning so that release 1 reads it.
template <typename Message, typename Decode>
void expect_meaning(const Message& meaning, std::string_view hex, Decode decode) {
    const auto read = decode(bytes_of(hex));
    ASSERT_TRUE(read) << hex;
    EXPECT_EQ(hex_of(encode(*read)), hex_of(encode(meaning)));
    EXPECT_TRUE(keeps_fields(encode(meaning), hex));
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
        {SpectatorList{{{8, "Bo"}}, {{9, "Cy"}}, 5}, "2a120a0608081202426f12060809120243791805"},
        {Pings{{30, 0, 300}}, "320d0a0b1e00ac0200000000000000"},
        {TonightTable{{{"Ann", 4, 3, 2, 1}}}, "3a0f0a0d0a03416e6e1004180320022801"},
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

    const std::string_view whole_hex =
        "08641a1de97f8fff0100ff1f800880088008800880088008ffff0f8008800880082264"
        "b00904040602020e1012a0060a8080a00180800c808014ffff03020210c0040e121406"
        "80c80180048012ff0308020280c801ff0180010c0e801080108010801080108010ff2f"
        "80208040805080031427d8049f060a800c020408060a0202801080108010";
    const std::string_view delta_hex =
        "086a10061a0e000800000000000000000d0000002208b106ff0fcc0597032a13100218"
        "a00620e80728b81730013806400748053008380640054802";
    EXPECT_TRUE(keeps_fields(encode_snapshot(baseline, nullptr, {}), whole_hex, Lists::MayGrow));
    EXPECT_TRUE(keeps_fields(delta, delta_hex, Lists::MayGrow));

    Baselines baselines;
    const auto whole = decode_snapshot(bytes_of(whole_hex), baselines);
    const auto read = decode_snapshot(bytes_of(delta_hex), baselines);
    ASSERT_TRUE(whole && read);
    EXPECT_EQ(whole->world, first);
    EXPECT_EQ(read->world, second);
    EXPECT_EQ(read->events, events);
    EXPECT_EQ(read->inputs, report);
}

template <typename Array>
Array counting_from(std::uint8_t first) {
    Array bytes{};
    std::iota(bytes.begin(), bytes.end(), first);
    return bytes;
}

TEST(ProtocolOne, BothHellosKeepTheirMeaning) {
    const ClientHello client{.protocol = 1, .exchange_key = counting_from<PublicKey>(1)};
    const std::string_view client_hex =
        "080112200102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f20";
    EXPECT_TRUE(keeps_fields(encode(client), client_hex));
    const auto from_client = decode_client_hello(bytes_of(client_hex));
    ASSERT_TRUE(from_client);
    EXPECT_EQ(from_client->protocol, 1U);
    EXPECT_EQ(from_client->exchange_key, client.exchange_key);

    ServerHello server{.oldest_protocol = 1, .newest_protocol = 1};
    EXPECT_TRUE(keeps_fields(encode(server), "08011001"));
    const auto refusal = decode_server_hello(bytes_of("08011001"));
    EXPECT_TRUE(refusal && !refusal->offer);

    server.offer = {counting_from<PublicKey>(33), counting_from<PublicKey>(65), counting_from<Signature>(97)};
    const std::string_view server_hex =
        "080110011a202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f4022204142434445464748"
        "494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f602a406162636465666768696a6b6c6d6e6f70717273747576"
        "7778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0";
    EXPECT_TRUE(keeps_fields(encode(server), server_hex));
    const auto from_server = decode_server_hello(bytes_of(server_hex));
    ASSERT_TRUE(from_server && from_server->offer);
    EXPECT_EQ(from_server->oldest_protocol, 1U);
    EXPECT_EQ(from_server->newest_protocol, 1U);
    EXPECT_EQ(from_server->offer->exchange_key, server.offer->exchange_key);
    EXPECT_EQ(from_server->offer->identity_key, server.offer->identity_key);
    EXPECT_EQ(from_server->offer->signature, server.offer->signature);
}

// Release 1 answers no knock that is shorter than the answer, so the padding is pinned too.
TEST(ProtocolOne, AKnockKeepsItsMeaning) {
    const auto padded = [](const std::string& hex, std::size_t bytes) {
        return hex + std::string(2 * bytes, '0');
    };
    expect_meaning(Knock{Knock::Kind::Cookie, 0x01020304}, padded("ffffffff0a050d040302017a10", 16),
                   decode_request);
    expect_meaning(Knock{Knock::Kind::Status, 0x01020304}, padded("ffffffff1a050d040302017aa009", 1184),
                   decode_request);
}

template <typename Reply>
std::optional<Reply> decode_reply_of(ByteView datagram) {
    const auto reply = decode_reply(datagram);
    return reply && std::holds_alternative<Reply>(*reply) ? std::optional{std::get<Reply>(*reply)}
                                                          : std::nullopt;
}

TEST(ProtocolOne, TheAnswersToAKnockKeepTheirMeaning) {
    expect_meaning(Cookie{7, 0xDEADBEEF}, "ffffffff120a0d0700000015efbeadde", decode_reply_of<Cookie>);
    expect_meaning(TurnedAway{9, 3}, "ffffffff32070d090000001003", decode_reply_of<TurnedAway>);
    expect_meaning(
        StatusReply{7, 0x1122334455667788, {"Rink", 1, 1, 2, 3, 4, 1.5, true, {{"den", 5, 6, {7, 8}, true}}}},
        "ffffffff22340d070000001188776655443322111a0452696e6b2001280130023803400448dc0b50015a0f0a0364656e"
        "10051806200728083001",
        decode_reply_of<StatusReply>);
}

// Release 1 reads the tuning by position, in this order.
std::vector<double*> release_1_tuning(Rules& rules) {
    // clang-format off
    return {
        &rules.puck.ice_friction, &rules.puck.drag, &rules.puck.side_restitution, &rules.puck.end_restitution,
        &rules.puck.board_friction, &rules.puck.board_retention, &rules.puck.post_restitution,
        &rules.puck.post_kick, &rules.puck.mesh_retention, &rules.puck.pad_restitution,
        &rules.puck.ice_restitution, &rules.puck.bounce_speed, &rules.skating.acceleration,
        &rules.skating.top_speed, &rules.skating.sprint_speed, &rules.skating.carrier_pace,
        &rules.skating.wind_up_pace, &rules.skating.glide_braking, &rules.skating.turn_rate,
        &rules.skating.sprint_seconds, &rules.skating.recovery_seconds, &rules.skating.second_wind,
        &rules.skating.bump_restitution, &rules.stick.carry_reach, &rules.stick.receive_reach,
        &rules.stick.intercept_reach, &rules.stick.loose_speed, &rules.stick.catch_speed, &rules.stick.height,
        &rules.stick.pass_speed, &rules.stick.bank_pass_speed, &rules.stick.wrist_speed,
        &rules.stick.slap_speed, &rules.stick.tap_seconds, &rules.stick.slap_seconds,
        &rules.stick.hold_seconds, &rules.stick.one_timer_speed, &rules.stick.wrist_spread,
        &rules.stick.slap_spread, &rules.stick.lift_height, &rules.checking.poke_reach,
        &rules.checking.poke_seconds, &rules.checking.cooldown_seconds, &rules.checking.poke_speed,
        &rules.checking.hit_speed, &rules.checking.stagger_seconds, &rules.goalie.arc_radius,
        &rules.goalie.speed, &rules.goalie.reread_seconds, &rules.goalie.reread_error,
        &rules.goalie.freeze_speed, &rules.goalie.freeze_reach, &rules.goalie.freeze_seconds,
        &rules.goalie_skill.home.reaction_seconds, &rules.goalie_skill.home.read_sigma,
        &rules.goalie_skill.away.reaction_seconds, &rules.goalie_skill.away.read_sigma,
        &rules.stick.stride_spread, &rules.stick.one_timer_spread, &rules.goalie.stretch,
        &rules.goalie.close_range, &rules.goalie.shuffle_speed, &rules.goalie_skill.home.anticipation,
        &rules.goalie_skill.away.anticipation, &rules.goalie_skill.home.stance_sigma,
        &rules.goalie_skill.away.stance_sigma, &rules.goalie.stick_reach};
    // clang-format on
}

TEST(ProtocolOne, EveryNumberOfTheTuningKeepsItsPlace) {
    Rules rules = make_rules(settings);
    double count = 0;
    for (double* value : release_1_tuning(rules)) *value = ++count;
    const std::string_view hex =
        "12b304080112140801100218042002285a301e38014003480150031a9804000000000000f03f00000000000000400000"
        "0000000008400000000000001040000000000000144000000000000018400000000000001c4000000000000020400000"
        "0000000022400000000000002440000000000000264000000000000028400000000000002a400000000000002c400000"
        "000000002e40000000000000304000000000000031400000000000003240000000000000334000000000000034400000"
        "00000000354000000000000036400000000000003740000000000000384000000000000039400000000000003a400000"
        "000000003b400000000000003c400000000000003d400000000000003e400000000000003f4000000000000040400000"
        "000000804040000000000000414000000000008041400000000000004240000000000080424000000000000043400000"
        "000000804340000000000000444000000000008044400000000000004540000000000080454000000000000046400000"
        "000000804640000000000000474000000000008047400000000000004840000000000080484000000000000049400000"
        "0000008049400000000000004a400000000000804a400000000000004b400000000000804b400000000000004c400000"
        "000000804c400000000000004d400000000000804d400000000000004e400000000000804e400000000000004f400000"
        "000000804f400000000000005040000000000040504000000000008050400000000000c05040";
    EXPECT_TRUE(keeps_fields(encode(ServerMessage{MatchRules{1, rules}}), hex, Lists::MayGrow));

    auto message = decode_server_message(bytes_of(hex));
    ASSERT_TRUE(message && std::holds_alternative<MatchRules>(*message));
    MatchRules& read = std::get<MatchRules>(*message);
    EXPECT_EQ(read.revision, 1U);
    EXPECT_EQ(read.rules.match, settings);
    count = 0;
    for (const double* value : release_1_tuning(read.rules)) EXPECT_EQ(*value, ++count);
}

TEST(ProtocolOne, TheScoresheetOfAMatchKeepsItsMeaning) {
    const Scoresheet sheet{.final = true,
                           .teams = {{1, 4, 3, 48, 12, 9, 1, 2200}, {0, 6, 1, 30, 8, 7, 0, 3444}},
                           .skaters = {{"Ann", 0, 1, 0, 1, 1, 4, 1, 0, 0, 2200},
                                       {"", 1, 0, 1, 1, 1, 5, 0, 0, 1, 2200},
                                       {"", 5, 0, 0, -1, 2, 3, 0, 2, 0, 3444},
                                       {"Zoë", 6, 0, 0, -1, 1, 4, 0, 0, 1, 2200}},
                           .goals = {{Team::Home, 3, 22, 0, {1, std::nullopt}, 2200, false}},
                           .shots = {{197, 21, Team::Home, ShotResult::Iron},
                                     {101, 33, Team::Home, ShotResult::Blocked},
                                     {-121, -41, Team::Away, ShotResult::Wide},
                                     {-89, 8, Team::Away, ShotResult::Blocked},
                                     {-118, 44, Team::Away, ShotResult::Saved},
                                     {-217, -59, Team::Away, ShotResult::Saved},
                                     {-225, -55, Team::Away, ShotResult::Wide},
                                     {90, 34, Team::Home, ShotResult::Saved},
                                     {-110, 35, Team::Away, ShotResult::Saved},
                                     {198, 34, Team::Home, ShotResult::Scored}}};
    const std::string_view hex =
        "080110011a110801100418032030280c30093801409811220d10061801201e2808300740f41a2a121203416e6e200130"
        "023801400448016098112a1108011801280130023801400558016098112a0f08021805300138024003500260f41a2a15"
        "080312045a6fc3ab18063001380140045801609811320b18032016280030014098113a07108a03182a28023a09080110"
        "ca01184228013a09080210f101185120013a0b080310b1011810200128013a0b080410eb011858200128033a0b080510"
        "b1031875200128033a09080610c103186d20013a09080710b401184428033a0b080810db011846200128033a09080910"
        "8c0318442804";
    Scoresheet read;
    ASSERT_TRUE(apply_change(read, bytes_of(hex)));
    EXPECT_EQ(read, sheet);
    const std::vector<Bytes> parts = encode_changes({}, sheet);
    ASSERT_EQ(parts.size(), 1U);
    EXPECT_TRUE(keeps_fields(parts[0], hex));
}

TEST(PinnedBytes, AFieldMayBeAddedButNotChangedMovedOrDropped) {
    const std::string_view pinned = "08011205080212014118051a020102";
    const auto keeps = [&](std::string_view hex, Lists lists = Lists::Fixed) {
        return keeps_fields(bytes_of(hex), pinned, lists);
    };
    EXPECT_TRUE(keeps(pinned));
    EXPECT_TRUE(
        keeps("0801120708021201411807"
              "18051a020102"
              "2009"));
    EXPECT_FALSE(keeps("08021205080212014118051a020102"));
    EXPECT_FALSE(keeps("08011205080212014218051a020102"));
    EXPECT_FALSE(keeps("20011205080212014118051a020102"));
    EXPECT_FALSE(keeps("1205080212014118051a020102"));
    EXPECT_FALSE(keeps("08011205080212014118051a03010203"));
    EXPECT_TRUE(keeps("08011205080212014118051a03010203", Lists::MayGrow));
    EXPECT_FALSE(keeps("08011205080212014118051a03030102", Lists::MayGrow));
}

TEST(ProtocolOne, MessagesAreSealedTheSameWay) {
    Bytes sealed;
    ASSERT_TRUE(Cipher({}, {1, 2, 3}).seal(Channel::Snapshots, Bytes{4, 5}, sealed));
    EXPECT_EQ(hex_of(sealed), "0100000038b9dbb9078dad1bc7b30b86ca55ebb9ab69");
}

}  // namespace
}  // namespace bankshot
