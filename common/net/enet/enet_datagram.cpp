#include "common/net/enet/enet_datagram.hpp"

#include <algorithm>
#include <cstring>

#include <enet/enet.h>

#include "common/net/cipher.hpp"

namespace bankshot {
namespace {

static_assert(max_message_bytes + Cipher::overhead_bytes + sizeof(ENetProtocolHeader) +
                      sizeof(ENetProtocolSendFragment) <=
                  max_datagram_bytes,
              "ENet would fragment the largest message");

// Sequence numbers wrap. Those of one datagram lie close together, so that the newest is not in doubt.
bool note_control(EnetDatagram& found, std::uint16_t number) {
    const auto ahead = static_cast<std::int16_t>(number - found.newest_control.value_or(number));
    if (ahead >= 0) found.newest_control = number;
    return std::abs(ahead) <= max_early_messages;
}

// Returns how many bytes of payload follow the command.
std::optional<std::size_t> note_command(EnetDatagram& found, const ENetProtocol& command) {
    const bool control = command.header.channelID == static_cast<enet_uint8>(Channel::Control);
    const int kind = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
    if (kind != ENET_PROTOCOL_COMMAND_ACKNOWLEDGE) ++found.cost;
    switch (kind) {
        case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
            if (!control || !note_control(found, ENET_NET_TO_HOST_16(command.header.reliableSequenceNumber)))
                return std::nullopt;
            return ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
        case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
            if (control) return std::nullopt;
            return ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
        case ENET_PROTOCOL_COMMAND_CONNECT:
            if (ENET_NET_TO_HOST_32(command.connect.channelCount) < channel_count) return std::nullopt;
            found.connect = {ENET_NET_TO_HOST_32(command.connect.data), command.connect.connectID};
            return 0;
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT: return std::nullopt;
        default: return 0;
    }
}

}  // namespace

std::optional<EnetDatagram> inspect_datagram(ByteView datagram) {
    if (datagram.size() < sizeof(ENetProtocolHeader) || datagram.size() > max_datagram_bytes)
        return std::nullopt;
    const auto header = static_cast<unsigned>(datagram[0] << 8 | datagram[1]);
    if ((header & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0) return std::nullopt;
    std::size_t at = (header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? sizeof(ENetProtocolHeader)
                                                                         : sizeof(enet_uint16);

    EnetDatagram found{.slot = static_cast<std::uint16_t>(header & ENET_PROTOCOL_MAXIMUM_PEER_ID)};
    int commands = 0;
    while (at < datagram.size()) {
        const auto kind = static_cast<enet_uint8>(datagram[at] & ENET_PROTOCOL_COMMAND_MASK);
        if (kind == ENET_PROTOCOL_COMMAND_NONE || kind >= ENET_PROTOCOL_COMMAND_COUNT) return std::nullopt;
        const std::size_t size = enet_protocol_command_size(kind);
        if (size > datagram.size() - at || ++commands > ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS)
            return std::nullopt;
        ENetProtocol command{};
        std::memcpy(&command, &datagram[at], size);
        const auto payload = note_command(found, command);
        if (!payload) return std::nullopt;
        at += size + *payload;
    }
    // A connect travels alone, and nothing else travels without a slot.
    const bool slotless = found.slot == ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (at != datagram.size() || slotless != found.connect.has_value() || (slotless && commands != 1))
        return std::nullopt;
    found.cost = std::max(found.cost, 1);
    return found;
}

}  // namespace bankshot
