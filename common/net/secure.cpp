#include "common/net/secure.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_map>
#include <utility>

#include "common/net/cipher.hpp"
#include "common/net/found_server.hpp"

namespace bankshot {
namespace {

constexpr double handshake_seconds = 10;

// The client's whole hello is signed, so that nobody in between can lower its version or swap its key.
Bytes transcript(ByteView client_hello, const PublicKey& server_exchange_key) {
    constexpr std::string_view label = "bankshot handshake";
    Bytes bytes(label.size() + server_exchange_key.size() + client_hello.size());
    const auto after_label = std::ranges::copy(label, bytes.begin()).out;
    std::ranges::copy(client_hello, std::ranges::copy(server_exchange_key, after_label).out);
    return bytes;
}

// What the two ends share. They differ only in how they shake hands.
class SecureTransport : public Transport {
public:
    explicit SecureTransport(std::unique_ptr<Transport> plain) : plain_{std::move(plain)} {}

    std::optional<TransportEvent> poll(Time now) final {
        while (auto event = plain_->poll(now)) {
            if (auto passed = std::visit([&](auto& kind) { return handle(kind, now); }, *event))
                return passed;
        }
        while (!waiting_.empty()) {
            const auto handshake = handshakes_.find(waiting_.front());
            if (handshake != handshakes_.end() && !hellos_.take(max_handshake_rate, now)) break;
            waiting_.pop_front();
            if (handshake != handshakes_.end())
                return read_hello(handshake->first, std::exchange(handshake->second.hello, {}));
        }
        // Peers are numbered as they come, so the first is the oldest.
        if (const auto oldest = handshakes_.begin();
            oldest != handshakes_.end() && seconds_between(oldest->second.began, now) > handshake_seconds) {
            return fail(oldest->first, DisconnectReason::TimedOut, "The encrypted handshake timed out.");
        }
        return std::nullopt;
    }

    void send(PeerId peer, Channel channel, ByteView bytes) final {
        const auto cipher = ciphers_.find(peer);
        if (cipher != ciphers_.end() && cipher->second.seal(channel, bytes, sealed_))
            plain_->send(peer, channel, sealed_);
    }

    void flush() final { plain_->flush(); }

    void close(PeerId peer, DisconnectReason cause) final {
        forget(peer);
        plain_->close(peer, cause);
    }

    [[nodiscard]] LinkStats stats(PeerId peer) const final {
        LinkStats stats = plain_->stats(peer);
        if (const auto cipher = ciphers_.find(peer); cipher != ciphers_.end()) {
            stats.snapshots_sent = cipher->second.window(Channel::Snapshots).newest();
            stats.snapshots_received = cipher->second.window(Channel::Snapshots).count();
        }
        return stats;
    }

    [[nodiscard]] std::uint64_t dropped() const final { return dropped_ + plain_->dropped(); }

protected:
    virtual void begin_handshake(PeerId peer) = 0;
    // Must end in succeed() or fail().
    virtual TransportEvent read_hello(PeerId peer, ByteView bytes) = 0;

    void send_hello(PeerId peer, ByteView bytes) { plain_->send(peer, Channel::Control, bytes); }

    TransportEvent succeed(PeerId peer, const Cipher& cipher, const PublicKey& server_exchange_key) {
        ciphers_.emplace(peer, cipher);
        Opened opened = std::move(handshakes_.extract(peer).mapped().opened);
        opened.challenge = server_exchange_key;
        return opened;
    }

    TransportEvent fail(PeerId peer, DisconnectReason cause, const std::string& reason = {}) {
        if (cause == DisconnectReason::BadHandshake) ++dropped_;
        close(peer, cause);
        return Closed{peer, reason.empty() ? explain(cause) : reason, cause};
    }

private:
    struct Handshake {
        Opened opened;
        Time began;
        bool waiting = false;
        Bytes hello;
    };

    std::optional<TransportEvent> handle(Opened& opened, Time now) {
        handshakes_[opened.peer] = {opened, now};
        begin_handshake(opened.peer);
        return std::nullopt;
    }

    std::optional<TransportEvent> handle(Received& message, Time now) {
        if (const auto cipher = ciphers_.find(message.peer); cipher != ciphers_.end()) {
            if (auto plain = cipher->second.open(message.channel, std::move(message.bytes)))
                return Received{message.peer, message.channel, std::move(*plain)};
            // It has been acknowledged and will never come again, so only a new connection can make it good.
            if (message.channel == Channel::Control) {
                ++dropped_;
                return fail(message.peer, DisconnectReason::TimedOut, "A message was damaged on its way.");
            }
        } else if (const auto handshake = handshakes_.find(message.peer);
                   handshake != handshakes_.end() && message.channel == Channel::Control &&
                   !std::exchange(handshake->second.waiting, true)) {
            if (waiting_.empty() && hellos_.take(max_handshake_rate, now))
                return read_hello(message.peer, message.bytes);
            handshake->second.hello = std::move(message.bytes);
            waiting_.push_back(message.peer);
            return std::nullopt;
        }
        ++dropped_;
        return std::nullopt;
    }

