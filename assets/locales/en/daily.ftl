### The text of `src/features/daily`.

next-daily = Next daily
daily = Daily
streak =
    { $days ->
        [0] Solve one a day to build a streak.
        [one] Your streak is { $days } day.
       *[other] Your streak is { $days } days.
    }
longest-streak = Longest streak
calendar-month = { month-name } { $year }
daily-date = { weekday-name } { $day } { month-name }
continue-daily = Continue
daily-solved-in = Solved in { $time }
days-solved-in = Days solved in { month-name }
dailies-solved = Dailies solved
calendar-day =
    { $begun ->
        [0] { weekday-name } { $day } { month-name }, { $solved } solved
       *[other] { weekday-name } { $day } { month-name }, { $solved } solved, { $begun } in progress
    }
play-today = Play today’s puzzle: { $level }
continue-today = Continue today’s puzzle: { $level }
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
weekday-name =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-short =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
previous-month = Previous month
next-month = Next month
daily-variant = Variant of the day: { $kind }
