#include "server/room/input_buffer.hpp"

#include <gmock/gmock.h>

#include "common/game/referee.hpp"
#include "common/wire/snapshot.hpp"
#include "server/room/input_arrivals.hpp"
#include "server/room/snapshot_feed.hpp"

namespace bankshot {
namespace {

// One input for each character: # holds Shoot.
std::vector<Input> presses(std::string_view pattern) {
    std::vector<Input> inputs(pattern.size());
    for (std::size_t at = 0; at < pattern.size(); ++at) inputs[at].set(Button::Shoot, pattern[at] == '#');
    return inputs;
}

std::string play(InputBuffer& buffer, Tick first, Tick last) {
    std::string pattern;
    for (Tick tick = first; tick != last + 1; ++tick)
        pattern += buffer.take(tick).input.holds(Button::Shoot) ? '#' : '.';
    return pattern;
}

TEST(InputBuffer, RepeatedAndReorderedBatchesPlayEachInputOnItsTick) {
    InputBuffer buffer;
    buffer.receive(presses(".#."), 3);
    buffer.receive(presses(".#..##"), 6);
    buffer.receive(presses(".#.."), 4);
    buffer.receive(presses(".##.."), 8);
    EXPECT_EQ(play(buffer, 1, 8), ".#..##..");
}

TEST(InputBuffer, ASecondInputForATickIsIgnored) {
    InputBuffer buffer;
    buffer.receive(presses("..."), 3);
    buffer.receive(presses("###"), 3);
    EXPECT_EQ(play(buffer, 1, 3), "...");
}

TEST(InputBuffer, AMissingInputHoldsTheLastAndLateTapsAreStillPlayed) {
    InputBuffer buffer;
    buffer.receive(presses("#"), 1);
    EXPECT_EQ(play(buffer, 1, 6), "######");
    EXPECT_EQ(buffer.take(7).late_changes, 0);
    buffer.receive(presses(".#.#........."), 14);
    EXPECT_EQ(play(buffer, 8, 14), ".#.#...");
}

TEST(InputBuffer, OnlyAChangeCanBeLate) {
    InputBuffer buffer;
    buffer.receive(presses("."), 1);
    EXPECT_EQ(buffer.take(5).late_changes, 0);
    buffer.receive(presses("##.#"), 6);
    EXPECT_EQ(buffer.take(6).late_changes, 2);
}

TEST(InputArrivals, ReportsTheNewBatchThatHadLeastTimeToSpare) {
    InputArrivals arrivals;
    arrivals.note_arrival({.newest_tick = 12, .seats = {{0, presses(".")}}}, 10, 0.004);
    arrivals.note_arrival({.newest_tick = 15, .seats = {{0, presses("......")}}}, 16, 0.010);
    arrivals.note_arrival({.newest_tick = 13, .seats = {{0, presses(".")}}}, 16, 0.010);
    EXPECT_EQ(arrivals.take_report(), (InputReport{.ack = 15, .tightest = {{15, -7}}}));
    EXPECT_EQ(arrivals.take_report(), InputReport{.ack = 15});
}

TEST(InputArrivals, TellsLossFromSilenceAndFromOvertaking) {
    const auto loses_batches = [](const auto& number_of) {
        InputArrivals arrivals;
        for (Tick batch = 1; batch < 500; ++batch) {
            const auto number = static_cast<std::uint8_t>(number_of(batch) % batch_numbers);
            arrivals.note_arrival({.newest_tick = 6 * batch, .seats = {{0, presses(".")}}, .number = number},
                                  0, 0);
        }
        return arrivals.take_report().loses_batches;
    };
    EXPECT_FALSE(loses_batches([](Tick batch) { return batch; }));
    EXPECT_FALSE(loses_batches([](Tick batch) { return batch % 20 < 2 ? batch ^ 1U : batch; }));
    EXPECT_TRUE(loses_batches([](Tick batch) { return batch + batch / 50; }));
}

TEST(SnapshotFeed, SendsADeltaAndTheEventsSinceTheAcknowledgedTick) {
    World world = make_world(make_rules(), 1, max_team_size);
    SnapshotFeed feed;
    Baselines received;
    for (world.tick = 1; world.tick <= 200; ++world.tick) {
        feed.record({pack(world), {{.tick = world.tick}}, {world.tick}});
        if (world.tick == 198) {
            ASSERT_TRUE(decode_snapshot(feed.delta(std::nullopt), received));
        }
    }
    const Bytes& delta = feed.delta(198);
    EXPECT_EQ(&feed.delta(198), &delta) << "it was encoded twice";
    EXPECT_LT(delta.size(), feed.delta(std::nullopt).size() / 3);
    EXPECT_THAT(decode_snapshot(delta, received).value().events,
                testing::ElementsAre(Event{.tick = 199}, Event{.tick = 200}));
    for (const Tick useless : {5U, 200U, 900U}) EXPECT_EQ(feed.delta(useless), feed.delta(std::nullopt));
}

}  // namespace
}  // namespace bankshot
