#pragma once

#include <deque>
#include <optional>

#include "common/net/time.hpp"

namespace bankshot {

// The delays of the last few seconds, and how much to allow for the next.
class DelayWindow {
public:
    // `miss_share` of the delays may exceed the budget.
    explicit DelayWindow(double miss_share) : miss_share_{miss_share} {}

    void add(Time now, double seconds);
    void clear();

    // None until there is a delay.
    [[nodiscard]] std::optional<double> budget() const { return budget_; }
    // It is never more than the budget, and means nothing without one.
    [[nodiscard]] double median() const { return median_; }

private:
    struct Sample {
        Time time;
        double seconds;
    };

    double miss_share_;
    std::deque<Sample> samples_;
    std::optional<double> budget_;
    double median_ = 0;
    Time reviewed_;
    bool exceeded_ = false;  // since then
};

}  // namespace bankshot
