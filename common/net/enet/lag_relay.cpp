#include "common/net/enet/lag_relay.hpp"

#include <map>

#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

struct InFlight {
    bool upstream = false;
    Bytes bytes;
};

}  // namespace

LagRelay::LagRelay(Endpoint server, const Faults& faults)
    : server_{server}, faults_{faults}, near_{loopback()}, far_{local_end_for(server)}, thread_{[this] {
          run();
      }} {}

LagRelay::~LagRelay() {
    stopping_ = true;
    // Wakes the thread, which takes nothing on this socket but from the server.
    near_.send(loopback(far_.local().port), Bytes{0});
    thread_.join();
}

void LagRelay::run() {
    Dice dice{random_seed(), 0, 0};
    std::multimap<Time, InFlight> in_flight;
    Endpoint client;
    const auto delay = [&](bool upstream, const Bytes& bytes) {
        for (const double seconds : draw_arrivals(faults_, dice)) {
            in_flight.emplace(after_seconds(Clock::now(), seconds), InFlight{upstream, bytes});
        }
    };

    for (bool last_round = false; !last_round;) {
        wait_for_datagram({near_.handle(), far_.handle()},
                          in_flight.empty() ? after_seconds(Clock::now(), 1) : in_flight.begin()->first);
        while (const auto datagram = far_.receive()) {
            if (datagram->from == server_) delay(false, datagram->bytes);
        }
        last_round = stopping_;
        while (const auto datagram = near_.receive()) {
            client = datagram->from;
            delay(true, datagram->bytes);
        }
        while (!in_flight.empty() && (last_round || in_flight.begin()->first <= Clock::now())) {
            const InFlight due = std::move(in_flight.extract(in_flight.begin()).mapped());
            (due.upstream ? far_ : near_).send(due.upstream ? server_ : client, due.bytes);
        }
    }
}

}  // namespace bankshot
