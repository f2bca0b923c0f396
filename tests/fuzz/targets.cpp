#include "tests/fuzz/targets.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <stdexcept>
#include <utility>

#include <zstd.h>

#include "client/sync/session.hpp"
#include "common/bots/bot_match.hpp"
#include "common/net/enet_datagram.hpp"
#include "common/net/secure.hpp"
#include "common/replay/replay.hpp"
#include "common/wire/scoresheet.hpp"
#include "common/wire/snapshot.hpp"
#include "common/wire/text.hpp"
#include "server/room/room.hpp"
#include "tests/support/enet_bytes.hpp"

namespace bankshot {
namespace {

void promise(bool kept, const char* what) {
    if (!kept) throw std::logic_error{what};
}

std::string text_of(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

Bytes bytes_of(std::string_view text) {
    return {text.begin(), text.end()};
}

// Most inputs are scripts: moves with a mark between them, so that a mutation can change one's length.
// A move's first byte says what to do with the rest.
struct Move {
    std::uint8_t code = 0;
    Bytes bytes;
};

constexpr std::array<std::uint8_t, 3> move_mark{0xFE, 0x0B, 0xFE};
constexpr std::size_t most_moves = 24;

std::vector<Move> moves_in(ByteView input) {
    std::vector<Move> moves;
    for (auto at = input.begin(); at != input.end() && moves.size() < most_moves;) {
        const auto mark = std::search(at + 1, input.end(), move_mark.begin(), move_mark.end());
        moves.push_back({*at, {at + 1, mark}});
        at = mark == input.end() ? mark : mark + move_mark.size();
    }
    return moves;
}

Bytes script(const std::vector<Move>& moves) {
    Bytes input;
    for (const Move& move : moves) {
        input.push_back(move.code);
        std::ranges::copy(move.bytes, std::back_inserter(input));
        std::ranges::copy(move_mark, std::back_inserter(input));
    }
    return input;
}

// What a decoder lets in must pass it again unchanged, or a server could not hand it on.
template <typename Decode>
void check_round_trip(ByteView bytes, Decode decode) {
    const auto first = decode(bytes);
    if (!first) return;
    const Bytes again = encode(*first);
    if (again.size() > max_message_bytes) return;
    const auto second = decode(again);
    promise(second && encode(*second) == again, "a message does not survive being passed on");
}

// Hands over the events that it is given, and shows what is sent to `on_send`.
class Puppet final : public Transport {
public:
    std::optional<TransportEvent> poll(Time /*now*/) override {
        if (events.empty()) return std::nullopt;
        TransportEvent event = std::move(events.front());
        events.pop_front();
        return event;
    }
    void send(PeerId /*peer*/, Channel channel, ByteView bytes) override { on_send(channel, bytes); }
    void flush() override {}
    void close(PeerId /*peer*/, Farewell /*farewell*/) override {}
    [[nodiscard]] LinkStats stats(PeerId /*peer*/) const override { return {.round_trip_s = 0.05}; }
    [[nodiscard]] std::uint64_t dropped() const override { return 0; }

    std::deque<TransportEvent> events{Opened{}};
    std::function<void(Channel, ByteView)> on_send = [](Channel, ByteView) {};
};

// A few seconds of a real match, for seeds.
struct Sample {
    Rules rules;
    std::vector<World> worlds;
    Events events;
    Scoresheet sheet;
};

const Sample& sample() {
    static const Sample made = [] {
        BotMatch match{{.rule_set = RuleSet::Aerial, .team_size = 2}, 1};
        Scorekeeper keeper;
        Sample played{match.rules()};
        for (int tick = 0; tick < 480; ++tick) {
            const Events events = match.advance();
            keeper.watch(match.world(), events, {"Ann"});
            std::ranges::copy(events, std::back_inserter(played.events));
            if (tick >= 470) played.worlds.push_back(match.world());
        }
        played.events.resize(3);
        for (Event& event : played.events) event.tick = played.worlds.front().tick;
        played.sheet = keeper.sheet();
        played.sheet.goals.push_back({.scorer = 0});
        played.sheet.shots.emplace_back();
        return played;
    }();
    return made;
}

// address

void run_address(ByteView input) {
    const std::string text = text_of(input);
    if (const auto clean = clean_text(text, name_limit))
        promise(clean_text(*clean, name_limit) == clean, "clean text changes when it is cleaned again");
    std::optional<Address> address;
    try {
        address = parse_address(text);
    } catch (const std::invalid_argument&) {
        return;
    }
    promise(parse_address(to_invite(*address)) == address, "an invite does not read back");
}

std::vector<Bytes> address_seeds() {
    return {bytes_of(" <Rink.Example:4000/Été Σ>\r\n"), bytes_of("e\u0301\u200B\u00A0\u1100\u1161"),
            bytes_of("bankshot://10.0.0.2:27183/friday#0123456789abcdef0123456789abcdef")};
}

// discovery: every datagram that is read before there is a connection

void run_discovery(ByteView input) {
    check_round_trip(input, decode_request);
    if (const auto found = inspect_datagram(input))
        promise(!is_knock(input) && found->cost > 0, "ENet is given a knock");
    const auto reply = decode_reply(input);
    const auto* status = reply ? std::get_if<StatusReply>(&*reply) : nullptr;
    if (status == nullptr) return;
    const std::size_t space = 400;
    const Bytes shortened = encode(*status, space);
    promise(shortened.size() <= space && decode_reply(shortened), "a status does not fit its request");
}

std::vector<Bytes> discovery_seeds() {
    namespace raw = enet_bytes;
    const ServerStatus status{
        .name = "Rink", .rooms = 2, .listed_rooms = {{"", 3, 1, {2, 1}}, {"été", 1, 0, {}, true}}};
    return {encode(Knock{}),
            encode(Knock{Knock::Kind::Status, 1}),
            encode(Cookie{1, 2}),
            encode(TurnedAway{1, 2}),
            encode(StatusReply{1, 2, status}),
            raw::connect(1, 2),
            raw::datagram(0, raw::reliable(1, {1, 2})),
            raw::datagram(0, raw::unsequenced(1, {1})),
            raw::datagram(0, raw::fragment(raw::Fragment, 1))};
}

// handshake: the first move's code chooses the end

void run_handshake(ByteView input) {
    const std::vector<Move> moves = moves_in(input);
    if (moves.empty()) return;
    static const Identity identity;
    const bool serving = moves.front().code < 128;
    auto puppet = std::make_unique<Puppet>();
    for (const Move& move : moves) {
        check_round_trip(move.bytes, decode_client_hello);
        check_round_trip(move.bytes, decode_server_hello);
        puppet->events.emplace_back(
            Received{0, static_cast<Channel>(move.code % 128 % channel_count), move.bytes});
    }
    const auto end = serving ? secure_server(std::move(puppet), identity) : secure_client(std::move(puppet));
    while (const auto event = end->poll({})) {
        promise(!std::holds_alternative<Received>(*event), "a message passed without the key");
        promise(serving || !std::holds_alternative<Opened>(*event),
                "a server passed without signing our hello");
    }
}

std::vector<Bytes> handshake_seeds() {
    return {script({{0, encode(ClientHello{.exchange_key = PublicKey{9}})}, {2, Bytes(30, 1)}}),
            script({{128, encode(ServerHello{.offer = KeyOffer{{9}, {9}, {9}}})}}),
            script({{128, encode(ServerHello{})}})};
}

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
                if (client.member) room_.drop(*std::exchange(client.member, std::nullopt));
                break;
            default:
                if (client.member) room_.remove(*std::exchange(client.member, std::nullopt));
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
        const std::string address = std::to_string(&client - clients_.data());
        client.member = room_.readmit(client.peer, address, join);
        if (!client.member && !room_.refusal(join, address))
            client.member = room_.admit(client.peer, address, join);
        if (client.member) client.token = room_.members().at(*client.member).token;
    }

