# Times R's changepoint and ecp on the inputs of SegmentingBenchmark: the least CPU time of three calls.
suppressMessages(library(changepoint))
library(ecp)

folder <- commandArgs(trailingOnly = TRUE)[1]

measure <- function(peer, shape, n, count_changes) {
  x <- readBin(file.path(folder, sprintf("%s-%d", shape, n)), "double", n, endian = "little")
  seconds <- Inf
  for (call in 1:3) {
    set.seed(1)
    seconds <- min(seconds, system.time(changes <- count_changes(x))[["user.self"]])
  }
  cat(sprintf("%s, %s, n = %d: %.0f ms, %d changes\n", peer, shape, n, 1000 * seconds, changes))
}

pelt <- function(x) {
  ncpts(cpt.mean(x, method = "PELT", penalty = "Manual", pen.value = 2 * log(length(x)), minseglen = 1))
}
divisive <- function(x) e.divisive(matrix(x), R = 199, min.size = 30)$k.hat - 1

for (n in 10^(3:6)) measure("changepoint PELT", "EVERY_1000", n, pelt)
for (n in 10^(3:5)) measure("changepoint PELT", "SINGLE", n, pelt)
for (shape in c("EVERY_1000", "SINGLE")) measure("ecp e.divisive", shape, 1000, divisive)
