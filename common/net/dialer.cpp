#include "common/net/dialer.hpp"

#include <future>
#include <thread>

#include "common/net/enet_transport.hpp"
#include "common/net/lag_relay.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {
namespace {

constexpr double knock_interval_seconds = 0.2;
constexpr double knock_seconds = 5;
constexpr double connect_seconds = 10;

std::future<std::optional<Endpoint>> look_up(const Address& address) {
    std::packaged_task task{[address] { return look_up_endpoint(address.host, address.port); }};
    auto result = task.get_future();
    // A lookup cannot be cancelled, so it is left to finish alone.
    if (parse_endpoint(address.host, address.port)) {
        task();
    } else {
        std::thread{std::move(task)}.detach();
    }
    return result;
}

class Dialer final : public EnetTransport {
public:
    Dialer(const Address& address, const Faults& faults)
        : EnetTransport{1, 1}, address_{address}, faults_{faults}, lookup_{look_up(address)} {}

    // The relay must outlive the goodbye that it carries.
    ~Dialer() override { hang_up(); }

    std::optional<TransportEvent> poll(Time now) override {
        if (stage_ == Stage::LookingUp) {
            if (lookup_.wait_for(Seconds::zero()) != std::future_status::ready) return std::nullopt;
            const auto found = lookup_.get();
            if (!found) return give_up(unknown_host(address_));
            begin_knocking(*found, now);
        }
        if (stage_ == Stage::GivenUp) return std::nullopt;
        auto event = EnetTransport::poll(now);
        if (event) stage_ = Stage::Connected;
        if (stage_ == Stage::Connected) return event;

        if (now > deadline_) return give_up(no_answer(address_));
        if (stage_ == Stage::Knocking && now >= next_knock_) {
            send_datagram(socket(), server_, encode(CookieRequest{}));
            next_knock_ = after_seconds(now, knock_interval_seconds);
        }
        return std::nullopt;
    }

private:
    enum class Stage : std::uint8_t { LookingUp, Knocking, Connecting, Connected, GivenUp };

    void begin_knocking(Endpoint server, Time now) {
        if (faults_ != Faults{}) relay_.emplace(server, faults_);
        server_ = relay_ ? relay_->entrance() : server;
        bind_socket(socket(), local_end_for(server_));
        stage_ = Stage::Knocking;
        deadline_ = after_seconds(now, knock_seconds);
    }

    Closed give_up(std::string reason) {
        stage_ = Stage::GivenUp;
        return {.reason = std::move(reason)};
    }

    bool answer_knock(Endpoint from, ByteView datagram, Time now) override {
        const auto knock = decode_knock(datagram);
        const auto* cookie = knock ? std::get_if<Cookie>(&*knock) : nullptr;
        if (from != server_ || cookie == nullptr) return false;
        if (stage_ == Stage::Knocking) {
            connect(server_, cookie->value);
            stage_ = Stage::Connecting;
            deadline_ = after_seconds(now, connect_seconds);
        }
        return true;
    }

    bool admit_connect(Endpoint /*from*/, std::uint32_t /*cookie*/, Time /*now*/) override { return false; }

    Address address_;
    Faults faults_;
    std::future<std::optional<Endpoint>> lookup_;
    std::optional<LagRelay> relay_;
    Endpoint server_;
    Stage stage_ = Stage::LookingUp;
    Time next_knock_;
    Time deadline_;
};

}  // namespace

std::unique_ptr<Transport> dial(const Address& address, const Faults& faults) {
    return std::make_unique<Dialer>(address, faults);
}

}  // namespace bankshot
