#!/bin/sh
# Runs slf-bot under a restart policy that cannot tell exit codes apart, as Docker's cannot.
# After 78, which no restart mends, it waits to be stopped instead of ending.

# A tool such as "doctor" just runs.
[ $# -eq 0 ] || exec slf-bot "$@"

stopping=
interrupted=
trap 'stopping=yes interrupted=yes; kill "$child" 2>/dev/null' INT TERM

run() {
  "$@" &
  child=$!
  # A signal may have come before there was a child to pass it on to.
  [ -z "$stopping" ] || kill "$child" 2>/dev/null
  wait "$child"
  code=$?
  # A signal ends the wait with a code above 128 that is not the child's, even if that has ended since.
  while [ "$code" -gt 128 ] && [ -n "$interrupted" ]; do
    interrupted=
    wait "$child"
    code=$?
  done
}

run slf-bot
if [ "$code" -eq 78 ] && [ -z "$stopping" ]; then
  echo 'Not restarting. Mend the fault above, then create the container again.' >&2
  run sleep 2147483647
  exit 78
fi
exit "$code"
