// The real server and real clients, five a side, on a pretend network and in virtual time. The figures are
// therefore the same on any machine, however busy it is.
//   netcode-bench table SECONDS ROUND_TRIP_MS...   the rows of the table in docs/netcode.md
//   netcode-bench goals GOALS                      denied goals at 100 ms, until the server has given this
//   many
#include <cstdio>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

ServerConfig five_a_side() {
    return {.idle_seconds = 0, .match = {.team_size = max_team_size, .periods = 9, .period_seconds = 3600}};
}

void print_row(const std::string& name, int people, bool mouse, double lag_ms, int seconds) {
    OnlineMatch match{five_a_side()};
    const Faults faults = lag_ms > 0 ? Faults{.lag_ms = lag_ms, .jitter_ms = 10, .loss_pct = 2} : Faults{};
    for (int person = 0; person < people; ++person) {
        TestClient& client = match.play("Player", faults);
        mouse ? client.play_like_a_person() : client.play_like_a_bot();
    }
    match.start();
    match.run_seconds(seconds);

    Accuracy accuracy;
    double bytes = 0;
    double snapshots = 0;
    double sent = 0;
    double missed = 0;
    for (const TestClient& client : match.clients()) {
        const Session& session = *client.session;
        accuracy.merge(session.sync().accuracy());
        bytes += static_cast<double>(session.link_stats().bytes_in);
        snapshots += static_cast<double>(session.link_stats().snapshots_received);
        sent += static_cast<double>(session.sync().input_tally().sent);
        missed += static_cast<double>(session.sync().input_tally().missed);
    }
    fmt::print("| {} ms, {} | {:.2f} / {:.2f} | {:.3f} | {:.2f} / {:.2f} | {:.2f}% | {:.0f} B |\n", lag_ms,
               name, accuracy.own.percentile(95), accuracy.own.percentile(99), accuracy.others.percentile(95),
               accuracy.puck.percentile(90), accuracy.puck.percentile(99), 100 * missed / sent,
               bytes / snapshots);
    std::fflush(stdout);
}

// One player counts, so that each goal is counted once. The other nine are people too, so that he cannot
// foresee them. They share three machines that have no lag and predict nothing, which saves most of the work.
void print_denied_goals(std::uint64_t goals) {
    OnlineMatch match{five_a_side()};
    match.step_ms = 4;
    TestClient& player = match.play("Player", rough_100ms);
    player.frame_rate = ticks_per_second;
    for (int machine = 0; machine < 3; ++machine) {
        TestClient& others = match.join({.seats = {{0}, {1}, {2}}});
        others.session->set_prediction_mode(PredictionMode::Nothing);
        others.frame_rate = ticks_per_second;
    }
    for (TestClient& client : match.clients()) client.play_like_a_person(BotLevel::Hard);

    const Accuracy& accuracy = player.session->sync().accuracy();
    int minutes = 0;
    for (; accuracy.goals < goals && player.joined(); ++minutes) {
        if (match.truth().match.phase == Phase::WarmUp) match.start();
        match.run_seconds(60);
        for (TestClient& client : match.clients()) client.events.clear();
    }
    fmt::print("Denied goals at 100 ms: {}, against {} given in {} minutes\n", accuracy.denied_goals,
               accuracy.goals, minutes);
}

}  // namespace
}  // namespace bankshot

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    using namespace bankshot;
    const std::vector<std::string> words{argv + 1, argv + argc};
    if (words.size() == 2 && words[0] == "goals") {
        print_denied_goals(std::stoull(words[1]));
        return 0;
    }
    if (words.size() < 3 || words[0] != "table") return 2;
    const int seconds = std::stoi(words[1]);
    for (std::size_t word = 2; word < words.size(); ++word) {
        const int lag_ms = std::stoi(words[word]);
        print_row("stick", slot_count, false, lag_ms, seconds);
        print_row("mouse", slot_count, true, lag_ms, seconds);
        if (lag_ms == 100) print_row("mouse, one among bots", 1, true, lag_ms, seconds);
    }
}
