# shellcheck shell=bash disable=SC2154
# Shared by the tests that start today's server in the folder that an earlier release left.
# shellcheck source=/dev/null
source "$(dirname "$0")/../e2e/programs.sh"

# Takes the name of a release's folder, and sets $kept to its path.
copy_server_folder() {
  kept=$(realpath "$(dirname "$0")/$1")
  cp -r "$kept/server" "$work/data"
  chmod 600 "$work/data/identity.key"
}

by_table() { awk '/^\[/ { table = $0 } NF && !/^#/ { print table, $0 }' | sort; }

# Each option that the release printed is printed now, under the same table.
expect_same_options() {
  local lost
  (cd "$work/data" && bankshot-server check-config --data-dir .) >"$work/options.log" 2>"$work/warnings.log"
  [ ! -s "$work/warnings.log" ] || fail "the configuration drew a warning"
  # Neither file asks for normal bots. That was the default, which is now auto.
  lost=$(comm -23 <(sed 's/^bots = "normal"/bots = "auto"/' "$kept/options.toml" | by_table) <(by_table <"$work/options.log"))
  [ -z "$lost" ] || fail "these options were lost: $lost"
}

expect_unchanged() {
  for file in "$@"; do
    cmp "$kept/server/$file" "$work/data/$file" || fail "$file was rewritten"
  done
}

# Arguments: what is compared, its JSON then, and its JSON now. An object may have gained keys.
expect_nothing_lost() {
  local changes
  changes=$(jq -cn --argjson before "$2" --argjson now "$3" '
    def outline: if type == "object" then "object" elif type == "array" then "\(length) items" else . end;
    $before | paths as $path | [$before, $now | (try getpath($path) catch "nothing") | outline]
    | select(.[0] != .[1]) | {path: $path, before: .[0], now: .[1]}')
  [ -z "$changes" ] || fail "$1 reads differently: $changes"
}
