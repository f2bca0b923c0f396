// A saved room whose checksum is right, as one from another release may be, and whose contents are anything.
#include "server/room/room.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/targets.hpp"

namespace bankshot::fuzz {
namespace {

void run_saved_room(ByteView input) {
    auto room = Room::restore({.max_spectators = 4}, input);
    if (!room) return;
    Puppet network;
    network.on_send = [](Channel channel, ByteView bytes) {
        promise(channel != Channel::Control || decode_server_message(bytes),
                "a restored room sent what clients refuse");
    };
    std::vector<std::string> tokens;
    for (const auto& [id, member] : room->members()) tokens.push_back(member.token);
    PeerId peer = 0;
    for (const std::string& token : tokens)
        std::ignore =
            room->lobby().readmit({.id = ++peer}, {.seats = {{}}, .token = token, .reconnecting = true});
    for (int tick = 0; tick < 3 && room->anyone_connected(); ++tick) room->tick();
    std::ignore = room->outbox().deliver(network);
    promise(Room::restore({}, room->save()).has_value(), "a restored room saves what cannot be restored");
}

std::vector<Bytes> saved_room_seeds() {
    Room room{{.rules = {.rules = make_rules()}, .max_spectators = 4}};
    room.lobby().admit({.id = 1, .address = "192.0.2.1", .key = 7}, {.seats = {{0, "Ann"}, {1, "Bob"}}});
    room.lobby().admit({.id = 2, .address = "192.0.2.2", .key = 9}, {.name = "Cy"});
    const Bytes warming_up = room.save();
    std::ignore = room.control().start();
    for (int tick = 0; tick < to_ticks(8); ++tick) room.tick();
    return {warming_up, room.save()};
}

}  // namespace

FuzzTarget saved_room_target() {
    return {"saved-room", run_saved_room, saved_room_seeds};
}

}  // namespace bankshot::fuzz
