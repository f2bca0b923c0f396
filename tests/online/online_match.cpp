#include "tests/online/online_match.hpp"

#include <algorithm>
#include <sstream>

#include "client/cli/thumb_bot.hpp"
#include "common/bots/mouse_bot.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

Time at_second(double seconds) {
    return after_seconds(Time{}, 1000 + seconds);
}

class Tampered final : public Transport {
public:
    Tampered(std::unique_ptr<Transport> inner, const std::function<bool(Received&)>& tamper)
        : inner_{std::move(inner)}, tamper_{tamper} {}

    std::optional<TransportEvent> poll(Time now) override {
        while (auto event = inner_->poll(now)) {
            auto* message = std::get_if<Received>(&*event);
            if (message == nullptr || !tamper_ || tamper_(*message)) return event;
        }
        return std::nullopt;
    }
    void send(PeerId peer, Channel channel, ByteView bytes) override { inner_->send(peer, channel, bytes); }
    void flush() override { inner_->flush(); }
    void close(PeerId peer, DisconnectReason cause) override { inner_->close(peer, cause); }
    [[nodiscard]] LinkStats stats(PeerId peer) const override { return inner_->stats(peer); }
    [[nodiscard]] std::uint64_t dropped() const override { return inner_->dropped(); }
    [[nodiscard]] std::string server_key() const override { return inner_->server_key(); }

private:
    std::unique_ptr<Transport> inner_;
    const std::function<bool(Received&)>& tamper_;
};

template <typename AnyBot>
Steering steering_by(const TestClient& client, BotLevel level) {
    return [&client, level, bots = std::map<Slot, AnyBot>{}](OwnSeat seat, const World& world) mutable {
        Input input = bots.try_emplace(seat.slot, seat.slot, level, 1U)
                          .first->second.play(world, client.session->rules());
        input.set(Button::Follow);
        return input;
    };
}

void run_frame(TestClient& client) {
    const Steering hold = [&client](OwnSeat /*seat*/, const World& /*world*/) { return client.input; };
    client.session->update(at_second(client.next_frame), client.steering ? client.steering : hold);
    if (!client.joined()) return;
    std::ranges::copy(client.session->take_events(), std::back_inserter(client.events));
    std::ranges::copy(client.session->take_notices(), std::back_inserter(client.notices));
    std::ranges::copy(client.session->take_chat(), std::back_inserter(client.chat));
    if (client.after_frame) client.after_frame();
}

}  // namespace

void TestClient::play_like_a_bot(BotLevel level) {
    steering = steering_by<Bot>(*this, level);
}

void TestClient::play_like_a_person(BotLevel level) {
    steering = steering_by<MouseBot>(*this, level);
}

void TestClient::play_like_a_busy_person() {
    steering = [calm = steering_by<MouseBot>(*this, BotLevel::Normal), swerving = false](
                   OwnSeat seat, const World& world) mutable {
        constexpr double swerves_per_second = 3.3;
        Input hands = calm(seat, world);
        if (Dice{2, world.tick, seat.slot}.chance(swerves_per_second * tick_seconds)) swerving = !swerving;
        if (swerving) hands.set_steer(nearest_keys(hands.steer() + quarter_turn(hands.steer())));
        return hands;
    };
}

void TestClient::play_with_a_thumb() {
    steering = steering_by<ThumbBot>(*this, BotLevel::Normal);
}

void TestClient::cut_link() {
    path->cut = true;
    path = std::make_shared<MemoryPath>(*path);
}

