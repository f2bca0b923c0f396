#pragma once

#include <tuple>

#include "server/host/room_directory.hpp"
#include "server/host/room_store.hpp"

namespace bankshot {

// Lets rooms outlive the process. Each is saved every few seconds, a few rooms on each tick, and the tick
// pays only for the copy. A goal must never be taken back, so it is saved at once, and the room's messages
// wait for that write while its match goes on:
//
//   tick     goal ---- holds the snapshot ------------ sends it
//   writer      replay's chunk ---- room's file -----^ about a millisecond later
class RoomSaver {
public:
    RoomSaver(const ServerConfig& config, std::uint16_t port, RoomDirectory& rooms, const Log& log);
    ~RoomSaver();

    // Opens the rooms that were in use in the last 15 minutes. Whatever is in the folder, it does not throw.
    void restore(Time now);

    // After each of the room's ticks. `called` is whether it had a goal or the final horn.
    void note_tick(ServedRoom& served, Phase before, bool called, Time now);
    // Whether the room has a goal or a result that is not safe yet.
    [[nodiscard]] bool holds_back(ServedRoom& served, Time now);

    void save_those_due(Time now);
    // Waits for the disk, and returns whether that went well.
    [[nodiscard]] bool save_all(Time now);
    void discard_all();
    void flush() { std::ignore = store_.flush(); }

private:
    // False if it is too old, or has no place on this server any more.
    bool restore_room(const std::string& id, const std::string& contents, Time now);
    void save(ServedRoom& served, Time now);

    RoomDirectory& rooms_;
    const Log& log_;
    RoomStore store_;
    RoomStore::Receipt stalled_on_ = 0;  // a write that was waited for in vain
    std::optional<Time> trusted_at_;
};

}  // namespace bankshot
