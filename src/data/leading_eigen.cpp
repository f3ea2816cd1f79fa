#include "data/leading_eigen.hpp"

// Eigen's vector code adds in another order on each platform.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_NO_IO
#include <Eigen/Eigenvalues>
#include <algorithm>

#include "core/random.hpp"

namespace clusterlab::data {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Up to this dimension the answer is exact. Beyond it, the search stops at this many vectors.
constexpr Index largestBasis = 60;
constexpr double tolerance = 1e-9;

/// Appends the part of `vector` that the basis lacks, or a random direction if there is none.
void extend(MatrixXd& basis, Index size, VectorXd vector, Random& random) {
  while (true) {
    const double length = vector.norm();
    for (int pass = 0; pass < 2; ++pass) {
      for (Index at = 0; at < size; ++at) vector -= basis.col(at).dot(vector) * basis.col(at);
    }
    if (vector.norm() > tolerance * length) break;
    for (double& value : vector) value = random.uniform(-1, 1);
  }
  basis.col(size) = vector / vector.norm();
}

} // namespace

// Block Lanczos. Two vectors at a time find both axes even when their eigenvalues are equal, as a square's are.
LeadingEigen leadingEigen(std::size_t dimension, const TimesMatrix& timesMatrix) {
  const auto length = static_cast<Index>(dimension);
  const Index limit = std::min(length, largestBasis);
  const Points zeros{dimension, std::vector<double>(2 * dimension)};
  const auto asVector = [&](Points& points, Index row) { return Eigen::Map<VectorXd>(points[row].data(), length); };
  LeadingEigen leading{.vectors = zeros};
  MatrixXd basis(length, limit), images(length, limit), reduced = MatrixXd::Zero(limit, limit);
  Random random(1);

  for (Index size = 0; size < limit;) {
    const Index block = std::min<Index>(2, limit - size);
    Points vectors = zeros, products = zeros;
    for (Index at = 0; at < block; ++at) {
      extend(basis, size + at, size == 0 ? VectorXd::Zero(length).eval() : images.col(size + at - 2).eval(), random);
      asVector(vectors, at) = basis.col(size + at);
    }
    timesMatrix(vectors, products);
    for (Index at = 0; at < block; ++at, ++size) {
      images.col(size) = asVector(products, at);
      for (Index other = 0; other <= size; ++other) reduced(size, other) = basis.col(other).dot(images.col(size));
    }
    if (!reduced.allFinite()) break;

    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(MatrixXd(reduced.topLeftCorner(size, size)));
    const double negligible = tolerance * solver.eigenvalues().cwiseAbs().maxCoeff();
    bool converged = size > 2;
    for (Index axis = 0; axis < std::min<Index>(2, size); ++axis) {
      const double value = solver.eigenvalues()[size - 1 - axis];
      const auto weights = solver.eigenvectors().col(size - 1 - axis);
      const VectorXd vector = basis.leftCols(size).lazyProduct(weights);
      converged =
          converged && (images.leftCols(size).lazyProduct(weights) - value * vector).norm() <= negligible * 1e-3;
      asVector(leading.vectors, axis) = vector * (vector.maxCoeff() + tolerance < -vector.minCoeff() ? -1.0 : 1.0);
      leading.values[axis] = value > negligible * 1e-5 ? value : 0;
    }
    if (converged) break;
  }
  return leading;
}

} // namespace clusterlab::data
