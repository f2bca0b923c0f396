#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <stdexcept>

#include "common/net/transport.hpp"
#include "common/wire/messages.hpp"

// What the targets share: their inputs' form, and a network that says what it is told to.
namespace bankshot::fuzz {

inline void promise(bool kept, const char* what) {
    if (!kept) throw std::logic_error{what};
}

inline std::string text_of(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

inline Bytes bytes_of(std::string_view text) {
    return {text.begin(), text.end()};
}

// Most inputs are scripts: moves with a mark between them, so that a mutation can change one's length.
// A move's first byte says what to do with the rest.
struct Move {
    std::uint8_t code = 0;
    Bytes bytes;
};

constexpr std::array<std::uint8_t, 3> move_mark{0xFE, 0x0B, 0xFE};
constexpr std::size_t max_moves = 24;

inline std::vector<Move> moves_in(ByteView input) {
    std::vector<Move> moves;
    for (auto at = input.begin(); at != input.end() && moves.size() < max_moves;) {
        const auto mark = std::search(at + 1, input.end(), move_mark.begin(), move_mark.end());
        moves.push_back({*at, {at + 1, mark}});
        at = mark == input.end() ? mark : mark + move_mark.size();
    }
    return moves;
}

inline Bytes script(const std::vector<Move>& moves) {
    Bytes input;
    for (const Move& move : moves) {
        input.push_back(move.code);
        std::ranges::copy(move.bytes, std::back_inserter(input));
        std::ranges::copy(move_mark, std::back_inserter(input));
    }
    return input;
}

// What a decoder lets in must pass it again unchanged, or a server could not hand it on.
template <typename Decode>
void check_round_trip(ByteView bytes, Decode decode) {
    const auto first = decode(bytes);
    if (!first) return;
    const Bytes again = encode(*first);
    if (again.size() > max_message_bytes) return;
    const auto second = decode(again);
    promise(second && encode(*second) == again, "a message does not survive being passed on");
}

// Hands over the events that it is given, and shows what is sent to `on_send`.
class Puppet final : public Transport {
public:
    std::optional<TransportEvent> poll(Time /*now*/) override {
        if (events.empty()) return std::nullopt;
        TransportEvent event = std::move(events.front());
        events.pop_front();
        return event;
    }
    void send(PeerId /*peer*/, Channel channel, ByteView bytes) override { on_send(channel, bytes); }
    void flush() override {}
    void close(PeerId /*peer*/, DisconnectReason /*cause*/) override {}
    [[nodiscard]] LinkStats stats(PeerId /*peer*/) const override { return {.round_trip_s = 0.05}; }
    [[nodiscard]] std::uint64_t dropped() const override { return 0; }

    std::deque<TransportEvent> events{Opened{}};
    std::function<void(Channel, ByteView)> on_send = [](Channel, ByteView) {};
};

}  // namespace bankshot::fuzz
