#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include "client/sync/session.hpp"
#include "common/net/memory_link.hpp"
#include "common/net/secure.hpp"
#include "common/wire/handshake.hpp"
#include "server/host/server_core.hpp"

namespace bankshot {

constexpr Faults rough_100ms{.lag_ms = 100, .jitter_ms = 10, .loss_pct = 2};

// One machine on the pretend network. A test may change any of this as it goes.
struct TestClient {
    std::shared_ptr<MemoryPath> path;  // these two are for his next connection too
    std::string address;
    std::optional<PersonKey> person;
    std::function<bool(Received&)> tamper;  // sees each message to him once it is decrypted; false drops it
    std::function<bool(Received&)> tamper_sealed;  // the same, before it is decrypted
    std::optional<Session> session;                // reset it to leave
    Input input;                                   // what every seat holds, unless there is a `steering`
    Steering steering;
    std::function<void()> after_frame;
    double frame_rate = 144;
    double clock_rate = 1;  // his seconds in one of the server's
    bool frozen = false;
    Events events;
    std::vector<std::string> notices;
    std::vector<ChatLine> chat;

    // Lets a bot play each of his seats.
    void play_like_a_bot(BotLevel level = BotLevel::Normal);

    // The same, with keys and a mouse.
    void play_like_a_person(BotLevel level = BotLevel::Normal);

    // The same, with as many changes again: the player keeps swerving an eighth of a turn and back.
    void play_like_a_busy_person();

    // The same, with a thumb on a stick.
    void play_with_a_thumb();

    // His connection dies without a word, and so do new ones until `path->cut` is cleared.
    void cut_link();

    [[nodiscard]] MemberId id() const { return session->welcome().member; }
    [[nodiscard]] const RoomState& room() const { return session->room(); }
    [[nodiscard]] bool joined() const { return session && session->state() == SessionState::Joined; }
    [[nodiscard]] Slot slot() const { return session->room().own_seats.at(0).slot; }
    [[nodiscard]] const World& picture() const { return session->picture(); }
    [[nodiscard]] const NetSample& net() const { return session->net_report().samples.back(); }
    [[nodiscard]] int count(EventKind kind) const;

    double own_seconds = 0;
    double next_frame = 0;
};

// The real server and real clients, encrypted, on a pretend network and a pretend clock.
class OnlineMatch {
public:
    explicit OnlineMatch(const ServerConfig& config = {},
                         const std::function<void(RoomConfig&)>& adjust = {});
    ~OnlineMatch();

    // This returns while he is still connecting.
    TestClient& arrive(Join request, const Faults& faults, const std::string& address);
    // These return once he is in, or has been turned away.
    TestClient& join(Join request, const Faults& faults = {}, const std::string& address = "192.0.2.1");
    TestClient& play(const std::string& name, const Faults& faults = {}, std::optional<Team> team = {});
    TestClient& watch(const Faults& faults = {});

    // An encrypted connection that has sent nothing yet, for a test to speak through itself.
    [[nodiscard]] std::unique_ptr<Transport> connect(Version version = {});

    // The server ends, by its own steps or as if killed, and every link dies with it.
    enum class Ending : bool { Stop, Kill };
    void end_server(Ending ending);
    // A new server with the same key takes its place.
    void start_server(const ServerConfig& config, bool resume = true,
                      const RoomDirectory::Adjust& adjust = {});

    void run_seconds(double seconds);
    // The server's clock jumps ahead.
    void leap_seconds(double seconds) { milliseconds_ += static_cast<std::int64_t>(seconds * 1000); }
    // False if the time ran out first.
    [[nodiscard]] bool run_until(const std::function<bool()>& done, double max_seconds = 30);
    // Everyone gets ready, and it runs until the puck drops.
    void start();

    [[nodiscard]] const World& truth() const { return core_->room()->world(); }
    [[nodiscard]] std::list<TestClient>& clients() { return clients_; }
    [[nodiscard]] ServerCore& core() { return *core_; }
    [[nodiscard]] Time now() const;
    [[nodiscard]] std::string log() const;

    void clear_log();

    std::optional<PersonKey> next_person;  // of the next to arrive; none: someone new
    std::int64_t step_ms = 1;              // a long test can afford to look less often
    bool server_stalled = false;
    std::function<void()> after_tick;
    Identity identity;  // of the next server to start

private:
    struct Log;

    void run_step();

    MemoryLink link_{1};
    std::unique_ptr<Log> log_;
    std::unique_ptr<Transport> transport_;
    std::unique_ptr<ServerCore> core_;
    std::list<TestClient> clients_;
    std::int64_t milliseconds_ = 0;
};

// A server with only people on the ice, so that nothing happens unless a test does it.
[[nodiscard]] ServerConfig empty_rink();

}  // namespace bankshot
