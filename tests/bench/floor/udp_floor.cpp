// What the system charges for a server's datagrams, with no game in them: the floor for
// scripts/bench-capacity.
//   udp-floor SECONDS              answers everyone who writes, 60 times a second, and prints its port
//   udp-floor SECONDS PORT PEERS   is that many clients
#include <cstdio>
#include <deque>
#include <thread>
#include <unordered_set>

#include "common/net/enet/udp.hpp"
#include "server/host/tick_schedule.hpp"

namespace bankshot {
namespace {

// About the size of the game's own, less the IP and UDP headers.
constexpr std::size_t snapshot_bytes = 50;
constexpr std::size_t input_bytes = 55;

void serve(double seconds) {
    const UdpSocket socket{loopback()};
    std::printf("%d\n", socket.local().port);
    std::fflush(stdout);
    const Bytes snapshot(snapshot_bytes);
    std::unordered_set<std::uint16_t> ports;
    const Time end = after_seconds(Clock::now(), seconds);
    for (TickSchedule schedule{Clock::now()}; schedule.next() < end;
         wait_for_datagram({socket.handle()}, schedule.next())) {
        while (const auto datagram = socket.receive()) ports.insert(datagram->from.port);
        if (!schedule.take(Clock::now())) continue;
        for (const std::uint16_t port : ports) socket.send(loopback(port), snapshot);
    }
}

void play(double seconds, std::uint16_t port, int peers) {
    std::deque<UdpSocket> sockets;
    while (std::ssize(sockets) < peers) sockets.emplace_back(loopback());
    const Bytes input(input_bytes);
    const Time end = after_seconds(Clock::now(), seconds);
    for (TickSchedule schedule{Clock::now()}; schedule.next() < end;
         std::this_thread::sleep_until(schedule.next())) {
        if (!schedule.take(Clock::now())) continue;
        for (const UdpSocket& socket : sockets) {
            while (socket.receive()) {
            }
            socket.send(loopback(port), input);
        }
    }
}

}  // namespace
}  // namespace bankshot

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    if (argc == 2) bankshot::serve(std::stod(argv[1]));
    if (argc == 4)
        bankshot::play(std::stod(argv[1]), static_cast<std::uint16_t>(std::stoi(argv[2])),
                       std::stoi(argv[3]));
    return argc == 2 || argc == 4 ? 0 : 2;
}
