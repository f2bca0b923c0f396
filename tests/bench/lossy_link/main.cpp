// Makes the network devices `near` and `far`, and carries IP packets between them with delay and loss. Unlike
// --lag and --loss, this acts beneath TCP too. Linux only, as root, in a network namespace of its own.
// Usage: lossy-link SECONDS ROUND_TRIP_MS JITTER_MS LOSS_PERCENT
#include <array>
#include <cstring>
#include <iostream>
#include <map>

#include <fcntl.h>
#include <linux/if.h>
#include <linux/if_tun.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/net/faults.hpp"
#include "common/net/time.hpp"
#include "common/os/sockets/sockets.hpp"
#include "common/wire/bytes.hpp"

namespace {

int make_device(const char* name) {
    const int device = open("/dev/net/tun", O_RDWR | O_NONBLOCK);
    ifreq request{};
    request.ifr_flags = IFF_TUN | IFF_NO_PI;
    std::strncpy(request.ifr_name, name, IFNAMSIZ - 1);
    return ioctl(device, TUNSETIFF, &request) == 0 ? device : -1;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a bad number may end it
    using namespace bankshot;
    const std::array devices{make_device("near"), make_device("far")};
    if (argc != 5 || devices[0] < 0 || devices[1] < 0) {
        std::cerr << "Usage, as root: lossy-link SECONDS ROUND_TRIP_MS JITTER_MS LOSS_PERCENT\n";
        return 2;
    }
    const Time end = after_seconds(Clock::now(), std::stod(argv[1]));
    const Faults faults{std::stod(argv[2]), std::stod(argv[3]), std::stod(argv[4])};
    Dice dice{1, 0, 0};
    std::multimap<Time, std::pair<int, Bytes>> in_flight;
    while (Clock::now() < end) {
        wait_for_datagram({devices[0], devices[1]}, in_flight.empty() ? end : in_flight.begin()->first);
        for (std::size_t side = 0; side < devices.size(); ++side) {
            std::array<std::uint8_t, 2048> packet;
            for (ssize_t size = 0; (size = read(devices[side], packet.data(), packet.size())) > 0;) {
                for (const double seconds : draw_arrivals(faults, dice))
                    in_flight.emplace(
                        after_seconds(Clock::now(), seconds),
                        std::pair{devices[1 - side], Bytes(packet.begin(), packet.begin() + size)});
            }
        }
        for (; !in_flight.empty() && in_flight.begin()->first <= Clock::now();
             in_flight.erase(in_flight.begin())) {
            const auto& [device, bytes] = in_flight.begin()->second;
            std::ignore = write(device, bytes.data(), bytes.size());
        }
    }
}
