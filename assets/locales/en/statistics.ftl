### The text of `src/features/statistics`.

played = Played
best = Best
no-figure = –
nothing-solved = { $group }: Solve one of these, and its time shows here.
about-plot = Rings are games that do not count for these times.
no-statistics = Solve a puzzle, and your times show here.
of-games-begun =
    { $count ->
        [one] Of { $count } game begun
       *[other] Of { $count } games begun
    }
with-no-mistake = With no mistake
time-played = Time played
total-minutes = { $minutes } min
total-hours = { $hours } h { $minutes } min
group-solved = { $count } solved
group-best = best { $time }
usual-time-of = { $group }: your usual time is { $time }
faster-than-at-first = { $time } faster than when you began
latest-games = Latest
statistics = Statistics
outcome-daily = daily
times-with = Times with
own-notes = Own notes
