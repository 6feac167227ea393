# Times one method of R's changepoint or ecp on one series. Peers.java starts it, and describes what it prints.
arguments <- commandArgs(trailingOnly = TRUE)
x <- readBin(arguments[2], "double", file.size(arguments[2]) / 8, endian = "little")

if (arguments[1] == "pelt") {
  suppressMessages(library(changepoint))
  # class = FALSE is its fastest form, which builds no result object and fits no segments.
  find <- function() {
    penalty <- 2 * log(length(x))
    head(cpt.mean(x, method = "PELT", penalty = "Manual", pen.value = penalty, minseglen = 1, class = FALSE), -1)
  }
} else {
  suppressMessages(library(ecp))
  find <- function() {
    set.seed(1)
    starts <- e.divisive(matrix(x), R = 199, min.size = 30)$estimates - 1
    starts[starts > 0 & starts < length(x)]
  }
}

cpu <- function() sum(proc.time()[c("user.self", "sys.self")])

mean_of_round <- function() {
  start <- cpu()
  calls <- 0
  while (cpu() - start < 0.5) {
    find()
    calls <- calls + 1
  }
  (cpu() - start) / calls
}

start <- cpu()
changes <- find()
first <- cpu() - start
warm <- if (first > 8) first else min(replicate(3, mean_of_round()))
cat(sprintf("%f %f %d %.0f\n", first, warm, length(changes), sum(as.numeric(changes))))
