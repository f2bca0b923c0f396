#include "common/net/cipher.hpp"

#include <algorithm>
#include <limits>

#include <sodium.h>

#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

constexpr std::size_t number_bytes = 4;

// The message's number, little-endian, and then its channel.
using Nonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

Nonce nonce_for(Channel channel, ByteView sealed) {
    Nonce nonce{};
    std::ranges::copy(sealed.first(number_bytes), nonce.begin());
    nonce[number_bytes] = static_cast<std::uint8_t>(channel);
    return nonce;
}

template <typename Derive>
std::optional<Cipher> finish(Derive derive, const PublicKey& own, const SecretKey& secret,
                             const PublicKey& other) {
    SecretKey receive{};
    SecretKey send{};
    if (derive(receive.data(), send.data(), own.data(), secret.data(), other.data()) != 0)
        return std::nullopt;
    return Cipher{receive, send};
}

}  // namespace

bool ReplayWindow::is_fresh(std::uint32_t number) const {
    return number > newest_ || (newest_ - number < width && (seen_ >> (newest_ - number) & 1) == 0);
}

void ReplayWindow::mark(std::uint32_t number) {
    if (number > newest_) {
        seen_ = number - newest_ < width ? seen_ << (number - newest_) : 0;
        newest_ = number;
    }
    seen_ |= std::uint64_t{1} << (newest_ - number);
    ++count_;
}

bool Cipher::seal(Channel channel, ByteView plain, Bytes& sealed) {
    std::uint32_t& number = sent_[static_cast<std::size_t>(channel)];
    if (number == std::numeric_limits<std::uint32_t>::max()) return false;
    ++number;

    sealed.resize(plain.size() + overhead_bytes);
    for (std::size_t byte = 0; byte < number_bytes; ++byte)
        sealed[byte] = static_cast<std::uint8_t>(number >> (8 * byte));
    crypto_aead_chacha20poly1305_ietf_encrypt(&sealed[number_bytes], nullptr, plain.data(), plain.size(),
                                              nullptr, 0, nullptr, nonce_for(channel, sealed).data(),
                                              send_key_.data());
    return true;
}

std::optional<Bytes> Cipher::open(Channel channel, Bytes sealed) {
    if (sealed.size() < overhead_bytes) return std::nullopt;
    std::uint32_t number = 0;
    for (std::size_t byte = 0; byte < number_bytes; ++byte)
        number |= std::uint32_t{sealed[byte]} << (8 * byte);
    ReplayWindow& window = windows_[static_cast<std::size_t>(channel)];
    if (channel == Channel::Control ? number != window.newest() + 1 : !window.is_fresh(number))
        return std::nullopt;

    std::uint8_t* const body = &sealed[number_bytes];
    if (crypto_aead_chacha20poly1305_ietf_decrypt(body, nullptr, nullptr, body, sealed.size() - number_bytes,
                                                  nullptr, 0, nonce_for(channel, sealed).data(),
                                                  receive_key_.data()) != 0) {
        return std::nullopt;
    }
    // Only now, or a forged number could move the window past real messages.
    window.mark(number);
    sealed.erase(sealed.begin(), sealed.begin() + number_bytes);
    sealed.resize(sealed.size() - crypto_aead_chacha20poly1305_ietf_ABYTES);
    return sealed;
}

KeyExchange::KeyExchange() {
    start_sodium();
    crypto_kx_keypair(public_key_.data(), secret_key_.data());
}

std::optional<Cipher> KeyExchange::finish_as_client(const PublicKey& server) const {
    return finish(crypto_kx_client_session_keys, public_key_, secret_key_, server);
}

std::optional<Cipher> KeyExchange::finish_as_server(const PublicKey& client) const {
    return finish(crypto_kx_server_session_keys, public_key_, secret_key_, client);
}

}  // namespace bankshot
