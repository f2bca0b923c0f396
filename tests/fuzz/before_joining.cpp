#include "common/net/address.hpp"
#include "common/net/enet/enet_datagram.hpp"
#include "common/net/found_server.hpp"
#include "common/net/secure.hpp"
#include "common/wire/text.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/enet_bytes.hpp"

namespace bankshot::fuzz {
namespace {

// address

void run_address(ByteView input) {
    const std::string text = text_of(input);
    if (const auto clean = clean_text(text, name_limit))
        promise(clean_text(*clean, name_limit) == clean, "clean text changes when it is cleaned again");
    std::optional<Address> address;
    try {
        address = parse_address(text);
    } catch (const std::invalid_argument&) {
        return;
    }
    promise(parse_address(to_invite(*address)) == address, "an invite does not read back");
}

std::vector<Bytes> address_seeds() {
    return {bytes_of(" <Rink.Example:4000/Été Σ>\r\n"), bytes_of("e\u0301\u200B\u00A0\u1100\u1161"),
            bytes_of("http://rink.example:8080/a?udp=27183"),
            bytes_of("bankshot://10.0.0.2:27183/friday#0123456789abcdef0123456789abcdef")};
}

// discovery: every datagram that is read before there is a connection

void run_discovery(ByteView input) {
    check_round_trip(input, decode_request);
    if (const auto found = inspect_datagram(input))
        promise(!is_knock(input) && found->cost > 0, "ENet is given a knock");
    const auto reply = decode_reply(input);
    const auto* status = reply ? std::get_if<StatusReply>(&*reply) : nullptr;
    if (status == nullptr) return;
    const std::size_t space = 400;
    const Bytes shortened = encode(*status, space);
    promise(shortened.size() <= space && decode_reply(shortened), "a status does not fit its request");
}

std::vector<Bytes> discovery_seeds() {
    namespace raw = enet_bytes;
    const ServerStatus status{
        .name = "Rink", .rooms = 2, .listed_rooms = {{"", 3, 1, {2, 1}}, {"été", 1, 0, {}, true}}};
    return {encode(Knock{}),
            encode(Knock{Knock::Kind::Status, 1}),
            encode(Cookie{1, 2}),
            encode(TurnedAway{1, 2}),
            encode(StatusReply{1, 2, status}),
            raw::connect(1, 2),
            raw::datagram(0, raw::reliable(1, {1, 2})),
            raw::datagram(0, raw::unsequenced(1, {1})),
            raw::datagram(0, raw::fragment(raw::Fragment, 1))};
}

// handshake: the first move's code chooses the end

void run_handshake(ByteView input) {
    const std::vector<Move> moves = moves_in(input);
    if (moves.empty()) return;
    static const Identity identity;
    const bool serving = moves.front().code < 128;
    auto puppet = std::make_unique<Puppet>();
    for (const Move& move : moves) {
        check_round_trip(move.bytes, decode_client_hello);
        check_round_trip(move.bytes, decode_server_hello);
        puppet->events.emplace_back(
            Received{0, static_cast<Channel>(move.code % 128 % channel_count), move.bytes});
    }
    const auto end = serving ? secure_server(std::move(puppet), identity) : secure_client(std::move(puppet));
    while (const auto event = end->poll({})) {
        promise(!std::holds_alternative<Received>(*event), "a message passed without the key");
        promise(serving || !std::holds_alternative<Opened>(*event),
                "a server passed without signing our hello");
    }
}

std::vector<Bytes> handshake_seeds() {
    return {script({{0, encode(ClientHello{.exchange_key = Bytes(32, 9)})}, {2, Bytes(30, 1)}}),
            script({{128, encode(ServerHello{.offer = KeyOffer{{9}, {9}, {9}}})}}),
            script({{128, encode(ServerHello{})}})};
}

}  // namespace

FuzzTarget address_target() {
    return {"address", run_address, address_seeds};
}

FuzzTarget discovery_target() {
    return {"discovery", run_discovery, discovery_seeds};
}

FuzzTarget handshake_target() {
    return {"handshake", run_handshake, handshake_seeds};
}

}  // namespace bankshot::fuzz
