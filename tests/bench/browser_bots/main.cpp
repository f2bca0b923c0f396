// `bankshot-cli bots` over a browser's transports. Usage: browser-bots webrtc|websocket bots ADDRESS ...
#include <iostream>

#include <CLI/CLI.hpp>

#include "client/cli/commands.hpp"
#include "tests/browser_links/browser_dialers.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a flag defined twice throws here
    using namespace bankshot;
    const std::string transport = argc > 1 ? argv[1] : "";
    if (transport != "webrtc" && transport != "websocket") {
        std::cerr << "Usage: browser-bots webrtc|websocket bots ADDRESS ...\n";
        return 2;
    }
    CLI::App app{"Bots as browsers", "browser-bots"};
    add_bots_command(app, [&](const Address& address, const Faults& /*faults*/) {
        const Endpoint server = parse_endpoint(address.host, address.port).value();
        return transport == "webrtc" ? dial_webrtc(server) : dial_websocket(server);
    });
    return run_program(app, argc - 1, argv + 1, [] { return 0; });
}
