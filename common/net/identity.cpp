#include "common/net/identity.hpp"

#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <sodium.h>

#include "common/net/secrets.hpp"
#include "common/os/file_lock.hpp"
#include "common/os/files.hpp"
#include "common/os/stored_file.hpp"

namespace bankshot {
namespace {

// The file is one line: the heading, and the seed in hexadecimal.
constexpr FileFormat identity_format{"bankshot-identity"};
constexpr std::size_t max_key_file_bytes = 4096;

void write_seed(const std::filesystem::path& file, ByteView seed) {
    try {
        // Of two servers that start together, the second must find the first one's key.
        const FileLock lock = lock_folder(file.parent_path());
        if (is_missing(file))
            replace_private_file(file, fmt::format("{} {}\n", identity_format.heading(), to_hex(seed)));
    } catch (const std::system_error& error) {
        throw std::runtime_error{
            fmt::format("Cannot write the server key {}: {}.", path_to_utf8(file), error.code().message())};
    }
}

void read_seed(const std::filesystem::path& file, std::span<std::uint8_t> seed) {
    const std::string text = read_file(file, max_key_file_bytes).value_or("");
    try {
        std::string hex;
        std::istringstream{std::string{identity_format.body_of(text)}} >> hex;
        std::size_t size = 0;
        if (sodium_hex2bin(seed.data(), seed.size(), hex.data(), hex.size(), nullptr, &size, nullptr) != 0 ||
            size != seed.size())
            throw std::runtime_error{"it is damaged"};
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{
            fmt::format("Cannot read the server key {}: {}. Restore it, or move it away to get a new key.",
                        path_to_utf8(file), error.what())};
    }
}

}  // namespace

Identity::Identity() : Identity{random_array<Seed>()} {}

Identity::Identity(const Seed& seed) {
    start_sodium();
    crypto_sign_seed_keypair(public_key_.data(), secret_key_.data(), seed.data());
}

Identity Identity::load_or_create(const std::filesystem::path& file) {
    if (is_missing(file)) write_seed(file, random_array<Seed>());
    Seed seed{};
    read_seed(file, seed);
    return Identity{seed};
}

Signature Identity::sign(ByteView message) const {
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, message.data(), message.size(), secret_key_.data());
    return signature;
}

bool is_signed_by(const PublicKey& key, ByteView message, const Signature& signature) {
    return crypto_sign_verify_detached(signature.data(), message.data(), message.size(), key.data()) == 0;
}

std::string fingerprint(const PublicKey& key) {
    return to_hex(blake2b<fingerprint_digits / 2>(key));
}

bool is_fingerprint(std::string_view text) {
    return text.size() == fingerprint_digits &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace bankshot
