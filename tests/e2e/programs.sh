# Shared by the end-to-end tests. Servers listen on loopback, on a port that the system chooses.
set -euo pipefail
PATH=$1:$PATH
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $*" >&2
  tail -n 30 "$work"/*.log >&2
  exit 1
}

# For what this machine cannot do. scripts/run-tests shows the reason.
skip() {
  echo "SKIPPED: $*"
  exit 77
}

# Runs the command until it succeeds, for a minute at most.
eventually() {
  for _ in $(seq 600); do
    "$@" && return
    sleep 0.1
  done
  fail "this never came true: $*"
}

# Takes the server's flags. Sets $server (its process), $invite and $port; its log is $work/server.log.
start_server() {
  : >"$work/server.log"
  bankshot-server --bind 127.0.0.1 --port 0 --data-dir "$work/data" "$@" 2>"$work/server.log" &
  server=$!
  eventually grep -q 'bankshot://' "$work/server.log"
  invite=$(grep -om1 'bankshot://[^ "]*' "$work/server.log")
  port=$(sed -E 's|.*:([0-9]+)/.*|\1|' <<<"$invite")
}

stop_server() {
  kill "$server"
  wait "$server" || fail "the server exited with status $?"
}

# The command must fail with one line on stderr, which holds the text that is given first.
expect_refusal() {
  local cause=$1 said
  shift
  if said=$("$@" 2>&1 >/dev/null); then fail "this succeeded: $*"; fi
  [[ $said == *"$cause"* && $said != *$'\n'* ]] || fail "'$*' should have said '$cause' in one line, but said: $said"
}

# Whether a jq condition is true of the JSON on standard input. `jq -e` alone passes when it has nothing to judge.
json_is() { jq -en "[input | ($1)] | length > 0 and all" >/dev/null; }

# Arguments: a JSON file, and a jq condition on it.
expect_json() {
  json_is "$2" <"$1" || fail "$2 is not true of $(cat "$1")"
}
