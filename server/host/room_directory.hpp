#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "common/replay/recorder.hpp"
#include "common/wire/handshake.hpp"
#include "server/host/log.hpp"
#include "server/host/server_config.hpp"
#include "server/room/room.hpp"

namespace bankshot {

// A room that has members, and what the server keeps beside it.
struct ServedRoom {
    // RoomSaver's notes.
    struct Saved {
        std::string id;
        bool behind = false;
        Time due;
        std::optional<Time> held_until;
    };

    RoomPlan plan;
    std::optional<std::string> opener;  // their address; none for the default and permanent rooms
    Room room;
    Time last_occupied;
    std::unique_ptr<Recorder> recorder;  // none if the server does not record
    std::string instance_key;            // a secret that tells it from any earlier room of its name
    PersonId opener_key = no_person;     // of whoever first opened it
    std::vector<PersonId> awaited_keys;  // if it was kept: its opener's, until they come back and own it
    std::uint32_t match_number = 0;      // raised at each opening faceoff

    Time kept_until;  // before which it makes way for no other
    Events calls;     // goals and the final horn, until they are announced
    Saved saved;

    // What a restart has left to be settled.
    std::optional<ConfiguredSettings> earlier_plan;  // which the room follows until its next warm-up
    std::set<MemberId> owing_password;               // they came in by one that has since been changed

    // Plays one tick, and records it.
    Events tick();
    void catch_up_with_plan();
    // After a change that people would miss.
    void save_soon(Time now) { saved.due = std::min(saved.due, after_seconds(now, 0.25)); }
    void dismiss_all(DisconnectReason cause, const std::string& reason);
};

// For the log: " in room 'pond'", or nothing for the default room.
[[nodiscard]] inline std::string where_in_words(const ServedRoom& served) {
    return served.plan.name.empty() ? "" : " in room " + in_quotes(served.plan.name);
}

// A room that someone opened, and that has a cup or a league to come back to. Its link opens it again.
struct KeptRoom {
    std::string name;
    std::string password_digest;
    bool listed = false;
    PersonId opener = no_person;
    bool reserved = false;  // its cup is private and not over, so nobody else may open a room of its name
    std::int64_t league = 0;
    std::vector<PersonId> opener_keys;  // all that its league takes for the opener

    // Salted with the name and the opener. It is empty for no password.
    [[nodiscard]] std::string digest_of(const std::string& password) const;
    bool operator==(const KeptRoom&) const = default;
};

// Why someone is not let in.
struct JoinRefusal {
    DisconnectReason cause;
    std::string sentence;  // empty: the cause's own
};

// The server's rooms. The default and permanent ones can always be entered, but like the others they take
// memory and time only while they have members, and start afresh for the next to come.
class RoomDirectory {
public:
    // Has the last word on each new room: tests use it to fix seeds and ticks.
    using Adjust = std::function<void(RoomConfig&)>;

    RoomDirectory(const ServerConfig& config, const Log& log, Adjust adjust);

    // Here and in a Join, a room's name may be given in any case.
    [[nodiscard]] ServedRoom* find(const std::string& name);

    // The room that he asks for, opened if need be; or why not. It checks the password, but no limit of the
    // room's own. At a limit on rooms, the one that has been abandoned longest is closed for his.
    [[nodiscard]] std::variant<ServedRoom*, JoinRefusal> enter(const Join& join, const PeerInfo& peer,
                                                               bool overloaded, Time now);

    // Opens a room from what Room::save() gave. Only one that has an opener takes its password and listing
    // from `plan`. None if the name has no place now. Throws std::runtime_error if the bytes are no room.
    ServedRoom* restore(const RoomPlan& plan, std::optional<std::string> opener, ByteView saved);

    // Closes rooms that are empty, or that nobody has come back to.
    void sweep(Time now);

    void announce(const std::string& text);

    // Fills in the rooms and their people.
    void count(ServerStatus& status) const;

    [[nodiscard]] std::map<std::string, ServedRoom>& open() { return open_; }

    // The one that lets people into a room of this plan. Empty: there is none.
    [[nodiscard]] const std::string& password_for(const RoomPlan& plan) const {
        return plan.password.empty() ? config_.password : plan.password;
    }

    // None if the server does not record. Any thread may flush it.
    [[nodiscard]] ReplayWriter* replays() { return replays_ ? &*replays_ : nullptr; }

    std::function<void(const ServedRoom&)> on_close;
    std::function<std::optional<KeptRoom>(const std::string& name)> find_kept;

private:
    using Entry = std::map<std::string, ServedRoom>::iterator;

    // Of the rooms that people have opened, from this address if one is given.
    [[nodiscard]] bool make_way(std::uint32_t most, const std::string* address, Time now);
    Entry close(Entry entry);
    [[nodiscard]] RoomPlan opened_plan(std::string name, std::string password, bool listed) const;
    [[nodiscard]] RoomConfig config_for(const RoomPlan& plan) const;
    ServedRoom& add(const RoomPlan& plan, std::optional<std::string> opener, Room room);
    [[nodiscard]] std::string known_spelling(const std::string& typed) const;
    [[nodiscard]] const RoomPlan* plan_for(const std::string& name) const;
    [[nodiscard]] std::string new_code() const;

    const ServerConfig& config_;
    const Log& log_;
    Adjust adjust_;
    std::vector<RoomPlan> standing_plans_;  // the default room's, then the permanent ones'
    std::optional<ReplayWriter> replays_;
    std::map<std::string, ServedRoom> open_;
};

}  // namespace bankshot
