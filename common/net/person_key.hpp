#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/person.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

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

    // `server_key` is the server's fingerprint, and `challenge` that of the connection.
    [[nodiscard]] PersonProof prove(std::string_view server_key, const PublicKey& challenge) const;

    bool operator==(const PersonKey&) const = default;

private:
    using Secret = std::array<std::uint8_t, 16>;
    explicit PersonKey(const Secret& secret) : secret_{secret} {}

    Secret secret_;
};

// None if the proof was not made for this connection by the key's holder.
[[nodiscard]] std::optional<PersonId> verify(const PersonProof& proof, const PublicKey& challenge);

}  // namespace bankshot
