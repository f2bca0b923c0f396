#include "common/replay/replay.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "common/game/blend.hpp"
#include "common/game/follow.hpp"
#include "common/os/files.hpp"
#include "common/replay/folder.hpp"
#include "common/wire/scoresheet.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

// These bound the memory and the time that any file can ask for.
constexpr std::size_t max_bookmarks = 4096;
constexpr std::size_t max_goal_marks = 2000;
constexpr int max_chunks_per_bookmark = 64;

// A centimetre in one tick is 0.6 m/s, so a skater's speed is taken over several.
void find_velocities(std::vector<World>& worlds) {
    constexpr std::size_t reach = 3;
    constexpr double fastest = 15;
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        std::size_t early = index;
        std::size_t late = index;
        while (early > 0 && index - early < reach && !is_cut(worlds[early - 1], worlds[early])) --early;
        while (late + 1 < worlds.size() && late - index < reach && !is_cut(worlds[late], worlds[late + 1]))
            ++late;
        if (early == late) continue;
        const double seconds = (worlds[late].tick - worlds[early].tick) * tick_seconds;
        for (Slot slot = 0; slot < slot_count; ++slot) {
            const auto place = [body = worlds[index].body_of(slot)](const World& world) {
                return world.skaters[slot_of_body(world, body)].position;
            };
            const Vec2 moved = place(worlds[late]) - place(worlds[early]);
            worlds[index].skaters[slot].velocity = capped(moved / seconds, fastest);
        }
    }
}

Reel reel_of(const ReplayChunk& chunk) {
    Reel reel{.events = chunk.events};
    reel.worlds.reserve(chunk.samples.size());
    for (const ReplaySample& sample : chunk.samples) reel.worlds.push_back(world_of(sample));
    for (World& world : reel.worlds) world.tick = tick_after(world.tick, chunk.start);
    for (Event& event : reel.events) event.tick = tick_after(event.tick, chunk.start);
    find_velocities(reel.worlds);
    return reel;
}

// A change that builds on a lost chunk may not fit. The next key chunk puts the sheet right.
void advance_sheet(Scoresheet& sheet, const ReplayChunk& chunk, double tick) {
    for (const auto& part : chunk.sheet) {
        if (chunk.start + part.tick <= tick) static_cast<void>(apply_change(sheet, part.change));
    }
}

std::string last_system_error() {
    return std::generic_category().message(errno);
}

}  // namespace

Replay::Replay(const fs::path& file, std::string name) {
    if (name.empty()) name = path_to_utf8(file);
    std::error_code error;
    const bool regular = fs::is_regular_file(file, error);
    if (error) throw ReplayError{fmt::format("Cannot open {}: {}.", name, error.message())};
    if (!regular) throw ReplayError{fmt::format("{} is not a file.", name)};
    stream_ = std::make_unique<std::ifstream>(file, std::ios::binary);
    if (!*stream_) throw ReplayError{fmt::format("Cannot open {}: {}.", name, last_system_error())};
    open(name);
}

Replay::Replay(ByteView bytes)
    : stream_{std::make_unique<std::istringstream>(std::string(bytes.begin(), bytes.end()))} {
    open("This");
}

Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;
Replay::~Replay() = default;

void Replay::open(const std::string& name) {
    size_ = static_cast<std::uint64_t>(std::max<std::streamoff>(stream_->seekg(0, std::ios::end).tellg(), 0));
    if (size_ == 0) throw ReplayError{fmt::format("{} is empty.", name)};
    const auto version = decode_version(read(0, replay_preamble_bytes));
    if (!version || *version == 0) throw ReplayError{fmt::format("{} is not a Bankshot replay.", name)};
    if (*version > replay_version) {
        throw ReplayError{
            fmt::format("{} is in replay format {}, and this Bankshot reads up to format {}. "
                        "Update Bankshot to play it.",
                        name, *version, replay_version)};
    }
    index();
    ticks_ = max_replay_ticks;
    while (!bookmarks_.empty() && !load_from(bookmarks_.back().offset, ticks_)) bookmarks_.pop_back();
    if (bookmarks_.empty())
        throw ReplayError{fmt::format("{} is cut short or damaged, and no play in it is whole.", name)};
    ticks_ = loaded_.chunk.start + loaded_.chunk.ticks;
    std::erase_if(goals_, [&](const GoalMark& goal) { return goal.tick > ticks_; });
    std::ranges::sort(goals_, {}, &GoalMark::tick);
}

void Replay::index() {
    std::optional<ReplayInfo> header;
    std::int32_t reached = 0;
    int unmarked = max_chunks_per_bookmark;
    std::uint64_t offset = replay_preamble_bytes;
    while (const auto record = record_from(offset)) {
        const RecordHead& head = record->head;
        if (head.kind == RecordKind::Header && offset == replay_preamble_bytes)
            header = decode_header(body_of(*record));
        if (head.is_chunk()) {
            damaged_ = damaged_ || head.start != reached;
            // Time that runs backwards is another file's, joined on to this one.
            if (head.start < reached || bookmarks_.size() == max_bookmarks) break;
            reached = head.start + head.ticks;
            if (head.kind == RecordKind::KeyChunk || ++unmarked > max_chunks_per_bookmark) {
                bookmarks_.push_back({head.start, record->offset});
                unmarked = 0;
            }
        }
        const bool goal = head.kind == RecordKind::HomeGoal || head.kind == RecordKind::AwayGoal;
        if (goal && goals_.size() < max_goal_marks)
            goals_.push_back({head.start, head.kind == RecordKind::HomeGoal ? Team::Home : Team::Away});
        offset = record->end();
        closed_ = head.kind == RecordKind::End;
        if (closed_) break;
    }
    size_ = offset;
    damaged_ = damaged_ || !header;
    info_ = header.value_or(ReplayInfo{.rules = make_rules()});
}

