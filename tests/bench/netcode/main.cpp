// The real server and real clients, five a side, on a pretend network and in virtual time. The figures are
// therefore the same on any machine, however busy it is.
//   netcode-bench table SECONDS ROUND_TRIP_MS...   the rows of the table in docs/netcode.md
//   netcode-bench row SECONDS ROUND_TRIP_MS HANDS  one row: stick, mouse, light, thumb, busy, alone or
//   watching netcode-bench goals GOALS ROUND_TRIP_MS        denied goals, until the server has given this
//   many
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "tests/online/online_match.hpp"

namespace bankshot {
namespace {

ServerConfig five_a_side() {
    return {.idle_seconds = 0, .match = {.team_size = max_team_size, .periods = 9, .period_seconds = 3600}};
}

Faults link_with(double lag_ms) {
    return lag_ms > 0 ? Faults{.lag_ms = lag_ms, .jitter_ms = 10, .loss_pct = 2} : Faults{};
}

void take_the_controls(TestClient& client, const std::string& hands) {
    if (hands == "stick") return client.play_like_a_bot();
    if (hands == "thumb") return client.play_with_a_thumb();
    if (hands == "busy") return client.play_like_a_busy_person();
    client.play_like_a_person();
    if (hands != "light") return;
    client.session->set_prediction_mode(PredictionMode::Nothing);
    client.frame_rate = ticks_per_second;
}

// The sums over all players.
struct Totals {
    explicit Totals(OnlineMatch& match) {
        for (const TestClient& client : match.clients()) {
            const LinkStats link = client.session->link_stats();
            const InputTally inputs = client.session->sync().input_tally();
            bytes += static_cast<double>(link.bytes_in + link.bytes_out);
            snapshots += static_cast<double>(link.snapshots_sent);
            batches += static_cast<double>(inputs.batches);
            changes += static_cast<double>(inputs.changes);
            late += static_cast<double>(inputs.late);
        }
    }

    double bytes = 0;
    double snapshots = 0;
    double batches = 0;
    double changes = 0;
    double late = 0;
};

void print_players(const std::string& hands, double lag_ms, int seconds) {
    OnlineMatch match{five_a_side()};
    const int people = hands == "alone" ? 1 : slot_count;
    for (int person = 0; person < people; ++person)
        take_the_controls(match.play("Player", link_with(lag_ms)), hands);
    match.start();
    const Totals before{match};
    match.run_seconds(seconds);
    const Totals after{match};
    const auto rate = [&](double Totals::*total) {
        return (after.*total - before.*total) / people / seconds;
    };

    Accuracy accuracy;
    for (const TestClient& client : match.clients()) accuracy.merge(client.session->sync().accuracy());
    fmt::print(
        "| {} ms, {} | {:.2f} | {:.3f} | {:.2f} / {:.2f} | {:.2f}% | {:.1f} | {:.0f}, {:.0f} | "
        "{:.1f} |\n",
        lag_ms, hands, accuracy.own.percentile(99), accuracy.others.percentile(95),
        accuracy.puck.percentile(90), accuracy.puck.percentile(99),
        100 * rate(&Totals::late) / rate(&Totals::changes), rate(&Totals::changes), rate(&Totals::batches),
        rate(&Totals::snapshots), rate(&Totals::bytes) / 1000);
}

// How far the picture is behind the server, and how much of the time it stands still for want of a snapshot.
void print_spectator(double lag_ms, int seconds) {
    OnlineMatch match{five_a_side()};
    match.play("Player").play_like_a_person();
    TestClient& fan = match.watch(link_with(lag_ms));
    match.start();
    double frames = 0;
    double stills = 0;
    double ticks_behind = 0;
    fan.after_frame = [&, last = 0.0]() mutable {
        const Moment moment = fan.session->sync().moment();
        const double shown = moment.tick + moment.share - 1;
        ++frames;
        if ((shown - std::exchange(last, shown)) * tick_seconds * fan.frame_rate < 0.5) ++stills;
        ticks_behind += match.truth().tick + 0.5 - shown;
    };
    const LinkStats before = fan.session->link_stats();
    match.run_seconds(seconds);
    const LinkStats after = fan.session->link_stats();
    fmt::print(
        "A spectator at {} ms: {:.0f} snapshots a second, {:.1f} kB/s, {:.0f} ms behind, still in {:.2f}% of "
        "frames\n",
        lag_ms, static_cast<double>(after.snapshots_sent - before.snapshots_sent) / seconds,
        static_cast<double>(after.bytes_in + after.bytes_out - before.bytes_in - before.bytes_out) / seconds /
            1000,
        ticks_behind / frames * tick_seconds * 1000, 100 * stills / frames);
}

void print_row(const std::string& hands, double lag_ms, int seconds) {
    hands == "watching" ? print_spectator(lag_ms, seconds) : print_players(hands, lag_ms, seconds);
    std::fflush(stdout);
}

// One player counts, so that each goal is counted once. The other nine are people too, so that they cannot
// be foreseen. They share three machines that have no lag and predict nothing, which saves most of the work.
void print_denied_goals(std::uint64_t goals, double lag_ms) {
    OnlineMatch match{five_a_side()};
    match.step_ms = 4;
    TestClient& player = match.play("Player", link_with(lag_ms));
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
    fmt::print("Denied goals at {} ms: {}, against {} given in {} minutes\n", lag_ms, accuracy.denied_goals,
               accuracy.goals, minutes);
}

}  // namespace
}  // namespace bankshot

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    using namespace bankshot;
    const std::vector<std::string> words{argv + 1, argv + argc};
    if (words.size() == 3 && words[0] == "goals") {
        print_denied_goals(std::stoull(words[1]), std::stoi(words[2]));
        return 0;
    }
    if (words.size() == 4 && words[0] == "row") {
        print_row(words[3], std::stoi(words[2]), std::stoi(words[1]));
        return 0;
    }
    if (words.size() < 3 || words[0] != "table") return 2;
    const int seconds = std::stoi(words[1]);
    for (std::size_t word = 2; word < words.size(); ++word) {
        const int lag_ms = std::stoi(words[word]);
        for (const char* hands : {"stick", "mouse"}) print_row(hands, lag_ms, seconds);
        if (lag_ms != 100) continue;
        for (const char* hands : {"thumb", "busy", "alone"}) print_row(hands, lag_ms, seconds);
    }
}
