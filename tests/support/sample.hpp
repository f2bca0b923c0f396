#pragma once

#include <cmath>

namespace bankshot {

// The mean and spread of a random law's draws.
class Sample {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] double mean() const { return sum_ / count_; }
    [[nodiscard]] double sigma() const { return std::sqrt(squares_ / count_ - mean() * mean()); }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace bankshot