std::string Replay::read(std::uint64_t offset, std::size_t bytes) {
    std::string text(
        static_cast<std::size_t>(std::min<std::uint64_t>(bytes, size_ - std::min(offset, size_))), '\0');
    stream_->clear();
    stream_->seekg(static_cast<std::streamoff>(offset))
        .read(text.data(), static_cast<std::streamsize>(text.size()));
    text.resize(static_cast<std::size_t>(stream_->gcount()));
    return text;
}

std::string Replay::body_of(const Record& record) {
    return read(record.offset + RecordHead::bytes, record.head.body_bytes);
}

// The record that starts here or, past damage, the next that can be found.
std::optional<Replay::Record> Replay::record_from(std::uint64_t offset) {
    for (const std::size_t reach : {RecordHead::bytes, std::size_t{16} << 10, 2 * max_record_bytes}) {
        const std::string bytes = read(offset, reach);
        for (std::size_t skipped = 0; skipped < bytes.size(); ++skipped) {
            const auto head = decode_head(std::string_view{bytes}.substr(skipped));
            if (!head) continue;
            damaged_ = damaged_ || skipped > 0;
            const Record record{*head, offset + skipped};
            return record.end() <= size_ ? std::optional{record} : std::nullopt;
        }
    }
    return std::nullopt;
}

// Loads the first whole chunk that reaches past the tick, or else the last whole one. False if there is none.
bool Replay::load_from(std::uint64_t offset, double tick) {
    std::optional<ReplayChunk> found;
    Scoresheet sheet;
    while (const auto record = record_from(offset)) {
        offset = record->end();
        if (!record->head.is_chunk()) continue;
        auto chunk = decode_chunk(record->head, body_of(*record));
        damaged_ = damaged_ || !chunk;
        if (!chunk) continue;
        if (found) advance_sheet(sheet, *found, ticks_);
        if (chunk->key) sheet = {};
        found = std::move(chunk);
        if (found->start + found->ticks > tick) break;
    }
    if (!found) return false;
    Reel reel = reel_of(*found);
    loaded_ = {std::min<double>(tick, found->start), std::move(*found), std::move(sheet), std::move(reel)};
    return true;
}

void Replay::load(double tick) {
    const double last = loaded_.reel.last_tick();
    if (tick >= loaded_.wanted_from && (tick < last || last >= ticks_)) return;
    auto mark = std::ranges::upper_bound(bookmarks_, tick, {},
                                         [](const Bookmark& entry) { return 1.0 * entry.tick; });
    if (mark != bookmarks_.begin()) --mark;
    load_from(mark->offset, tick);
}

ReplayMoment Replay::at(double tick) {
    load(std::clamp<double>(tick, 0, ticks_));
    const auto& [wanted_from, chunk, opening_sheet, reel] = loaded_;
    tick = std::clamp(tick, reel.first_tick(), reel.last_tick());
    ReplayMoment moment{.tick = tick, .world = reel.at(tick), .sheet = opening_sheet};
    for (const auto& roster : chunk.rosters) {
        if (chunk.start + roster.tick <= tick) moment.names = roster.names;
    }
    advance_sheet(moment.sheet, chunk, tick);
    return moment;
}

Events Replay::events_between(double from, double to) {
    Events events;
    for (to = std::min<double>(to, ticks_); from < to; from = loaded_.reel.last_tick()) {
        load(std::max(from, 0.0));
        if (loaded_.reel.last_tick() <= from) break;
        for (const Event& event : loaded_.reel.events_between(from, to)) events.push_back(event);
    }
    return events;
}

void Replay::check() {
    for (auto record = record_from(replay_preamble_bytes); record; record = record_from(record->end()))
        damaged_ = damaged_ || (record->head.is_chunk() && !decode_chunk(record->head, body_of(*record)));
}

std::string Replay::problem() const {
    if (damaged_) return "The file is damaged: parts of it are passed over.";
    return closed_ ? "" : "The file is cut short, or is still being recorded.";
}

fs::path Replay::save_clip(const fs::path& folder, std::int32_t from, std::int32_t to) {
    from = std::clamp(from, 0, ticks_);
    to = std::clamp(to, from, ticks_);
    ReplayInfo info = info_;
    info.clip = true;
    info.started += from / ticks_per_second;
    fs::path path = folder / new_replay_name(info.started, true);
    const auto failure = [&](const std::string& cause) {
        return ReplayError{fmt::format("Cannot save a clip in {}: {}.", path_to_utf8(folder), cause)};
    };
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw failure(error.message());
    std::ofstream file{path, std::ios::binary};
    if (!file) throw failure(last_system_error());

    file << encode_opening(info);
    ChunkCutter cutter;
    const auto write_chunk = [&] {
        if (const auto chunk = cutter.cut()) file << encode_chunk(*chunk);
    };
    std::optional<Tick> last;
    for (std::int32_t tick = from; tick <= to && file; ++tick) {
        const Events events = last ? events_between(*last, tick) : Events{};
        const ReplayMoment moment = at(tick);
        tick = std::max(tick, static_cast<std::int32_t>(moment.tick));
        // Only what was sampled is copied: a picture between two samples carries the earlier one's tick.
        if (last && (moment.world.tick == *last || std::cmp_greater(moment.world.tick, to))) continue;
        cutter.add(last ? moment.world : at(moment.world.tick).world, events, moment.names, moment.sheet);
        last = moment.world.tick;
        if (cutter.full()) write_chunk();
    }
    write_chunk();
    file << encode_ending(cutter.ticks()) << std::flush;
    if (file) return path;
    const std::string cause = last_system_error();
    file.close();
    fs::remove(path, error);
    throw failure(cause);
}

}  // namespace bankshot
