#include "common/replay/recorder.hpp"

#include <atomic>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <utility>

#include <fmt/format.h>

#include "common/game/referee.hpp"
#include "common/os/files.hpp"
#include "common/os/work_queue.hpp"
#include "common/replay/folder.hpp"
#include "common/replay/records.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

// Rooms that started together hand their chunks over together. A chunk is about 55 kB.
constexpr std::size_t max_queued_chunks = 256;
constexpr std::int32_t ticks_after_horn = to_ticks(1.5);
// A sudden death that nobody ends goes on in another file, so that the size cap can take this one.
constexpr std::int32_t max_file_ticks = 6 * 3600 * ticks_per_second;

// A server that has crashed goes back to its last save, which a client must not take for another match.
constexpr std::int32_t max_rewound_ticks = to_ticks(10);

// One recording. Once it has been queued, only the writer's thread touches it.
struct ReplayOutput {
    ReplayInfo info;
    std::string name;
    fs::path path;                           // empty until the first chunk comes
    std::optional<std::int32_t> resumed_at;  // the tick up to which an earlier process wrote it
    std::int32_t first_tick = 0;             // of this process's chunks
    std::int32_t ticks = 0;
    std::uint64_t faults_before = 0;  // in the whole folder, when it was opened
    bool failed = false;
};

struct WriteJob {
    std::shared_ptr<ReplayOutput> output;
    std::optional<ReplayChunk> chunk;  // none: the file ends
};

struct WrittenPart {
    std::uintmax_t bytes = 0;
    std::int32_t ticks = 0;
};

// The file's whole records up to this tick, without its ending.
WrittenPart written_part(const fs::path& path, std::int32_t last_tick) {
    WrittenPart part;
    if (is_missing(path)) return part;
    const std::uintmax_t size = fs::file_size(path);
    std::ifstream file{path, std::ios::binary};
    if (!file) throw std::system_error{errno, std::generic_category()};
    std::string bytes(RecordHead::bytes, '\0');
    for (std::uintmax_t offset = replay_preamble_bytes;
         file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), RecordHead::bytes);) {
        const auto head = decode_head(bytes);
        if (!head || head->kind == RecordKind::End) break;
        offset += RecordHead::bytes + head->body_bytes;
        const std::int32_t reached = head->is_chunk() ? head->start + head->ticks : part.ticks;
        if (offset > size || reached > last_tick) break;
        part = {offset, reached};
    }
    return part;
}

}  // namespace

class ReplayWriter::FileWriter {
public:
    explicit FileWriter(ReplayFolder folder) : folder_{std::move(folder)} {}

    // False if the queue is full. An ending always gets in, and only follows a chunk that did.
    bool submit(WriteJob job) {
        if (job.chunk && queue_.waiting() >= max_queued_chunks) {
            overrun_ = true;
            return false;
        }
        queue_.post([this, job = std::move(job)]() mutable {
            if (overrun_.exchange(false)) report("the disk is too slow, and some seconds are missing");
            carry_out(job);
            // A server that stops ends all its files at once, and must not go through the folder for each.
            if (closed_since_trim_ && queue_.waiting() == 0) trim();
        });
        return true;
    }

    [[nodiscard]] WorkQueue& queue() { return queue_; }

private:
    void carry_out(WriteJob& job) {
        ReplayOutput& output = *job.output;
        if (output.failed) return;
        bool first = false;
        try {
            if (output.path.empty()) {
                const fs::path path = folder_.path / output.name;
                const WrittenPart kept =
                    output.resumed_at ? written_part(path, *output.resumed_at) : WrittenPart{};
                if (!job.chunk && kept.ticks == 0) return;
                first = kept.bytes == 0;
                open(output, kept);
            }
            if (!job.chunk) return close(output);
            job.chunk->start += output.first_tick;
            write(output, (first ? encode_opening(output.info) : "") + encode_chunk(*job.chunk));
            output.ticks = job.chunk->start + job.chunk->ticks;
            if (untrimmed_bytes_ > folder_.size_cap / 32) trim();
        } catch (const std::system_error& error) {
            abandon(output, first, error.code().message());
        } catch (const std::exception& error) {
            abandon(output, first, error.what());
        }
    }

    void open(ReplayOutput& output, WrittenPart kept) {
        fs::create_directories(folder_.path);
        output.path = folder_.path / output.name;
        output.ticks = kept.ticks;
        // Seconds that never reached the file stay a hole in it, so that links to later goals are right.
        output.first_tick = output.resumed_at.value_or(0);
        if (kept.bytes > 0) {
            fs::resize_file(output.path, kept.bytes);
        } else if (!std::ofstream{output.path, std::ios::binary}) {
            throw std::system_error{errno, std::generic_category()};
        }
        in_use_.insert(output.path);
        output.faults_before = faults_;
    }

    // Straight to the system, which keeps it if the process is killed. The file is closed again, so that
    // many rooms cannot use up the descriptors, and one that has been removed is not made anew.
    void write(ReplayOutput& output, const std::string& bytes) {
        std::ofstream file{output.path, std::ios::binary | std::ios::in | std::ios::ate};
        if (!file.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush())
            throw std::system_error{errno, std::generic_category()};
        untrimmed_bytes_ += bytes.size();
    }

    void close(ReplayOutput& output) {
        write(output, encode_ending(output.ticks));
        in_use_.erase(output.path);
        if (output.faults_before == faults_) reported_ = false;
        closed_since_trim_ = true;
    }

