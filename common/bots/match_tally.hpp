#pragma once

#include <cstdint>
#include <optional>

#include "common/game/event.hpp"
#include "common/game/rules.hpp"
#include "common/game/world.hpp"

namespace bankshot {

enum class PassKind : std::uint8_t { Direct, Saucer, Bank, BankToSelf };

template <>
inline constexpr std::array<std::string_view, 4> names_of<PassKind>{"direct", "saucer", "bank",
                                                                    "bank_to_self"};

struct PassCount {
    std::int64_t made = 0;
    std::int64_t kept = 0;  // the passer's team was next to have the puck
};

// Figures over any number of matches.
struct Totals {
    std::int64_t matches = 0;
    std::int64_t ticks = 0;
    PerTeam<std::int64_t> wins;
    std::int64_t goals = 0;
    std::int64_t shots = 0;
    std::int64_t saves = 0;
    std::int64_t passes = 0;
    std::int64_t passes_completed = 0;
    std::array<PassCount, names_of<PassKind>.size()> passes_by_kind{};  // by skaters
    std::int64_t one_timers = 0;
    std::int64_t one_timer_goals = 0;
    std::int64_t tips = 0;
    std::int64_t tip_goals = 0;
    std::int64_t screened_goals = 0;
    std::int64_t stall_calls = 0;
    std::int64_t camping_calls = 0;
    std::int64_t lifted_shots = 0;
    std::int64_t saucer_passes = 0;
    std::int64_t pokes = 0;  // that freed the puck
    std::int64_t hits = 0;
    std::int64_t bank_passes = 0;
    std::int64_t bank_shots = 0;
    std::int64_t bank_shot_goals = 0;
    std::int64_t goals_after_bank = 0;     // within 3 s of a deliberate bank by the scoring team
    std::int64_t puck_escapes = 0;         // ticks with the puck outside the rink
    std::int32_t longest_stall_ticks = 0;  // of live play with no shot, pass or change of carrier

    // As in hockey: a shot on goal is a goal or a save.
    [[nodiscard]] std::int64_t shots_on_goal() const { return goals + saves; }
};

// Keeps the totals of matches that it is shown tick by tick, one after another.
class MatchTally {
public:
    void watch(const World& world, const Rules& rules, const Events& events);

    [[nodiscard]] const Totals& totals() const { return totals_; }

private:
    void count(const World& world, const Event& event);

    Totals totals_;
    std::int32_t stall_ticks_ = 0;
    std::optional<Slot> last_carrier_;
    PerTeam<std::optional<Tick>> last_bank_;
    std::optional<Event> in_flight_;  // the last shot or pass, until someone has the puck
};

// Plays matches among bots with seeds counting up from `first_seed`.
[[nodiscard]] Totals play_matches(const MatchSettings& settings, std::uint32_t first_seed, int matches);

}  // namespace bankshot
