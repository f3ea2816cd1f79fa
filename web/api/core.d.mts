// Cluster Lab's algorithms, without any UI. Clusters, rows and columns count from 0.
// Bad input rejects with an Error that names the cause.

/** Points row by row, as arrays or as one flat array; or the text of a table, which is read as `readTable` does. */
export type Points =
  | readonly ArrayLike<number>[]
  | { data: Float64Array | readonly number[]; columns: number; names?: readonly string[]; features?: readonly string[] }
  | string
  | Uint8Array;

/** A square matrix, or its upper triangle row by row (SciPy's condensed form). */
export type Matrix = readonly ArrayLike<number>[] | Float64Array | readonly number[];

export type Items =
  Points | { distances: Matrix; names?: readonly string[] } | { similarities: Matrix; names?: readonly string[] };

export type Init = "kmeans++" | "random" | "partition";
export type Linkage = "single" | "complete" | "average" | "weighted" | "ward" | "centroid" | "median";
export type Metric = "euclidean" | "manhattan" | "cosine" | "correlation" | "jaccard" | "hamming";
export type Center = "mean" | "median" | "medoid";
export type Kind = "points" | "distances" | "similarities";

export interface DataOptions {
  /** The features, by name or index. "-name" leaves one out. */
  columns?: readonly (string | number)[] | string;
  /** Gives every feature mean 0 and standard deviation 1. */
  standardize?: boolean;
  as?: Kind | "auto";
  header?: boolean | "auto";
  separator?: "auto" | "comma" | "semicolon" | "tab" | "bar" | "space";
  decimal?: "auto" | "point" | "comma";
  /** Whether a last row that looks like totals is clustered. */
  keepTotals?: boolean | "auto";
  /** Takes each column of the text or workbook as a point. */
  transpose?: boolean | "auto";
  /** Of a workbook: the sheet's name, or its number from 1. */
  sheet?: string | number;
  /** For bytes that are not UTF-8: a WHATWG label, such as "windows-1252". */
  encoding?: string;
  /** Whether a row with a missing value is left out, or the value is filled with the column's mean. */
  missing?: "drop" | "mean";
  /** Numbers that stand for a missing value. */
  missingCodes?: readonly number[] | string;
  /** What a dash in a column of numbers means. */
  dash?: "missing" | "zero";
}

export interface ReadOptions extends DataOptions {
  /** Adds `components`. This loads report.mjs, which must lie beside core.mjs. */
  loadings?: boolean;
}

export interface RestartOptions extends DataOptions {
  /** 10 by default. */
  restarts?: number;
  /** 1 by default. The same seed gives the same bits on every platform. */
  seed?: number;
  init?: Init;
  /** "mean" by default. A matrix always gets medoids. */
  center?: Center;
  /** Euclidean by default, but Manhattan for medians. Means and medians take only those two. */
  metric?: Metric | "auto";
  /** 300 by default. */
  maxIterations?: number;
}

/** The options under which squared distances are summed, so that a result has `sse` and `distortion`. */
interface Squared {
  center?: "mean";
  metric?: "euclidean" | "auto";
}

/** What to say about the clusters of `kmeans`, or of a `tree` that is cut. */
export interface ClusterOptions {
  /** In the order of the clusters. An empty name leaves the number. */
  clusterNames?: readonly string[];
  /** Adds `profiles` and `overall`. Text or bytes keep the columns that are not clustered on. */
  profiles?: boolean;
  /** Adds `stability`, from 100 resamples. */
  stability?: boolean;
  /** New rows, which adds `assigned` and `far`. Columns are matched by name, and those of a bare array by place. */
  assign?: Points | PointsTable;
  /** Other labels of the same points, which adds `crossTable`. A negative number leaves its point out. */
  compareWith?: ArrayLike<number | string>;
  /** Adds `report`. This loads report.mjs, which must lie beside core.mjs. */
  report?: boolean;
}

export interface KMeansOptions extends RestartOptions, ClusterOptions {
  /** Needed unless `centroids` or `partition` is given. */
  k?: number;
  /** Also starts from the best fit for K − 1, which gives the fit that `elbow` has for this K. */
  grownStart?: boolean;
  /** Starts from these, in the data's own units, or from the items with these names. */
  centroids?: readonly ArrayLike<number>[] | readonly string[] | string;
  /** Starts with each point in this cluster. */
  partition?: ArrayLike<number>;
  /** With a given start: at this `iteration` of the steps, a tied point goes to this cluster. */
  tieBreaks?: readonly (readonly [iteration: number, point: number, cluster: number])[];
  steps?: boolean;
}

export interface ElbowOptions extends RestartOptions {
  /** By default 10, or more while the evidence for a K still rises. */
  maxK?: number;
  /** Measures the cuts of a tree with this linkage, instead of running k-means. */
  linkage?: Linkage;
}

