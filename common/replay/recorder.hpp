#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/game/rules.hpp"
#include "common/game/scoresheet.hpp"

namespace bankshot {

struct ReplayFolder {
    std::filesystem::path path;                // made when the first match starts
    std::uintmax_t size_cap = 1000ULL << 20U;  // bytes of automatic recordings; the oldest go first

    // Called on the writer's thread with a line to log: once, and not again until a match has been saved.
    std::function<void(const std::string&)> on_error;
};

// The one thread that packs and writes all the recordings of a folder. It sleeps while there is nothing to
// write. It must outlive its recorders, and finishes their files before it goes.
class ReplayWriter {
public:
    explicit ReplayWriter(ReplayFolder folder);
    ~ReplayWriter();
    ReplayWriter(const ReplayWriter&) = delete;
    ReplayWriter& operator=(const ReplayWriter&) = delete;

    // Waits until all that has been handed over is written.
    void flush();
    // The same, for no longer than this.
    void flush(std::chrono::milliseconds patience);

private:
    friend class Recorder;
    class FileWriter;
    std::unique_ptr<FileWriter> files_;
};

// What a league keeps of a match's recording.
struct RecordedMatch {
    std::string file;  // its name in the folder; empty: there is none
    std::string title;
    std::int64_t started = 0;  // Unix time
    std::int32_t ticks = 0;
    std::vector<std::int32_t> goal_ticks;  // of the last so many goals on the scoresheet
};

// Records one room: a file for each match, from the first tick that is not warm-up until shortly after the
// final horn. It never waits for the disk.
class Recorder {
public:
    // The title, such as the server's name, is shown in lists. It goes into the file and never into its path.
    Recorder(ReplayWriter& writer, std::string title);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    // Takes every tick, warm-up included, with the events since the last call. Ticks may be missing.
    void record(const World& world, const Events& events, const SlotNames& names, const Rules& rules,
                const Scoresheet& sheet);

    // The match being recorded. From the final horn on, its length is the one that the file will have.
    [[nodiscard]] RecordedMatch recorded() const;

    // Sends all that has been recorded on its way to the file, and returns how far that is.
    [[nodiscard]] RecordedMatch checkpoint();
    // Goes on in that file from that point, in a later process. Whatever the file has beyond it is dropped.
    void resume(RecordedMatch match, const World& world, const Rules& rules);

    // Ends the file now. The next tick of a match starts another.
    void finish();

private:
    struct Recording;

    void begin(RecordedMatch match, const Rules& rules);

    ReplayWriter& writer_;
    std::string title_;
    std::unique_ptr<Recording> recording_;
};

}  // namespace bankshot
