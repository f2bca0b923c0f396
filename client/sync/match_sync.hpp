#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "client/sync/accuracy.hpp"
#include "client/sync/event_filter.hpp"
#include "client/sync/input_clock.hpp"
#include "client/sync/input_sender.hpp"
#include "client/sync/interpolator.hpp"
#include "client/sync/net_report.hpp"
#include "client/sync/predictor.hpp"
#include "client/sync/smoother.hpp"

namespace bankshot {

// Asked once per tick for each own seat, with the world that the input will act on.
using Steering = std::function<Input(OwnSeat seat, const World& world)>;

// How much of the world a player predicts.
enum class PredictionMode : std::uint8_t {
    Everything,
    AllButOtherSkaters,
    Nothing,  // for load tests: the picture is simply the newest snapshot
};

struct InputTally {
    std::uint64_t changes = 0;  // of a seat's input, that the server was told of
    std::uint64_t late = 0;     // those that reached it after their tick
    std::uint64_t batches = 0;
};

// Turns snapshots and this client's inputs into the picture. It is handed the time and touches no socket.
class MatchSync {
public:
    struct Frame {
        Time now;
        double round_trip_s;
        const Rules& rules;
        const RoomState& room;
        PredictionMode prediction_mode;
        const Steering& steering;
        bool link_resends;  // as TCP does
        bool owes_answer;   // the server sends deltas on every tick until it hears from us
    };

    MatchSync(const World& first, Time now);

    // Starts again from this world, as after a new connection, and keeps the measurements.
    void restart(const World& first, Time now);
    // For a call of the referee's that no snapshot brought.
    void add_missed_call(const Event& call) { pending_events_.push_back(call); }

    // In any order.
    void receive(const Snapshot& snapshot, Time now);

    // Call once per frame, after receiving. Returns whether it is time to send a batch.
    bool advance(const Frame& frame);

    // Without what it says of snapshots. It counts as sent.
    [[nodiscard]] InputBatch take_batch();

    [[nodiscard]] const World& picture() const { return unseen_ ? confirmed() : picture_; }
    [[nodiscard]] const World& confirmed() const { return interpolator_.newest(); }
    [[nodiscard]] Moment moment() const { return clock_ ? clock_->moment() : interpolator_.moment(); }
    [[nodiscard]] Events take_events() { return events_.take(); }

    [[nodiscard]] const Accuracy& accuracy() const { return meter_.accuracy(); }
    [[nodiscard]] InputTally input_tally() const { return input_tally_; }
    // The extremes since they were last cleared.
    [[nodiscard]] const NetSample& gauges() const { return gauges_; }
    void clear_gauges();

private:
    void note_report(const InputReport& report, Time now);
    bool play(const Frame& frame, SlotSet predicted);
    void steer(const Frame& frame, Tick tick, const World& world);
    void reconcile(const Predictor::Knowledge& known, SlotSet predicted, double share);
    void release_events(Tick until);
    void compose(SlotSet predicted);

    Interpolator interpolator_;
    std::optional<InputClock> clock_;  // none for a spectator
    InputHistory history_;
    InputSender sender_;
    Forecast forecast_;  // of the newest snapshot
    std::optional<Tick> last_steered_;
    Predictor predictor_;
    std::optional<Tick> reconciled_;
    Smoother smoother_;
    std::deque<Event> pending_events_;  // by the server, and not yet in the picture
    EventFilter events_;
    World picture_;
    bool unseen_ = false;
    Time last_frame_;

    AccuracyMeter meter_;
    InputTally input_tally_;
    std::uint64_t late_before_ = 0;  // on earlier connections
    NetSample gauges_;
    bool buffer_gauged_ = false;
};

}  // namespace bankshot
