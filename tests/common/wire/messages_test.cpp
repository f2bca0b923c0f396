#include "common/wire/messages.hpp"

#include <gmock/gmock.h>

#include "common/game/handicap.hpp"
#include "common/wire/input_batch.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

template <typename Kind>
std::optional<Kind> encode_and_decode(const Kind& message) {
    if constexpr (std::is_constructible_v<ClientMessage, Kind>) {
        const auto decoded = decode_client_message(encode(ClientMessage{message}));
        return decoded ? std::optional{std::get<Kind>(*decoded)} : std::nullopt;
    } else {
        const auto decoded = decode_server_message(encode(ServerMessage{message}));
        return decoded ? std::optional{std::get<Kind>(*decoded)} : std::nullopt;
    }
}

TEST(Messages, AJoinWithBadSeatsOrTextIsRefused) {
    const std::vector<SeatWish> seats{{0, "Åsa", Team::Away}, {3, "Пётр", std::nullopt, true}};
    EXPECT_EQ(encode_and_decode(Join{.seats = seats}).value().seats, seats);
    EXPECT_FALSE(encode_and_decode(Join{.seats = {{.seat = max_seats}}}));
    EXPECT_FALSE(encode_and_decode(Join{.seats = {{.seat = 1}, {.seat = 1}}}));
    EXPECT_FALSE(encode_and_decode(Join{.seats = {{.team = static_cast<Team>(2)}}}));
    EXPECT_FALSE(encode_and_decode(Join{.seats = {{.name = "\xC0\x8A"}}}));
    EXPECT_FALSE(encode_and_decode(Join{.seats = {{.name = std::string(name_limit.characters + 1, 'x')}}}));
    EXPECT_FALSE(encode_and_decode(Join{.password = std::string(max_password_bytes + 1, 'x')}));
}

TEST(Messages, TheFullestListsFitOneMessageEach) {
    std::string name;
    while (name.size() < name_limit.bytes) name += "\U0001F3D2";
    constexpr std::uint32_t most = UINT32_MAX;
    RoomState room{.spectators = 4000,
                   .own_seats = {{0, 0}, {1, 1}, {2, 2}, {3, 3}},
                   .owner = true,
                   .owner_member = most,
                   .options = {true, true, true, max_clients, max_spectator_delay_s},
                   .pause = Pause::Resuming,
                   .pause_seconds = 60,
                   .vote = VoteState{most, name, 5, 6, 30, true},
                   .queue_place = 4000,
                   .idle_seconds_left = 900};
    for (Slot slot = 0; slot < slot_count; ++slot)
        room.players.push_back({slot, name, true, true, most, true, 3, 99, true, max_handicap, max_handicap});
    EXPECT_EQ(encode_and_decode(room), room);
    const SpectatorList stands{.queue = {max_listed_names, {most, name, 3, max_handicap}},
                               .queue_length = 4000};
    EXPECT_EQ(encode_and_decode(stands), stands);
    const TonightTable standings{{max_listed_names, {name, most, most, most, most}}};
    EXPECT_EQ(encode_and_decode(standings), standings);
    const SeasonTable season{name,
                             {max_season_rows, {name, most, most, most, most, -9999}},
                             "/-/league?key=" + std::string(32, 'f'),
                             "/-/match/" + std::string(32, 'f')};
    EXPECT_EQ(encode_and_decode(season), season);
    const CupTeam team{{"Owls", KitColor::Gold}, {max_cup_players, {.name = name}}};
    EXPECT_EQ(encode_and_decode(CupEntry{max_cup_teams - 1, team}).value().team, team);
    CupProgress cup{CupFormat::RoundRobin, max_cup_teams};
    while (cup.results.size() < 120) cup.results.push_back({cup.results.size(), {999, 999}, true});
    EXPECT_EQ(encode_and_decode(cup).value().results, cup.results);
}

TEST(Messages, AClientRefusesSeatsAndSettingsThatMakeNoSense) {
    EXPECT_FALSE(encode_and_decode(RoomState{.players = {{.slot = slot_count}}}));
    EXPECT_FALSE(encode_and_decode(RoomState{.players = {{.slot = 1}, {.slot = 1}}}));
    EXPECT_FALSE(encode_and_decode(RoomState{.players = {{.slot = 1}}, .own_seats = {{0, 2}}}));
    MatchRules match{
        .rules = make_rules(
            {.rule_set = RuleSet::Aerial, .ice = Ice::Fresh, .team_size = 2, .overtime_seconds = 0})};
    EXPECT_TRUE(encode_and_decode(match).value().rules == match.rules);
    match.rules.match.periods = 10;
    EXPECT_FALSE(encode_and_decode(match));
}

TEST(Messages, AClientRefusesALinkToAnotherSiteAndAFixtureThatCannotBePlayed) {
    EXPECT_FALSE(encode_and_decode(SeasonTable{.result_path = "@elsewhere.example/"}));
    EXPECT_FALSE(encode_and_decode(CupProgress{CupFormat::Knockout, 4, {}, 2}));
    EXPECT_FALSE(encode_and_decode(CupProgress{.teams = max_cup_teams + 1}));
}

