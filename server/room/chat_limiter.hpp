#pragma once

#include <map>

#include "common/net/token_bucket.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// How much may be said in one room. Each returns whether the line may go out.
class ChatLimiter {
public:
    // The stands may use only half of the room's burst, so that a crowd cannot silence the players.
    bool allow_speech(MemberId id, bool playing, Time now) {
        return members_[id].take(member_rate, now) &&
               speech_.take({room_rate.per_second, room_rate.burst / (playing ? 1 : 2)}, now);
    }

    // Someone who keeps coming and going must not flood the others.
    bool allow_report(Time now) { return reports_.take(room_rate, now); }

    void remove(MemberId id) { members_.erase(id); }

private:
    // As fast as anyone types, and as fast as anyone reads.
    static constexpr Rate member_rate{.per_second = 0.5, .burst = 5};
    static constexpr Rate room_rate{.per_second = 4, .burst = 40};

    std::map<MemberId, TokenBucket> members_;
    TokenBucket speech_;
    TokenBucket reports_;
};

}  // namespace bankshot
