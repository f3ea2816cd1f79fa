#pragma once

#include "story/say.hpp"

// All that the lab says of a result, as whole messages for `say` to fill in.
namespace clusterlab::story::says {

// clang-format off: a message stays on one line, where it can be read and searched for
// Any method
constexpr auto points = "{n|point|points}";
constexpr auto items = "{n|item|items}";
constexpr auto features = "{n|feature|features}";
constexpr auto clusters = "{n|cluster|clusters}";
constexpr auto start = "Start";
constexpr auto tooMany = "{things} are too many to work through by hand. The most is {most}.";
constexpr auto noSteps = "Only the K-means and Hierarchy tabs have steps to work through.";
constexpr auto withMetric = "{method} with {metric} distance";
constexpr auto aboutMatrix = "A matrix of {kind} between {n|item|items}.";
constexpr auto aboutPoints = "{n|point|points}, each with {features|feature|features}.";
constexpr auto clustersAgainst = "Clusters against {classes}";
constexpr auto clustersCutShort = "The table is cut short. Export the clusters to get all of it.";
constexpr auto distanceTo = "Distance to {centroid}: {distance}";

// K-means: the steps
constexpr auto assignTitle = "Round {round}, assign";
constexpr auto moveTitle = "Round {round}, move";
constexpr auto relocateTitle = "Round {round}, empty cluster";
constexpr auto fromGivenPartition = "Start from the given partition: each centroid is the {center} of its cluster, which gives {figure}.";
constexpr auto fromRandomPartition = "Start from a random partition: each centroid is the {center} of its cluster, which gives {figure}.";
constexpr auto fromNamedPoints = "Start with the centroids on {points}; no point has a cluster yet.";
constexpr auto fromGivenCentroids = "Start from {k|given centroid|given centroids}; no point has a cluster yet.";
constexpr auto fromOneExample = "The centroid starts on an example picked at random.";
constexpr auto fromRandomExamples = "The centroids start on {k} examples picked at random.";
constexpr auto fromPlusPlus = "The centroids start on {k} examples that k-means++ picked, favouring ones that lie far apart.";
constexpr auto fromFewer = "The centroids start where the best fit for K = {fewer} ended, with one more that k-means++ picked.";
constexpr auto firstAssigned = "Each point joined its nearest centroid, which gives {figure}.";
constexpr auto noneChanged = "No point has a nearer centroid, so none changed cluster.";
constexpr auto changed = "{points} changed cluster to join a nearer centroid, so {cost} fell from {before} to {after}.";
constexpr auto changedLevel = "{points} changed cluster to join a nearer centroid, so {cost} stayed at {value}.";
constexpr auto moved = "Each centroid moved to the {center} of its points, so {cost} fell from {before} to {after}.";
constexpr auto movedUp = "Each centroid moved to the {center} of its points, and {cost} rose from {before} to {after}: by this distance the {center} is not the best centre.";
constexpr auto movedLevel = "Each centroid moved to the {center} of its points, so {cost} stayed at {value}.";
constexpr auto relocated = "Cluster {cluster} has no points, so {centroid} moved to {point}, the point farthest from its own centroid.";
constexpr auto converged = "No point changed cluster, so {method} has converged with {figure}.";
constexpr auto stuck = "No point changed cluster, so this run is stuck at {figure}: a local minimum, since the best has {best}.";
constexpr auto refined = "The run has converged with {figure}, and has moved {points} out of the starting clusters.";
constexpr auto refinedNone = "The run has converged with {figure}, and has moved no point out of the starting clusters.";
constexpr auto tieGoes = "{point} is equally near {centers}, and goes to {center}.";
constexpr auto tieStays = "{point} is equally near {centers}, and stays with {center}.";
constexpr auto severalTies = "{n} points tie between centres: {outcomes}.";
constexpr auto goesTo = "{point} goes to {center}";
constexpr auto staysWith = "{point} stays with {center}";
constexpr auto cycled = "The run has had these very clusters before, so it would go round for ever, and stops here.";
constexpr auto capped = "The limit of {n|round|rounds} stopped the run before it converged.";

// K-means: the working
constexpr auto staysAt = "stays at {value}";
constexpr auto wasIn = "{cluster} (was {before})";
constexpr auto distancesTitle = "Distance to each {center}";
constexpr auto squaredDistancesTitle = "Squared distance to each {center}";
constexpr auto metricDistancesTitle = "{metric} distance to each {center}";
constexpr auto meansTitle = "Each mean, as a sum over a count";
constexpr auto mediansTitle = "Each median, as the middle of the sorted values";
constexpr auto tiedStays = "A point that is equally near two centroids stays where it is.";
constexpr auto tiedTakesFirst = "A point that is equally near two centroids takes the one picked first.";
constexpr auto tiedSent = "A point is equally near two centroids, and goes to the one that you chose.";
constexpr auto sendInstead = "Send {point} to {centroid} instead";
constexpr auto distortion = "J = SSE / m = {SSE} / {m} = {J}, the mean squared distance from a point to its centroid.";
constexpr auto totalDistance = "The total distance, {value}, is the sum of each point's distance to its centre. Nothing is squared.";
constexpr auto totalDistanceSum = "Total distance = {sum} = {value}, each point's distance to its centre.";
constexpr auto whyAssign = "With the centroids held still, this choice of each c⁽ⁱ⁾ gives the least J.";
constexpr auto whyMove = "With the clusters held still, the mean is the μ that gives the least J.";
constexpr auto whyAssignTotal = "With the centroids held still, this choice of each c⁽ⁱ⁾ gives the least total distance.";
constexpr auto whyMedian = "With the clusters held still, the median in each coordinate gives the least total distance.";
constexpr auto mayRise = "The {center} need not give the least total of {metric} distances, so a move can raise it.";
constexpr auto standardUnits = "These numbers are in standardised units.";
constexpr auto centroidsCutShort = "The table is cut short. Export the centroids to get all of it.";
constexpr auto problemFromCentroids = "Run {method} with K = {k} on these {n|point|points}, starting from the centroids below, until no point changes cluster.";
constexpr auto problemFromClusters = "Run {method} with K = {k} on these {n|point|points}, starting from the clusters below, until no point changes cluster.";
constexpr auto problemRounds = "In each round, give each point's nearest centroid by Euclidean distance, and then the new centroids. End with the distortion J, the mean squared distance from a point to its centroid.";
constexpr auto problemRoundsOfDistances = "In each round, give each point's nearest centroid by {metric} distance, and then the new centroids, each the {center} of its points. End with the total distance from the points to their centroids.";

// K-means: practice
constexpr auto whichCentroid = "Which centroid takes {point} at {place}?";
constexpr auto distancesSoFar = "This round so far: the distance to each centroid";
constexpr auto squaresSoFar = "This round so far: the squared distance to each centroid";
constexpr auto centroidAt = "{centroid} at {place}";
constexpr auto nearest = "The {measure} of {point} is {distance} from {centroid}, and no other is nearer.";
constexpr auto asNear = "The {measure} of {point} is {distance} from {centroid}, and the same from {best}. Either may take it, and this run goes on with {best}.";
constexpr auto farther = "The {measure} of {point} is {distance} from {centroid}, but only {least} from {best}.";
constexpr auto slipOldCluster = "That is the cluster it was in. Measure again to where the centroids are now.";
constexpr auto slipBlocks = "You may have added the differences without squaring them.";
constexpr auto slipStraight = "That centroid is nearest in a straight line. Manhattan distance adds the differences.";
constexpr auto slipOneFeature = "{centroid} is nearest in {feature} alone, but every coordinate counts.";
constexpr auto slipFarthest = "That is the farthest centroid. A point joins the nearest.";
constexpr auto whereTo = "Where does {centroid} move to?";
constexpr auto pointsOf = "The points of cluster {cluster}";
constexpr auto movesToMean = "{centroid} moves to the {center} of its points: {means}.";
constexpr auto slipSum = "That is the sum. Divide it by the number of points in the cluster.";
constexpr auto slipUnmoved = "That is where the centroid was. It moves to the {center} of the points that it has now.";
constexpr auto slipCentroidCounted = "You may have counted the old centroid as a point. Only the points are averaged.";
constexpr auto slipAllPoints = "You may have divided by the number of all the points, not of those in this cluster.";
constexpr auto slipMedian = "That is the median. K-means takes the mean.";
constexpr auto slipMean = "That is the mean. K-medians takes the middle value.";
constexpr auto slipUnsorted = "That is the middle of the list as it stands. Sort each coordinate first.";
constexpr auto slipMidrange = "That is halfway between the extremes. Every point counts in the {center}.";
constexpr auto slipOrder = "The coordinates are in the wrong order.";

// K-medoids
constexpr auto medoidsGiven = "Start from the given medoids, {medoids}: with each item at its nearest, that is {figure}.";
constexpr auto medoidsOfPartition = "Start from the most central item of each given cluster, {medoids}, which gives {figure}.";
constexpr auto medoidsGreedy = "Start from {medoids}, picked one by one so that each lowers the total most. That gives {figure}.";
constexpr auto medoidsDrawn = "Start from {medoids}, the start of one of the restarts, which gives {figure}.";
constexpr auto swapTitle = "Swap {n}";
constexpr auto noSwapTitle = "No swap";
constexpr auto bestSwap = "The best swap makes {in} a medoid in place of {out}.";
constexpr auto goodSwap = "The search met a swap that helps, and made {in} a medoid in place of {out}.";
constexpr auto swapped = "The total distance fell from {before} to {after}.";
constexpr auto swappedLevel = "The total distance fell very little, to {value}.";
constexpr auto swapsDone = "No swap lowers the total, so {method} ends with {figure}.";
constexpr auto swapsStuck = "No swap lowers the total, so this run is stuck at {figure}: a local minimum, since the best has {best}.";
constexpr auto greedyTitle = "The greedy start: the total distance with each item added";
constexpr auto asMedoid = "as medoid {n}";
constexpr auto swapsTitle = "The total distance after each swap; before it, {value}";
constexpr auto inPlaceOf = "for {out}";
constexpr auto swapsTie = "Several choices tie for the least total. Any of them may be taken.";
constexpr auto ownStarts = "Let k-medoids choose its starts";
constexpr auto tiedTakesEarlier = "An item that is equally near two medoids takes the one that comes first in the data.";
constexpr auto whyMedoids = "A medoid is one of the items, and distances are not squared, so one far item cannot pull it away as it pulls a mean.";
constexpr auto problemMedoidsOfItems = "Run k-medoids (PAM) with K = {k} on these {n|item|items}.";
constexpr auto problemMedoidsOfPoints = "Run k-medoids (PAM) with K = {k} on these {n|point|points}, with {metric} distance.";
constexpr auto problemGreedy = "Pick the starting medoids one by one, each time the item that gives the least total distance.";
constexpr auto problemFromMedoids = "Start from {medoids}.";
constexpr auto problemSwaps = "At each step, give the total distance after every swap of a medoid with another item, and make the best. Stop when none lowers it.";
constexpr auto swapName = "{in} in place of {out}";
constexpr auto whichCost = "What would the total distance be with {swap}?";
constexpr auto costIs = "Each item takes its nearest medoid: {sum} = {value}.";
constexpr auto slipCostBefore = "That is the total before the swap.";
constexpr auto slipChange = "That is the change in the total. Give the total itself.";
constexpr auto slipNotReassigned = "You may have left each item in its cluster. After a swap, each takes its nearest medoid.";
constexpr auto slipBothMedoids = "You may have kept the old medoid as well. It gives way to the new one.";
constexpr auto whichSwap = "Which swap is made?";
constexpr auto isLeast = "It gives {value}, and no swap gives less.";
constexpr auto notLeast = "That gives {value}, but the best swap gives {least}.";
constexpr auto noSwapHelps = "The total is {before}, and no swap gives less, so the run ends.";
constexpr auto slipFirstGain = "That swap helps, but PAM makes the one that helps most.";
constexpr auto slipNoGain = "A swap is made only if it lowers the total.";
constexpr auto whichMedoid = "Which medoid does {point} belong to now?";

// What the clusters mean
constexpr auto shareOfRows = "{n|row|rows}, {share}";
constexpr auto shareOfItems = "{n|item|items}, {share}";
constexpr auto members = "Members: {names}.";
constexpr auto memberRows = "Rows: {names}.";
constexpr auto typical = "Most typical: {names}.";
constexpr auto typicalRows = "Most typical rows: {names}.";
constexpr auto columnsTitle = "Each column in the clusters by {method}";
constexpr auto readingProfiles = "Each figure is a mean ± a standard deviation in the table's own units, or a share. Marked ones are at least half a standard deviation from the whole.";
constexpr auto notClusteredOn = "† Not clustered on.";
constexpr auto sumsTitle = "Sums of squares";
constexpr auto standardSumsTitle = "Sums of squares, in standardised units";
constexpr auto within = "Within {cluster}";
constexpr auto withinAll = "Within all clusters";
constexpr auto between = "Between clusters";
constexpr auto firstColumns = "{title} (the first {n} columns)";
constexpr auto namesOfOthers = "Your names belong to other clusters than these, and come back when those do.";
constexpr auto useNames = "Use the names for these clusters";

// Whether to trust them
constexpr auto aboutStability = "A real cluster comes back when the rows are resampled and clustered again.";
constexpr auto measureStability = "Measure stability";
constexpr auto stabilityTitle = "Stability of the clusters by {method}, in {n|resample|resamples}";
constexpr auto times = "{n|time|times}";
constexpr auto allStable = "Every cluster is stable: other samples of the same data would give much the same groups.";
constexpr auto noneStable = "No cluster is stable. Try another K, or doubt that the data has clusters.";
constexpr auto someUnstable = "Do not rely on {clusters}, which other samples often split or merge. The rest are stable.";
constexpr auto readingJaccard = "The Jaccard similarity is 1 when a cluster comes back whole. Above 0.75 is stable, and at 0.5 or below it has dissolved.";
constexpr auto resamplesSmaller = "To save time, each resample drew about {n} rows, not all.";
constexpr auto aboutKeeping = "Keep this result, then standardise or change the method, to see which rows change cluster.";
constexpr auto keep = "Keep this result";
constexpr auto keepInstead = "Keep this one instead";
constexpr auto forgetKept = "Forget the kept one";
constexpr auto againstKept = "Now ({now}) against kept ({kept})";
constexpr auto keptCluster = "Kept {cluster}";
constexpr auto justKept = "This is the kept result. Change a setting or the method, and the table shows what moves.";
constexpr auto sameClusters = "The two results have the very same clusters.";
constexpr auto agreeClosely = "The two results agree closely: their adjusted Rand index is {index}, where 1 is the same and 0 is chance.";
constexpr auto agreeInPart = "The two results agree only in part: their adjusted Rand index is {index}, where 1 is the same and 0 is chance.";
constexpr auto agreeLittle = "The two results have little in common: their adjusted Rand index is {index}, where 1 is the same and 0 is chance.";

// New rows
constexpr auto newRowsTitle = "{file}, assigned to the clusters by {method}";
constexpr auto joinsNearestCenter = "Each new row joins its nearest centre. No centre moves, and the old scaling applies.";
constexpr auto joinsNearestRow = "Each new row joins the cluster of its nearest row. The tree stays as it is, and the old scaling applies.";
constexpr auto far = "far from every cluster";
constexpr auto farRows = "{n|row lies|rows lie} far from every cluster, so treat the assignment with care.";
constexpr auto newRowsCutShort = "These are the first {shown} of {n} rows. Export has them all.";
constexpr auto putAway = "Put the new rows away";

// Silhouettes
constexpr auto silhouettesTitle = "The silhouette of each point";
constexpr auto toCluster = "{mean}, to cluster {cluster}";
constexpr auto silhouetteRule = "s = (b − a) / max(a, b), where a is the mean distance to the rest of the point's cluster, and b the least mean distance to another cluster.";
constexpr auto silhouetteAlone = "A point that is alone in its cluster has s = 0.";
constexpr auto meanSilhouette = "The mean silhouette is {value}.";

// Choosing K
constexpr auto silhouetteAt = "The mean silhouette is highest at K = {k}, where it is {score}.";
constexpr auto elbowAt = "The elbow is at K = {k}: {cost} falls steeply up to there, and more clusters gain little.";
constexpr auto noElbow = "There is no clear elbow: no K stands out from what points without clusters give, so choose K by what the clusters are for.";
constexpr auto sampledSilhouetteAt = "The mean silhouette, estimated from a sample, is highest at K = {k}, where it is {score}.";
constexpr auto noSilhouette = "A silhouette needs at least two clusters.";
constexpr auto agreesAt = "K = {k} agrees best with {classes}: its adjusted Rand index is {score}, where 1 is a perfect match.";
constexpr auto noClasses = "There is no class column to compare with. Choose one in the Data tab.";
constexpr auto cheapestAt = "At a price of {price} a cluster, K = {k} costs least: misfit {misfit} plus price {prices} makes {score}.";
constexpr auto priceTooLarge = "That price is too large to add up. Try a smaller one.";
constexpr auto tryMore = "That is the largest K tried, so try more.";
constexpr auto fitsTitle = "The best fit for each K, by {method}";
constexpr auto cutsTitle = "Each cut of the tree, by {method}";
constexpr auto pastTheCurve = "K = {k} is past the end of the curve, so the plot shows K = {last}.";
constexpr auto oneDistinct = "The curve ends early because there is only 1 distinct point.";
constexpr auto fewDistinct = "The curve ends early because there are only {last} distinct points.";
constexpr auto neverRises = "The curve falls as K grows whatever the data, so its lowest point does not tell the best K.";
constexpr auto ofPairs = "W adds up, for each cluster, the squared distances between its pairs over its size. For Euclidean distance that is the SSE.";
constexpr auto costsSampled = "W is estimated from a sample.";
constexpr auto sampled = "The silhouettes are estimated from a sample of the points.";
constexpr auto agreement = "Agreement is the adjusted Rand index against {classes}: 1 is a perfect match, 0 is chance.";
constexpr auto useK = "Use K = {k}";
constexpr auto tryUpTo = "Try up to K = {k}";
constexpr auto showCut = "Show the tree cut into {k}";
constexpr auto stepThrough = "Step through K = {k}";

// A tree: the steps
/// A message about distances, and the same about similarities.
struct ByScale {
  const char* ofDistances;
  const char* ofSimilarities;
};
constexpr auto linkage = "{linkage} linkage";
constexpr auto madeByMerge = "merge {m} ({things})";
constexpr auto clusterOf = "a cluster of {things}";
constexpr auto mergeTitle = "Merge {m} of {merges}";
constexpr ByScale eachAlone{"Each of the {things} starts as a cluster of its own, at level L = 0.",
  "Each of the {things} starts as a cluster of its own."};
constexpr ByScale closestPair{"The closest pair is {a} and {b}, so they merge at level L = {level}.",
  "The most similar pair is {a} and {b}, so they merge at level L = {level}."};
constexpr ByScale tiedPair{"Of {ties} pairs that tie for closest, the one taken is {a} and {b}, so they merge at level L = {level}.",
  "Of {ties} pairs that tie for most similar, the one taken is {a} and {b}, so they merge at level L = {level}."};
constexpr auto nodeAtHalf = "Their node stands at half of that, {half}.";
constexpr auto errorRises = "The error sum of squares rises by {added}, to {sum}.";
constexpr auto lastPair = "The last pair is {a} and {b}, so they merge at level L = {level}.";
constexpr ByScale cut{"Cutting the tree at height {height} leaves {k|cluster|clusters}.",
  "Cutting the tree at similarity {height} leaves {k|cluster|clusters}."};
constexpr ByScale cutListed{"Cutting the tree at height {height} leaves {k|cluster|clusters}: {list}.",
  "Cutting the tree at similarity {height} leaves {k|cluster|clusters}: {list}."};
constexpr auto cutTooFine = "There are only {things}, so the cut leaves each alone; lower K to see clusters.";
constexpr ByScale cutReadout{"{k|cluster|clusters} at height {height}",
  "{k|cluster|clusters} at similarity {height}"};

// A tree: the working
constexpr auto pairsGrow = "{things} make {pairs|pair|pairs}, and ten times as many would make {more}: the pairs grow as n².";
constexpr ByScale beforeMerge{"Before merge m = {m}: the least distance is L = {level}",
  "Before merge m = {m}: the greatest similarity is L = {level}"};
constexpr ByScale matrixTitle{"Distances",
  "Similarities"};
constexpr ByScale entryTitle{"Distance",
  "Similarity"};
constexpr auto afterMerge = "After merge m = {m}";
constexpr ByScale newRow{"The new row: distances from {cluster}",
  "The new row: similarities to {cluster}"};
constexpr ByScale rule{"When A and B merge, {linkage} linkage puts them at {rule} from a cluster C.",
  "When A and B merge, {linkage} linkage takes {rule} as their similarity to a cluster C."};
constexpr auto wardError = "A merge at level L adds L² / 2 to the error sum of squares (ESS), the squared distances from points to their cluster's mean. Ward's method takes the merge that adds least.";
constexpr auto addedErrorsTitle = "What each merge would add to the ESS";
constexpr auto inversion = "This level is below the one before, {earlier}: an inversion. A merged cluster's centre can be nearer to a third cluster than either of its parts was.";
constexpr auto pairsTie = "{ties} pairs tie at {level}. Any of them may merge first, and the tree can depend on which.";
constexpr auto mergeInstead = "Merge {a} and {b} instead";
constexpr auto tieAtMerge = "Pairs tie at merge {m}, so another tree may be just as right.";
constexpr auto goToTie = "Go to the tie";
constexpr auto neverUndone = "A merge is never undone, so a point can end up nearer to another cluster's centre.";
constexpr auto refine = "Refine with k-means";
constexpr auto fromSimilarities = "These are distances made from the similarities, so the most similar pair is closest.";
constexpr auto problemOfItems = "Cluster these {things} by {linkage} linkage.";
constexpr auto problemOfPoints = "Cluster these {things} by {linkage} linkage, with {metric} distance.";
constexpr auto problemMerges = "At each merge, give the pair, its level L and the new matrix. Draw the dendrogram.";
constexpr ByScale problemCutAt{"Then cut it at height {height}.",
  "Then cut it at similarity {height}."};
constexpr auto problemHalves = "Put each node at half its level.";
constexpr auto problemCutInto = "Then cut it into {k|cluster|clusters}.";

// A tree: practice
constexpr auto pair = "{a} and {b}";
constexpr ByScale distancesBefore{"Distances before merge {m}",
  "Similarities before merge {m}"};
constexpr auto whichPair = "Which pair merges next? Choose its entry in the matrix.";
constexpr ByScale isClosest{"The closest pair is {pair}.",
  "The most similar pair is {pair}."};
constexpr ByScale asClose{"{ties} pairs tie for closest, and any of them may merge first. The tree goes on with {taken}.",
  "{ties} pairs tie for most similar, and any of them may merge first. The tree goes on with {taken}."};
constexpr ByScale notClosest{"The distance between {pair} is {distance}, but between {taken} it is only {level}.",
  "The similarity of {pair} is only {distance}, but that of {taken} is {level}."};
constexpr ByScale slipMaximum{"Complete linkage takes the maximum only to fill in the matrix. The closest pair still merges.",
  "Complete linkage takes the minimum only to fill in the matrix. The most similar pair still merges."};
constexpr ByScale slipFarthestPair{"That is the farthest pair. The closest pair merges.",
  "That is the least similar pair. In a matrix of similarities, the greatest entry merges."};
constexpr ByScale slipOneRow{"That is the least in the row of {row}, but the whole matrix counts.",
  "That is the greatest in the row of {row}, but the whole matrix counts."};
constexpr auto whichLevel = "At what level do {pair} merge?";
constexpr ByScale levelIs{"The level is the distance between {pair}: L = {level}.",
  "The level is the similarity of {pair}: L = {level}."};
constexpr ByScale slipNumber{"That is the merge's number, m. Its level L is a distance.",
  "That is the merge's number, m. Its level L is a similarity."};
constexpr ByScale slipHalf{"That is half the distance. The level is the whole of it.",
  "That is half the similarity. The level is the whole of it."};
constexpr auto slipLevelBefore = "That is the level before this merge.";
constexpr auto slipLevelsAdded = "Levels do not add up. Each is the entry of its own pair.";
constexpr ByScale whichEntry{"What is the new distance from {merged} to {other}?",
  "What is the new similarity of {merged} to {other}?"};
constexpr ByScale entryIs{"The distance to {other} is {toA} from {a} and {toB} from {b}, and {arithmetic} = {result}.",
  "The similarity to {other} is {toA} for {a} and {toB} for {b}, and {arithmetic} = {result}."};
constexpr auto slipOtherLinkage = "You took {taken}, as {other} linkage does, but {linkage} linkage takes {rule}.";
constexpr auto slipRoot = "The square root is still to be taken.";
constexpr ByScale slipAdded{"You added the two distances, but {linkage} linkage takes {rule}.",
  "You added the two similarities, but {linkage} linkage takes {rule}."};
constexpr ByScale slipWithin{"That is the distance within the merged pair, not to the other cluster.",
  "That is the similarity within the merged pair, not to the other cluster."};
// clang-format on

} // namespace clusterlab::story::says
