### What describes this language itself.

# In the language itself, for the list in Settings.
language-name = English
# The day that a calendar's week begins with if the system names no region: 1 for Monday, up to 7 for Sunday.
first-weekday = 1
# The caption of that list. A translation keeps the English word beside its own, for anyone who is lost.
language = Language
language-not-loaded = That language could not be downloaded. Check the connection or reload the page, and then choose it again.
