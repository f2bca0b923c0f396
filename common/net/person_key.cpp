#include "common/net/person_key.hpp"

#include <bitset>
#include <stdexcept>

#include "common/net/identity.hpp"
#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

// Crockford's base 32, which leaves out the letters that are mistaken for digits.
constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t code_symbols = 28;
constexpr std::size_t symbol_bits = 5;
constexpr std::size_t group_symbols = 4;

// The secret's 128 bits and 12 of its hash, which catch all but one slip in 4,096. A later kind of code can
// be told apart by its length.
using CodeBits = std::bitset<code_symbols * symbol_bits>;

Bytes labelled(std::string_view label, ByteView bytes) {
    Bytes message{label.begin(), label.end()};
    message.insert(message.end(), bytes.begin(), bytes.end());
    return message;
}

Bytes proof_message(const PublicKey& challenge) {
    return labelled("bankshot person proof", challenge);
}

CodeBits code_bits(ByteView secret) {
    Bytes bytes{secret.begin(), secret.end()};
    for (const std::uint8_t byte : blake2b<32>(labelled("bankshot person code", secret)))
        bytes.push_back(byte);
    CodeBits bits;
    for (std::size_t bit = 0; bit < bits.size(); ++bit) bits[bit] = (bytes[bit / 8] >> bit % 8 & 1) != 0;
    return bits;
}

}  // namespace

PersonKey PersonKey::generate() {
    return PersonKey{random_array<Secret>()};
}

PersonKey PersonKey::from_code(std::string_view code) {
    CodeBits bits;
    std::size_t symbols = 0;
    for (char symbol : code) {
        if (symbol >= 'a' && symbol <= 'z') symbol = static_cast<char>(symbol - 'a' + 'A');
        if (symbol == 'O') symbol = '0';
        if (symbol == 'I' || symbol == 'L') symbol = '1';
        if (symbol == 'U') symbol = 'V';
        const std::size_t value = code_alphabet.find(symbol);
        if (value == std::string_view::npos) continue;
        if (symbols < code_symbols) bits |= CodeBits{value} << symbols * symbol_bits;
        ++symbols;
    }
    if (symbols != code_symbols) {
        throw std::invalid_argument{"An identity code has " + std::to_string(code_symbols) +
                                    " letters and digits, and this has " + std::to_string(symbols) + "."};
    }
    Secret secret{};
    for (std::size_t bit = 0; bit < 8 * secret.size(); ++bit) {
        if (bits[bit]) secret[bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
    }
    if (code_bits(secret) != bits)
        throw std::invalid_argument{"That identity code has a mistake in it. Check it letter by letter."};
    return PersonKey{secret};
}

std::string PersonKey::code() const {
    const CodeBits bits = code_bits(secret_);
    const CodeBits one_symbol{code_alphabet.size() - 1};
    std::string text;
    for (std::size_t symbol = 0; symbol < code_symbols; ++symbol) {
        if (symbol > 0 && symbol % group_symbols == 0) text += '-';
        text += code_alphabet[(bits >> symbol * symbol_bits & one_symbol).to_ulong()];
    }
    return text;
}

PersonProof PersonKey::prove(std::string_view server_key, const PublicKey& challenge) const {
    const Identity signer{blake2b<32>(labelled("bankshot person " + std::string{server_key}, {}), secret_)};
    return {signer.public_key(), signer.sign(proof_message(challenge))};
}

std::optional<PersonId> verify(const PersonProof& proof, const PublicKey& challenge) {
    if (!is_signed_by(proof.key, proof_message(challenge), proof.signature)) return std::nullopt;
    const auto hash = blake2b<32>(proof.key);
    std::uint64_t first_bytes = 0;
    for (std::size_t byte = 0; byte < sizeof first_bytes; ++byte) first_bytes = first_bytes << 8 | hash[byte];
    return keyed_person(first_bytes);
}

}  // namespace bankshot
