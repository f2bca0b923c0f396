// Times the part of each tick that goes on saving 100 full rooms, in real time and on a real disk. A whole
// server's p99 varies by more than that from run to run, so two runs cannot be subtracted.
#include <algorithm>
#include <cstdlib>
#include <thread>

#include "server/host/room_saver.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

constexpr int room_count = 100;
constexpr int players_in_a_room = 10;

// Nobody listens, and bots cover for the players.
struct NoNetwork final : Transport {
    std::optional<TransportEvent> poll(Time /*now*/) override { return std::nullopt; }
    void send(PeerId /*peer*/, Channel /*channel*/, ByteView /*bytes*/) override {}
    void flush() override {}
    void close(PeerId /*peer*/, DisconnectReason /*cause*/) override {}
    [[nodiscard]] LinkStats stats(PeerId /*peer*/) const override { return {}; }
    [[nodiscard]] std::uint64_t dropped() const override { return 0; }
};

// Each room is another moment of one match, since a scoresheet grows as the match goes on.
void open_rooms(RoomDirectory& rooms, const ServerConfig& config, NoNetwork& network) {
    Room source{{.rules = {.rules = make_rules(config.match)}}};
    for (PeerId peer = 1; peer <= players_in_a_room; ++peer)
        source.lobby().admit({.id = peer, .address = "192.0.2.1"},
                             {.seats = {{.name = fmt::format("Player {}", peer)}}});
    std::ignore = source.control().start();
    const int ticks_apart = to_ticks(config.match.periods * config.match.period_seconds) / room_count;
    for (int number = 0; number < room_count; ++number) {
        for (int tick = 0; tick < ticks_apart; ++tick) source.tick();
        std::ignore = source.outbox().deliver(network);
        Room& room =
            rooms.restore({.name = fmt::format("room-{}", number)}, "192.0.2.1", source.save())->room;
        for (const auto& [id, member] : source.members())
            std::ignore = room.lobby().readmit(member.peer, {.seats = {{}}, .token = member.token}).value();
    }
}

void measure(double seconds) {
    const ScratchFolder folder;
    const ServerConfig config{
        .data_dir = folder.path, .idle_seconds = 0, .match = {.team_size = max_team_size}};
    const Log log{[](LogLevel /*level*/, const std::string& line) { fmt::print(stderr, "{}\n", line); }};
    NoNetwork network;
    RoomDirectory rooms{config, log, {}};
    open_rooms(rooms, config, network);
    RoomSaver saver{config, default_port, rooms, log};

    std::vector<double> costs;
    int goals = 0;
    for (Time now = Clock::now(); std::ssize(costs) < to_ticks(seconds);
         now = after_seconds(now, tick_seconds)) {
        std::this_thread::sleep_until(now);
        const auto timed = [&cost = costs.emplace_back()](const auto& work) {
            const Time began = Clock::now();
            work();
            cost += seconds_between(began, Clock::now());
        };
        for (auto& entry : rooms.open()) {
            ServedRoom& hosted = entry.second;
            const Phase before = hosted.room.world().match.phase;
            const Events events = hosted.tick();
            const bool goal = std::ranges::count(events, EventKind::Goal, &Event::kind) > 0;
            goals += goal ? 1 : 0;
            timed([&] { saver.note_tick(hosted, before, goal, now); });
            std::ignore = hosted.room.outbox().deliver(network);
        }
        timed([&] { saver.save_those_due(now); });
    }
    std::ranges::sort(costs);
    fmt::print("Saving {} rooms, with {} goals, takes of a tick: median {:.3f} ms, p99 {:.3f} ms\n",
               room_count, goals, 1000 * costs[costs.size() / 2], 1000 * costs[costs.size() * 99 / 100]);
}

}  // namespace
}  // namespace bankshot

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): a failed benchmark may abort
    bankshot::measure(std::max(1.0, count > 1 ? std::strtod(words[1], nullptr) : 30));
}
