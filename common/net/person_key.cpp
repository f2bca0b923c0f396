#include "common/net/person_key.hpp"

#include <stdexcept>
#include <vector>

#include "common/net/identity.hpp"
#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

// Crockford's base 32, which leaves out the letters that are mistaken for digits.
constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t symbol_bits = 5;
constexpr std::size_t group_symbols = 4;

// A code is its secret and then the start of a hash, which catches slips: 12 bits of it in a person's code,
// and 24 in a server's. The two kinds are told apart by their length.
constexpr std::size_t person_symbols = 28;
constexpr std::size_t server_symbols = 56;

using Symbols = std::vector<std::size_t>;

Bytes labelled(std::string_view label, ByteView bytes) {
    Bytes message{label.begin(), label.end()};
    message.insert(message.end(), bytes.begin(), bytes.end());
    return message;
}

Bytes proof_message(const PublicKey& challenge) {
    return labelled("bankshot person proof", challenge);
}

Symbols symbols_for(ByteView secret, std::string_view hash_label, std::size_t count) {
    Bytes bytes{secret.begin(), secret.end()};
    for (const std::uint8_t byte : blake2b<32>(labelled(hash_label, secret))) bytes.push_back(byte);
    Symbols symbols(count);
    for (std::size_t bit = 0; bit < count * symbol_bits; ++bit)
        symbols[bit / symbol_bits] |= (std::size_t{bytes[bit / 8]} >> bit % 8 & 1) << bit % symbol_bits;
    return symbols;
}

Symbols person_symbols_for(ByteView secret) {
    return symbols_for(secret, "bankshot person code", person_symbols);
}

Symbols server_symbols_for(ByteView seed, const std::string& server_key) {
    return symbols_for(seed, "bankshot server code " + server_key, server_symbols);
}

template <typename Secret>
Secret secret_in(const Symbols& symbols) {
    Secret secret{};
    for (std::size_t bit = 0; bit < 8 * secret.size(); ++bit)
        secret[bit / 8] |=
            static_cast<std::uint8_t>((symbols[bit / symbol_bits] >> bit % symbol_bits & 1) << bit % 8);
    return secret;
}

Symbols read_symbols(std::string_view code) {
    Symbols symbols;
    for (char symbol : code) {
        if (symbol >= 'a' && symbol <= 'z') symbol = static_cast<char>(symbol - 'a' + 'A');
        if (symbol == 'O') symbol = '0';
        if (symbol == 'I' || symbol == 'L') symbol = '1';
        if (symbol == 'U') symbol = 'V';
        const std::size_t value = code_alphabet.find(symbol);
        if (value != std::string_view::npos) symbols.push_back(value);
    }
    return symbols;
}

Symbols read_symbols(std::string_view code, const std::string& kind, std::size_t count) {
    Symbols symbols = read_symbols(code);
    if (symbols.size() == count) return symbols;
    throw std::invalid_argument{kind + " has " + std::to_string(count) +
                                " letters and digits, and this has " + std::to_string(symbols.size()) + "."};
}

std::string spell_symbols(const Symbols& symbols) {
    std::string text;
    for (std::size_t place = 0; place < symbols.size(); ++place) {
        if (place > 0 && place % group_symbols == 0) text += '-';
        text += code_alphabet[symbols[place]];
    }
    return text;
}

}  // namespace

ServerCode ServerCode::from_code(std::string_view code, std::span<const std::string> server_keys) {
    const Symbols symbols = read_symbols(code, "A code for one server", server_symbols);
    const auto seed = secret_in<Seed>(symbols);
    for (const std::string& key : server_keys) {
        if (server_symbols_for(seed, key) == symbols) return {key, seed};
    }
    throw std::invalid_argument{
        "That code has a mistake in it, or is for another server. Join its server first."};
}

std::string ServerCode::code() const {
    return spell_symbols(server_symbols_for(seed_, server_key_));
}

PersonProof ServerCode::prove(const PublicKey& challenge) const {
    const Identity signer{seed_};
    return {signer.public_key(), signer.sign(proof_message(challenge))};
}

PersonKey PersonKey::generate() {
    return PersonKey{random_array<Secret>()};
}

PersonKey PersonKey::from_code(std::string_view code) {
    const Symbols symbols = read_symbols(code, "An identity code", person_symbols);
    const auto secret = secret_in<Secret>(symbols);
    if (person_symbols_for(secret) != symbols)
        throw std::invalid_argument{"That identity code has a mistake in it. Check it letter by letter."};
    return PersonKey{secret};
}

std::string PersonKey::code() const {
    return spell_symbols(person_symbols_for(secret_));
}

bool PersonKey::looks_like_code(std::string_view text) {
    return read_symbols(text).size() == person_symbols;
}

ServerCode PersonKey::code_for(const std::string& server_key) const {
    if (const auto found = adopted_.find(server_key); found != adopted_.end()) return found->second;
    return {server_key, blake2b<32>(labelled("bankshot person " + server_key, {}), secret_)};
}

PersonProof PersonKey::prove(std::string_view server_key, const PublicKey& challenge) const {
    return code_for(std::string{server_key}).prove(challenge);
}

PublicKey claim_challenge(std::string_view token) {
    return blake2b<32>(labelled("bankshot claim " + std::string{token}, {}));
}

std::optional<PersonId> verify(const PersonProof& proof, const PublicKey& challenge) {
    if (!is_signed_by(proof.key, proof_message(challenge), proof.signature)) return std::nullopt;
    const auto hash = blake2b<32>(proof.key);
    std::uint64_t first_bytes = 0;
    for (std::size_t byte = 0; byte < sizeof first_bytes; ++byte) first_bytes = first_bytes << 8 | hash[byte];
    return keyed_person(first_bytes);
}

}  // namespace bankshot
