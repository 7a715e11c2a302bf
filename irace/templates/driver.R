# What skd-tune asks of irace 3.5 or 4, in a tuning's folder. Answers are the lines that start with "skd".

answer <- function(...) cat("\nskd", ..., "\n")

tell_version <- function() {
  if (requireNamespace("irace", quietly = TRUE) && packageVersion("irace") >= "3.5") {
    answer(format(packageVersion("irace")))
  }
}

# skd-tune tests the elites itself, beside the defaults.
race <- function(jobs) {
  command_line <- if (packageVersion("irace") < "4") irace::irace.cmdline else irace::irace_cmdline
  command_line(c("--scenario", "scenario.txt", "--parallel", jobs, "--test-num-elites", "0"))
}

read_log <- function() {
  load("irace.Rdata")
  iraceResults
}

space_of <- function(log) if (is.null(log[["parameters"]])) log$scenario$parameters else log[["parameters"]]

flag <- function(space, name, value) {
  paste0(space$switches[[name]], format(value, digits = 15, scientific = FALSE))
}

active_names <- function(space, configuration) Filter(function(name) !is.na(configuration[[name]]), space$names)

flags <- function(space, configuration) {
  vapply(active_names(space, configuration), function(name) flag(space, name, configuration[[name]]), "")
}

# Not getFinalElites(), which orders by ID rather than by rank.
elite_ids <- function(log) log$allElites[[length(log$allElites)]]

with_id <- function(configurations, id) configurations[configurations$.ID. == id, , drop = FALSE]

tell_elites <- function() {
  # A kill can leave a log that is cut short.
  log <- tryCatch(read_log(), error = function(error) NULL)
  if (is.null(log$state$completed) || log$state$completed == "Incomplete") return()
  for (id in elite_ids(log)) answer(id, flags(space_of(log), with_id(log$allConfigurations, id)))
}

describe <- function(space, name) {
  if (is.environment(space)) return(space$get(name)) # irace 4
  list(type = space$types[[name]], domain = space$domain[[name]], transform = space$transform[[name]])
}

values_to_try <- function(space, name, configuration) {
  parameter <- describe(space, name)
  if (parameter$type %in% c("c", "o")) return(parameter$domain)
  ends <- vapply(as.list(parameter$domain), eval, 0, configuration)
  steps <- seq(0, 1, length.out = 5)
  logarithmic <- identical(as.character(parameter$transform), "log")
  values <- if (logarithmic) ends[1] * (ends[2] / ends[1])^steps else ends[1] + diff(ends) * steps
  sort(unique(c(round(values, if (parameter$type == "i") 0 else 4), configuration[[name]])))
}

tell_neighbours <- function() {
  log <- read_log()
  space <- space_of(log)
  best <- with_id(log$allConfigurations, elite_ids(log)[1])
  for (name in active_names(space, best)) {
    if (space$isFixed[[name]]) next
    for (value in values_to_try(space, name, best)) answer(flag(space, name, value))
  }
}

# A log holds the absolute paths of where the race ran.
moved_here <- function(scenario) {
  then <- scenario$execDir
  for (key in c("execDir", "targetRunner", grep("File$", names(scenario), value = TRUE))) {
    if (isTRUE(startsWith(as.character(scenario[[key]]), then))) {
      scenario[[key]] <- paste0(getwd(), substring(scenario[[key]], nchar(then) + 1))
    }
  }
  scenario
}

ablate <- function(jobs, ...) {
  log <- read_log()
  instances <- c(...)
  # Capped runs would not be comparable.
  changes <- list(
    parallel = as.integer(jobs), instances = instances, capping = FALSE, boundMax = NULL, maxTime = 0,
    maxExperiments = 1000000L
  )
  log$scenario <- moved_here(log$scenario)
  log$scenario[names(changes)] <- changes
  result <- if (packageVersion("irace") < "4") {
    repeats <- ceiling(length(instances) / log$scenario$firstTest)
    irace::ablation(log, n_instances = repeats, ablationLogFile = "ablation.Rdata")
  } else {
    irace::ablation(log, ablationLogFile = "ablation.Rdata")
  }
  configurations <- if (is.null(result$allConfigurations)) result$configurations else result$allConfigurations
  for (id in result$trajectory) {
    costs <- paste(result$experiments[, id], collapse = ",")
    answer(costs, flags(space_of(log), with_id(configurations, id)))
  }
}

arguments <- commandArgs(trailingOnly = TRUE)
invisible(do.call(arguments[1], as.list(arguments[-1])))
