#include "server/room/lobby_sender.hpp"

#include <algorithm>
#include <utility>

#include "common/wire/scoresheet.hpp"

namespace bankshot {
namespace {

// Players are told at once. The stands are told this many at a time, so a crowd coming in costs little.
constexpr std::size_t spectators_told_per_tick = 8;

RoomState room_as_seen_by(MemberId id, const LobbyView& lobby, const LobbyView& match) {
    RoomState room = lobby.room;
    room.players = match.room.players;
    room.pause = match.room.pause;
    room.pause_seconds = match.room.pause_seconds;
    room.countdown_held = match.room.countdown_held;
    room.owner = id == room.owner_member;
    for (const auto& [member, seat, idle_left] : lobby.seated) {
        if (member != id) continue;
        room.own_seats.push_back(seat);
        if (idle_left)
            room.idle_seconds_left = std::min(*idle_left, room.idle_seconds_left.value_or(*idle_left));
    }
    std::ranges::sort(room.own_seats, {}, &OwnSeat::seat);
    if (const auto place = std::ranges::find(lobby.queue, id); place != lobby.queue.end())
        room.queue_place = static_cast<int>(place - lobby.queue.begin()) + 1;
    if (room.vote) room.vote->may_vote = std::ranges::count(lobby.yet_to_vote, id) > 0;
    return room;
}

ClaimList claims_as_seen_by(MemberId id, const LobbyView& lobby) {
    ClaimList list;
    const bool settles = std::ranges::count(lobby.claim_settlers, id) > 0;
    for (const Claim& claim : lobby.claims) {
        if (claim.member == id) list.claims.push_back(claim);
    }
    for (const Claim& claim : lobby.claims) {
        if (settles && claim.asked && claim.member != id && list.claims.size() < max_listed_names)
            list.claims.push_back(claim);
    }
    list.may_settle = settles && !list.claims.empty();
    return list;
}

// Each part fits one message.
std::vector<SpectatorList> parts_of(const SpectatorList& whole, std::size_t max_parts) {
    std::vector<SpectatorList> parts{{.queue_length = whole.queue_length}};
    for (const auto list : {&SpectatorList::queue, &SpectatorList::spectators}) {
        for (const ListedSpectator& person : whole.*list) {
            if (parts.back().queue.size() + parts.back().spectators.size() == max_listed_names) {
                if (parts.size() == max_parts) return parts;
                parts.push_back({.continues = true});
            }
            (parts.back().*list).push_back(person);
        }
    }
    return parts;
}

}  // namespace

void LobbySender::send(const MatchFeeds& feeds, const Seating& seating, Outbox& outbox) {
    const std::array lobbies{feeds.feed(false).lobby, feeds.feed(true).lobby};
    const auto quiet = [](const MatchFeeds::Feed& feed) {
        return feed.sheet_changes.empty() && feed.messages.empty();
    };
    has_newcomer_ = false;
    if (std::exchange(all_told_, lobbies) == lobbies && quiet(feeds.feed(false)) && quiet(feeds.feed(true)))
        return;
    const std::size_t round = 1 + clients_.size() / spectators_told_per_tick;
    ++turn_;
    for (auto& [id, client] : clients_) {
        const bool playing = seating.plays(id);
        const bool delayed = feeds.is_delayed(playing);
        const MatchFeeds::Feed& feed = feeds.feed(delayed);
        const bool new_feed = std::exchange(client.delayed, delayed) != delayed;
        if (client.lobby != feeds.feed(false).lobby || client.match != feed.lobby) {
            // Snapshots cannot be read by other rules than the server's.
            const bool urgent = playing || new_feed || !client.room.own_seats.empty() ||
                                client.match->rules != feed.lobby->rules;
            if (urgent || (turn_ + id) % round == 0) {
                send_lobby(id, client, feeds.feed(false), feed, outbox);
            } else {
                all_told_ = {};
            }
        }
        for (const Bytes& change : new_feed ? encode_changes({}, feed.sheet) : feed.sheet_changes)
            outbox.tell(client.peer, ScoresheetPart{change});
        for (const Bytes& message : feed.messages) outbox.send(client.peer, Channel::Control, message);
    }
}

void LobbySender::send_lobby(MemberId id, Client& client, const MatchFeeds::Feed& live,
                             const MatchFeeds::Feed& feed, Outbox& outbox) {
    const bool first = !client.lobby;
    const LobbyView& lobby = *live.lobby;
    const LobbyView& match = *feed.lobby;
    RoomState room = room_as_seen_by(id, lobby, match);
    if (first || client.match->rules != match.rules) outbox.tell(client.peer, match.rules);
    if (auto parts = parts_of(lobby.spectators, room.owner ? SIZE_MAX : 1); parts != client.spectators) {
        for (const SpectatorList& part : parts) outbox.tell(client.peer, part);
        client.spectators = std::move(parts);
    }
    if (first || client.match->tonight != match.tonight) outbox.tell(client.peer, match.tonight);
    if ((first ? Kits{} : client.match->kits) != match.kits) outbox.tell(client.peer, match.kits);
    if ((first ? NextUp{} : client.match->next_up) != match.next_up) outbox.tell(client.peer, match.next_up);
    const ClaimList claims = claims_as_seen_by(id, lobby);
    if ((first ? ClaimList{} : claims_as_seen_by(id, *client.lobby)) != claims)
        outbox.tell(client.peer, claims);
    if (first || client.room != room) outbox.tell(client.peer, room);
    const auto told = first ? nullptr : client.lobby->league;
    for (std::size_t at = 0; lobby.league && at < lobby.league->size(); ++at) {
        if (!told || at >= told->size() || (*told)[at] != (*lobby.league)[at])
            outbox.send(client.peer, Channel::Control, (*lobby.league)[at]);
    }
    client.lobby = live.lobby;
    client.match = feed.lobby;
    client.room = std::move(room);
}

}  // namespace bankshot
