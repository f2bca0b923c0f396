#include "tests/compat/pinned_bytes.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <google/protobuf/io/coded_stream.h>

namespace bankshot {
namespace {

// The values of each tag, in order. A tag is a field's number and wire type.
using Fields = std::map<std::uint32_t, std::vector<std::string>>;

enum WireType : std::uint8_t { Varint = 0, Fixed64 = 1, Delimited = 2, Fixed32 = 5 };

std::optional<Fields> fields_of(const std::string& message) {
    const auto size = static_cast<int>(message.size());
    google::protobuf::io::CodedInputStream stream{reinterpret_cast<const std::uint8_t*>(message.data()),
                                                  size};
    Fields fields;
    while (stream.CurrentPosition() < size) {
        const std::uint32_t tag = stream.ReadTag();
        std::string value;
        std::uint64_t number = 0;
        bool read = false;
        switch (tag % 8) {
            case Varint:
                read = stream.ReadVarint64(&number);
                value = std::to_string(number);
                break;
            case Fixed64: read = stream.ReadString(&value, 8); break;
            case Fixed32: read = stream.ReadString(&value, 4); break;
            case Delimited:
                read = stream.ReadVarint64(&number) && stream.ReadString(&value, static_cast<int>(number));
                break;
            default: break;
        }
        if (!read || tag / 8 == 0) return std::nullopt;
        fields[tag].push_back(value);
    }
    return fields;
}

bool has_fields_of(const std::string& ours, const std::string& pinned, Lists lists) {
    auto our_fields = fields_of(ours);
    const auto pinned_fields = fields_of(pinned);
    if (!our_fields || !pinned_fields) return false;
    return std::ranges::all_of(*pinned_fields, [&](const auto& field) {
        const auto keeps = [&](const std::string& now, const std::string& then) {
            if (now == then || field.first % 8 != Delimited) return now == then;
            return (lists == Lists::MayGrow && now.starts_with(then)) || has_fields_of(now, then, lists);
        };
        return std::ranges::equal((*our_fields)[field.first], field.second, keeps);
    });
}

}  // namespace

Bytes bytes_of(std::string_view hex) {
    Bytes bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2))
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string{hex.substr(0, 2)}, nullptr, 16)));
    return bytes;
}

std::string hex_of(ByteView bytes) {
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

testing::AssertionResult keeps_fields(ByteView ours, std::string_view pinned_hex, Lists lists) {
    const Bytes pinned = bytes_of(pinned_hex);
    std::string now{ours.begin(), ours.end()};
    std::string then{pinned.begin(), pinned.end()};
    // A datagram outside ENet has this mark before its message.
    const std::string knock(4, '\xFF');
    if (now.starts_with(knock) && then.starts_with(knock)) {
        now.erase(0, knock.size());
        then.erase(0, knock.size());
    }
    if (has_fields_of(now, then, lists)) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "release 1 wrote " << pinned_hex << "\nand we write    " << hex_of(ours);
}

}  // namespace bankshot
