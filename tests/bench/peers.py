"""Times one native library: peers.py NAME TASK_FILE. See contestants.mjs for what it prints."""

import io
import json
import resource
import sys
import time
from pathlib import Path

import numpy as np


def points(task):
    return np.fromfile(task["file"]).reshape(-1, task["columns"])


def sse(data, labels):
    return sum(((data[labels == label] - data[labels == label].mean(axis=0)) ** 2).sum() for label in np.unique(labels))


def heights(merges):
    return merges[:, 2].sum()


# Each gives the work to time, and how to sum up what it returns.


def scikit_learn(task):
    from sklearn.cluster import KMeans
    from sklearn.decomposition import PCA
    from sklearn.metrics import silhouette_samples

    data = points(task)
    if task["work"] == "silhouette":
        labels = np.arange(len(data)) % task["k"]
        return lambda: silhouette_samples(data, labels), np.mean
    if task["work"] == "components":
        return lambda: PCA(2, random_state=1).fit_transform(data), lambda places: (places**2).sum()
    if task["work"] == "elbow":
        return lambda: [KMeans(k, n_init=10, tol=0, random_state=1).fit(data).inertia_ for k in range(1, 11)], sum
    if task["work"] == "kmeans":
        return lambda: KMeans(task["k"], n_init=10, random_state=1).fit(data), lambda fit: fit.inertia_
    start = np.array(task["centroids"])
    return lambda: KMeans(len(start), init=start, n_init=1, tol=0).fit(data), lambda fit: fit.inertia_


def faster_pam(task):
    import kmedoids
    from scipy.spatial.distance import squareform
    from sklearn.metrics import pairwise_distances

    def search(distances):
        return kmedoids.fasterpam(distances, task["k"], random_state=1, n_cpu=1).loss

    if task["work"] == "medoids":
        data = points(task)
        return lambda: search(pairwise_distances(data)), float
    square = squareform(np.fromfile(task["file"]))
    return lambda: search(square), float


def mlpack_hamerly(task):
    import mlpack

    data, start = points(task), np.array(task["centroids"])
    options = {"algorithm": "hamerly", "max_iterations": 300, "labels_only": True}
    return (
        lambda: mlpack.kmeans(clusters=len(start), input_=data, initial_centroids=start.copy(), **options),
        lambda fit: sse(data, fit["output"].ravel()),
    )


def mlpack_emst(task):
    import mlpack

    data = points(task)
    return lambda: mlpack.emst(input_=data.copy())["output"], heights


def fastcluster_matrix(task):
    import fastcluster

    data = np.fromfile(task["file"]) if task["work"] == "matrix" else points(task)
    return lambda: fastcluster.linkage(data, task["linkage"]), heights


def fastcluster_vector(task):
    import fastcluster

    data = points(task)
    return lambda: fastcluster.linkage_vector(data, task["linkage"]), heights


def pandas_csv(task):
    import pandas

    contents = Path(task["file"]).read_bytes()
    return (
        lambda: pandas.read_csv(io.BytesIO(contents)),
        lambda table: np.ascontiguousarray(table.select_dtypes("number").dropna()).view(np.uint32).sum(dtype=np.uint32),
    )


PEERS = {
    "scikit-learn": scikit_learn,
    "kmedoids FasterPAM": faster_pam,
    "mlpack Hamerly": mlpack_hamerly,
    "mlpack EMST": mlpack_emst,
    "fastcluster": fastcluster_matrix,
    "fastcluster vector": fastcluster_vector,
    "pandas": pandas_csv,
}


def main(name, task):
    work, summary = PEERS[name](task)
    times, report = [], {}
    while not times or sum(times) < task["seconds"]:
        clock, processor = time.perf_counter(), time.process_time()
        result = work()
        times.append(min(time.perf_counter() - clock, time.process_time() - processor))
        if not report:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            report = {"first": times[0], "megabytes": peak, "answer": float(summary(result))}
    print(json.dumps(report | {"seconds": min(times)}))


main(sys.argv[1], json.loads(Path(sys.argv[2]).read_text()))
