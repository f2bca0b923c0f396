#include <algorithm>

#include "common/net/person_key.hpp"
#include "common/net/secrets.hpp"
#include "server/host/server_core.hpp"

namespace bankshot {

std::optional<JoinRefusal> ServerCore::join(PeerId peer, const Join& request, Time now) {
    Connection& connection = connections_.at(peer);
    if (goodbye_) return JoinRefusal{*goodbye_};
    const std::optional<PersonId> person =
        request.proof ? verify(*request.proof, connection.challenge) : std::nullopt;
    if (!person) return JoinRefusal{DisconnectReason::BadHandshake};
    connection.peer.key = *person;
    connection.admin = connection.peer.hosts =
        !config_.host_secret.empty() && same_secret(request.host_secret, config_.host_secret);
    if (admin_.is_banned(connection.peer) && !connection.peer.hosts)
        return JoinRefusal{DisconnectReason::Banned};
    const auto let_in = [&](ServedRoom& served, MemberId member, std::string_view verb) {
        connection.served = &served;
        connection.member = member;
        served.owing_password.erase(member);
        served.last_occupied = now;
        served.save_soon(now);
        if (!schedule_) schedule_.emplace(now);
        log_traffic(fmt::format("{} {}{}", describe(connection), verb, where_in_words(served)), now);
        send_output(served, now);
        return std::nullopt;
    };
    // A place that is kept for someone is theirs, however full the server has become.
    const bool wants_new_room = request.open && request.room.empty();
    if (ServedRoom* served = wants_new_room ? nullptr : rooms_.find(request.room)) {
        if (auto refusal = ask_for_new_password(*served, connection.peer, request, now)) return refusal;
        if (const auto member = served->room.lobby().readmit(connection.peer, request)) {
            admin_.note_rejoin({served, *member});
            return let_in(*served, *member, "rejoined");
        }
    }
    if (winding_down_) return JoinRefusal{DisconnectReason::ShuttingDown};

    std::uint32_t joined = 0;
    std::uint32_t neighbours = 0;
    for (const auto& [other_peer, other] : connections_) {
        if (other.served == nullptr) continue;
        ++joined;
        if (other.peer.address == connection.peer.address) ++neighbours;
    }
    if (neighbours >= config_.max_per_address) return JoinRefusal{DisconnectReason::TooManyFromAddress};
    if (joined >= config_.max_connections) return JoinRefusal{DisconnectReason::ServerFull};

    const auto entered = find_room(connection.peer, request, now);
    if (const auto* refusal = std::get_if<JoinRefusal>(&entered)) return *refusal;

    ServedRoom& served = *std::get<ServedRoom*>(entered);
    if (const auto full = served.room.lobby().refusal(connection.peer, request)) return JoinRefusal{*full};
    if (served.instance_key.empty()) served.instance_key = random_token();
    const MemberId member = served.room.lobby().admit(connection.peer, request);
    if (std::ranges::count(served.awaited_keys, connection.peer.key) > 0) {
        served.awaited_keys.clear();
        served.room.lobby().ownership.put_first(member);
    }
    admin_.note_join({&served, member});
    if (request.reconnecting)
        served.room.lobby().tell(member,
                                 Notice{"The server no longer had your place, so you have joined afresh."});
    return let_in(served, member, "joined");
}

// Wrong passwords and room codes are counted against the address. A game that comes back by itself makes no
// guess, but anyone can pose as one. So those have a count of their own, which shuts no person out.
std::variant<ServedRoom*, JoinRefusal> ServerCore::find_room(const PeerInfo& peer, const Join& request,
                                                             Time now) {
    const bool comes_back =
        request.reconnecting || (!request.token.empty() && rejoin_limiter_.allowed(peer.address, now));
    PasswordLimiter& limiter = comes_back ? rejoin_limiter_ : password_limiter_;
    const JoinRefusal gone{DisconnectReason::NoSuchRoom,
                           "The server no longer has your room, or your place in it."};
    // A right guess must look like a wrong one while the address has to wait, or waiting would slow nobody.
    const bool secret = !request.room.empty() || !config_.password.empty();
    if (secret && !limiter.allowed(peer.address, now))
        return comes_back ? gone : JoinRefusal{DisconnectReason::TooManyGuesses};

    auto entered = rooms_.enter(request, peer, load_.overloaded(), now);
    const auto* refusal = std::get_if<JoinRefusal>(&entered);
    if (refusal == nullptr) return entered;
    const DisconnectReason cause = refusal->cause;
    if (cause == DisconnectReason::WrongPassword || cause == DisconnectReason::NoSuchRoom ||
        cause == DisconnectReason::RoomNameTaken)
        limiter.note_wrong(peer.address, now);
    if (request.reconnecting && cause == DisconnectReason::NoSuchRoom) return gone;
    return entered;
}

// A kept place needs no password, unless that has changed since. The place is kept while its member is asked.
std::optional<JoinRefusal> ServerCore::ask_for_new_password(ServedRoom& served, const PeerInfo& peer,
                                                            Join request, Time now) {
    if (served.owing_password.empty() || rooms_.password_for(served.plan).empty()) return std::nullopt;
    const Lobby& lobby = served.room.lobby();
    const auto member = lobby.roster.find_earlier_self(peer, request, lobby.now());
    if (!member || !served.owing_password.contains(*member)) return std::nullopt;
    request.open.reset();
    const auto entered = find_room(peer, request, now);
    const auto* refusal = std::get_if<JoinRefusal>(&entered);
    if (refusal == nullptr) return std::nullopt;
    // A crowd behind one address uses up its tries with the old password, and the rest must be asked too.
    if (refusal->cause != DisconnectReason::WrongPassword && !request.reconnecting) return *refusal;
    return JoinRefusal{DisconnectReason::WrongPassword,
                       request.password.empty()
                           ? "The server has restarted, and asks for its password. Your place is kept."
                           : "The password has changed. Your place is kept if you give the new one."};
}

void ServerCore::refuse(PeerId peer, const JoinRefusal& refusal, Time now) {
    if (!refusal.sentence.empty())
        transport_.send(peer, Channel::Control, encode(ServerMessage{Dismissal{refusal.sentence}}));
    transport_.close(peer, refusal.cause);
    forget(peer, refusal.cause, now, refusal.sentence);
}

}  // namespace bankshot