export interface SilhouetteOptions extends DataOptions {
  metric?: Metric;
  /** For up to 40 items. */
  steps?: boolean;
}

export interface TreeOptions extends DataOptions, ClusterOptions {
  /** "single" by default. */
  linkage?: Linkage;
  metric?: Metric;
  /** Cuts the tree into this many clusters. */
  k?: number;
  /** Cuts the tree here: merges at or below it apply. */
  height?: number;
  /** For each merge in turn, which of its step's `closest` pairs to take. */
  ties?: ArrayLike<number>;
  /** For average and weighted linkage: adds `halfHeights`, and halves the branches of `newick`. */
  halfHeights?: boolean;
  /** Of the resamples for `stability`. */
  seed?: number;
  cophenetic?: boolean;
  newick?: boolean;
  /** For up to 64 items. */
  steps?: boolean;
}

export interface Result {
  /** The names of the columns that were clustered. */
  features: string[];
  /** The rows of a table that were left out for a missing value. Every other list skips them. */
  dropped: Int32Array;
  /** Sentences on how the data was read, and on anything to know about the result. */
  notes: string[];
}

/** A column of numbers, or one value of a column of text, such as "island = Dream", among some rows. */
export interface Trait {
  name: string;
  /** The rows that have a value. */
  count: number;
  /** Of numbers, in the data's own units. Null without enough values. */
  mean?: number | null;
  deviation?: number | null;
  /** Of text, from 0 to 1. */
  share?: number | null;
}

export interface Profile {
  size: number;
  share: number;
  /** What sets the cluster apart. */
  sentence: string;
  /** Up to 50 rows of the table, the most typical first. */
  typical: Int32Array;
  /** `difference` is from the mean of all rows, in their standard deviations. */
  traits: (Trait & { difference: number | null })[];
}

/** Of points, in the space that was clustered. They are Euclidean, whatever the metric. */
export interface SumsOfSquares {
  within: number[];
  between: number;
  total: number;
}

/** What the `ClusterOptions` add. */
export interface ClusterFindings extends Partial<PictureFindings> {
  clusterNames?: string[];
  profiles?: Profile[];
  /** The same traits among all rows. */
  overall?: (Trait & { clustered: boolean })[];
  /** For each cluster, its mean Jaccard similarity under resampling, and that in words. */
  stability?: number[];
  stabilityRatings?: string[];
  /** The cluster of each new row, or −1 for one that lacks a value. */
  assigned?: Int32Array;
  /** 1 for a new row that is far from every cluster, and else 0. */
  far?: Int32Array;
  /** `counts[cluster][label]`, the names of those labels, and the adjusted Rand index. */
  crossTable?: { names: string[]; counts: number[][]; agreement: number };
  /** One HTML file, to print or hand over. */
  report?: string;
}

/** What the element adds to the clusters of a picture. */
export interface PictureFindings {
  palette: { hex: string; pixels: number; share: number }[];
  /** Uncompressed: at 24 bits a pixel, and at `perPixel` with the palette. */
  bits: { before: number; after: number; perPixel: number };
}

/** Of k-medians, k-medoids, and means under Manhattan distance. */
export interface DistanceFit {
  /** In the data's own units. A matrix has none. */
  centroids?: number[][];
  /** The row of the table that is each cluster's medoid. */
  medoids?: number[];
  /** The sum of the distances from each item to its centre. */
  cost: number;
}

export interface Fit {
  /** In the data's own units. */
  centroids: number[][];
  /** J, the mean squared distance from a point to its centroid. */
  distortion: number;
  /** The sum of those squared distances. */
  sse: number;
}

interface AnyStep {
  kind: "start" | "assign" | "move" | "relocate" | "swap";
  iteration: number;
  labels: Int32Array | null;
  /** The points that left one cluster for another. */
  changed: Int32Array;
  /** When relocating or swapping: the cluster, and the point that its centre went to. */
  cluster?: number;
  point?: number;
}

/** One half-step, and the state after it. `labels`, `distortion` and `sse` are null until points have clusters. */
export interface KMeansStep extends AnyStep {
  centroids: number[][];
  distortion: number | null;
  sse: number | null;
}

interface AnyRun<Found, Step> extends Result, ClusterFindings {
  labels: Int32Array;
  iterations: number;
  converged: boolean;
  standardizedCentroids?: number[][];
  /** Each partition that restarts ended in, the best first, and how many did. */
  minima: (Found & { count: number })[];
  steps?: Step[];
}

export interface KMeansResult extends Fit, SumsOfSquares, AnyRun<Fit, KMeansStep> {}

export interface VariantResult
  extends DistanceFit,
    Partial<SumsOfSquares>,
    AnyRun<DistanceFit, AnyStep & Omit<DistanceFit, "cost"> & { cost: number | null }> {
  /** It was stopped because it came back to clusters that it had before. */
  cycled?: true;
}

