#include "server/runtime/tunnel_watch.hpp"

#include "common/net/nat/answers.hpp"

namespace bankshot {
namespace {

constexpr double tunnel_question_seconds = 2;
// A busy machine may miss an answer, and a named tunnel needs a moment to fetch its routes.
constexpr int max_tunnel_failures = 2;
constexpr int max_nameless_answers = 5;

}  // namespace

TunnelWatch::TunnelWatch(const Address& metrics, std::uint16_t port, const Log& log)
    : metrics_{metrics, tunnel_question_seconds}, port_{port}, log_{log}, http_{tunnel_question_seconds} {}

const std::optional<Tunnel>& TunnelWatch::poll(Time now) {
    const auto metrics = metrics_.poll(now);
    if (question_ == Question::None && metrics && now >= next_question_) {
        asked_ = *metrics;
        ask(Question::QuickTunnel);
    }
    if (question_ != Question::None) {
        if (const auto answer = http_.poll()) hear(*answer, now);
    }
    return tunnel_;
}

void TunnelWatch::ask(Question question) {
    question_ = question;
    http_.get(fmt::format("http://{}/{}", asked_.text(),
                          question == Question::QuickTunnel ? "quicktunnel" : "config"));
}

void TunnelWatch::hear(const HttpAnswer& answer, Time now) {
    const bool answered = answer.status == 200;
    const std::string host = read_tunnel_host(answer.body, port_);
    if (answered && host.empty() && question_ == Question::QuickTunnel) return ask(Question::NamedTunnel);
    question_ = Question::None;
    next_question_ = after_seconds(now, tunnel_question_seconds);
    if (!answered) {
        if (!tunnel_ || ++failures_ <= max_tunnel_failures) return;
        log_.warn("The tunnel has stopped, so its link leads nowhere");
        return tunnel_.reset();
    }
    failures_ = 0;
    tunnel_ = Tunnel{ip_of(asked_), host};
    nameless_answers_ = host.empty() ? nameless_answers_ + 1 : 0;
    if (nameless_answers_ == max_nameless_answers)
        log_.warn("The tunnel runs, but has no public host name that leads to this server's port {}", port_);
}

}  // namespace bankshot
