#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>

#include "common/net/time.hpp"
#include "common/os/work_queue.hpp"
#include "server/host/log.hpp"
#include "server/league/records.hpp"
#include "server/league/webhook/http_post.hpp"

namespace bankshot {

// A result as the JSON of a Discord message, in which no player's text is markup, a link or a mention.
[[nodiscard]] std::string discord_message(const MatchSummary& match, const Scoresheet& sheet,
                                          const std::string& link);

// Posts messages one at a time, on a thread of its own. The URL is a secret, and never reaches the log.
class Webhook {
public:
    // A failed post is tried again after `first_retry`, and then after twice as long each time.
    Webhook(const PostUrl& url, const Log& log, Seconds first_retry = Seconds{1});
    // What is still waiting has half a second in all.
    ~Webhook();

    // `on_posted` is called on that thread, and only if the other end has confirmed the message.
    void post(std::string json, std::function<void()> on_posted);
    void flush() { queue_.flush(); }

private:
    // Returns whether it was confirmed.
    bool deliver(const std::string& json);
    // False, at once, if the server will have stopped by then.
    bool sleep_until(Time moment);
    [[nodiscard]] bool stops_before(Time moment);

    PostUrl url_;
    const Log& log_;
    Seconds first_retry_;
    Time next_try_;
    bool gone_ = false;
    std::mutex mutex_;
    std::condition_variable stopping_;
    Time deadline_ = Time::max();
    WorkQueue queue_;  // last, so that its jobs end before the rest goes
};

}  // namespace bankshot