/** It has `distortion` and `sse` where squared distances to means are summed, and else `cost` or `dispersion`. */
export interface CurveResult extends Result {
  k: number[];
  distortion?: number[];
  sse?: number[];
  /** The sum of distances to the centres. */
  cost?: number[];
  /** Of a tree's cuts without means: each cluster's squared distances between pairs over its size, added up. */
  dispersion?: number[];
  /** The suggested K, or null for no clear elbow. */
  elbow: number | null;
  /** The mean silhouette of each K. */
  silhouette: (number | null)[];
  /** Whether the silhouettes come from a sample of the points. */
  sampled: boolean;
  /** For a table with a class column, the adjusted Rand index of each K. */
  agreement?: number[];
  /** Without a clear elbow, the K at which the silhouette has a clear peak. */
  silhouettePeak: number | null;
  /** If `maxK` seems too small for the data, one that would do. */
  widerMaxK: number | null;
  /** All that in words. */
  verdict: string;
}

export interface ElbowResult extends CurveResult {
  distortion: number[];
  sse: number[];
}

/** One merge, and the matrix after it. */
export interface TreeStep {
  /** The sequence number, from 1. */
  m: number;
  level: number;
  merged: [string, string];
  /** Every pair at the least distance. More than one is a tie. */
  closest: [string, string][];
  names: string[];
  matrix: number[][];
}

export interface TreeResult extends Result, ClusterFindings, Partial<SumsOfSquares> {
  /** SciPy's rows, four numbers a merge: a, b, height, size. Of n items, merge i makes cluster n + i. */
  merges: Float64Array;
  names: string[];
  /** For each merge: its level in a matrix of similarities, half its height, or Ward's error sum of squares. */
  similarities?: Float64Array;
  halfHeights?: Float64Array;
  errorSums?: Float64Array;
  /** When the tree is cut. */
  labels?: Int32Array;
  /** When asked for, unless all distances or all heights are equal. */
  cophenetic?: number;
  newick?: string;
  steps?: TreeStep[];
}

export interface SilhouetteResult extends Result {
  /** Null with fewer than two clusters. */
  mean: number | null;
  values: Float64Array;
  /** The mean distance to the rest of a point's cluster, and to the `nearest` other. Empty where `mean` is null. */
  a: Float64Array;
  b: Float64Array;
  nearest: Int32Array;
  labels: Int32Array;
  /** For each point, its distances to the other members of each cluster. */
  steps?: { cluster: number; distances: number[]; mean: number | null }[][];
}

interface AnyTable extends Result {
  rows: number;
  roles: { name: string; role: "feature" | "name" | "class" | "ignored" }[];
  /** Other ways to read the data. To take one, read it again with `{ [setting]: value }`. */
  alternatives: { note: string; label: string; setting: string; value: string }[];
  /** Of a workbook: the sheet that was read, and all that are not hidden. */
  sheet?: string;
  sheets?: string[];
  names?: string[];
}

export interface PointsTable extends AnyTable {
  kind: "points";
  data: Float64Array;
  columns: number;
  /** With a class column: its values, and which of them each row has. */
  classes?: string[];
  labels?: Int32Array;
  /** The first two principal components: the share of the variance, and the weight of each feature. */
  components?: { share: number; loadings: number[] }[];
}

export interface MatrixTable extends AnyTable {
  kind: "distances" | "similarities";
  /** Condensed. Similarities have been turned into distances. */
  distances: Float64Array;
}

export type Table = PointsTable | MatrixTable;

/** Runs Lloyd's algorithm from several starts, and keeps the run with the least J. */
export function kmeans(points: Points | Table, options: KMeansOptions & Squared): Promise<KMeansResult>;
/** The same for a variant that sums distances: medians, medoids, or means under Manhattan distance. */
export function kmeans(
  items: Items | Table,
  options: KMeansOptions & ({ center: "median" | "medoid" } | { metric: "manhattan" }),
): Promise<VariantResult>;
export function kmeans(items: Items | Table, options: KMeansOptions): Promise<KMeansResult | VariantResult>;

/** Finds the least J for each K from 1, and suggests a K. */
export function elbow(points: Points | Table, options?: Omit<ElbowOptions, "linkage"> & Squared): Promise<ElbowResult>;
/** The same for a variant, or for the cuts of a tree. */
export function elbow(items: Items | Table, options?: ElbowOptions): Promise<CurveResult>;

/** Merges the two closest clusters until one is left. */
export function tree(items: Items | Table, options?: TreeOptions): Promise<TreeResult>;

/** The exact silhouette of each point. Points with equal labels form a cluster. */
export function silhouette(
  items: Items | Table,
  labels: ArrayLike<number | string>,
  options?: SilhouetteOptions,
): Promise<SilhouetteResult>;

/** Reads points or a matrix from text, its bytes, or those of a workbook. The other functions take the result. */
export function readTable(text: string | Uint8Array, options?: ReadOptions): Promise<Table>;
