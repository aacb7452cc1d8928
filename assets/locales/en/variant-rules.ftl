### The text of `src/features/variant_rules`.

rules = Rules
set-by = Set by { $setter }
base-rule =
    { $boxes ->
        [no] Each row and column holds each digit once.
       *[yes] Each row, column and box holds each digit once.
    }
