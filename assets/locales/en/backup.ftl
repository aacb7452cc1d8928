### The text of `src/features/backup`.

storage-warning = Keep your games
about-storage = This browser may delete your games and statistics. Safari does so after seven days without a visit. Install Sparkdoku to keep them, or export a copy.
how-to-install = To install, choose Add to Home Screen, Add to Dock or Install in the browser’s menu. Then import your export there.
install = Install
export-too-large = it would pass the limit of 256 MB, so remove some unfinished games first
bad-game = game { $number }: { $cause }
exported = Your games, statistics and settings were exported.
not-exported = Nothing was exported: { $cause }.
imported =
    { $count ->
        [0] Every game in that file is already here.
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
settings-not-imported = The file’s settings were not imported, because you have chosen your own here.
import-stopped = The import stopped, because storage failed. It is safe to try it again.
not-imported = Nothing was imported: { $cause }.
imported-drafts =
    { $count ->
        [one] Imported { $count } draft.
       *[other] Imported { $count } drafts.
    }
