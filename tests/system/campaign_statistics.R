# Usage: Rscript campaign_statistics.R REPORT_FOLDER CORRECTION
# Redoes the tests of hv and points from runs.csv, stops at a difference, and prints the kinds of sample that it met.
arguments <- commandArgs(trailingOnly = TRUE)
read <- function(name) read.csv(file.path(arguments[1], name))
runs <- read("runs.csv")
summaries <- subset(read("summary.csv"), measure %in% c("hv", "points"))
pairs <- read("pairs.csv")

same <- function(ours, theirs) {
  theirs <- unname(theirs)
  stopifnot(length(ours) == length(theirs), is.na(ours) == is.na(theirs))
  stopifnot(all(abs(ours - theirs) <= 1e-9 * abs(theirs), na.rm = TRUE))
}

kind_of <- function(difference) {
  if (all(difference == 0)) return("equal")
  if (any(difference == 0)) return("zeros")
  if (anyDuplicated(abs(difference))) return("ties")
  if (length(difference) < 50) "exact" else "large"
}

kinds <- character()
for (ours in split(summaries, summaries[c("measure", "level", "group")], drop = TRUE)) {
  row <- ours[1, ]
  chosen <- if (row$level == "all") runs else runs[runs[[row$level]] == row$group, ]
  block <- if (row$paired == "runs") paste(chosen$instance, chosen$seed) else chosen$instance
  values <- tapply(chosen[[row$measure]], list(block, chosen$algorithm), mean, na.rm = TRUE)
  values <- values[complete.cases(values), ours$algorithm]
  same(row$blocks, nrow(values))
  friedman <- friedman.test(values)
  same(c(row$friedman, row$friedman_p), c(friedman$statistic, friedman$p.value))
  same(ours$mean_rank, rowMeans(apply(-values, 1, rank)))

  tested <- subset(pairs, measure == row$measure & level == row$level & group == row$group)
  if (nrow(tested) == 0) next
  wilcoxon <- function(a, b) suppressWarnings(wilcox.test(values[, a], values[, b], paired = TRUE)$p.value)
  p <- mapply(wilcoxon, tested$first, tested$second)
  same(tested$p, p)
  same(tested$adjusted_p, p.adjust(p, arguments[2]))
  kinds <- c(kinds, mapply(function(a, b) kind_of(values[, a] - values[, b]), tested$first, tested$second))
}
cat(sort(unique(kinds)))
