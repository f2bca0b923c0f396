#include "client/sync/delay_window.hpp"

#include <algorithm>
#include <functional>
#include <vector>

namespace bankshot {
namespace {

// This holds 80 samples of heartbeats alone, and a bad spell is soon forgotten.
constexpr double window_seconds = 8;
// Among this many, the worst one alone is a hiccup and does not set the budget, however small the share.
constexpr std::size_t samples_to_forgive_one = 30;
// The median of this much is the link as it is now.
constexpr double recent_seconds = 0.5;
// How often the samples are ranked anew, which is too costly for every frame.
constexpr double rise_seconds = 0.1;
constexpr double fall_seconds = 0.5;

// No jitter is worth more than this. Beyond it lies a hiccup or a ping that has since fallen, and neither
// should cost a player anything for the rest of the window.
constexpr double max_jitter_seconds = 0.07;

// The value that this share of them exceed.
double exceeded_by(std::vector<double>& values, double share) {
    const auto count = static_cast<std::ptrdiff_t>(static_cast<double>(values.size()) * share);
    const auto rank = values.begin() + (count == 0 && values.size() >= samples_to_forgive_one ? 1 : count);
    std::nth_element(values.begin(), rank, values.end(), std::greater{});
    return *rank;
}

}  // namespace

void DelayWindow::add(Time now, double seconds) {
    samples_.push_back({now, seconds});
    while (seconds_between(samples_.front().time, now) > window_seconds) samples_.pop_front();
    exceeded_ = exceeded_ || seconds > budget_;
    // The budget must rise soon after it is exceeded, but may take its time to fall.
    if (budget_ && seconds_between(reviewed_, now) < (exceeded_ ? rise_seconds : fall_seconds)) return;
    reviewed_ = now;
    exceeded_ = false;

    std::vector<double> all;
    std::vector<double> recent;
    all.reserve(samples_.size());
    for (const Sample& sample : samples_) {
        all.push_back(sample.seconds);
        if (seconds_between(sample.time, now) <= recent_seconds) recent.push_back(sample.seconds);
    }
    const double typical = exceeded_by(recent, 0.5);
    budget_ = std::clamp(exceeded_by(all, miss_share_), typical, typical + max_jitter_seconds);
    median_ = std::min(exceeded_by(all, 0.5), *budget_);
}

void DelayWindow::clear() {
    samples_.clear();
    budget_.reset();
}

}  // namespace bankshot
