#include <cmath>

#include "client/sync/session.hpp"
#include "common/game/step.hpp"
#include "common/wire/snapshot.hpp"
#include "tests/fuzz/sample.hpp"
#include "tests/fuzz/targets.hpp"

namespace bankshot::fuzz {
namespace {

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

Bytes sample_stepped(std::size_t index) {
    const std::vector<World>& worlds = sample().worlds;
    InputRun run{.forecast = {{worlds.at(index).tick + 2, 1, {.buttons = 1}}}};
    for (std::size_t next = 1; next <= index; ++next) run.played.push_back(held_inputs(worlds[next]));
    return encode_stepped({worlds.front().tick, held_inputs(worlds.front())}, run,
                          checksum_of(pack(worlds[index])));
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
    std::vector<ServerMessage> messages{
        Welcome{"Rink", "friday", true, true, true, 1, std::string(16, 't')},
        SpectatorList{{{3, "Cy"}}, {{4, "Di"}}, 1},
        Pings{{20, 30}},
        TonightTable{{{"Ann", 2, 1, 3, 4}}},
        ChatLine{ChatKind::TeamOnly, 1, "Ann", Team::Home, "hé"},
        Notice{"No."},
        Kits{{"Owls", KitColor::Gold}},
        SeasonTable{"Season 1", {{"Ann", 3, 2, 5, 1, 1016}}, "/-/league", "/-/match/3"},
        CupProgress{CupFormat::Knockout, 4, {{0, {2, 1}}}, 1, "/-/cup/1"},
        CupEntry{0, {{"Owls", KitColor::Gold}, {{.name = "Ann"}}}},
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
// fields, and the settings that predict them.
enum SnapshotMove : std::uint8_t { Delta, Fields, Settings, Frame, OtherRules };

void set_fields(PackedWorld& world, ByteView edits) {
    for (; edits.size() >= 4; edits = edits.subspan(4)) {
        PackedWorld edited = world;
        edited.rows[edits[0] % row_count][edits[1] % max_fields] =
            static_cast<std::int8_t>(edits[2]) * (1 << edits[3] % 25);
        if (unpack(edited)) world = edited;
    }
}

void set_settings(MatchSettings& match, ByteView edits) {
    const auto settings = settings_of<MatchSettings>();
    for (; edits.size() >= 2; edits = edits.subspan(2)) {
        const Setting<MatchSettings>& setting = settings[edits[0] % settings.size()];
        setting.set(match, std::min(setting.allowed.min + edits[1], setting.allowed.max));
    }
}

void run_snapshot(ByteView input) {
    SessionUnderFire session;
    MatchRules rules{.rules = sample().rules};
    PackedWorld world = pack(sample().worlds.front());
    session.receive(Channel::Control, encode(rules));
    session.receive(Channel::Control, encode(sample_room()));
    for (const Move& move : moves_in(input)) {
        const std::uint8_t number = move.bytes.empty() ? 0 : move.bytes.front();
        switch (move.code % (OtherRules + 1)) {
            case Delta: session.receive(Channel::Snapshots, move.bytes); break;
            case Fields:
                set_fields(world, move.bytes);
                ++world.tick;
                session.receive(Channel::Snapshots, encode_snapshot(world, nullptr, {}));
                break;
            case Settings:
                set_settings(rules.rules.match, move.bytes);
                session.receive(Channel::Control, encode(rules));
                break;
            case Frame: session.frame(number / 2000.0); break;
            default:
                rules.rules.match.rule_set = static_cast<RuleSet>(number / 2 % 2);
                session.receive(Channel::Control, encode(rules));
        }
    }
    session.frame(tick_seconds);
    session.frame(tick_seconds);
}

std::vector<Bytes> snapshot_seeds() {
    return {script({{Delta, sample_snapshot(0)}, {Frame, {30}}, {Delta, sample_snapshot(2)}}),
            script({{Delta, sample_snapshot(0)},
                    {Delta, sample_stepped(3)},
                    {Frame, {30}},
                    {Delta, sample_stepped(9)}}),
            script({{Fields, {1, 6, 1, 0, 4, 11, 30, 0}}, {Frame, {90}}, {Fields, {1, 0, 100, 14}}}),
            script({{Settings, {3, 3, 20, 4}},
                    {OtherRules, {0}},
                    {Fields, {1, 6, 0, 0, 1, 2, 100, 12}},
                    {Frame, {90}}})};
}

}  // namespace

FuzzTarget to_client_target() {
    return {"to-client", run_to_client, to_client_seeds};
}

FuzzTarget snapshot_target() {
    return {"snapshot", run_snapshot, snapshot_seeds};
}

}  // namespace bankshot::fuzz
