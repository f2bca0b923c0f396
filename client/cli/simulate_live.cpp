#include <algorithm>
#include <chrono>
#include <cstdio>
#include <deque>
#include <thread>

#include <spdlog/details/os.h>

#include "client/cli/simulate.hpp"
#include "common/bots/bot_match.hpp"

namespace bankshot {
namespace {

constexpr int ticks_per_frame = 3;
constexpr std::size_t lines_under_rink = 4;

// In one write, so that an interrupt never leaves the terminal in another mode or colour.
void show(const std::string& text) {
    if (std::fputs(text.c_str(), stdout) == EOF || std::fflush(stdout) == EOF) {
        throw std::runtime_error{"cannot write to standard output"};
    }
}

std::string frame(const BotMatch& match, const std::deque<std::string>& commentary) {
    // From the top left, with no wrapping, so that a narrow window crops the rink and does not shred it.
    std::string text = "\x1b[H\x1b[?7l" + draw_rink(match.world(), match.rules());
    for (const std::string& line : commentary) text += " " + line + "\x1b[K\n";
    return text + "\x1b[J\x1b[?7h";
}

}  // namespace

void play_live(const MatchSettings& settings, std::uint32_t seed) {
    constexpr std::chrono::microseconds frame_time{1'000'000 * ticks_per_frame / ticks_per_second};
    const bool drawn = spdlog::details::os::in_terminal(stdout) && spdlog::details::os::is_color_terminal();

    BotMatch match{settings, seed};
    std::deque<std::string> commentary{introduce(match.rules())};
    show(drawn ? "\x1b[2J" : commentary.front() + "\n");
    for (Clock::time_point due = Clock::now(); !match.over();) {
        for (int tick = 0; tick < ticks_per_frame && !match.over(); ++tick) {
            for (const Event& event : match.advance()) {
                const auto line = commentate(match.world(), match.rules(), event);
                if (!line) continue;
                if (!drawn) show(*line + "\n");
                commentary.push_back(*line);
                if (commentary.size() > lines_under_rink) commentary.pop_front();
            }
        }
        if (drawn) show(frame(match, commentary));
        // After a suspension the match goes on from where it was, and does not race to catch up.
        due = std::max(due + frame_time, Clock::now());
        std::this_thread::sleep_until(due);
    }
}

}  // namespace bankshot
