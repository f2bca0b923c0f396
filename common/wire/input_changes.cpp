#include "common/wire/input_changes.hpp"

#include <algorithm>
#include <utility>

#include <google/protobuf/wire_format_lite.h>

namespace bankshot {
namespace {

using Zigzag = google::protobuf::internal::WireFormatLite;

constexpr std::uint32_t steer_part = 1;
constexpr std::uint32_t aim_part = 2;
constexpr std::uint32_t buttons_part = 4;
constexpr std::uint32_t part_combinations = 8;

std::int32_t ticks_reached(const Forecast& forecast, Tick from) {
    return forecast.empty() ? 0 : ticks_between(from, forecast.back().tick);
}

}  // namespace

void write_surprise(const Input& expected, const Input& input, std::uint32_t place,
                    std::vector<std::uint32_t>& numbers) {
    const bool steer = input.steer_x != expected.steer_x || input.steer_y != expected.steer_y;
    const bool aim = input.aim_x != expected.aim_x || input.aim_y != expected.aim_y;
    const bool buttons = input.buttons != expected.buttons;
    numbers.push_back(place * part_combinations + (steer ? steer_part : 0) + (aim ? aim_part : 0) +
                      (buttons ? buttons_part : 0));
    const auto write = [&](auto Input::*field) {
        numbers.push_back(Zigzag::ZigZagEncode32(input.*field - expected.*field));
    };
    if (steer) {
        write(&Input::steer_x);
        write(&Input::steer_y);
    }
    if (aim) {
        write(&Input::aim_x);
        write(&Input::aim_y);
    }
    if (buttons) numbers.push_back(std::uint32_t{input.buttons} ^ expected.buttons);
}

std::uint32_t surprise_place(std::uint32_t first_number) {
    return first_number / part_combinations;
}

bool read_surprise(std::span<const std::uint32_t>& numbers, Input& input) {
    const std::uint32_t parts = numbers.front() % part_combinations;
    const auto has = [=](std::uint32_t part) { return (parts & part) != 0; };
    const std::size_t count =
        1U + (has(steer_part) ? 2 : 0) + (has(aim_part) ? 2 : 0) + (has(buttons_part) ? 1 : 0);
    if (numbers.size() < count) return false;
    std::size_t next = 1;
    // Any sum is an input, since each field wraps around.
    const auto read = [&]<typename Field>(Field& field) {
        field = static_cast<Field>(std::int64_t{field} + Zigzag::ZigZagDecode32(numbers[next++]));
    };
    if (has(steer_part)) {
        read(input.steer_x);
        read(input.steer_y);
    }
    if (has(aim_part)) {
        read(input.aim_x);
        read(input.aim_y);
    }
    if (has(buttons_part)) input.buttons = static_cast<std::uint16_t>(input.buttons ^ numbers[next]);
    numbers = numbers.subspan(count);
    return true;
}

void follow(const Forecast& forecast, Tick tick, Inputs& inputs) {
    for (const InputChange& change : forecast) {
        if (change.tick == tick) inputs[change.slot] = change.input;
    }
}

bool is_foreseen(const KnownInputs& before, const KnownInputs& after) {
    Inputs expected = before.held;
    follow(before.forecast, after.tick, expected);
    const auto still_to_come = std::ranges::find_if(
        before.forecast, [&](const InputChange& change) { return change.tick != after.tick; });
    return expected == after.held &&
           std::equal(still_to_come, before.forecast.end(), after.forecast.begin(), after.forecast.end());
}

std::vector<std::uint32_t> encode_inputs(const KnownInputs& baseline, const InputRun& run) {
    const auto played = static_cast<std::int32_t>(run.played.size());
    const std::int32_t ticks = std::max(played, std::max(ticks_reached(baseline.forecast, baseline.tick),
                                                         ticks_reached(run.forecast, baseline.tick)));
    std::vector<std::uint32_t> numbers;
    std::uint32_t passed_over = 0;
    Inputs inputs = baseline.held;
    for (std::int32_t age = 0; age < ticks; ++age) {
        const Tick tick = tick_after(baseline.tick, age + 1);
        Inputs expected = inputs;
        follow(baseline.forecast, tick, expected);
        if (age < played) {
            inputs = run.played[static_cast<std::size_t>(age)];
        } else {
            follow(run.forecast, tick, inputs);
        }
        for (Slot slot = 0; slot < slot_count; ++slot) {
            if (inputs[slot] == expected[slot]) {
                ++passed_over;
            } else {
                write_surprise(expected[slot], inputs[slot], std::exchange(passed_over, 0), numbers);
            }
        }
    }
    return numbers;
}

std::optional<InputRun> decode_inputs(const KnownInputs& baseline, std::int32_t ticks,
                                      std::span<const std::uint32_t> numbers) {
    InputRun run;
    run.played.reserve(static_cast<std::size_t>(ticks));
    const std::int32_t foretold = ticks_reached(baseline.forecast, baseline.tick);
    std::uint32_t passed_over = 0;
    Inputs inputs = baseline.held;
    for (std::int32_t age = 0; age < std::max(ticks, foretold) || !numbers.empty(); ++age) {
        if (age >= ticks + max_forecast_ticks) return std::nullopt;
        const Tick tick = tick_after(baseline.tick, age + 1);
        const Inputs before = inputs;
        follow(baseline.forecast, tick, inputs);
        for (Slot slot = 0; slot < slot_count; ++slot) {
            if (!numbers.empty() && surprise_place(numbers.front()) == passed_over++) {
                if (!read_surprise(numbers, inputs[slot])) return std::nullopt;
                passed_over = 0;
            }
            if (age >= ticks && inputs[slot] != before[slot])
                run.forecast.push_back({tick, slot, inputs[slot]});
        }
        if (age < ticks) run.played.push_back(inputs);
    }
    return run;
}

}  // namespace bankshot