    void note_ejected() {
        for (const Ejected& ejected : room_.take_ejected()) {
            for (Client& client : clients_) {
                if (client.peer == ejected.peer) client.member.reset();
            }
        }
    }

    Puppet network_;
    Room room_{{.rules = {.rules = make_rules({.team_size = 1})}, .max_spectators = 2, .idle_seconds = 1},
               network_};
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

// to-client and snapshot: a hostile server's words, in a real session

class SessionUnderFire {
public:
    SessionUnderFire() {
        server_->on_send = [](Channel channel, ByteView bytes) {
            promise(channel != Channel::InputBatches || decode_input_batch(bytes),
                    "the client sent a bad batch");
        };
    }

    void receive(Channel channel, Bytes bytes) {
        server_->events.emplace_back(Received{0, channel, std::move(bytes)});
    }

    void frame(double seconds) {
        now_ = after_seconds(now_, seconds);
        session_.update(now_, [](OwnSeat, const World& world) {
            return Input{90, -40, 500, 20, static_cast<std::uint16_t>(world.tick * 7 % 64)};
        });
        if (session_.state() != SessionState::Joined) return;
        const World& picture = session_.picture();
        const auto is_near = [](Vec2 point) { return length(point) < 1000; };
        promise(is_near(picture.puck.position) && std::isfinite(picture.puck.height),
                "the puck cannot be drawn");
        for (const Skater& skater : picture.skaters)
            promise(is_near(skater.position) && std::isfinite(skater.facing), "a skater cannot be drawn");
        for (const Team team : both_teams)
            promise(is_near(picture.goalies[team].position), "a goalie cannot be drawn");
        for (const Event& event : session_.take_events())
            promise(is_near(event.position) && std::isfinite(event.speed), "an event cannot be drawn");
        check_sheet(session_.scoresheet());
    }

