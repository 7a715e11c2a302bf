# Usage: indicators.R REFERENCE IDEAL_COST IDEAL_WAITING CORNER_COST CORNER_WAITING FRONT...
# Prints, as eaf computes them, each front's indicators in the files' units and then normalised.
arguments <- commandArgs(trailingOnly = TRUE)
read_front <- function(path) eaf::filter_dominated(as.matrix(eaf::read_datasets(path))[, 1:2, drop = FALSE])
rescale <- function(points, low, span) sweep(sweep(points, 2, low), 2, span, "/")
reference <- read_front(arguments[1])
ideal <- as.numeric(arguments[2:3])
corner <- as.numeric(arguments[4:5])

for (path in arguments[-(1:5)]) {
  front <- read_front(path)
  low <- apply(reference, 2, min)
  uhv <- eaf::hypervolume(rescale(front, low, pmax(1, 1.2 * apply(reference, 2, max) - low)), c(1.001, 1.001))
  # A point is covered if the front needs no shift to cover it.
  coverage <- mean(apply(reference, 1, function(point) eaf::epsilon_additive(front, rbind(point)) <= 0))
  for (frame in list(list(c(0, 0), c(1, 1)), list(ideal, corner - ideal))) {
    scaled <- function(points) rescale(points, frame[[1]], frame[[2]])
    hv <- function(points) eaf::hypervolume(scaled(points), as.vector(scaled(rbind(corner))))
    distances <- sapply(c(eaf::igd, eaf::igd_plus, eaf::epsilon_additive), function(f) f(scaled(front), scaled(reference)))
    cat(sprintf("%.17g", c(hv(front), 100 * (1 - hv(front) / hv(reference)), uhv, distances, coverage)), "\n")
  }
}
