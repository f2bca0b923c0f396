#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "common/wire/validator.hpp"
#include "proto/settings.pb.h"

// Private to the codecs. A message has one description, which names each field with its limit:
//
//   void walk_fields(FieldWalk& walk, Say& value, proto::Say& wire) {
//       walk(FIELD(text), chat_limit);
//       walk(FIELD(team_only));
//       walk(FIELD(seat), any_seat);
//   }
//
// The same walk copies the value into the proto, or checks the proto and copies it back, so writing, reading
// and checking cannot disagree. An optional follows its proto field's presence, and a list's first limit is
// its greatest length.
namespace bankshot {

// The lite runtime has no reflection, so a field is reached through its generated accessors. Each is compiled
// only if the field's type needs it.
template <typename Get, typename Set, typename Has, typename Edit>
struct FieldAccess {
    Get get;
    Set set;
    Has has;
    Edit edit;
};

template <typename... Functions>
constexpr FieldAccess<Functions...> field_access(Functions... functions) {
    return {functions...};
}

#define ACCESS(name)                                                                                \
    field_access([](const auto& from) { return from.name(); },                                      \
                 [](auto& to, auto given) { to.set_##name(given); },                                \
                 [](const auto& from) -> decltype(from.has_##name()) { return from.has_##name(); }, \
                 [](auto& to) { return to.mutable_##name(); })
#define WIRE(name) wire, ACCESS(name)
#define FIELD(name) value.name, WIRE(name)

struct WireRange {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

// Passwords and tokens are bytes, compared and never shown.
struct SecretBytes {};

inline constexpr WireRange any_slot{0, slot_count - 1};
inline constexpr WireRange any_seat{0, max_seats - 1};
inline constexpr WireRange any_team{0, proto::Team_MAX};
inline constexpr WireRange any_kit_color{0, proto::KitColor_MAX};
inline constexpr WireRange any_shirt_number{0, max_shirt_number};
// Above any real count or countdown, and low enough that sums and percentages cannot overflow.
inline constexpr WireRange any_count{0, 9'999'999};

class FieldWalk : public Validator {
public:
    enum Direction : std::uint8_t { Write, Read, ReadStored };

    explicit FieldWalk(Direction direction) : direction_{direction} {}

    [[nodiscard]] bool reading() const { return direction_ != Write; }
    [[nodiscard]] bool stored() const { return direction_ == ReadStored; }

    template <typename Value, typename Proto, typename Access, typename... Limit>
    void operator()(Value& value, Proto& wire, Access access, Limit... limit) {
        if constexpr (std::is_scalar_v<Value>) {
            auto number = access.get(wire);
            copy(value, number, limit...);
            if (!reading()) access.set(wire, number);
        } else {
            copy(value, *access.edit(wire), limit...);
        }
    }

    template <typename Value, typename Proto, typename Access, typename... Limit>
    void operator()(std::optional<Value>& value, Proto& wire, Access access, Limit... limit) {
        if (reading() && access.has(wire)) value.emplace();
        if (value) (*this)(*value, wire, access, limit...);
    }

    // A variant as a oneof, with one `kind()` for each of its types.
    template <typename... Types, typename... Kinds>
    void one_of(std::variant<Types...>& value, const Kinds&... kinds) {
        static_assert(sizeof...(Types) == sizeof...(Kinds), "Each kind of message needs its field.");
        require((kinds(*this, value) || ...));
    }

private:
    // Only a number that has the same type on the wire goes without a range.
    template <typename Value, typename Wire>
    void copy(Value& value, Wire& wire) {
        if constexpr (std::is_scalar_v<Value>) {
            static_assert(std::is_same_v<Value, Wire>, "This field needs a range.");
            reading() ? value = wire : wire = value;
        } else if constexpr (std::is_same_v<Value, Bytes>) {
            if (reading()) value.assign(wire.begin(), wire.end());
            if (!reading()) wire.assign(value.begin(), value.end());
        } else {
            walk_fields(*this, value, wire);
        }
    }

    template <typename Value, typename Wire>
    void copy(Value& value, Wire& wire, WireRange range) {
        if (reading())
            value = between<Value>(wire, range.min, range.max);
        else
            wire = static_cast<Wire>(value);
    }

    void copy(std::string& value, std::string& wire, TextLimit limit) {
        reading() ? value = text(wire, limit) : wire = value;
    }

    void copy(std::string& value, std::string& wire, SecretBytes /*kind*/) {
        reading() ? value = secret(wire) : wire = value;
    }

    // A key or a signature.
    template <std::size_t Size>
    void copy(std::array<std::uint8_t, Size>& value, std::string& wire) {
        if (!reading())
            wire.assign(value.begin(), value.end());
        else if (require(wire.size() == Size))
            std::copy(wire.begin(), wire.end(), value.begin());
    }

    template <typename Item, typename Wire, typename... Limit>
    void copy(std::vector<Item>& list, Wire& wire, std::size_t max_size, Limit... limit) {
        const auto size = static_cast<std::size_t>(wire.size());
        if (reading()) list.resize(require(size <= max_size) ? size : 0);
        int index = 0;
        for (Item& item : list) copy(item, reading() ? *wire.Mutable(index++) : *wire.Add(), limit...);
    }

    Direction direction_;
};

// One kind of a oneof. For a kind that is a single field, `part` names that member.
template <typename Kind, typename Part, typename Proto, typename Access, typename... Limit>
auto kind(Part part, Proto& wire, Access access, Limit... limit) {
    return [=, &wire](FieldWalk& walk, auto& message) {
        if (walk.reading() ? !access.has(wire) : !std::holds_alternative<Kind>(message)) return false;
        Kind& value = walk.reading() ? message.template emplace<Kind>() : std::get<Kind>(message);
        if constexpr (std::is_member_pointer_v<Part>) {
            walk(value.*part, wire, access, limit...);
        } else {
            walk(value, wire, access, limit...);
        }
        return true;
    };
}
inline constexpr std::monostate whole_message;

template <typename Proto, typename Value>
Proto to_proto(Value value) {
    FieldWalk walk{FieldWalk::Write};
    Proto wire;
    walk_fields(walk, value, wire);
    return wire;
}

// None if the message is malformed.
template <typename Proto, typename Value>
std::optional<Value> decode_as(ByteView bytes) {
    FieldWalk walk{FieldWalk::Read};
    auto wire = walk.parse<Proto>(bytes);
    Value value;
    walk_fields(walk, value, wire);
    return walk.admit(std::move(value));
}

// Several kinds of message carry these.
void walk_fields(FieldWalk& walk, MatchSettings& value, proto::MatchSettings& wire);
void walk_fields(FieldWalk& walk, RoomOptions& value, proto::RoomOptions& wire);
void walk_fields(FieldWalk& walk, Kits& value, proto::Kits& wire);

}  // namespace bankshot
