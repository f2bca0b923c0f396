# shellcheck shell=bash disable=SC2154
# A browser opens a tunnel's link, and plays over UDP through a usual router at either end.
if [ -n "${BROWSER_TOOLS_MISSING:-}" ]; then
  echo "SKIPPED: $BROWSER_TOOLS_MISSING"
  exit 77
fi
# shellcheck disable=SC2034
tools=(chromium)
# shellcheck source=/dev/null
source "$(dirname "$0")/../e2e/homes.sh"
add_home 1 usual
add_home 2 usual
host_at 1

open_in_browser 2 Ann
eventually is_listed "'Ann' (11.0.0.2): playing"
is_listed "'Ann' .* webrtc$" || fail "the play goes through the tunnel: $(admin list)"
close_browser
