#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/replay/records.hpp"
#include "common/replay/reel.hpp"

namespace bankshot {

// Its text is a sentence for the user.
class ReplayError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct GoalMark {
    std::int32_t tick = 0;
    Team team = Team::Home;
};

struct ReplayMoment {
    double tick = 0;  // later than was asked for, if that part of the file is missing
    World world;
    SlotNames names;
    Scoresheet sheet;
};

// Reads a replay file, holding one chunk at a time. Ticks run from 0 to ticks().
class Replay {
public:
    // Both throw ReplayError if there is nothing to play. Only save_clip() throws besides, whatever the
    // bytes.
    // The error calls the file `name`, or else by its path.
    explicit Replay(const std::filesystem::path& file, std::string name = {});
    explicit Replay(ByteView bytes);
    Replay(Replay&&) noexcept;
    Replay& operator=(Replay&&) noexcept;
    ~Replay();

    [[nodiscard]] const ReplayInfo& info() const { return info_; }
    [[nodiscard]] std::int32_t ticks() const { return ticks_; }
    [[nodiscard]] const std::vector<GoalMark>& goals() const { return goals_; }

    [[nodiscard]] ReplayMoment at(double tick);
    // Those after `from`, up to and with `to`.
    [[nodiscard]] Events events_between(double from, double to);

    // Reads the whole file, so that problem() knows of any damage.
    void check();
    // What is known to be wrong with the file, as a sentence; empty if nothing is.
    [[nodiscard]] std::string problem() const;

    // Writes these ticks as a replay of their own, under a new name in the folder. Throws ReplayError.
    std::filesystem::path save_clip(const std::filesystem::path& folder, std::int32_t from, std::int32_t to);

private:
    struct Bookmark {
        std::int32_t tick = 0;
        std::uint64_t offset = 0;
    };
    struct Record {
        RecordHead head;
        std::uint64_t offset = 0;

        [[nodiscard]] std::uint64_t end() const { return offset + RecordHead::bytes + head.body_bytes; }
    };
    struct Loaded {
        double wanted_from = 0;  // it stands in for a hole before it
        ReplayChunk chunk;
        Scoresheet opening_sheet;
        Reel reel;
    };

    void open(const std::string& name);
    void index();
    [[nodiscard]] std::string read(std::uint64_t offset, std::size_t bytes);
    [[nodiscard]] std::string body_of(const Record& record);
    [[nodiscard]] std::optional<Record> record_from(std::uint64_t offset);
    bool load_from(std::uint64_t offset, double tick);
    void load(double tick);

    std::unique_ptr<std::istream> stream_;
    std::uint64_t size_ = 0;
    ReplayInfo info_;
    std::int32_t ticks_ = 0;
    std::vector<Bookmark> bookmarks_;  // one a minute
    std::vector<GoalMark> goals_;
    bool closed_ = false;
    bool damaged_ = false;
    Loaded loaded_;
};

}  // namespace bankshot
