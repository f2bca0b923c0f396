#pragma once

#include <deque>
#include <set>
#include <utility>

#include "common/net/time.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// What has been said in a room, and whom this machine does not want to hear.
class ChatLog {
public:
    struct Entry {
        ChatLine line;
        Time heard;
    };

    void add(ChatLine line, Time now) {
        if (is_muted(line)) return;
        if (entries_.size() == max_entries) entries_.pop_front();
        entries_.push_back({std::move(line), now});
    }

    // Muting also takes away what they have said so far.
    void set_muted(MemberId member, bool muted) {
        if (muted) {
            muted_.insert(member);
        } else {
            muted_.erase(member);
        }
        std::erase_if(entries_, [this](const Entry& entry) { return is_muted(entry.line); });
    }

    [[nodiscard]] bool is_muted(MemberId member) const { return muted_.contains(member); }
    // Oldest first.
    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }

private:
    static constexpr std::size_t max_entries = 300;

    [[nodiscard]] bool is_muted(const ChatLine& line) const {
        return (line.kind == ChatKind::All || line.kind == ChatKind::TeamOnly) && is_muted(line.member);
    }

    std::deque<Entry> entries_;
    std::set<MemberId> muted_;
};

}  // namespace bankshot
