#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/game/input.hpp"
#include "common/game/tick.hpp"

// Everyone's inputs over a run of ticks, in a few bytes. Controls are mostly held, and a bot's next changes
// were told with the baseline, so only the surprises are written:
//
//   tick     100 (baseline)   101   102     103 (snapshot)   104   105   106
//   Ann      left             left  RIGHT   right            right ...          written: she turned
//   a bot    up               down  down    down             down  down  SHOOT  "down" was foretold at 100
//
// The inputs are numbered by tick and then by slot. A surprise is one number, eight times the count of inputs
// passed over plus a bit for each of steering, aim and buttons, followed by the differences in those parts.
namespace bankshot {

// From this tick on, this skater holds this input.
struct InputChange {
    Tick tick = 0;
    Slot slot = 0;
    Input input;

    bool operator==(const InputChange&) const = default;
};

// What the bots have decided to do next, by tick and then by slot.
using Forecast = std::vector<InputChange>;

// A client at 250 ms predicts this far, and this many changes leave a whole snapshot within one message.
inline constexpr std::int32_t max_forecast_ticks = 16;
inline constexpr std::size_t max_forecast_changes = 24;

// Makes the changes that are due on this tick.
void follow(const Forecast& forecast, Tick tick, Inputs& inputs);

// What both ends know of the inputs once they have the snapshot of one tick.
struct KnownInputs {
    Tick tick = 0;
    Inputs held{};
    Forecast forecast;
};

// The inputs of each tick after a baseline, and the forecast from the last of them.
struct InputRun {
    std::vector<Inputs> played;
    Forecast forecast;

    bool operator==(const InputRun&) const = default;
};

// Whether the tick after `before` went as both ends would have guessed, with nothing new in its forecast.
[[nodiscard]] bool is_foreseen(const KnownInputs& before, const KnownInputs& after);

// Appends one surprise. `place` says which input it is, in the caller's own way.
void write_surprise(const Input& expected, const Input& input, std::uint32_t place,
                    std::vector<std::uint32_t>& numbers);
// The place of the surprise that begins with this number.
[[nodiscard]] std::uint32_t surprise_place(std::uint32_t first_number);
// Takes one surprise from the front of the numbers, and applies it to the input. False if they end too soon.
[[nodiscard]] bool read_surprise(std::span<const std::uint32_t>& numbers, Input& input);

[[nodiscard]] std::vector<std::uint32_t> encode_inputs(const KnownInputs& baseline, const InputRun& run);

// `ticks` is how many were played. None if the numbers are malformed.
[[nodiscard]] std::optional<InputRun> decode_inputs(const KnownInputs& baseline, std::int32_t ticks,
                                                    std::span<const std::uint32_t> numbers);

}  // namespace bankshot
