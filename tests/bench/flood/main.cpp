// The bad traffic of scripts/bench-flood. It can reach nothing but 127.0.0.1, and stops within a minute.
#include <algorithm>
#include <deque>
#include <iostream>
#include <thread>

#include "common/net/enet/udp.hpp"
#include "common/physics/dice.hpp"
#include "common/wire/handshake.hpp"
#include "tests/support/enet_bytes.hpp"

namespace bankshot {
namespace {

namespace raw = enet_bytes;

constexpr int datagrams_per_second = 20'000;
constexpr int max_seconds = 60;
constexpr int addresses = 800;

struct Stranger {
    explicit Stranger(int number)
        : socket{parse_endpoint(
                     "127.1." + std::to_string(number / 200) + "." + std::to_string(1 + number % 200), 0)
                     .value_or(loopback())} {}

    UdpSocket socket;
    std::uint32_t cookie = 0;
};

Bytes junk(Dice& dice, std::size_t size) {
    Bytes bytes(size);
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(dice.bits()); });
    return bytes;
}

// Half are connects with a good cookie that are never followed up.
Bytes next_datagram(const Stranger& stranger, Dice& dice) {
    const auto number = static_cast<std::uint32_t>(dice.bits());
    if (dice.chance(0.5))
        return stranger.cookie != 0 ? raw::connect(stranger.cookie, number) : encode(Knock{});
    switch (dice.bits() % 8) {
        case 0: return encode(Knock{Knock::Kind::Cookie, number});
        case 1: return encode(Knock{Knock::Kind::Status, number});
        case 2: return raw::connect(number, number);
        case 3: return raw::datagram(number % 16, raw::fragment(raw::Fragment, 2));
        case 4: return raw::datagram(number % 16, raw::command(raw::Disconnect, raw::no_channel, 0, {0, 1}));
        case 5: return Bytes(number % 2 == 0 ? 0 : 5000);
        default: return junk(dice, number % 400);
    }
}

void flood(Endpoint server, int seconds) {
    std::deque<Stranger> strangers;
    for (int number = 0; number < addresses; ++number) strangers.emplace_back(number);
    Dice dice{1, 0, 0};
    int sent = 0;
    int slots = 0;
    const Time start = Clock::now();
    for (double elapsed = 0; elapsed < seconds; elapsed = seconds_between(start, Clock::now())) {
        if (sent >= elapsed * datagrams_per_second) {
            std::this_thread::sleep_for(std::chrono::microseconds{500});
            continue;
        }
        Stranger& stranger = strangers[static_cast<std::size_t>(sent++ % addresses)];
        while (const auto datagram = stranger.socket.receive()) {
            const auto reply = decode_reply(datagram->bytes);
            if (const auto* cookie = reply ? std::get_if<Cookie>(&*reply) : nullptr)
                stranger.cookie = cookie->value;
            if (!reply) ++slots;
        }
        stranger.socket.send(server, next_datagram(stranger, dice));
    }
    std::cout << R"({"datagrams_per_s": )" << sent / seconds << R"(, "slots_per_s": )" << slots / seconds
              << "}\n";
}

}  // namespace
}  // namespace bankshot

int main(int argc, char** argv) try {
    if (argc != 3) throw std::invalid_argument{"usage: bankshot-flood PORT SECONDS"};
    bankshot::flood(bankshot::loopback(static_cast<std::uint16_t>(std::stoi(argv[1]))),
                    std::clamp(std::stoi(argv[2]), 1, bankshot::max_seconds));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
