#pragma once

#include <optional>
#include <string>

#include "server/host/room_directory.hpp"
#include "server/host/room_store.hpp"

namespace bankshot {

// Lets rooms outlive the process. Each is saved every few seconds, a few rooms on each tick, and the tick
// pays only for the copy. A goal should never be taken back, so it is saved at once, and on a quick disk the
// room's messages wait for that write while its match goes on:
//
//   tick     goal ---- holds the snapshot ------------ sends it
//   writer      replay's chunk ---- room's file -----^ about a millisecond later
//
// On a slow disk play comes first, and then the rooms: the snapshot does not wait, nor a room for its replay.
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
    // For a server that stops. Nothing waits for the disk but the destructor. Returns whether the rooms can
    // be expected back.
    [[nodiscard]] bool save_all(Time now);
    // Nothing is saved after this.
    void discard_all();
    void flush() { store_.flush(); }

private:
    // False if it is too old, or has no place on this server any more.
    bool restore_room(const std::string& id, const std::string& contents, Time now);
    void save(ServedRoom& served, Time now);
    void discard(const ServedRoom& served);

    RoomDirectory& rooms_;
    const Log& log_;
    RoomStore store_;
    bool discarded_ = false;
    std::optional<Time> trusted_at_;
};

}  // namespace bankshot