int TestClient::count(EventKind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

struct OnlineMatch::Log {
    std::ostringstream text;
    bankshot::Log logger{[this](LogLevel level, const std::string& line) {
        if (level >= LogLevel::Info) text << line << '\n';
    }};
};

OnlineMatch::OnlineMatch(const ServerConfig& config, const std::function<void(RoomConfig&)>& adjust)
    : log_{std::make_unique<Log>()}, transport_{secure_server(link_.listen(), identity)} {
    core_ = std::make_unique<ServerCore>(config, *transport_, log_->logger,
                                         [adjust, seed = 0U](RoomConfig& room) mutable {
                                             room.seed = ++seed;
                                             if (adjust) adjust(room);
                                         });
    link_.set_time(now());
}

OnlineMatch::~OnlineMatch() = default;

TestClient& OnlineMatch::arrive(Join request, const Faults& faults, const std::string& address) {
    TestClient& client = clients_.emplace_back();
    client.path = std::make_shared<MemoryPath>(MemoryPath{faults});
    client.address = address;
    const auto dial = [this, &client](const std::string& key) {
        auto sealed =
            std::make_unique<Tampered>(link_.dial(client.path, client.address), client.tamper_sealed);
        return std::make_unique<Tampered>(secure_client(std::move(sealed), key), client.tamper);
    };
    client.person = std::exchange(next_person, std::nullopt).value_or(PersonKey::generate());
    client.session.emplace(dial, std::move(request), std::string{}, *client.person);
    return client;
}

TestClient& OnlineMatch::join(Join request, const Faults& faults, const std::string& address) {
    TestClient& client = arrive(std::move(request), faults, address);
    if (!run_until([&] { return client.session->state() != SessionState::Connecting; }))
        throw std::runtime_error{"a client is still connecting"};
    return client;
}

TestClient& OnlineMatch::play(const std::string& name, const Faults& faults, std::optional<Team> team) {
    return join({.seats = {{.name = name, .team = team}}}, faults);
}

TestClient& OnlineMatch::watch(const Faults& faults) {
    return join({}, faults);
}

std::unique_ptr<Transport> OnlineMatch::connect(Version version) {
    return secure_client(link_.dial(std::make_shared<MemoryPath>()), {}, {}, version);
}

void OnlineMatch::end_server(Ending ending) {
    if (ending == Ending::Stop) {
        core_->close_all(now());
        run_seconds(0.1);
    }
    core_.reset();
    transport_.reset();
    for (TestClient& client : clients_) client.cut_link();
}

void OnlineMatch::start_server(const ServerConfig& config, bool resume, const RoomDirectory::Adjust& adjust) {
    link_ = MemoryLink{2};
    link_.set_time(now());
    transport_ = secure_server(link_.listen(), identity);
    core_ = std::make_unique<ServerCore>(config, *transport_, log_->logger, adjust);
    if (resume) core_->resume(config.port, now());
    for (TestClient& client : clients_) {
        client.path = std::make_shared<MemoryPath>(*client.path);
        client.path->cut = false;
    }
}

void OnlineMatch::run_seconds(double seconds) {
    for (auto left = static_cast<std::int64_t>(seconds * 1000); left > 0; left -= step_ms) run_step();
}

bool OnlineMatch::run_until(const std::function<bool()>& done, double max_seconds) {
    for (auto left = static_cast<std::int64_t>(max_seconds * 1000); left > 0 && !done(); left -= step_ms)
        run_step();
    return done();
}

void OnlineMatch::start() {
    for (TestClient& client : clients_) {
        if (client.joined()) client.session->send(SetReady{true});
    }
    if (!run_until([this] { return truth().match.phase == Phase::Live; }))
        throw std::runtime_error{"the match did not start"};
}

Time OnlineMatch::now() const {
    return at_second(static_cast<double>(milliseconds_) / 1000);
}

std::string OnlineMatch::log() const {
    return log_->text.str();
}

void OnlineMatch::clear_log() {
    log_->text = {};
}

void OnlineMatch::run_step() {
    milliseconds_ += step_ms;
    link_.set_time(now());
    if (core_ && !server_stalled) {
        const auto tick = [this] { return core_->room() != nullptr ? truth().tick : 0; };
        const Tick before = tick();
        core_->serve(now());
        if (after_tick && tick() != before && core_->room() != nullptr) after_tick();
    }
    for (TestClient& client : clients_) {
        client.own_seconds += client.clock_rate * static_cast<double>(step_ms) / 1000;
        if (client.own_seconds < client.next_frame) continue;
        if (client.session && !client.frozen) run_frame(client);
        client.next_frame = std::max(client.next_frame + 1 / client.frame_rate, client.own_seconds);
    }
}

ServerConfig empty_rink() {
    return {.idle_seconds = 0,
            .match = {.goalies = {GoalieLevel::None, GoalieLevel::None},
                      .bots = {BotLevel::None, BotLevel::None},
                      .rink = RinkSize::Full}};
}

}  // namespace bankshot