    static void check_sheet(const Scoresheet& sheet) {
        for (const ListedGoal& goal : sheet.goals) {
            for (const auto line : {goal.scorer, goal.assists[0], goal.assists[1]})
                promise(!line || *line < sheet.skaters.size(), "a goal names a line that is not there");
        }
        promise(three_stars(sheet).size() <= 3, "there are too many stars");
    }

private:
    // A script is too short for the session to give up and dial again.
    std::unique_ptr<Puppet> undialled_ = std::make_unique<Puppet>();
    Puppet* server_ = undialled_.get();
    Session session_{[this](const std::string&) { return std::move(undialled_); },
                     Join{.seats = {{0, "Ann"}}}};
    Time now_;
};

RoomState sample_room() {
    return {.players = {{0, "Ann", true, false, 1}, {5, "Bo", false, true, 2}},
            .spectators = 1,
            .own_seats = {{0, 0}},
            .owner_member = 1,
            .vote = VoteState{2, "Bo", 1, 2, 9, true},
            .queue_place = 1,
            .idle_seconds_left = 5};
}

Bytes sample_snapshot(std::size_t index) {
    const PackedWorld first = pack(sample().worlds.front());
    const PackedWorld world = pack(sample().worlds.at(index));
    Bytes bytes = encode_snapshot(world, index == 0 ? nullptr : &first, sample().events);
    append_input_report(bytes, world.tick, {world.tick, InputTiming{world.tick, 5}, 1});
    return bytes;
}

// Each move is a control message, the scoresheet's among them, and is followed by a frame.
void run_to_client(ByteView input) {
    SessionUnderFire session;
    std::size_t frames = 0;
    for (const Move& move : moves_in(input)) {
        check_round_trip(move.bytes, decode_server_message);
        session.receive(Channel::Control, move.bytes);
        if (move.code % 2 == 1)
            session.receive(Channel::Snapshots, sample_snapshot(frames++ % sample().worlds.size()));
        session.frame(tick_seconds);
    }
}

std::vector<Bytes> to_client_seeds() {
    std::vector<ServerMessage> messages{Welcome{"Rink", "friday", true, true, true, 1, std::string(16, 't')},
                                        Stands{{{3, "Cy"}}, {{4, "Di"}}, 1},
                                        Pings{{20, 30}},
                                        Standings{{{"Ann", 2, 1, 3, 4}}},
                                        ChatLine{ChatKind::TeamOnly, 1, "Ann", Team::Home, "hé"},
                                        Notice{"No."},
                                        Dismissal{"Bye."},
                                        RoomState{.options = {.spectator_delay_s = 5}}};
    for (const Bytes& change : encode_changes({}, sample().sheet))
        messages.emplace_back(ScoresheetPart{change});
    std::vector<Bytes> seeds;
    seeds.reserve(messages.size());
    for (const ServerMessage& message : messages) {
        seeds.push_back(script({{0, encode(MatchRules{.rules = sample().rules})},
                                {1, encode(sample_room())},
                                {1, encode(message)}}));
    }
    return seeds;
}

// Blind mutation seldom makes a world that is absurd and yet within every range, so moves can also set single
// fields, and the tuning that predicts them.
enum SnapshotMove : std::uint8_t { Delta, Fields, Tuning, Frame, Foresee };

void set_fields(PackedWorld& world, ByteView edits) {
    for (; edits.size() >= 4; edits = edits.subspan(4)) {
        PackedWorld edited = world;
        edited.rows[edits[0] % row_count][edits[1] % most_fields] =
            static_cast<std::int8_t>(edits[2]) * (1 << edits[3] % 25);
        if (unpack(edited)) world = edited;
    }
}

void set_tuning(Rules& rules, ByteView edits) {
    constexpr std::array extremes{0.0, 1e-300, 1e-6, 0.5, 1.0, 3.0, 60.0, 1000.0};
    const std::vector<double*> values = tuning_values(rules);
    for (; edits.size() >= 2; edits = edits.subspan(2))
        *values[edits[0] % values.size()] = extremes[edits[1] % extremes.size()];
}

void run_snapshot(ByteView input) {
    SessionUnderFire session;
    MatchRules rules{.rules = sample().rules};
    PackedWorld world = pack(sample().worlds.front());
    session.receive(Channel::Control, encode(rules));
    session.receive(Channel::Control, encode(sample_room()));
    for (const Move& move : moves_in(input)) {
        const std::uint8_t number = move.bytes.empty() ? 0 : move.bytes.front();
        switch (move.code % (Foresee + 1)) {
            case Delta: session.receive(Channel::Snapshots, move.bytes); break;
            case Fields:
                set_fields(world, move.bytes);
                ++world.tick;
                session.receive(Channel::Snapshots, encode_snapshot(world, nullptr, {}));
                break;
            case Tuning:
                set_tuning(rules.rules, move.bytes);
                session.receive(Channel::Control, encode(rules));
                break;
            case Frame: session.frame(number / 2000.0); break;
            default:
                rules.revision = simulation_revision + number % 2U;
                rules.rules.match.rule_set = static_cast<RuleSet>(number / 2 % 2);
                session.receive(Channel::Control, encode(rules));
        }
    }
    session.frame(tick_seconds);
    session.frame(tick_seconds);
}

std::vector<Bytes> snapshot_seeds() {
    return {
        script({{Delta, sample_snapshot(0)}, {Frame, {30}}, {Delta, sample_snapshot(2)}}),
        script({{Fields, {1, 6, 1, 0, 4, 11, 30, 0}}, {Frame, {90}}, {Fields, {1, 0, 100, 14}}}),
        script(
            {{Tuning, {3, 3, 20, 4}}, {Foresee, {0}}, {Fields, {1, 6, 0, 0, 1, 2, 100, 12}}, {Frame, {90}}})};
}

// replay: a whole file or, to get past its checksums, records' contents that are then made into one

enum ReplayMove : std::uint8_t { Raw, Header, KeyChunk, Chunk };

std::string packed(ByteView plain) {
    std::string bytes(ZSTD_compressBound(plain.size()), '\0');
    bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), plain.data(), plain.size(), 1));
    return bytes;
}

