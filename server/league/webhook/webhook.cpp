#include "server/league/webhook/webhook.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <utility>

#include <nlohmann/json.hpp>

#include "common/replay/box_score.hpp"

namespace bankshot {
namespace {

// Discord counts characters, and no character has less than one byte.
constexpr std::size_t max_content_bytes = 2000;
constexpr int max_tries = 5;
constexpr std::size_t max_waiting = 100;
constexpr double reply_seconds = 15;
constexpr double stopping_seconds = 0.5;
constexpr double longest_wait_seconds = 3600;

// Discord takes any sign after a backslash as itself. It finds mentions before that, so a space of no width
// follows each at sign.
std::string discord_text(const std::string& text) {
    std::string plain;
    for (const char letter : text) {
        if (std::ispunct(static_cast<unsigned char>(letter)) != 0) plain += '\\';
        plain += letter;
        if (letter == '@') plain += "\xE2\x80\x8B";
    }
    return plain;
}

std::optional<double> number_in(const nlohmann::json& value) {
    return value.is_number() ? std::optional{value.get<double>()} : std::nullopt;
}

// How long the other end asks us to send nothing more.
double seconds_asked_for(const HttpAnswer& reply) {
    const auto header = [&](const char* name) {
        return reply.headers.contains(name)
                   ? number_in(nlohmann::json::parse(reply.headers.at(name), nullptr, false))
                   : std::nullopt;
    };
    double wait = header("retry-after").value_or(0);
    if (auto body = nlohmann::json::parse(reply.body, nullptr, false);
        reply.status == 429 && body.is_object()) {
        const double said = number_in(body["retry_after"]).value_or(0);
        // The older versions of Discord's interface give milliseconds here.
        if (wait == 0 || said < 100 * wait) wait = std::max(wait, said);
    }
    if (header("x-ratelimit-remaining") == 0)
        wait = std::max(wait, header("x-ratelimit-reset-after").value_or(0));
    return std::clamp(wait, 0.0, longest_wait_seconds);
}

}  // namespace

std::string discord_message(const MatchSummary& match, const Scoresheet& sheet, const std::string& link) {
    std::string text =
        fmt::format("**{} {}–{} {}**{}\n", discord_text(match.kits.title(Team::Home)), match.score.home,
                    match.score.away, discord_text(match.kits.title(Team::Away)), match.finish_in_words());
    const auto add_line = [&](const std::string& line) {
        if (text.size() + line.size() + link.size() < max_content_bytes) text += line + "\n";
    };
    for (const Team team : both_teams)
        add_line(discord_text(match.kits.title(team)) + ": " + discord_text(team_in_words(sheet, team)));
    for (const StarInWords& star : stars_in_words(sheet))
        add_line("⭐ " + discord_text(star.name) + ", " + star.feat);
    return nlohmann::json{{"content", text + link},
                          {"allowed_mentions", {{"parse", nlohmann::json::array()}}}}
        .dump();
}

// Unless it is asked to wait, Discord answers before it has saved the message, and hides any failure.
Webhook::Webhook(const PostUrl& url, const Log& log, Seconds first_retry)
    : url_{with_parameter(url, "wait", "true")}, log_{log}, first_retry_{first_retry} {}

Webhook::~Webhook() {
    const std::scoped_lock lock{mutex_};
    deadline_ = after_seconds(Clock::now(), stopping_seconds);
    stopping_.notify_all();
}

void Webhook::post(std::string json, std::function<void()> on_posted) {
    if (queue_.waiting() >= max_waiting)
        return log_.warn("A result was not posted, and waits for a restart: the webhook is {} results behind",
                         max_waiting);
    queue_.post([this, json = std::move(json), on_posted = std::move(on_posted)] {
        try {
            if (deliver(json)) on_posted();
        } catch (const std::runtime_error& error) {
            log_.warn("A result was posted, and will be again after a restart: {}", error.what());
        }
    });
}

bool Webhook::deliver(const std::string& json) {
    if (gone_) return false;
    HttpAnswer reply{.problem = "the server is stopping"};
    double retry = first_retry_.count();
    for (int tries = 1; tries <= max_tries && sleep_until(next_try_); ++tries, retry *= 2) {
        const Time late = after_seconds(Clock::now(), reply_seconds);
        reply = post_json(url_, json, [&] { return Clock::now() > late || stops_before(Clock::now()); });
        const bool may_pass = reply.status == 0 || reply.status == 429 || reply.status >= 500;
        const double asked = seconds_asked_for(reply);
        next_try_ = after_seconds(Clock::now(), may_pass && asked == 0 ? retry : asked);
        if (!may_pass) break;
    }
    if (reply.status / 100 == 2) return true;
    // Discord bans an address that goes on using a webhook which has been deleted.
    gone_ = reply.status == 401 || reply.status == 403 || reply.status == 404;
    log_.warn("A result was not posted to the webhook, and waits for a restart: {}{}", reply.problem,
              gone_ ? ". No more will be until the server restarts: check webhook_url" : "");
    return false;
}

bool Webhook::sleep_until(Time moment) {
    std::unique_lock lock{mutex_};
    return !stopping_.wait_until(lock, moment, [&] { return deadline_ < std::max(moment, Clock::now()); });
}

bool Webhook::stops_before(Time moment) {
    const std::scoped_lock lock{mutex_};
    return deadline_ < moment;
}

}  // namespace bankshot
