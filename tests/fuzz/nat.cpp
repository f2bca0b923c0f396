// What a STUN server, a tunnel, a server that introduces itself, or a visitor who names an address can say.
#include "common/net/nat/address_probe.hpp"
#include "common/net/nat/answers.hpp"
#include "server/runtime/visitors.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/targets.hpp"

namespace bankshot::fuzz {
namespace {

enum NatMove : std::uint8_t { StunAnswer, ServerJson, TunnelJson, NamedTarget, VisitorsHeaders, NatMoves };

void check_visitor(const std::string& text, bool names_target) {
    static const Log log;
    Visitors visitors{{}, [] { return std::vector<std::string>{"192.168.1.10"}; }, log};
    const IpAddress own = parse_ip("192.168.1.10").value();
    const HttpRequest request{.query = text,
                              .headers = {{"origin", text}, {"host", text}},
                              .client = own,
                              .peer = own,
                              .reached = own};
    if (!names_target) {
        std::ignore = visitors.admit(request, {});
        return promise(visitors.candidates(request, {}).empty(),
                       "a tunnel's visitor is told a private address");
    }
    const auto target = parse_endpoint(request.parameter("to"));
    if (!target || !visitors.may_name(request, *target, {})) return;
    promise(parse_endpoint(target->text()) == target, "an endpoint does not read back");
    for (const char* start : {"0.", "10.", "127.", "169.254.", "172.16.", "192.168.", "224.", "255."})
        promise(!target->text().starts_with(start), "a visitor can have a private address sent to");
}

void run_nat(ByteView input) {
    for (const Move& move : moves_in(input)) {
        const std::string text = text_of(move.bytes);
        const int code = move.code % NatMoves;
        if (code == StunAnswer) {
            promise(!(decode_mapped_address(move.bytes, {}) && is_punch(move.bytes)),
                    "a punch gave an address");
            AddressProbe probe;
            std::ignore = probe.poll({});
            promise(!probe.receive(move.bytes, {}), "a stranger answered for the STUN server");
        } else if (code == ServerJson) {
            if (const auto introduction = read_introduction(text))
                promise(parse_endpoint(introduction->stun.text()) == introduction->stun,
                        "an endpoint does not read back");
        } else if (code == TunnelJson) {
            const std::string host = read_tunnel_host(text, default_port);
            promise(host.find_first_of("\"\\/# \n") == std::string::npos, "a tunnel's name breaks its link");
        } else {
            check_visitor(text, code == NamedTarget);
        }
    }
}

std::vector<Bytes> nat_seeds() {
    return {script({{StunAnswer, encode_binding_response({}, loopback(4000), "password")},
                    {StunAnswer, encode_punch()}}),
            script({{ServerJson, bytes_of(R"({"stun":"11.0.0.9:3478","mapped":"11.0.0.1:27183"})")},
                    {TunnelJson, bytes_of(R"({"hostname":"a-b.trycloudflare.com"})")},
                    {TunnelJson,
                     bytes_of(R"({"config":{"ingress":[{"hostname":"a.b","service":"http://c:27183"}]}})")}}),
            script({{NamedTarget, bytes_of("to=11.0.0.2%3A4000")},
                    {VisitorsHeaders, bytes_of("https://rink.local:1")}})};
}

}  // namespace

FuzzTarget nat_target() {
    return {"nat", run_nat, nat_seeds};
}

}  // namespace bankshot::fuzz
