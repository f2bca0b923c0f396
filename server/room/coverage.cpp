#include "server/room/coverage.hpp"

#include <tuple>
#include <utility>

#include "common/wire/scoresheet.hpp"

namespace bankshot {

void Coverage::record(const World& world, const Events& events, const Scoresheet* sheet,
                      std::int32_t delay_ticks) {
    const PackedWorld packed = pack(world);
    live_.snapshots.record(packed, events);
    live_.sheet_changes.clear();
    if (sheet != nullptr) live_.sheet_changes = encode_changes(std::exchange(live_.sheet, *sheet), *sheet);

    if (delay_ticks == 0) {
        late_.reset();
        held_.clear();
    } else if (!late_) {
        late_ = live_;
    } else {
        held_.push_back({packed, events, live_.sheet_changes});
        late_->sheet_changes.clear();
        for (; std::ssize(held_) > delay_ticks; held_.pop_front()) {
            late_->snapshots.record(held_.front().world, held_.front().events);
            for (Bytes& change : held_.front().sheet_changes) {
                std::ignore = apply_change(late_->sheet, change);
                late_->sheet_changes.push_back(std::move(change));
            }
        }
    }
}

}  // namespace bankshot
