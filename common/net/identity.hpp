#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>

#include "common/wire/handshake.hpp"

namespace bankshot {

inline constexpr std::size_t fingerprint_digits = 32;

// The key that a server signs its handshakes with, and so is known by.
class Identity {
public:
    using Seed = std::array<std::uint8_t, 32>;

    // A new one.
    Identity();
    explicit Identity(const Seed& seed);

    // Reads the file, or makes it if there is none. Throws std::runtime_error, and never replaces a file.
    [[nodiscard]] static Identity load_or_create(const std::filesystem::path& file);

    [[nodiscard]] const PublicKey& public_key() const { return public_key_; }
    [[nodiscard]] Signature sign(ByteView message) const;

private:
    PublicKey public_key_{};
    std::array<std::uint8_t, 64> secret_key_{};
};

[[nodiscard]] bool is_signed_by(const PublicKey& key, ByteView message, const Signature& signature);

// What an invite carries of the key, in lower-case hexadecimal.
[[nodiscard]] std::string fingerprint(const PublicKey& key);
[[nodiscard]] bool is_fingerprint(std::string_view text);

}  // namespace bankshot
