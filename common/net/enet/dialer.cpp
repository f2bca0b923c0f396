#include "common/net/dialer.hpp"

#include "common/net/enet/enet_transport.hpp"
#include "common/net/enet/introducer.hpp"
#include "common/net/enet/lag_relay.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {
namespace {

constexpr double knock_interval_seconds = 0.2;
constexpr double knock_seconds = 5;
constexpr double connect_seconds = 10;

class Dialer final : public EnetTransport {
public:
    Dialer(const Address& address, const Faults& faults)
        : EnetTransport{1}, address_{address}, faults_{faults}, lookup_{address.host, address.port} {
        share_port([this](Endpoint /*from*/, ByteView datagram, Time now) {
            return introducer_ && introducer_->receive(datagram, now);
        });
    }

    // The relay must outlive the goodbye that it carries.
    ~Dialer() override { disconnect_all(); }

    std::optional<TransportEvent> poll(Time now) override {
        if (stage_ == Stage::LookingUp) {
            if (!lookup_.finished()) return std::nullopt;
            const auto found = lookup_.found();
            if (!found) return give_up(unknown_host(address_));
            begin_knocking(*found, now);
        }
        if (stage_ == Stage::GivenUp) return std::nullopt;
        auto event = EnetTransport::poll(now);
        if (event) stage_ = std::holds_alternative<Opened>(*event) ? Stage::Connected : Stage::Heard;
        if (event || stage_ == Stage::Heard) return event;
        if (refusal_) return give_up(explain(*refusal_), *refusal_);
        if (stage_ == Stage::Connected) return std::nullopt;

        if (now > deadline_) return give_up(why_not_connected());
        if (stage_ == Stage::Knocking) knock(now);
        return std::nullopt;
    }

private:
    enum class Stage : std::uint8_t { LookingUp, Knocking, Connecting, Connected, Heard, GivenUp };

    void begin_knocking(Endpoint server, Time now) {
        if (faults_ != Faults{}) relay_.emplace(server, faults_);
        server_ = relay_ ? relay_->entrance() : server;
        bind_socket(socket(), local_end_for(server_));
        if (!server_.is_loopback()) introducer_.emplace(address_, socket(), now);
        stage_ = Stage::Knocking;
        deadline_ = after_seconds(now, knock_seconds);
    }

    void knock(Time now) {
        if (introducer_) introducer_->poll(now);
        if (now < next_knock_) return;
        next_knock_ = after_seconds(now, knock_interval_seconds);
        const Bytes request = encode(Knock{Knock::Kind::Cookie, echo_});
        send_error_ = send_datagram(socket(), server_, request);
        if (introducer_ && introducer_->server()) send_datagram(socket(), *introducer_->server(), request);
    }

    [[nodiscard]] std::string why_not_connected() const {
        if (stage_ == Stage::Knocking) return no_answer(address_, send_error_);
        return "The server answered, but did not take the connection. It is overloaded, or too many are "
               "coming from your address. Try again.";
    }

    Closed give_up(std::string reason, DisconnectReason cause = DisconnectReason::TimedOut) {
        stage_ = Stage::GivenUp;
        return {.reason = std::move(reason), .cause = cause};
    }

    bool answer_knock(Endpoint from, ByteView datagram, Time now) override {
        const auto reply = decode_reply(datagram);
        if (!reply) return false;
        if (const auto* refusal = std::get_if<TurnedAway>(&*reply)) {
            if (from != server_ || refusal->cookie != cookie_) return false;
            refusal_ = static_cast<DisconnectReason>(refusal->cause);
            return true;
        }
        const auto* cookie = std::get_if<Cookie>(&*reply);
        if (cookie == nullptr || cookie->echo != echo_) return false;
        if (stage_ == Stage::Knocking) {
            // A host with several addresses may answer from another, and ENet hears only the one it dials.
            server_ = from;
            cookie_ = cookie->value;
            connect(server_, cookie->value);
            stage_ = Stage::Connecting;
            deadline_ = after_seconds(now, connect_seconds);
        }
        return true;
    }

    bool admit_connect(Endpoint /*from*/, ConnectCommand /*connect*/, Time /*now*/) override { return false; }

    Address address_;
    Faults faults_;
    NameLookup lookup_;
    std::optional<Introducer> introducer_;
    std::optional<LagRelay> relay_;
    Endpoint server_;
    Stage stage_ = Stage::LookingUp;
    std::uint32_t echo_ = random_seed();
    std::optional<std::uint32_t> cookie_;
    std::optional<DisconnectReason> refusal_;
    std::error_code send_error_;
    Time next_knock_ = Time::min();
    Time deadline_;
};

}  // namespace

std::unique_ptr<Transport> dial(const Address& address, const Faults& faults) {
    return std::make_unique<Dialer>(address, faults);
}

}  // namespace bankshot
