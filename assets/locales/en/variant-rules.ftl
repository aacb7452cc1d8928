### The text of `src/features/variant_rules`.

rules = Rules
set-by = Set by { $setter }
about-fog = Fog hides part of the puzzle. Right digits clear it.
about-recognised = This puzzle came without a solution. Sparkdoku worked out its rules from the drawings and the text, and they give exactly one.
about-unrated = Sparkdoku knows the setter's solution, but not all the rules. Mistakes go by that solution, and a hint may only be able to reveal a digit.
about-unchecked = This puzzle came without a solution, and Sparkdoku does not know all its rules. It shows clashes, but cannot give hints or check your answer.
base-rule =
    { $boxes ->
        [no] Each row and column holds each digit once.
       *[yes] Each row, column and box holds each digit once.
    }
