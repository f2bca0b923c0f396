#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/net/transport.hpp"
#include "common/wire/handshake.hpp"

namespace bankshot {

using SecretKey = std::array<std::uint8_t, 32>;

// Which of the latest message numbers have been seen. Anything older is refused.
class ReplayWindow {
public:
    [[nodiscard]] bool is_fresh(std::uint32_t number) const;
    void mark(std::uint32_t number);

    [[nodiscard]] std::uint64_t newest() const { return newest_; }
    [[nodiscard]] std::uint64_t count() const { return count_; }

private:
    static constexpr std::uint32_t width = 64;
    std::uint32_t newest_ = 0;  // numbers start at 1
    std::uint64_t seen_ = 1;    // bit n: newest - n
    std::uint64_t count_ = 0;
};

// ChaCha20-Poly1305 for one connection. Each direction has its key, so nothing can be reflected, and each
// channel its numbers, because a resent control message may come long after newer snapshots.
class Cipher {
public:
    static constexpr std::size_t overhead_bytes = 4 + 16;  // the number, and the tag

    Cipher(const SecretKey& receive_key, const SecretKey& send_key, std::uint32_t numbers_used = 0)
        : receive_key_{receive_key}, send_key_{send_key} {
        sent_.fill(numbers_used);
    }

    // Writes over `sealed`, whose memory can so be reused. False once the channel's numbers have run out,
    // which takes two years at 60 a second.
    [[nodiscard]] bool seal(Channel channel, ByteView plain, Bytes& sealed);

    // None if the message is forged, altered or seen before, or is a control message out of its turn. The
    // result reuses its memory.
    [[nodiscard]] std::optional<Bytes> open(Channel channel, Bytes sealed);

    [[nodiscard]] const ReplayWindow& window(Channel channel) const {
        return windows_[static_cast<std::size_t>(channel)];
    }

private:
    SecretKey receive_key_;
    SecretKey send_key_;
    std::array<std::uint32_t, channel_count> sent_{};
    std::array<ReplayWindow, channel_count> windows_;
};

// One side's half of an X25519 exchange. It is new for each connection, so no nonce ever meets a key twice.
class KeyExchange {
public:
    KeyExchange();

    [[nodiscard]] const PublicKey& public_key() const { return public_key_; }

    // None if the other side's key is unusable.
    [[nodiscard]] std::optional<Cipher> finish_as_client(const PublicKey& server) const;
    [[nodiscard]] std::optional<Cipher> finish_as_server(const PublicKey& client) const;

private:
    PublicKey public_key_{};
    SecretKey secret_key_{};
};

}  // namespace bankshot
