#include "common/net/address.hpp"

#include <gmock/gmock.h>

namespace bankshot {
namespace {

const std::string server_key = "0123456789abcdef0123456789abcdef";

TEST(Address, IsReadAsPeoplePasteIt) {
    for (const char* text :
         {"rink.example", " Rink.Example \r\n", "BANKSHOT://rink.example/", "<bankshot://rink.example:27183>",
          "\"rink.example:\"", "\uFEFFrink.example\u00A0"})
        EXPECT_EQ(parse_address(text), Address{"rink.example"}) << text;
    EXPECT_EQ(parse_address("10.0.0.2 : 4000/Friday/"), (Address{"10.0.0.2", 4000, "friday"}));
    // As the server names it, and the same when it is read again.
    EXPECT_EQ(parse_address("host/Été J\u030C!").room, "été-\u01F0");
}

TEST(Address, AnInviteReadsBackAsItWasMade) {
    for (const Address& address :
         {Address{"10.0.0.2", 4000, "friday", server_key}, Address{"host", 1, "", server_key},
          Address{"host"}, Address{"host", default_port, "a", server_key, "https://host"},
          Address{"host", default_port, "", "", "http://host:8080"},
          Address{"[::1]", default_port, "", "", "http://[::1]"}})
        EXPECT_EQ(parse_address(to_invite(address)), address);
}

TEST(Address, ALinkIsReadAsChatsAndBrowsersHandItOver) {
    const Address wanted{"10.0.0.2", 4000, "café", server_key};
    const std::string link = "http://10.0.0.2:4000/caf%C3%A9#" + server_key;
    EXPECT_EQ(to_link(wanted), link);
    for (const std::string& text :
         {link, link + ".", "(" + link + ").", "<" + link + "|our rink>", "[http://10.0…](" + link + ")",
          "Come and play: " + link + ", it is on!", "「" + link + "」。", "**" + link + "**",
          "[" + link + "]", "bankshot://10.0.0.2:4000/caf%c3%a9/#" + server_key,
          "http://10.0.0.2:4000/cafe%CC%81%23" + server_key,
          "HTTP://10.0.0.2:4000/Café?name=Ann&watch&fbclid=x#" + server_key})
        EXPECT_EQ(parse_address(text), wanted) << text;
    EXPECT_EQ(parse_address("https://10.0.0.2:8443/café?watch&udp=4000#" + server_key),
              (Address{"10.0.0.2", 4000, "café", server_key, "https://10.0.0.2:8443"}));
    EXPECT_EQ(parse_address("(http://rink.example:4000)."), (Address{"rink.example", 4000}));
    EXPECT_EQ(parse_address("[our rink](<rink.example:4000>)"), (Address{"rink.example", 4000}));
    EXPECT_EQ(parse_address("http://[2001:db8::1]:4000/a"), (Address{"[2001:db8::1]", 4000, "a"}));
}

TEST(Address, AProxysPortIsNotTheGames) {
    EXPECT_EQ(parse_address("https://rink.example:8443/a"),
              (Address{"rink.example", default_port, "a", "", "https://rink.example:8443"}));
    EXPECT_EQ(to_link({"rink.example", 4000, "a", "", "https://rink.example"}),
              "https://rink.example/a?udp=4000");
    EXPECT_EQ(to_link({"rink.example", 80}), "http://rink.example:80/?udp=80");
    EXPECT_EQ(parse_address("http://rink.example/?udp=80").port, 80);
}

TEST(Address, EachMistakeIsNamed) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "no host"},
        {"[::1]:27183", "IPv6"},
        {"fe80::1", "IPv6"},
        {"host:70000", "65535"},
        {"host:12ab", "65535"},
        {"ftp://host", "bankshot://"},
        {"two words", "not a host name"},
        {"host#" + server_key.substr(1), "whole invite"},
        {std::string(100000, 'a'), "too long"}};
    for (const auto& mistake : mistakes)
        EXPECT_THAT([&] { return parse_address(mistake.first); },
                    testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(mistake.second)));
}

}  // namespace
}  // namespace bankshot
