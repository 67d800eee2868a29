#!/usr/bin/env bash
# Runs keywords.py on Spark in local mode, and checks that it gives what one keygist process gives.
# Needs spark-submit and keygist on the PATH. Usage: check.sh [RECORDS.jsonl]
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

records=${1:-$scratch/records.jsonl}
if [ $# = 0 ]; then
  for copy in $(seq 200); do
    sed "s/^{\"id\": \"/&$copy-/" "$here/../../samples/labelled.jsonl"
    echo "{\"id\": \"$copy-fr\", \"text\": \"Le marché couvert rouvrira en été, après des travaux sur la toiture.\"}"
    echo "{\"id\": \"$copy-bad\", \"text\": \"A record in no known language.\", \"language\": \"xx\"}"
  done >"$records"
fi

check() {
  keygist keywords --input-format jsonl --format jsonl --jobs 1 "$@" <"$records" >"$scratch/single" 2>"$scratch/log" ||
    [ -s "$scratch/single" ] || { cat "$scratch/log" >&2; exit 1; }

  rm -rf "$scratch/spark"
  spark-submit --master 'local[2]' --conf spark.ui.enabled=false \
    --conf spark.driver.host=127.0.0.1 --conf spark.driver.bindAddress=127.0.0.1 \
    "$here/keywords.py" "$records" "$scratch/spark" "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2; exit 1; }

  parts=("$scratch"/spark/part-*)
  cat "${parts[@]}" | cmp - "$scratch/single"
  echo "With $*, $(wc -l <"$scratch/single") rows from ${#parts[@]} partitions equal the single-process output."
}

check --top 5
check --top 5 --collection