Bytes contents_of(std::string_view record) {
    const std::string_view body =
        record.substr(RecordHead::bytes, decode_head(record).value_or(RecordHead{}).body_bytes);
    Bytes plain(max_record_bytes);
    plain.resize(ZSTD_decompress(plain.data(), plain.size(), body.data(), body.size()));
    return plain;
}

constexpr std::int32_t chunk_ticks = 2;

void run_replay(ByteView input) {
    std::string file;
    std::int32_t start = 0;
    for (const Move& move : moves_in(input)) {
        const int kind = move.code % (Chunk + 1);
        if (kind == Raw) {
            file += text_of(move.bytes);
        } else if (kind == Header) {
            if (const auto info = decode_header(packed(move.bytes))) file += encode_opening(*info);
        } else {
            const RecordHead head{kind == KeyChunk ? RecordKind::KeyChunk : RecordKind::Chunk, start,
                                  chunk_ticks};
            if (const auto chunk = decode_chunk(head, packed(move.bytes))) file += encode_chunk(*chunk);
            start += chunk_ticks;
        }
    }
    std::optional<Replay> replay;
    try {
        replay.emplace(ByteView{bytes_of(file)});
    } catch (const ReplayError&) {
        return;
    }
    for (const double share : {1.0, 0.0, 0.3}) {
        const ReplayMoment moment = replay->at(share * replay->ticks());
        promise(length(moment.world.puck.position) < 1000, "the puck cannot be drawn");
        SessionUnderFire::check_sheet(moment.sheet);
    }
    for (const Event& event : replay->events_between(0, replay->ticks()))
        promise(event.actor.value_or(0) < slot_count, "an event names nobody's slot");
    replay->check();
}

