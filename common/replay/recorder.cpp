#include "common/replay/recorder.hpp"

#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <fstream>
#include <mutex>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "common/replay/folder.hpp"
#include "common/replay/records.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

// Rooms that started together hand their chunks over together. A chunk is about 55 kB.
constexpr std::size_t most_queued_chunks = 256;
constexpr std::int32_t ticks_after_horn = to_ticks(1.5);
// A sudden death that nobody ends goes on in another file, so that the size cap can take this one.
constexpr std::int32_t longest_file_ticks = 6 * 3600 * ticks_per_second;

// One recording. Once it has been queued, only the writer's thread touches it.
struct ReplayOutput {
    ReplayInfo info;
    fs::path path;  // empty until the first chunk comes
    std::ofstream file;
    std::int32_t ticks = 0;
    std::uint64_t faults_before = 0;  // in the whole folder, when it was opened
    bool failed = false;
};

struct WriteJob {
    std::shared_ptr<ReplayOutput> output;
    std::optional<ReplayChunk> chunk;  // none: the file ends
};

}  // namespace

class ReplayWriter::Desk {
public:
    explicit Desk(ReplayFolder folder) : folder_{std::move(folder)}, thread_{[this] { work(); }} {}

    ~Desk() {
        {
            const std::scoped_lock lock{mutex_};
            closing_ = true;
        }
        changed_.notify_all();
        thread_.join();
    }

    // False if the queue is full. An ending always gets in, and only follows a chunk that did.
    bool submit(WriteJob job) {
        {
            const std::scoped_lock lock{mutex_};
            if (job.chunk && jobs_.size() >= most_queued_chunks) {
                overrun_ = true;
                return false;
            }
            jobs_.push_back(std::move(job));
        }
        changed_.notify_all();
        return true;
    }

    void flush() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [this] { return jobs_.empty() && !busy_; });
    }

private:
    void work() {
        std::unique_lock lock{mutex_};
        while (true) {
            changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
            if (jobs_.empty()) return;
            WriteJob job = std::move(jobs_.front());
            jobs_.pop_front();
            const bool overrun = std::exchange(overrun_, false);
            const bool last = jobs_.empty();
            busy_ = true;
            lock.unlock();
            if (overrun) report("the disk is too slow, and some seconds are missing");
            carry_out(job);
            job = {};
            // A server that stops ends all its files at once, and must not go through the folder for each.
            if (last && closed_since_trim_) trim();
            lock.lock();
            busy_ = false;
            changed_.notify_all();
        }
    }

    void carry_out(const WriteJob& job) {
        ReplayOutput& output = *job.output;
        if (output.failed) return;
        const bool first = output.path.empty();
        try {
            if (!job.chunk) return close(output);
            if (first) open(output);
            write(output, (first ? encode_opening(output.info) : "") + encode_chunk(*job.chunk));
            output.ticks = job.chunk->start + job.chunk->ticks;
            if (untrimmed_bytes_ > folder_.size_cap / 32) trim();
        } catch (const std::system_error& error) {
            abandon(output, first, error.code().message());
        } catch (const std::exception& error) {
            abandon(output, first, error.what());
        }
    }

    void open(ReplayOutput& output) {
        fs::create_directories(folder_.path);
        output.path = folder_.path / new_replay_name(output.info.started, false);
        output.file.open(output.path, std::ios::binary);
        if (!output.file) throw std::system_error{errno, std::generic_category()};
        in_use_.insert(output.path);
        output.faults_before = faults_;
    }

    // Straight to the system, which keeps it if the process is killed.
    void write(ReplayOutput& output, const std::string& bytes) {
        output.file.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush();
        if (!output.file) throw std::system_error{errno, std::generic_category()};
        untrimmed_bytes_ += bytes.size();
    }

    void close(ReplayOutput& output) {
        write(output, encode_ending(output.ticks));
        output.file.close();
        in_use_.erase(output.path);
        if (output.faults_before == faults_) reported_ = false;
        closed_since_trim_ = true;
    }

    // What was written stays, and plays.
    void abandon(ReplayOutput& output, bool holds_nothing, const std::string& cause) {
        output.failed = true;
        output.file.close();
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
        folder_.on_error(fmt::format("Cannot record replays in {}: {}", path_in_words(folder_.path), cause));
    }

    // The writer's thread has these to itself.
    ReplayFolder folder_;
    std::set<fs::path> in_use_;
    std::uintmax_t untrimmed_bytes_ = 0;
    bool closed_since_trim_ = false;
    std::uint64_t faults_ = 0;
    bool reported_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<WriteJob> jobs_;
    bool busy_ = false;
    bool overrun_ = false;
    bool closing_ = false;

    std::thread thread_;
};

ReplayWriter::ReplayWriter(ReplayFolder folder) : desk_{std::make_unique<Desk>(std::move(folder))} {}
ReplayWriter::~ReplayWriter() = default;

void ReplayWriter::flush() {
    desk_->flush();
}

struct Recorder::Take {
    std::shared_ptr<ReplayOutput> output = std::make_shared<ReplayOutput>();
    ChunkCutter cutter;
    bool queued = false;
    std::pair<std::int32_t, std::int32_t> played;  // period and clock
    std::int32_t ends_at = longest_file_ticks;

    void hand_over(ReplayWriter::Desk& desk) {
        auto chunk = cutter.cut();
        if (!chunk) return;
        if (desk.submit({output, std::move(chunk)})) {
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
    if (take_ && (match.phase == Phase::WarmUp || played < take_->played)) finish();
    if (!take_) {
        if (match.phase == Phase::WarmUp || match.phase == Phase::Final) return;
        take_ = std::make_unique<Take>();
        const auto now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
        take_->output->info = {.title = title_, .started = now, .rules = rules};
    }
    Take& take = *take_;
    take.played = played;
    if (match.paused && events.empty()) {
        take.cutter.skip(world.tick);
        return take.hand_over(*writer_.desk_);
    }
    take.cutter.add(world, events, names, sheet);
    if (match.phase == Phase::Final)
        take.ends_at = std::min(take.ends_at, take.cutter.ticks() + ticks_after_horn);
    if (take.cutter.ticks() >= take.ends_at) return finish();
    if (take.cutter.full()) take.hand_over(*writer_.desk_);
}

void Recorder::finish() {
    if (!take_) return;
    take_->hand_over(*writer_.desk_);
    if (take_->queued) writer_.desk_->submit({take_->output, std::nullopt});
    take_.reset();
}

}  // namespace bankshot
