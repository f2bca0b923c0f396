#include "server/room/input_buffer.hpp"

#include <cassert>

namespace bankshot {
namespace {

// More taps than this that come late together are mashing, and playing them all would delay the next.
constexpr std::uint8_t max_changes_owed = 8;

}  // namespace

void InputBuffer::receive(std::span<const Input> inputs, Tick newest) {
    Tick tick = newest - static_cast<Tick>(inputs.size());
    for (const Input& input : inputs) {
        ++tick;
        if (newest_ && ticks_between(*newest_, tick) <= 0) continue;
        waiting_.push_back({tick, input});
        newest_ = tick;
    }
}

InputBuffer::Played InputBuffer::take(Tick tick) {
    std::uint32_t late_changes = 0;
    if (alive()) ++silent_ticks_;
    auto due = waiting_.begin();
    for (; due != waiting_.end() && ticks_between(due->tick, tick) >= 0; ++due) {
        if (due->tick != tick && due->input != wanted_) ++late_changes;
        note_changes(due->input);
        silent_ticks_ = 0;
    }
    waiting_.erase(waiting_.begin(), due);
    for (std::size_t button = 0; button < button_count; ++button) {
        if (changes_owed_[button] == 0) continue;
        --changes_owed_[button];
        played_buttons_ ^= static_cast<std::uint16_t>(1U << button);
    }
    // Once nothing is owed, no button can be stuck.
    assert(changes_owed_ != decltype(changes_owed_){} || played_buttons_ == wanted_.buttons);
    Input input = wanted_;
    input.buttons = played_buttons_;
    return {input, late_changes};
}

void InputBuffer::note_changes(const Input& next) {
    const unsigned changed = wanted_.buttons ^ next.buttons;
    for (std::size_t button = 0; button < button_count; ++button) {
        std::uint8_t& owed = changes_owed_[button];
        if ((changed >> button & 1) != 0 && ++owed > max_changes_owed) owed -= 2;
    }
    wanted_ = next;
}

}  // namespace bankshot
