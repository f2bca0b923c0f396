#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "common/net/transport.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// What the host knows of a client's connection.
struct PeerInfo {
    PeerId id = 0;
    std::string address;
    Negotiated negotiated;
    TransportKind transport = TransportKind::Enet;
};

// One client in a room, with all the people at his machine.
struct Member {
    struct Name {
        std::string wished;
        std::string given;  // like no other in the room
    };

    PeerInfo peer;          // his connection, or the last one that he had
    bool connected = true;  // if not, he has dropped and his place is kept
    Time last_heard;
    std::uint16_t ping_ms = 0;
    std::string token;
    std::map<SeatId, Name> names;  // never empty: in the stands he keeps his first seat's
    bool ready = false;
    bool muted = false;

    [[nodiscard]] const std::string& name() const { return names.begin()->second.given; }
};

// Who is in a room, what they are called, and who may not come in. Names live here and nowhere else.
class Roster {
public:
    using Members = std::map<MemberId, Member>;

    // `name` is his while he has no seat.
    MemberId add(const std::string& name);
    void remove(MemberId id) { members_.erase(id); }

    // Names these seats, and frees the names of his others. With no seats he keeps his first name.
    void name_seats(MemberId id, std::span<const SeatWish> wishes);

    void clear_ready();

    // Keeps the member's address out for a while.
    void bar(MemberId id, Time now);
    [[nodiscard]] bool is_barred(const std::string& address, Time now) const;

    [[nodiscard]] Member& at(MemberId id) { return members_.at(id); }
    [[nodiscard]] const Member& at(MemberId id) const { return members_.at(id); }
    [[nodiscard]] const Members& members() const { return members_; }
    [[nodiscard]] std::optional<MemberId> find_by_token(const std::string& token) const;
    [[nodiscard]] const std::string& name_of(MemberId id, SeatId seat) const;

private:
    void give_name(Member& member, SeatId seat, const std::string& wished);

    Members members_;
    MemberId last_id_ = 0;
    std::map<std::string, Time> barred_;  // addresses, until then
};

}  // namespace bankshot
