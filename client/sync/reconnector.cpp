#include "client/sync/reconnector.hpp"

namespace bankshot {
namespace {

// A server that refuses at once must not be dialled on every frame.
constexpr double redial_seconds = 0.5;
// As long as a server keeps a match that nobody has come back to.
constexpr double max_reconnecting_seconds = 900;
// A server that dies during the handshake would otherwise be waited for until the transport gives up. Getting
// in takes five round trips, and each may have to be repeated.
constexpr double attempt_seconds = 5;
constexpr double attempt_round_trips = 15;

}  // namespace

void Reconnector::note_welcome(const Welcome& welcome) {
    join_.room = welcome.room;
    join_.token = welcome.token;
    join_.reconnecting = true;
    if (join_.open && !join_.open->password.empty()) join_.password = join_.open->password;
    join_.open.reset();
}

bool Reconnector::attempt_is_stuck(double round_trip_s, Time now) const {
    return trying() &&
           seconds_between(dialled_at_, now) > attempt_seconds + attempt_round_trips * round_trip_s;
}

bool Reconnector::note_loss(DisconnectReason cause, bool opened, Time now) {
    // Refused before the handshake, we could not show our token, and our own dead connection may be in the
    // way.
    const bool crowded_out =
        !opened && (cause == DisconnectReason::ServerFull || cause == DisconnectReason::TooManyFromAddress ||
                    cause == DisconnectReason::Swamped);
    const bool lost = cause == DisconnectReason::TimedOut || cause == DisconnectReason::FellBehind ||
                      cause == DisconnectReason::Restarting;
    restarting_ = restarting_ || cause == DisconnectReason::Restarting;
    lost_at_ = lost_at_.value_or(now);
    next_dial_ = after_seconds(now, redial_seconds);
    return enabled_ && (lost || crowded_out) && seconds_between(*lost_at_, now) < max_reconnecting_seconds;
}

}  // namespace bankshot
