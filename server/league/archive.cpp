#include "server/league/archive.hpp"

#include <utility>

#include "common/os/file_lock.hpp"
#include "common/os/files.hpp"
#include "server/league/result_spool.hpp"
#include "server/league/schema.hpp"
#include "server/league/store.hpp"
#include "server/league/upgrade.hpp"

namespace bankshot {
namespace {

// Each result is two jobs, and a few kilobytes.
constexpr std::size_t max_unsaved = 4000;
constexpr double max_quiet_wait_seconds = 4;
constexpr double warning_pause_seconds = 600;

}  // namespace

Archive::Archive(std::filesystem::path file, const Log& log) : file_{std::move(file)}, log_{log} {
    run([](Database&) {});
}

Archive::~Archive() {
    queue_.post([this] {
        catch_up();
        if (!unsaved_.empty())
            log_.error("Some results could not be saved in {} before the server stopped",
                       path_to_utf8(file_));
    });
}

void Archive::run(Job job, OnFailure on_failure) {
    queue_.post([this, job = std::move(job), on_failure = std::move(on_failure)] {
        if (const auto problem = attempt(job); problem && on_failure) on_failure(*problem);
    });
}

void Archive::run_until_done(Job job, OnFailure on_failure) {
    queue_.post([this, job = std::move(job), on_failure = std::move(on_failure)] {
        catch_up();
        const auto problem = unsaved_.empty() ? attempt(job) : reported_;
        if (!problem) return;
        if (!damage_ && unsaved_.size() < max_unsaved) unsaved_.push_back(job);
        if (on_failure) on_failure(*problem);
    });
}

void Archive::retry() {
    const Time now = Clock::now();
    if (!retry_waits_.exchange(true)) {
        retry_asked_ = now;
        return queue_.post([this] {
            retry_waits_ = false;
            catch_up();
        });
    }
    const double waited = seconds_between(retry_asked_, now);
    if (waited < max_quiet_wait_seconds || now < next_slowness_warning_) return;
    next_slowness_warning_ = after_seconds(now, warning_pause_seconds);
    log_.warn(
        "The disk cannot keep up: the league has waited {:.0f} s for {}. Play goes on, but results are late",
        waited, path_to_utf8(file_));
}

void Archive::catch_up() {
    if (!db_) attempt([](Database&) {});
    if (unsaved_.empty()) return;
    while (!unsaved_.empty() && !attempt(unsaved_.front())) unsaved_.pop_front();
    if (!unsaved_.empty()) return;
    log_.info("The results that were waiting have now been saved");
    reported_.clear();
}

void Archive::open() {
    // Servers that start together take turns to make the file, or to migrate it.
    const FileLock turn{file_.parent_path() / "league.lock"};
    if (!duties_) duties_.emplace(file_.parent_path());
    // It holds the keys of private leagues. SQLite gives its other files the same permissions.
    if (is_missing(file_)) replace_private_file(file_, "");
    Database& db = db_.emplace(file_, Database::Access::Write);
    try {
        if (db.version(league_schema.size()) == league_schema.size()) set_readable(true);
        db.migrate(league_schema);
        finish_upgrade(db);
        open_league(db, "");
        store_spooled_results(db, *duties_, file_.parent_path(), log_);
        duties_->publish_abandoned(db);
    } catch (const std::runtime_error&) {
        db.abandon();
        db_.reset();
        throw;
    }
    set_readable(true);
}

std::optional<std::string> Archive::attempt(const Job& job) {
    if (damage_) return damage_;
    std::string problem;
    try {
        if (!db_) open();
        job(*db_);
        return std::nullopt;
    } catch (const std::exception& error) {
        const auto* fault = dynamic_cast<const DatabaseError*>(&error);
        const bool lasting = fault != nullptr && fault->lasting;
        problem = fmt::format("The league cannot use {}: {}. {}", path_to_utf8(file_), error.what(),
                              lasting ? "The file is left as it is, and matches go on, but their results "
                                        "have to wait. Put a backup in its "
                                        "place, or move it away, and restart."
                                      : "Matches go on, and their results wait until it can.");
        if (lasting) damage_ = problem;
    }
    if (damage_ && db_) {
        db_->abandon();
        db_.reset();
    }
    if (!db_) set_readable(false);
    if (std::exchange(reported_, problem) != problem) log_.error("{}", problem);
    return problem;
}

void Archive::set_readable(bool readable) {
    const std::scoped_lock lock{mutex_};
    readable_ = readable;
    opened_.notify_all();
}

bool Archive::readable() {
    std::unique_lock lock{mutex_};
    opened_.wait_for(lock, std::chrono::seconds{2}, [this] { return readable_.has_value(); });
    return readable_ == true;
}

}  // namespace bankshot
