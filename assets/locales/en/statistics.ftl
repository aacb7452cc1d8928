### The text of `src/features/statistics`.

played = Played
best = Best
median = Median
no-figure = –
nothing-solved = Solve one of these, and its time shows here.
about-plot = Rings are games that do not count for these times.
latest-games = Latest
statistics = Statistics
outcome-daily = daily
win-rate = Win rate
current-streak = Daily streak
longest-streak = Longest streak
day-count =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
times-with = Times with
own-notes = Own notes
level-row = { $level }: played { $played }, solved { $solved }, best { $best }, median { $median }
