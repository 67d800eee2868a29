"""Keywords for a JSONL collection, with each Spark partition piped through keygist.

    spark-submit keywords.py INPUT OUTPUT_FOLDER [--collection] [keygist options]

With --collection, each partition is counted, the counts are merged, and each partition is tagged against them all.
keygist must be on the PATH of every executor, and each record needs an id of its own.
"""

import itertools
import os
import shlex
import subprocess
import sys
import tempfile

from pyspark import SparkFiles
from pyspark.sql import SparkSession

source, target, *arguments = sys.argv[1:]
# Spark already runs a task on each core, so each keygist keeps to one thread.
options = shlex.join(["--input-format", "jsonl", "--jobs", "1", *(one for one in arguments if one != "--collection")])
COUNTS = "keygist.counts"


def pipe(lines, command):
    # Status 1 with output means that some records were bad. Any other failure must fail the task.
    script = f'{command} | grep ""; set -- "${{PIPESTATUS[@]}}"; [ "$1" = 0 ] || [ "$1$2" = 10 ]'
    return lines.pipe(shlex.join(["bash", "-c", script]), env={"PATH": os.environ["PATH"]}, checkCode=True)


def tag_as_collection(records, folder):
    counts = pipe(records, f"keygist count {options}").collect()
    merged = os.path.join(folder, COUNTS)
    subprocess.run(["keygist", "merge", "--out", merged], input="\n".join(counts).encode(), check=True)
    records.context.addFile(merged)
    # Only an executor knows where its copy of the counts is, so each partition starts with that path.
    lines = records.mapPartitions(lambda partition: itertools.chain([SparkFiles.get(COUNTS)], partition))
    return pipe(lines, f'read -r counts; keygist keywords --format jsonl --counts "$counts" {options}')


spark = SparkSession.builder.appName("keygist").getOrCreate()
records = spark.sparkContext.textFile(source)
with tempfile.TemporaryDirectory() as folder:
    if "--collection" in arguments:
        rows = tag_as_collection(records, folder)
    else:
        rows = pipe(records, f"keygist keywords --format jsonl {options}")
    rows.saveAsTextFile(target)
spark.stop()
