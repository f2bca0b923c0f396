#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <type_traits>

#include "common/game/jersey.hpp"
#include "common/game/match_settings.hpp"
#include "common/wire/bytes.hpp"
#include "common/wire/messages.hpp"
#include "common/wire/text.hpp"

// Private to the codecs: how a protobuf message becomes bytes, and how its fields become checked values.
namespace bankshot {

template <typename Value>
std::uint32_t number(Value value) {
    return static_cast<std::uint32_t>(value);
}

template <typename Proto>
Bytes serialise(const Proto& message) {
    Bytes bytes(message.ByteSizeLong());
    static_cast<void>(message.SerializeWithCachedSizesToArray(bytes.data()));
    return bytes;
}

// A decoder takes every field through one Validator, and learns at the end whether they were all sound.
// A field that is not gives a harmless value meanwhile.
class Validator {
public:
    template <typename Proto>
    Proto parse(ByteView bytes) {
        Proto message;
        require(bytes.size() <= max_message_bytes &&
                message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())));
        return message;
    }

    bool require(bool condition) {
        sound_ = sound_ && condition;
        return condition;
    }

    [[nodiscard]] bool sound() const { return sound_; }

    template <typename Value>
    Value between(std::int64_t wire, std::int64_t least, std::int64_t most) {
        return static_cast<Value>(require(wire >= least && wire <= most) ? wire : least);
    }

    Slot slot(std::uint32_t wire) { return between<Slot>(wire, 0, slot_count - 1); }
    SeatId seat(std::uint32_t wire) { return between<SeatId>(wire, 0, max_seats - 1); }

    template <typename Proto>
    std::optional<std::uint8_t> shirt_number(const Proto& wire) {
        if (!wire.has_number()) return std::nullopt;
        return between<std::uint8_t>(wire.number(), 0, max_shirt_number);
    }

    std::string text(const std::string& wire, TextLimit limit) {
        auto clean = clean_text(wire, limit);
        return require(clean.has_value()) ? std::move(*clean) : std::string{};
    }

    // Passwords and tokens are bytes, compared and never shown.
    std::string secret(const std::string& wire) {
        return require(wire.size() <= max_password_bytes) ? wire : std::string{};
    }

    template <typename Value>
    [[nodiscard]] std::optional<std::decay_t<Value>> admit(Value&& value) const {
        if (!sound_) return std::nullopt;
        return std::forward<Value>(value);
    }

private:
    bool sound_ = true;
};

}  // namespace bankshot
