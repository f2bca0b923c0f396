#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "common/game/person.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// Who someone is on one server, and on no other. A web page is its host's program, and can read whatever is
// typed into it, so this is all that a page may be given.
class ServerCode {
public:
    using Seed = std::array<std::uint8_t, 32>;

    // `server_key` is the server's fingerprint.
    ServerCode(std::string server_key, const Seed& seed) : server_key_{std::move(server_key)}, seed_{seed} {}

    // Reads a code for one of these servers, as people type and paste it. Throws std::invalid_argument with a
    // sentence for the user.
    [[nodiscard]] static ServerCode from_code(std::string_view code,
                                              std::span<const std::string> server_keys);

    // Fourteen groups of four letters and digits. It holds the whole of the signing key that the server has
    // always been shown, so a record from before there were such codes has one too.
    [[nodiscard]] std::string code() const;
    [[nodiscard]] const std::string& server_key() const { return server_key_; }
    [[nodiscard]] PersonProof prove(const PublicKey& challenge) const;

    bool operator==(const ServerCode&) const = default;

private:
    std::string server_key_;
    Seed seed_;
};

// The secret that makes someone the same person from night to night, with no account anywhere. Each server is
// shown a signing key derived from the secret and from that server's own key, so no two servers can tell that
// they have met the same person, and none can pass for them at another.
class PersonKey {
public:
    // A new person.
    [[nodiscard]] static PersonKey generate();

    // Reads a code as people type and paste it: in either case, with any spaces or dashes, and with O, I or L
    // for a digit. Throws std::invalid_argument with a sentence for the user.
    [[nodiscard]] static PersonKey from_code(std::string_view code);

    // Seven groups of four letters and digits, such as "0F3K-...". It is how the key is stored, and how it is
    // carried to another device. Whoever has it is this person.
    [[nodiscard]] std::string code() const;

    // Whether the text has as many letters and digits as such a code, and so is not meant for one server.
    [[nodiscard]] static bool looks_like_code(std::string_view text);

    [[nodiscard]] ServerCode code_for(const std::string& server_key) const;
    // At that code's server, this key stands for that code's person from now on.
    void adopt(const ServerCode& code) { adopted_.insert_or_assign(code.server_key(), code); }
    [[nodiscard]] const std::map<std::string, ServerCode>& adopted() const { return adopted_; }

    // `server_key` is the server's fingerprint, and `challenge` that of the connection.
    [[nodiscard]] PersonProof prove(std::string_view server_key, const PublicKey& challenge) const;

    bool operator==(const PersonKey&) const = default;

private:
    using Secret = std::array<std::uint8_t, 16>;
    explicit PersonKey(const Secret& secret) : secret_{secret} {}

    Secret secret_;
    std::map<std::string, ServerCode> adopted_;
};

// What a code signs to settle a claim. A member's token is secret, and new for each visit.
[[nodiscard]] PublicKey claim_challenge(std::string_view token);

// None if the proof was not made for this connection by the key's holder.
[[nodiscard]] std::optional<PersonId> verify(const PersonProof& proof, const PublicKey& challenge);

}  // namespace bankshot
