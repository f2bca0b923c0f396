#pragma once

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>
#include <vector>

#include "common/game/tick.hpp"

namespace bankshot {

// The server's work for each of its last ticks: playing it, and all reading and sending since the one before.
class LoadMeter {
public:
    void add_work(double seconds) { work_ += seconds; }

    // Returns the tick's work.
    double end_tick() {
        recent_.push_back(std::exchange(work_, 0));
        if (recent_.size() > ticks_kept) recent_.pop_front();
        return recent_.back();
    }

    // In seconds; zero when there have been no ticks.
    [[nodiscard]] double p99() const {
        if (recent_.empty()) return 0;
        std::vector<double> work{recent_.begin(), recent_.end()};
        const auto at = work.begin() + std::ssize(work) * 99 / 100;
        std::ranges::nth_element(work, at);
        return *at;
    }

    // One more room would then slow the others. Single stalls do not count for more than a tick.
    [[nodiscard]] bool overloaded() const {
        if (std::ssize(recent_) < judged_ticks) return false;
        const double work =
            std::accumulate(recent_.end() - judged_ticks, recent_.end(), 0.0,
                            [](double sum, double one) { return sum + std::min(one, tick_seconds); });
        return work > max_load * to_seconds(judged_ticks);
    }

private:
    static constexpr std::size_t ticks_kept = to_ticks(10);
    static constexpr std::int32_t judged_ticks = to_ticks(2);
    static constexpr double max_load = 0.85;

    double work_ = 0;
    std::deque<double> recent_;
};

}  // namespace bankshot
