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
         {Address{"10.0.0.2", 4000, "friday", server_key}, Address{"host", 1, "", server_key}, Address{"host"}})
        EXPECT_EQ(parse_address(to_invite(address)), address);
}

TEST(Address, EachMistakeIsNamed) {
    const std::vector<std::pair<std::string, std::string>> mistakes{{"", "no host"},
                                                                    {"[::1]:27183", "IPv6"},
                                                                    {"fe80::1", "IPv6"},
                                                                    {"host:70000", "65535"},
                                                                    {"host:12ab", "65535"},
                                                                    {"https://host", "bankshot://"},
                                                                    {"two words", "not a host name"},
                                                                    {"host#" + server_key.substr(1), "whole invite"},
                                                                    {std::string(100000, 'a'), "too long"}};
    for (const auto& mistake : mistakes)
        EXPECT_THAT([&] { return parse_address(mistake.first); },
                    testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(mistake.second)));
}

}  // namespace
}  // namespace bankshot
