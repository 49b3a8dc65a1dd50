"""Has an MLflow server store and score the records on the standard input, and prints the seconds that this took."""
import json
import sys
import time

import mlflow
from mlflow.genai import evaluate, scorer


@scorer
def is_right(outputs, expectations):
    return outputs == expectations["label"]


records = json.load(sys.stdin)
mlflow.set_experiment("benchmark")
# The first evaluation loads much of MLflow, which is not what is being timed.
evaluate(data=records[:10], scorers=[is_right])
started = time.perf_counter()
evaluate(data=records, scorers=[is_right])
print(time.perf_counter() - started)
