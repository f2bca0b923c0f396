// The server that Host in the game starts, without the game. It takes a data folder and prints its invite,
// and stops hosting when it is told to terminate.
#include <thread>

#include <fmt/format.h>

#include "common/os/process.hpp"
#include "server/host/server_config.hpp"
#include "server/runtime/embedded_server.hpp"

int main(int /*count*/, char** words) {  // NOLINT(bugprone-exception-escape): a failed test may abort
    using namespace bankshot;
    const std::atomic<bool>& stop = stop_requested();
    const auto server =
        start_embedded_server({.bind = "127.0.0.1",
                               .port = 0,
                               .data_dir = words[1],
                               .match = {.periods = 1, .period_seconds = 1, .overtime_seconds = 0}});
    fmt::print(stderr, "{}\n", to_invite(server->address()));
    while (!stop) std::this_thread::sleep_for(std::chrono::milliseconds{20});
}
