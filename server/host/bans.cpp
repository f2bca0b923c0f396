#include "server/host/bans.hpp"

#include <memory>
#include <stdexcept>

namespace bankshot {
namespace {

auto stamp_of(const std::filesystem::path& file) {
    std::error_code unreachable;
    return std::pair{std::filesystem::last_write_time(file, unreachable),
                     std::filesystem::file_size(file, unreachable)};
}

void apply_ban_changes(const BanChanges& changes, BanList& list) {
    for (const auto& [address, reason] : changes) {
        list.erase(address);
        if (reason) list.emplace(address, *reason);
    }
}

}  // namespace

Bans::Bans(std::filesystem::path file, const Log& log) : file_{std::move(file)}, log_{log} {
    if (file_.empty()) return;
    stamp_ = stamp_of(file_);
    hand_over(read_bans(file_), {});
    list_ = *std::exchange(news_, std::nullopt);
}

bool Bans::refresh() {
    if (!file_.empty() && queue_.waiting() == 0) queue_.post([this] { look(); });
    const std::scoped_lock lock{mutex_};
    if (!news_) return false;
    list_ = *std::exchange(news_, std::nullopt);
    apply_ban_changes(unsaved_, list_);
    return true;
}

Bans::Saving Bans::change(const std::string& address, const std::optional<std::string>& reason) {
    apply_ban_changes({{address, reason}}, list_);
    {
        const std::scoped_lock lock{mutex_};
        unsaved_[address] = reason;
    }
    const auto outcome = std::make_shared<std::promise<std::string>>();
    Saving saving = outcome->get_future();
    queue_.post([this, outcome] { outcome->set_value(file_.empty() ? "" : save()); });
    return saving;
}

void Bans::look() {
    if (const Stamp now = stamp_of(file_); std::exchange(stamp_, now) == now) return;
    try {
        hand_over(read_bans(file_), {});
    } catch (const std::runtime_error& error) {
        log_.error("The bans stay as they were: {}", error.what());
    }
}

std::string Bans::save() {
    std::unique_lock lock{mutex_};
    const BanChanges changes = unsaved_;
    lock.unlock();
    try {
        if (!changes.empty()) hand_over(edit_bans(file_, changes), changes);
        return {};
    } catch (const std::runtime_error& error) {
        log_.error("A change to the bans holds only until the server restarts: {}", error.what());
        return error.what();
    }
}

void Bans::hand_over(BansFile stored, const BanChanges& saved) {
    if (std::exchange(warned_, stored.warnings) != stored.warnings) {
        for (const std::string& warning : warned_) log_.warn("{}", warning);
    }
    const std::scoped_lock lock{mutex_};
    news_ = std::move(stored.list);
    // The admin may have changed the same address again meanwhile.
    for (const auto& [address, reason] : saved) {
        if (unsaved_.at(address) == reason) unsaved_.erase(address);
    }
}

}  // namespace bankshot