    // What was written stays, and plays.
    void abandon(ReplayOutput& output, bool holds_nothing, const std::string& cause) {
        output.failed = true;
        std::error_code ignored;
        if (in_use_.erase(output.path) > 0 && holds_nothing) fs::remove(output.path, ignored);
        report(cause);
    }

    void trim() {
        untrimmed_bytes_ = 0;
        closed_since_trim_ = false;
        trim_replays(folder_.path, folder_.size_cap, in_use_);
    }

    void report(const std::string& cause) {
        ++faults_;
        if (std::exchange(reported_, true) || !folder_.on_error) return;
        folder_.on_error(fmt::format("Cannot record replays in {}: {}", path_to_utf8(folder_.path), cause));
    }

    // The writer's thread has these to itself.
    ReplayFolder folder_;
    std::set<fs::path> in_use_;
    std::uintmax_t untrimmed_bytes_ = 0;
    bool closed_since_trim_ = false;
    std::uint64_t faults_ = 0;
    bool reported_ = false;

    std::atomic<bool> overrun_ = false;
    WorkQueue queue_;  // last, so that its jobs end before the rest goes
};

ReplayWriter::ReplayWriter(ReplayFolder folder) : files_{std::make_unique<FileWriter>(std::move(folder))} {}
ReplayWriter::~ReplayWriter() = default;

void ReplayWriter::flush() {
    files_->queue().flush();
}

void ReplayWriter::flush(std::chrono::milliseconds patience) {
    files_->queue().flush(patience);
}

struct Recorder::Recording {
    std::shared_ptr<ReplayOutput> output = std::make_shared<ReplayOutput>();
    RecordedMatch match;  // with the ticks that an earlier process recorded
    ChunkCutter cutter;
    bool queued = false;
    std::pair<std::int32_t, std::int32_t> played;  // period and clock
    std::int32_t ends_at = max_file_ticks;

    [[nodiscard]] std::int32_t ticks() const { return match.ticks + cutter.ticks(); }

    [[nodiscard]] bool is_another_match(std::pair<std::int32_t, std::int32_t> now) const {
        const bool rewound =
            now.first == played.first && now.second > 0 && played.second - now.second <= max_rewound_ticks;
        return now < played && !rewound;
    }

    void hand_over(ReplayWriter::FileWriter& files) {
        auto chunk = cutter.cut();
        if (!chunk) return;
        if (files.submit({output, std::move(chunk)})) {
            queued = true;
        } else {
            cutter.forget_last();
        }
    }
};

Recorder::Recorder(ReplayWriter& writer, std::string title) : writer_{writer}, title_{std::move(title)} {}

Recorder::~Recorder() {
    finish();
}

void Recorder::record(const World& world, const Events& events, const SlotNames& names, const Rules& rules,
                      const Scoresheet& sheet) {
    const MatchState& match = world.match;
    const std::pair played{match.period, match.clock_ticks};
    if (recording_ && (match.phase == Phase::WarmUp || recording_->is_another_match(played))) finish();
    if (!recording_) {
        if (match.phase == Phase::WarmUp || match.phase == Phase::Final) return;
        const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
        const std::int64_t started = now.time_since_epoch().count();
        begin({.file = new_replay_name(started, false), .started = started}, rules);
    }
    Recording& recording = *recording_;
    recording.played = played;
    if (match.paused && events.empty()) {
        recording.cutter.skip(world.tick);
        return recording.hand_over(*writer_.files_);
    }
    recording.cutter.add(world, events, names, sheet);
    for (const Event& event : events) {
        if (event.kind == EventKind::Goal && world.match.stage != Stage::TieBreak)
            recording.match.goal_ticks.push_back(recording.ticks());
    }
    if (match.phase == Phase::Final)
        recording.ends_at = std::min(recording.ends_at, recording.ticks() + ticks_after_horn);
    if (recording.ticks() >= recording.ends_at) return finish();
    if (recording.cutter.full()) recording.hand_over(*writer_.files_);
}

RecordedMatch Recorder::recorded() const {
    RecordedMatch match = recording_ ? recording_->match : RecordedMatch{};
    if (recording_) match.ticks = recording_->ends_at;
    return match;
}

RecordedMatch Recorder::checkpoint() {
    if (!recording_) return {};
    // The first checkpoint only names the file, so that none can be there that no checkpoint knows of.
    if (recording_->cutter.ticks() > 0) recording_->hand_over(*writer_.files_);
    RecordedMatch match = recording_->match;
    match.ticks = recording_->ticks();
    return match;
}

void Recorder::resume(RecordedMatch match, const World& world, const Rules& rules) {
    const fs::path name = path_from_utf8(match.file);
    if (!is_automatic(name) || name.has_parent_path() || match.ticks < 0 || match.ticks > max_file_ticks)
        return;
    begin(std::move(match), rules);
    recording_->output->resumed_at = recording_->ticks();
    recording_->queued = true;
    if (world.match.phase == Phase::Final) recording_->ends_at = recording_->ticks() + ticks_after_horn;
}

void Recorder::begin(RecordedMatch match, const Rules& rules) {
    recording_ = std::make_unique<Recording>();
    match.title = title_;
    recording_->output->info = {.title = title_, .started = match.started, .rules = rules};
    recording_->output->name = match.file;
    recording_->match = std::move(match);
}

void Recorder::finish() {
    if (!recording_) return;
    recording_->hand_over(*writer_.files_);
    if (recording_->queued) writer_.files_->submit({recording_->output, std::nullopt});
    recording_.reset();
}

}  // namespace bankshot
