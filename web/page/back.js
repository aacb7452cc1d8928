// Makes the browser's Back close a dialog, by giving an open one an entry in the history.

let isOpen = false;
/** A dialog that closed by itself has its entry taken off, which is no press of Back. */
let isLeaving = false;

// After a reload, the entry has no dialog.
if (history.state?.dialog) history.replaceState(null, "");

/** @param {() => void} close */
export function onBack(close) {
  addEventListener("popstate", () => {
    // Following a link is a step forward.
    if (location.hash.startsWith("#sparkdoku")) return;
    const wasPressed = isOpen && !isLeaving;
    isLeaving = false;
    if (wasPressed) {
      isOpen = false;
      close();
    } else {
      followDialog(isOpen);
    }
  });
}

/** @param {boolean} isOpenNow */
export function followDialog(isOpenNow) {
  isOpen = isOpenNow;
  if (isLeaving || isOpen === Boolean(history.state?.dialog)) return;
  isLeaving = !isOpen;
  if (isOpen) history.pushState({ dialog: true }, "");
  else history.back();
}
