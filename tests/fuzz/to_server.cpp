#include <utility>

#include "server/room/room.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/targets.hpp"

namespace bankshot::fuzz {
namespace {

// to-server: three clients' messages and input batches, in a real room

enum ServerMove : std::uint8_t { Request, Batch, Ticks, Drop, Leave, Count };

constexpr std::uint8_t by_client(int client, ServerMove move) {
    return static_cast<std::uint8_t>(client * Count + move);
}

class RoomUnderFire {
public:
    RoomUnderFire() {
        network_.on_send = [](Channel channel, ByteView bytes) {
            promise(bytes.size() <= max_message_bytes, "the room sent too long a message");
            promise(channel != Channel::Control || decode_server_message(bytes),
                    "the room sent what clients refuse");
        };
    }

    void play(const Move& move) {
        Client& client = clients_[move.code / Count % clients_.size()];
        switch (move.code % Count) {
            case Request: request(client, move.bytes); break;
            case Batch:
                check_round_trip(move.bytes, decode_input_batch);
                if (const auto batch = decode_input_batch(move.bytes); batch && client.member)
                    room_.handle(*client.member, *batch, 0.01);
                break;
            case Ticks: tick(move.bytes.empty() ? 1 : move.bytes.front() % 8); break;
            case Drop:
                if (client.member) room_.lobby().drop(*std::exchange(client.member, std::nullopt));
                break;
            default:
                if (client.member) room_.lobby().remove(*std::exchange(client.member, std::nullopt));
        }
        note_ejected();
    }

    void tick(int ticks) {
        for (; ticks > 0 && room_.anyone_connected(); --ticks) {
            room_.tick();
            note_ejected();
            for (const Skater& skater : room_.world().skaters)
                promise(length(skater.velocity) < 1.5 * room_.rules().skating.sprint_speed,
                        "a skater is too fast");
        }
    }

private:
    struct Client {
        PeerId peer = 0;
        std::optional<MemberId> member;
        std::string token;
    };

    // As the host does: Join comes first, and only once.
    void request(Client& client, ByteView bytes) {
        check_round_trip(bytes, decode_client_message);
        auto message = decode_client_message(bytes);
        if (!message || std::holds_alternative<Join>(*message) == client.member.has_value()) return;
        if (client.member) return room_.handle(*client.member, *message);
        Join& join = std::get<Join>(*message);
        if (join.reconnecting) join.token = client.token;
        client.peer = ++peers_;
        const auto number = static_cast<PersonId>(&client - clients_.data());
        const PeerInfo peer{
            .id = client.peer, .address = std::to_string(number), .key = keyed_person(2 * number)};
        client.member = room_.lobby().readmit(peer, join);
        if (!client.member && !room_.lobby().refusal(peer, join))
            client.member = room_.lobby().admit(peer, join);
        if (client.member) client.token = room_.members().at(*client.member).token;
    }

    void note_ejected() {
        for (const Ejected& ejected : room_.outbox().deliver(network_)) {
            for (Client& client : clients_) {
                if (client.peer == ejected.peer) client.member.reset();
            }
        }
    }

    Puppet network_;
    Room room_{{.rules = {.rules = make_rules({.team_size = 1})}, .max_spectators = 2, .idle_seconds = 1}};
    std::array<Client, 3> clients_;
    PeerId peers_ = 0;
};

void run_to_server(ByteView input) {
    RoomUnderFire room;
    for (const Move& move : moves_in(input)) room.play(move);
    room.tick(2);
}

std::vector<Bytes> to_server_seeds() {
    const Join player{.seats = {{0, "Ann", Team::Home}}, .reconnecting = true};
    const InputBatch batch{1, 5, 3, {{0, {{100, -20, 300, 40, 1}, {}, {1, 2, 3, 4, 8}}}}};
    const std::vector<ClientMessage> requests{SetSeats{{{0, "Bo", Team::Away}, {1, "Bo", {}, true}}},
                                              SetReady{true},
                                              Say{"hé", true},
                                              CallVote{2},
                                              SetPaused{true},
                                              SetMatch{{.rule_set = RuleSet::Aerial, .team_size = 2}},
                                              SetOptions{{true, true, true, 1, 1}},
                                              OwnersCall::Start,
                                              OwnersCall::Balance,
                                              Kick{2, "bye"},
                                              AdminLogin{"secret"},
                                              AdminCommand{"list"}};
    std::vector<Bytes> seeds;
    seeds.reserve(requests.size());
    for (const ClientMessage& request : requests) {
        seeds.push_back(
            script({{by_client(0, Request), encode(player)},
                    {by_client(1, Request), encode(player)},
                    {by_client(2, Request), encode(Join{"a", "b", {}, "Cy", OpenRoom{true, "c"}})},
                    {by_client(0, Request), encode(request)},
                    {by_client(1, Request), encode(CastVote{true})},
                    {by_client(0, Batch), encode(batch)},
                    {Ticks, {2}},
                    {by_client(1, Drop)},
                    {by_client(1, Request), encode(player)},
                    {by_client(0, Leave)}}));
    }
    return seeds;
}

}  // namespace

FuzzTarget to_server_target() {
    return {"to-server", run_to_server, to_server_seeds};
}

}  // namespace bankshot::fuzz
