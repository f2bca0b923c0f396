#pragma once

#include <array>
#include <memory>
#include <optional>

#include "server/room/match_feeds.hpp"
#include "server/room/member_table.hpp"
#include "server/room/outbox.hpp"
#include "server/room/seating.hpp"

namespace bankshot {

// Keeps every client's mirror of the lobby up to date over the reliable channel. It remembers what each has
// been told, and sends the messages that would now read differently.
class LobbySender {
public:
    // A new connection has been told nothing.
    void add(MemberId id, PeerId peer) {
        clients_.set(id, Client{.peer = peer});
        all_told_ = {};
        has_newcomer_ = true;
    }
    void remove(MemberId id) { clients_.erase(id); }
    // Whether one has been added since the last send().
    [[nodiscard]] bool has_newcomer() const { return has_newcomer_; }

    // Call once per tick.
    void send(const MatchFeeds& feeds, const Seating& seating, Outbox& outbox);

private:
    struct Client {
        PeerId peer = 0;
        std::vector<SpectatorList> spectators;
        std::shared_ptr<const LobbyView> lobby;  // who is here, and who decides
        std::shared_ptr<const LobbyView> match;  // what would give the match away; older in delayed stands
        RoomState room;
        std::optional<bool> delayed;  // which feed their scoresheet follows
    };

    static void send_lobby(MemberId id, Client& client, const MatchFeeds::Feed& live,
                           const MatchFeeds::Feed& feed, Outbox& outbox);

    MemberTable<Client> clients_;
    std::size_t turn_ = 0;
    bool has_newcomer_ = false;
    // The live and the delayed view, once no client is waiting to be told of them.
    std::array<std::shared_ptr<const LobbyView>, 2> all_told_;
};

}  // namespace bankshot