std::vector<Bytes> replay_seeds() {
    ReplayChunk chunk{.ticks = chunk_ticks,
                      .key = true,
                      .events = {{.kind = EventKind::Goal, .tick = 1}},
                      .rosters = {{0, {"Ann"}}}};
    for (std::int32_t tick = 0; tick <= chunk_ticks; ++tick)
        chunk.samples.push_back(sample_of(sample().worlds.at(static_cast<std::size_t>(tick)), tick));
    for (const Bytes& change : encode_changes({}, sample().sheet)) chunk.sheet.push_back({0, change});
    const std::string opening = encode_opening({"Rink", 1, false, sample().rules});
    const std::string record = encode_chunk(chunk);
    return {script({{Raw, bytes_of(opening + record + encode_ending(chunk_ticks))}}),
            script({{Header, contents_of(std::string_view{opening}.substr(replay_preamble_bytes))},
                    {KeyChunk, contents_of(record)},
                    {Chunk, contents_of(record)},
                    {Raw, bytes_of(encode_ending(2 * chunk_ticks))}})};
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    static constexpr std::array targets{FuzzTarget{"address", run_address, address_seeds},
                                        FuzzTarget{"discovery", run_discovery, discovery_seeds},
                                        FuzzTarget{"handshake", run_handshake, handshake_seeds},
                                        FuzzTarget{"to-server", run_to_server, to_server_seeds},
                                        FuzzTarget{"to-client", run_to_client, to_client_seeds},
                                        FuzzTarget{"snapshot", run_snapshot, snapshot_seeds},
                                        FuzzTarget{"replay", run_replay, replay_seeds}};
    return targets;
}

}  // namespace bankshot
