"""Keywords for a JSONL collection, with each Spark partition piped through keygist.

    spark-submit keywords.py INPUT OUTPUT_FOLDER [keygist options]

keygist must be on the PATH of every executor, and each record needs an id of its own.
"""

import os
import shlex
import sys

from pyspark.sql import SparkSession

source, target, *options = sys.argv[1:]

# Spark already runs a task on each core, so each keygist keeps to one thread.
keygist = shlex.join(["keygist", "keywords", "--input-format", "jsonl", "--format", "jsonl", "--jobs", "1", *options])
# Status 1 with output means that bad records got error rows. Any other failure must fail the task.
script = f'{keygist} | grep ""; set -- "${{PIPESTATUS[@]}}"; [ "$1" = 0 ] || [ "$1$2" = 10 ]'

spark = SparkSession.builder.appName("keygist").getOrCreate()
records = spark.sparkContext.textFile(source)
rows = records.pipe(shlex.join(["bash", "-c", script]), env={"PATH": os.environ["PATH"]}, checkCode=True)
rows.saveAsTextFile(target)
spark.stop()
