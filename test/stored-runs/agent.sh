# The command agent of the stored runs. Task "two" also writes a file that is not its own.
request=$(cat)
case $request in
  *'"role":"implementer","task":"one"'*) echo one >> a.txt; echo one >> "$CALLS" ;;
  *'"role":"implementer","task":"two"'*) echo two >> b.txt; echo > stray.txt; echo two >> "$CALLS" ;;
  *) echo '{"output":{"pass":true,"issues":[]}}'; exit ;;
esac
echo '{"output":{"status":"done","summary":"Done."}}'
