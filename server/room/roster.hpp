#pragma once

#include <bitset>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/net/transport.hpp"
#include "common/wire/messages.hpp"
#include "server/room/sanctions.hpp"

namespace bankshot {

// What the host knows of a client's connection.
struct PeerInfo {
    PeerId id = 0;
    std::string address;
    TransportKind transport = TransportKind::Enet;
    PersonId key = no_person;  // that the client has proved
    bool hosts = false;        // his game runs the server
};

// One client in a room, with all the people at his machine.
struct Member {
    struct Name {
        std::string wished;
        std::string given;  // which cannot be taken for any other in the room, or for a bot's
        PersonId person = no_person;
        std::optional<std::uint8_t> number;  // that he would like to wear
    };

    PeerInfo peer;           // his connection, or the last one that he had
    bool connected = true;   // if not, he has dropped and his place is kept
    bool returning = false;  // the room knew him when he came in
    Time last_heard;
    Time last_active;  // when he last asked for something or touched a control
    std::uint16_t ping_ms = 0;
    std::string token;
    std::map<SeatId, Name> names;  // never empty: in the stands he keeps his first seat's
    bool ready = false;
    bool muted = false;
    bool admin = false;    // by logging in over this connection
    bool hidden = false;   // the game is out of sight
    bool one_tab = false;  // a second game with this key is the same person, and must not play as another

    [[nodiscard]] const std::string& name() const { return names.begin()->second.given; }
    [[nodiscard]] Sanctions::Subject subject() const { return {peer.key, peer.address, returning}; }
};

// Who is in a room, what they are called, who has been here, and who may not come in. Names live here and
// nowhere else.
class Roster {
public:
    using Members = std::map<MemberId, Member>;
    struct Departed {
        MemberId id;
        PersonId person;
    };

    // Someone who has been here has his old number, so that what others hold against that number, such as a
    // mute, still holds.
    MemberId add(const PeerInfo& peer, const Join& join);
    // Returns a number that will now never be used again, if there is one.
    std::optional<MemberId> remove(MemberId id);
    void restore(MemberId id, Member member);
    void restore(const Departed& one);

    // Names these seats, and frees the names of his others but the `kept`. With no seats he keeps his first
    // name.
    void name_seats(MemberId id, std::span<const SeatWish> wishes, std::bitset<max_seats> kept);

    // The other members that have this key.
    [[nodiscard]] std::vector<MemberId> twins(PersonId key, MemberId but = 0) const;
    // For a member with no seat. One that steps aside leaves its person and name to a twin, and one that
    // steps in has them from the next name_seats().
    void step_aside(MemberId id);
    void step_in(MemberId id);

    void clear_ready();

    // Keeps the member out for a while after he has gone.
    void bar(MemberId id, Time now);
    [[nodiscard]] bool is_barred(const PeerInfo& peer, Time now) const;

    // The member that this client was before it lost its connection or crashed, by its token or its key.
    [[nodiscard]] std::optional<MemberId> find_earlier_self(const PeerInfo& peer, const Join& join,
                                                            Time now) const;

    [[nodiscard]] Member& at(MemberId id) { return members_.at(id); }
    [[nodiscard]] const Member& at(MemberId id) const { return members_.at(id); }
    [[nodiscard]] const Members& members() const { return members_; }
    [[nodiscard]] const std::deque<Departed>& departed() const { return departed_; }
    [[nodiscard]] bool is_connected(MemberId id) const { return members_.contains(id) && at(id).connected; }
    [[nodiscard]] const std::string& name_of(MemberId id, SeatId seat) const;

private:
    // One kick is a quarrel. A second at the same address is someone who came back with a new key.
    static constexpr std::size_t kicks_that_bar_an_address = 2;

    void give_name(Member& member, SeatId seat, const std::string& wished);
    [[nodiscard]] PersonId unused_person(const Member& member, SeatId seat) const;

    Members members_;
    std::deque<Departed> departed_;  // the latest last
    MemberId last_id_ = 0;
    Sanctions barred_{kicks_that_bar_an_address};
};

}  // namespace bankshot
