# A command agent. It logs each task to $DESK/log, waits while $DESK/hold-TASK exists, and then writes out/TASK.txt from
# the files that it was started with, so a wrong start tree gives a wrong result.
task=$(sed -n 's/^{"role":"implementer","task":"\([^"]*\)".*/\1/p')
usage='"usage": {"inputTokens": 10, "outputTokens": 1}'
if [ -z "$task" ]; then
  echo '{"output": {"pass": true, "issues": [], "notes": "Read it all."}, '"$usage}"
  exit
fi
echo "$task $WORKER $$" >>"$DESK/log"
while [ -e "$DESK/hold-$task" ]; do sleep 0.1; done
mkdir -p out
seen=$(cat b.txt out/* 2>/dev/null | cksum)
echo "$task $seen" >"out/$task.txt"
echo '{"output": {"status": "done", "summary": "Done."}, '"$usage}"
