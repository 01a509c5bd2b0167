// One gesture is one Submit, however many events it makes: each may spend a capped attempt.

// Longer than a double click or tap, and shorter than it takes to read a verdict.
const ONE_GESTURE_MS = 700;

/** Returns `isRepeat(event, code)`: whether the event only continues the last one's gesture. */
export function watchRepeats() {
  let last = null;
  return (event, code) => {
    const before = last;
    last = { code, time: event.timeStamp };
    if (code !== before?.code) return false;
    return event.detail > 1 || last.time - before.time < ONE_GESTURE_MS;
  };
}
