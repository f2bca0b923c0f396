#include "common/replay/chunk.hpp"

#include <algorithm>
#include <utility>

#include "common/wire/scoresheet.hpp"

namespace bankshot {
namespace {

constexpr std::int32_t chunks_per_key = 20;
constexpr std::int32_t sheet_interval = ticks_per_second / 4;

}  // namespace

void ChunkCutter::add(const World& world, const Events& events, const SlotNames& names,
                      const Scoresheet& sheet) {
    const bool first = chunk_.samples.empty();
    const std::int32_t step =
        first ? 0 : std::clamp(ticks_between(last_tick_, world.tick), 1, max_replay_step);
    last_tick_ = world.tick;
    fresh_ = true;
    chunk_.ticks += step;
    chunk_.samples.reserve(ReplayChunk::usual_ticks + 1);
    chunk_.samples.push_back(sample_of(world, chunk_.ticks));

    bool called = false;
    for (Event event : events) {
        if (chunk_.events.size() == ReplayChunk::max_events) break;
        const std::int32_t age = std::clamp(ticks_between(event.tick, world.tick), 0, std::max(step - 1, 0));
        event.tick = static_cast<Tick>(chunk_.ticks - age);
        chunk_.events.push_back(event);
        called = called || is_referees_call(event.kind);
    }
    if (first || names != chunk_.rosters.back().names) chunk_.rosters.push_back({chunk_.ticks, names});
    if (first || called || ticks() - sheet_noted_ >= sheet_interval) note(sheet);
}

void ChunkCutter::note(const Scoresheet& sheet) {
    sheet_noted_ = ticks();
    if (sheet == sheet_) return;
    for (Bytes& part : encode_changes(sheet_, sheet)) chunk_.sheet.push_back({chunk_.ticks, std::move(part)});
    sheet_ = sheet;
}

bool ChunkCutter::full() const {
    return chunk_.ticks >= ReplayChunk::usual_ticks || chunk_.events.size() >= ReplayChunk::max_events / 2 ||
           chunk_.rosters.size() >= ReplayChunk::max_rosters ||
           chunk_.sheet.size() >= ReplayChunk::max_sheet_parts / 2;
}

std::optional<ReplayChunk> ChunkCutter::cut() {
    if (!std::exchange(fresh_, false)) return std::nullopt;
    ReplayChunk next{
        .start = ticks(), .samples = {chunk_.samples.back()}, .rosters = {{0, chunk_.rosters.back().names}}};
    next.samples.front().front() = 0;  // its tick
    ReplayChunk done = std::exchange(chunk_, std::move(next));
    if (++chunks_since_key_ == chunks_per_key) forget_last();
    return done;
}

void ChunkCutter::forget_last() {
    chunks_since_key_ = 0;
    chunk_.key = true;
    chunk_.sheet.clear();
    note(std::exchange(sheet_, {}));
}

}  // namespace bankshot