    std::optional<TransportEvent> handle(Closed& closed, Time /*now*/) {
        forget(closed.peer);
        return std::move(closed);
    }

    void forget(PeerId peer) {
        handshakes_.erase(peer);
        ciphers_.erase(peer);
    }

    std::unique_ptr<Transport> plain_;
    std::map<PeerId, Handshake> handshakes_;
    std::deque<PeerId> waiting_;  // with a hello that is over the rate
    TokenBucket hellos_;
    std::unordered_map<PeerId, Cipher> ciphers_;
    Bytes sealed_;
    std::uint64_t dropped_ = 0;
};

class SecureServer final : public SecureTransport {
public:
    SecureServer(std::unique_ptr<Transport> plain, const Identity& identity, ServerVersion version)
        : SecureTransport{std::move(plain)}, identity_{identity}, version_{std::move(version)} {}

private:
    void begin_handshake(PeerId /*peer*/) override {}

    TransportEvent read_hello(PeerId peer, ByteView bytes) override {
        const auto hello = decode_client_hello(bytes);
        if (!hello) return fail(peer, DisconnectReason::BadHandshake);
        if (hello->version != version_.version) {
            send_hello(peer, encode(ServerHello{version_}));
            return fail(peer, DisconnectReason::WrongProtocol);
        }
        PublicKey client_key{};
        if (hello->exchange_key.size() != client_key.size())
            return fail(peer, DisconnectReason::BadHandshake);
        std::ranges::copy(hello->exchange_key, client_key.begin());
        const KeyExchange exchange;
        const auto cipher = exchange.finish_as_server(client_key);
        if (!cipher) return fail(peer, DisconnectReason::BadHandshake);

        const KeyOffer offer{.exchange_key = exchange.public_key(),
                             .identity_key = identity_.public_key(),
                             .signature = identity_.sign(transcript(bytes, exchange.public_key()))};
        send_hello(peer, encode(ServerHello{{version_.version}, offer}));
        return succeed(peer, *cipher, exchange.public_key());
    }

    Identity identity_;
    ServerVersion version_;
};

class SecureClient final : public SecureTransport {
public:
    SecureClient(std::unique_ptr<Transport> plain, std::string server_key, Address dialled, Version version)
        : SecureTransport{std::move(plain)},
          wanted_key_{std::move(server_key)},
          dialled_{std::move(dialled)},
          hello_{version, {exchange_.public_key().begin(), exchange_.public_key().end()}} {}

    [[nodiscard]] std::string server_key() const override { return proved_key_; }

private:
    void begin_handshake(PeerId peer) override { send_hello(peer, encode(hello_)); }

    TransportEvent read_hello(PeerId peer, ByteView bytes) override {
        const auto hello = decode_server_hello(bytes);
        if (!hello) return fail(peer, DisconnectReason::BadHandshake);
        if (const std::string mismatch = version_mismatch(hello->server, dialled_, hello_.version);
            !mismatch.empty())
            return fail(peer, DisconnectReason::WrongProtocol, mismatch);
        if (!hello->offer) return fail(peer, DisconnectReason::BadHandshake);
        const KeyOffer& offer = *hello->offer;
        const auto cipher = exchange_.finish_as_client(offer.exchange_key);
        if (!cipher || !is_signed_by(offer.identity_key, transcript(encode(hello_), offer.exchange_key),
                                     offer.signature))
            return fail(peer, DisconnectReason::BadHandshake);
        proved_key_ = fingerprint(offer.identity_key);
        if (!wanted_key_.empty() && wanted_key_ != proved_key_) {
            return fail(peer, DisconnectReason::Left,
                        "This server's key is not the one in the invite. Ask the host for a new invite.");
        }
        return succeed(peer, *cipher, offer.exchange_key);
    }

    std::string wanted_key_;
    std::string proved_key_;
    Address dialled_;
    KeyExchange exchange_;
    ClientHello hello_;
};

}  // namespace

std::unique_ptr<Transport> secure_server(std::unique_ptr<Transport> plain, const Identity& identity,
                                         ServerVersion version) {
    return std::make_unique<SecureServer>(std::move(plain), identity, std::move(version));
}

std::unique_ptr<Transport> secure_client(std::unique_ptr<Transport> plain, std::string server_key,
                                         Address dialled, Version version) {
    return std::make_unique<SecureClient>(std::move(plain), std::move(server_key), std::move(dialled),
                                          version);
}

}  // namespace bankshot
