// How often one player at 100 ms sees a goal that the server then does not give. It plays five a side in virtual
// time until the server has given GOALS (default 300). The other nine are people too, so that he cannot foresee
// them. They share three machines that have no lag and predict nothing, which saves most of the work.
#include <cstdio>
#include <cstdlib>

#include "common/bots/mouse_bot.hpp"
#include "tests/online/online_match.hpp"

int main(int argc, char** argv) {
    using namespace bankshot;
    const std::uint64_t goals = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 300;
    OnlineMatch match{{.idle_seconds = 0, .match = {.team_size = max_team_size, .periods = max_periods, .period_seconds = max_period_seconds}}};
    match.step_ms = 4;
    const TestClient& player = match.play("Player", rough_100ms);
    for (int machine = 0; machine < 3; ++machine) {
        TestClient& others = match.join({.seats = {{0}, {1}, {2}}});
        others.session->set_prediction_mode(PredictionMode::Nothing);
        others.frame_rate = ticks_per_second;
    }
    for (TestClient& client : match.clients()) {
        client.steering = [&client, bots = std::map<Slot, MouseBot>{}](OwnSeat seat, const World& world) mutable {
            return bots.try_emplace(seat.slot, seat.slot, BotLevel::Hard, 1U).first->second.play(world, client.session->rules());
        };
    }

    const Accuracy& accuracy = player.session->sync().accuracy();
    int minutes = 0;
    for (; accuracy.goals < goals && player.joined(); ++minutes) {
        if (match.truth().match.phase == Phase::WarmUp) match.start();
        match.run_seconds(60);
        for (TestClient& client : match.clients()) client.events.clear();
    }
    std::printf("Denied goals at 100 ms: %llu, against %llu given in %d minutes\n", static_cast<unsigned long long>(accuracy.denied_goals),
                static_cast<unsigned long long>(accuracy.goals), minutes);
    return player.joined() ? EXIT_SUCCESS : EXIT_FAILURE;
}
