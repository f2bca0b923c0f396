# shellcheck shell=bash disable=SC2154
# A host's ordinary slips do no silent harm.
# shellcheck source=/dev/null
source "$(dirname "$0")/programs.sh"
in_folder() { bankshot-server --data-dir "$work/data" "$@"; }
serve() { in_folder --bind 127.0.0.1 --port 0; }
has_player() { [[ $(in_folder --port "$port" admin list) == *playing* ]]; }
has_ended() { ! kill -0 "$1" 2>/dev/null; }

# A file that is there and cannot be read is not missing.
mkdir "$work/data" "$work/unmounted"
for file in identity.key bans.txt server.toml; do
  ln -sf "$work/unmounted/$file" "$work/data/$file"
  expect_refusal "$file: it is a link to something that is not there" serve
  expect_refusal "$file: it is a link to something that is not there" in_folder check-config
  [ -L "$work/data/$file" ] || fail "$file was replaced"
  rm "$work/data/$file"
done
echo rubbish | tee "$work/data/identity.key" >"$work/data/bans.txt"
if in_folder check-config >/dev/null 2>"$work/check.log"; then fail "check-config passed damaged files"; fi
[ "$(grep -cE 'identity.key: it is damaged|bans.txt:1' "$work/check.log")" = 2 ] || fail "check-config missed a fault"
rm "$work/data/identity.key" "$work/data/bans.txt"

# These stop no start, but are named, and stay as they are.
links=(league.sqlite rooms replays backups)
for file in "${links[@]}"; do ln -s "$work/unmounted/$file" "$work/data/$file"; done
in_folder --bind 127.0.0.1 --port 0 check-config >"$work/check.log"
start_server
stop_server
for file in "${links[@]}"; do
  for log in check server; do
    grep -q "$file: it is a link to something that is not there" "$work/$log.log" || fail "$log.log misses $file"
  done
  [ -L "$work/data/$file" ] || fail "$file was replaced"
  rm "$work/data/$file"
done
rmdir "$work/unmounted" || fail "something was written under the mount point"

# A shell variable that is not set does not make the next word a value.
expect_refusal "--password is set but empty" in_folder --password= check-config
BANKSHOT_PASSWORD='' expect_refusal "BANKSHOT_PASSWORD is set but empty" serve
bankshot-cli bots --help | grep -E -- '--level easy\|normal\|hard( |$)' >/dev/null || fail "--level offers what it refuses"
expect_refusal "must be one of easy, normal, hard, not 'none'" bankshot-cli bots 127.0.0.1:1 --level none
expect_refusal "--password needs a value" in_folder --password --no-web check-config
expect_refusal "--password needs a value" bankshot-cli bots 127.0.0.1:1 --password --json
expect_refusal "--port must be" in_folder admin --port= close /

# Two servers share a folder.
start_server
head -n 2 "$work/server.log" | grep -q 'There is no password' || fail "the log does not say that it is open"
first=$server first_port=$port
mv "$work/server.log" "$work/first.log"
start_server
bankshot-cli bots "$invite" --players 1 --light --reconnect --seconds 200 >/dev/null 2>"$work/bots.log" &
bots=$!
eventually has_player
expect_refusal "Choose one with --port" in_folder admin close /
kill -KILL "$first"
wait "$first" 2>/dev/null || true
expect_refusal "No server is running on port $first_port" in_folder --port "$first_port" admin close /
expect_refusal "No server is running on port $first_port" in_folder admin close / --port "$first_port"
expect_refusal "No answer" in_folder --port "$first_port" status
expect_refusal "--prot" in_folder admin close / --prot "$first_port"
has_player || fail "a command reached the wrong server"

for word in '[AFK]' '[a,b]' /7 -x- ++ status; do
  expect_refusal "Nobody here is '$word'" in_folder admin kick "$word" spam
done
expect_refusal "Nobody here is '--port'" in_folder admin kick -- --port
expect_refusal "Usage: close" in_folder admin close '' /

# Rooms that have crashed the server twice are set aside. The first crash was not theirs.
ulimit -c 0
saved_rooms() { compgen -G "$work/data/rooms/*.room" >/dev/null; }
eventually saved_rooms
for outcome in 'Rooms restored' 'Rooms restored' 'crashed twice'; do
  kill -ABRT "$server"
  wait "$server" 2>/dev/null || true
  start_server --port "$port"
  eventually grep -q "$outcome" "$work/server.log"
done
eventually has_player
stop_server
start_server --port "$port" --no-resume
eventually has_player
if saved_rooms || grep -q restored "$work/server.log"; then fail "--no-resume kept a room"; fi
stop_server
if wait "$bots"; then fail "the bots were not sent away"; fi
grep -q 'shutting down' "$work/bots.log" || fail "the bots were told to wait for a server that saves nothing"

# A server that can write no file still plays, and `admin` says why it cannot be reached.
(ulimit -f 0 && exec bankshot-server --data-dir "$work/data" --bind 127.0.0.1 --port "$port" 2>/dev/null) &
server=$!
answers() { in_folder status &>/dev/null; }
eventually answers
expect_refusal "runs, but takes no commands until it can write a file" in_folder admin list
stop_server

# Nobody reads the log.
mkfifo "$work/pipe"
exec 3<>"$work/pipe"
dd if=/dev/zero of="$work/pipe" bs=1 oflag=nonblock 2>/dev/null || true
bankshot-server --data-dir "$work/data" --bind 127.0.0.1 --port "$port" 2>&3 &
server=$!
eventually answers
kill "$server"
eventually has_ended "$server"
wait "$server" || fail "the server exited with status $?"
