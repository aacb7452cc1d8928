### Files, storage and the window. A message that starts in lower case is the $cause of another.

clipboard-empty = the clipboard has no text
newer-data = Some saved data is from a newer Sparkdoku. It has been left as it is.
from-newer = it is from a newer Sparkdoku
no-data-folder = this system has no data folder
no-local-storage = this browser does not let the page store anything
quota-full = the browser's storage for this site is full
file-too-large = the file is larger than the limit of 256 MiB
no-file-dialog = this system has no file dialog, so install zenity or a desktop portal such as xdg-desktop-portal-gtk
no-display = Sparkdoku found no display to open its window on; sparkdoku-cli works without one.
no-gpu = Sparkdoku found no usable GPU: it needs a driver for Vulkan, Metal or DirectX 12.
no-keyboard-library = Sparkdoku needs the system library libxkbcommon-x11 to open its window.
render-failed = Sparkdoku has stopped, because the graphics device failed ({ $cause }). Your game is saved; start Sparkdoku again to go on.
neither-file-nor-puzzle = there is no such file, and it is not a puzzle ({ $cause })
bad-parameter = The link’s “{ $name }” was not used: { $cause }.
not-one-of = expected one of { $names }
not-a-number = expected a whole number
storage-failed = Your game cannot be saved: { $cause }. You can play on.
save-set-aside = A save could not be read: { $cause }. It has been set aside, not erased ({ $name }).
json-cut-short = it is cut short
json-foreign = it is not Sparkdoku’s data, at line { $line }, column { $column }
bad-interface-scale = the interface scale is not from 50 to 200
bad-volume = the volume is over 100