TEST(Messages, AnUnknownKindOrChoiceIsMalformed) {
    EXPECT_FALSE(encode_and_decode(SetHandicap{.level = max_handicap + 1}));
    const Bytes field_99{0x98, 0x06, 0x01};
    EXPECT_FALSE(decode_client_message(field_99));
    EXPECT_FALSE(decode_server_message(field_99));
    EXPECT_FALSE(encode_and_decode(static_cast<OwnersCall>(99)));
    EXPECT_FALSE(encode_and_decode(ChatLine{.kind = static_cast<ChatKind>(99)}));
    EXPECT_FALSE(encode_and_decode(SetKits{{.home = {.color = static_cast<KitColor>(99)}}}));
}

// The schemas' enums give the ranges, so one that fell behind the game's would refuse its last value.
TEST(Messages, TheLastValueOfEachChoiceTravels) {
    EXPECT_TRUE(encode_and_decode(SetHandicap{.level = max_handicap}));
    EXPECT_TRUE(encode_and_decode(OwnersCall::CancelCountdown));
    EXPECT_TRUE(encode_and_decode(CupRequest{CupRequest::Action::NewCup}));
    EXPECT_TRUE(encode_and_decode(ChatLine{.kind = ChatKind::Admin}));
    EXPECT_TRUE(
        encode_and_decode(Kits{.home = {.color = static_cast<KitColor>(names_of<KitColor>.size() - 1)}}));
    EXPECT_TRUE(encode_and_decode(CupProgress{static_cast<CupFormat>(names_of<CupFormat>.size() - 1)}));
}

TEST(InputBatches, TheWorstFitsOneMessageAndALongerOneIsRefused) {
    InputBatch batch{.snapshot_ack = ~0U, .snapshot_loss_pct = 100, .newest_tick = ~0U};
    std::vector<Input> inputs;
    while (inputs.size() < max_batch_ticks)
        inputs.insert(inputs.end(), {{127, 127, 32767, 32767, 65535}, {-128, -128, -32768, -32768, 0}});
    for (SeatId seat = 0; seat < max_seats; ++seat) batch.seats.push_back({seat, inputs});
    EXPECT_EQ(decode_input_batch(encode(batch)), batch);
    batch.seats = {{0, std::vector<Input>(max_batch_ticks + 1)}};
    EXPECT_FALSE(decode_input_batch(encode(batch)));
    batch.seats = {{1, {Input{}}}, {1, {Input{}}}};
    EXPECT_FALSE(decode_input_batch(encode(batch))) << "a seat comes twice";
}

TEST(Text, IsNormalisedAndKeptToOneVisibleLine) {
    EXPECT_EQ(clean_text("  A\u030Asa \t\r\n Berg\u00A0", name_limit), "Åsa Berg");
    EXPECT_EQ(clean_text("\uFEFF\u200B\u202E\u2800\u3164", name_limit), "");
    EXPECT_EQ(clean_text("100%s {} ##", name_limit), "100%s {} ##");
    EXPECT_EQ(clean_text("\xFF", name_limit), std::nullopt);
    EXPECT_EQ(clip_text("ПётрПётр", {6, 9}), "Пётр");
}

TEST(Text, JoinedEmojiAndWordsStayWhole) {
    const std::string astronaut = "\U0001F469\U0001F3FD\u200D\U0001F680";
    const std::string scotland = "\U0001F3F4\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F";
    for (const std::string& text :
         std::vector<std::string>{astronaut, scotland, "\u2764\uFE0F", "\U0001F3F3\uFE0F\u200D\U0001F308",
                                  "1\uFE0F\u20E3", "\u0645\u06CC\u200C\u0631\u0648\u0645"}) {
        EXPECT_EQ(clean_text(text, name_limit), text);
        EXPECT_EQ(clean_text("\u200D" + text + "\u200D\u200D", name_limit), text);
    }
    EXPECT_EQ(clip_text("Ann" + astronaut, {6, 64}), "Ann");
    EXPECT_EQ(clip_text("Ann" + scotland, {24, 30}), "Ann");
    EXPECT_EQ(room_name("\u2764\uFE0F rink"), "rink");
    EXPECT_EQ(look_of("Ann\u2764\uFE0F"), look_of("Ann\u2764"));
}

TEST(Text, AnInvisibleCharacterThatShapesNothingGoes) {
    EXPECT_EQ(clean_text("A\u200Dn\u200Cn\uFE0F\U000E0067 e\u200D\u0301", name_limit), "Ann \u00E9");
    EXPECT_EQ(clean_text("\U0001F3F4\U000E0068\U000E0069\U000E007F", name_limit), "\U0001F3F4");
    // The second arrow and the stroke make a sign that is no emoji.
    EXPECT_EQ(clean_text("\u2194\u200D\u2194\u200B\u0338", name_limit), "\u2194\u21AE");
}

}  // namespace
}  // namespace bankshot
