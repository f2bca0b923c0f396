#include <gtest/gtest.h>

#include "common/replay/box_score.hpp"
#include "common/replay/replay.hpp"
#include "tests/common/replay/replay_checks.hpp"

namespace bankshot {
namespace {

Bytes bytes_of_text(std::string_view text) {
    return {text.begin(), text.end()};
}

template <typename Source>
std::string refusal_of(const Source& source) {
    try {
        const Replay replay{source};
    } catch (const ReplayError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(ReplayFile, SaysWhatIsWrongWhenNothingPlays) {
    EXPECT_EQ(refusal_of(Bytes{}), "This is empty.");
    EXPECT_EQ(refusal_of(bytes_of_text("\x89PNG and then a picture")), "This is not a Bankshot replay.");
    Bytes bytes = bytes_of(fixture);
    bytes[8] = 2;
    EXPECT_EQ(
        refusal_of(bytes),
        "This is in replay format 2, and this Bankshot reads up to format 1. Update Bankshot to play it.");
    bytes[8] = 1;
    bytes.resize(600);
    EXPECT_EQ(refusal_of(bytes), "This is cut short or damaged, and no play in it is whole.");
    EXPECT_TRUE(refusal_of(fixture.parent_path()).ends_with("is not a file."));
    EXPECT_TRUE(refusal_of(fixture.parent_path() / "none").starts_with("Cannot open "));
}

TEST(ReplayFile, ACutFilePlaysUpToTheCut) {
    const Bytes bytes = bytes_of(fixture);
    Replay whole{bytes};
    std::int32_t ticks = 0;
    for (std::size_t size = 4000; size < bytes.size(); size += 499) {
        Replay cut{ByteView{bytes}.first(size)};
        EXPECT_GE(cut.ticks(), std::exchange(ticks, cut.ticks()));
        EXPECT_EQ(cut.problem(), "The file is cut short, or is still being recorded.");
        EXPECT_EQ(worst_gap(cut.at(ticks).world, whole.at(ticks).world), 0);
    }
    EXPECT_GE(ticks, whole.ticks() - ReplayChunk::usual_ticks);
}

TEST(ReplayFile, ADamagedByteCostsOneChunkAndIsNeverShown) {
    const Bytes bytes = bytes_of(fixture);
    Replay whole{bytes};
    for (std::size_t place = replay_preamble_bytes; place < bytes.size();
         place += place < 400 ? 41U : 1523U) {
        Bytes damaged = bytes;
        damaged[place] ^= 0x55;
        Replay replay{damaged};
        replay.check();
        EXPECT_NE(replay.problem(), "") << place;
        EXPECT_GE(replay.ticks(), whole.ticks() - ReplayChunk::usual_ticks) << place;
        for (int tick = 0; tick < replay.ticks(); tick += 170) {
            const ReplayMoment moment = replay.at(tick);
            ASSERT_LE(moment.tick, tick + ReplayChunk::usual_ticks) << place;
            ASSERT_EQ(worst_gap(moment.world, whole.at(moment.tick).world), 0) << place;
        }
    }
}

TEST(ReplayFile, ASmallFileCannotAskForMuchMemory) {
    const auto file_with = [](const ReplayChunk& chunk) {
        return bytes_of_text(encode_opening({}) + encode_chunk(chunk));
    };
    ReplayChunk chunk{.key = true, .samples = {sample_of({}, 0)}};
    EXPECT_EQ(refusal_of(file_with(chunk)), "accepted");

    chunk.sheet = {{0, Bytes(8 << 20)}};
    EXPECT_LT(file_with(chunk).size(), 1000U);
    EXPECT_NE(refusal_of(file_with(chunk)), "accepted");

    chunk.sheet.clear();
    while (chunk.ticks < 30'000) chunk.samples.push_back(sample_of({}, ++chunk.ticks));
    EXPECT_NE(refusal_of(file_with(chunk)), "accepted");
}

TEST(ReplayFile, ColumnsAndEventsFromALaterReleaseArePassedOver) {
    const std::vector samples{sample_of({}, 0), sample_of({}, 1)};
    EXPECT_EQ(unpack_columns(pack_columns(samples) + std::string{"\1\5\7"}, 2), samples);
    const ReplayChunk chunk{
        .ticks = 1,
        .key = true,
        .samples = samples,
        .events = {{.kind = static_cast<EventKind>(200), .tick = 1}, {.kind = EventKind::Post, .tick = 1}}};
    Replay replay{bytes_of_text(encode_opening({}) + encode_chunk(chunk) + encode_ending(1))};
    EXPECT_EQ(replay.events_between(0, 1).size(), 1U);
}

TEST(ReplayFile, AShootoutIsKnownByItsShooterWhereRelease2StoredNoStage) {
    constexpr std::size_t release_2_columns = 170;
    for (const auto& [stage, period] :
         {std::pair{Stage::Periods, 4}, {Stage::Shootout, 1}, {Stage::TieBreak, 4}}) {
        const World world{.match = {.stage = stage, .period = period}};
        ReplaySample sample = sample_of(world, 0);
        EXPECT_EQ(world_of(sample).match, world.match);
        std::fill(sample.begin() + release_2_columns, sample.end(), 0);
        EXPECT_EQ(world_of(sample).match, world.match);
    }
}

// Never record this file again: it stands for all the replays that people have kept.
TEST(ReplayFile, TheFirstFormatStillOpens) {
    Replay replay{fixture};
    replay.check();
    EXPECT_EQ(replay.problem(), "");
    EXPECT_EQ(replay.ticks(), 2669);
    EXPECT_EQ(replay.info().title, "Tuesday night");
    EXPECT_EQ(replay.info().started, 1798230602);
    EXPECT_EQ(replay.info().rules.match, (MatchSettings{.rule_set = RuleSet::Aerial,
                                                        .team_size = 3,
                                                        .periods = 2,
                                                        .period_seconds = 14,
                                                        .overtime_seconds = 0,
                                                        .goalies = {GoalieLevel::Rookie, GoalieLevel::Rookie},
                                                        .bots = {BotLevel::Hard, BotLevel::Hard},
                                                        .rink = RinkSize::Full,
                                                        .follow = false,
                                                        .handicaps = HandicapMode::Off}));
    ASSERT_EQ(replay.goals().size(), 1U);
    EXPECT_EQ(replay.goals()[0].tick, 1836);
    EXPECT_EQ(replay.events_between(1835, 1836).back().kind, EventKind::Goal);

    const auto [tick, world, names, sheet] = replay.at(1930);
    EXPECT_EQ(world.match,
              (MatchState{.phase = Phase::Celebration,
                          .phase_ticks = 145,
                          .period = 2,
                          .clock_ticks = 456,
                          .score = {0, 1},
                          .last_goal = {.team = Team::Away, .scorer = 6, .assists = {5}, .shot_speed = 32}}));
    EXPECT_EQ(world.puck.position, (Vec2{26.83, 0.75}));
    EXPECT_EQ(world.possession.flight, Flight::Shot);
    EXPECT_EQ(world.goalies.away.position, (Vec2{-25.2, 0.04}));
    EXPECT_EQ(world.skaters[6].position, (Vec2{22.67, -0.69}));
    EXPECT_EQ(world.skaters[6].facing, 29 / 80.0);
    EXPECT_FALSE(world.skaters[9].on_ice);
    EXPECT_EQ(names[1], "Zoë");
    EXPECT_EQ(scorer_of(sheet.goals.at(0), sheet), "Νίκος");
    EXPECT_EQ(assists_of(sheet.goals.at(0), sheet), "Борис");
    EXPECT_TRUE(replay.at(replay.ticks()).sheet.final);
}

}  // namespace
}  // namespace bankshot
