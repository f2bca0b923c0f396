#pragma once

#include "client/sync/net_report.hpp"
#include "client/view/paint/pen.hpp"

namespace bankshot {

void draw_net_graph(const Pen& pen, const Area& area, const NetReport& report, std::string_view transport);

// Empty while the connection is good.
[[nodiscard]] std::string connection_warning(const NetReport& report);
void draw_warning(const Pen& pen, const Area& area, const std::string& warning);

}  // namespace bankshot
