// Makes simcord's chat behave as Discord's does while a game keeps editing it.
const timeline = document.getElementById("channel-timeline");
const list = document.getElementById("channel-message-list");
const ANSWER_WITHIN = 5000; // Milliseconds, in which a new message is taken to answer a tap.

// The bottom stays in sight until the reader scrolls away from it.
let following = true;
let seen = { top: 0, room: 0 };
let latest = 0n;
let tappedAt = -Infinity;

function measure() {
  return { top: timeline.scrollTop, room: timeline.scrollHeight - timeline.clientHeight };
}

function hold() {
  if (following) timeline.scrollTop = timeline.scrollHeight;
  seen = measure();
}

function letGo() {
  following = false;
  tappedAt = -Infinity;
}

function scrolled({ target }) {
  if (target !== timeline) return;
  const { top, room } = measure();
  // The browser also scrolls up when a message shrinks, but then the room changes with it.
  if (top < seen.top && room === seen.room) letGo();
  else if (room - top <= 1 && top > seen.top) following = true;
  hold();
}

function followAnswer() {
  const last = BigInt(list.lastElementChild?.dataset.messageId ?? 0);
  if (last > latest && performance.now() - tappedAt < ANSWER_WITHIN) following = true;
  if (last > latest) latest = last;
}

// simcord draws an edited message anew. Its last picture stays until the next has loaded, so no button jumps.
const pictures = new WeakMap();

function keepPictures() {
  for (const message of list.children) {
    const next = message.querySelector(".media-lightbox-trigger img:last-of-type");
    const last = pictures.get(message);
    const overtaken = message.querySelector(".media-unavailable"); // By another edit, which is on its way.
    if (last && overtaken) {
      overtaken.className = "media-lightbox-trigger";
      overtaken.replaceChildren(last);
    } else if (!next) pictures.delete(message);
    else if (last && last !== next && !next.naturalWidth && !next.previousElementSibling) {
      next.style.display = "none";
      next.before(last);
    }
  }
}

function loaded({ target }) {
  if (!target.matches(".media-lightbox-trigger img")) return;
  target.previousElementSibling?.remove();
  target.style.display = "";
  pictures.set(target.closest(".channel-message"), target);
  hold();
}

// A private message can be dismissed. As in Discord, the bot is not told.
function offerDismissal() {
  for (const note of list.querySelectorAll(".message-ephemeral-note:not(:has(button))")) {
    const message = note.closest(".channel-message");
    const key = `dismissed ${message.dataset.messageId}`;
    const dismiss = Object.assign(document.createElement("button"), { textContent: "Dismiss" });
    dismiss.addEventListener("click", () => {
      sessionStorage[key] = message.hidden = true;
      followAgain();
    });
    message.hidden = key in sessionStorage;
    note.append(" · ", dismiss);
  }
}

// simcord ignores a tap until the last one has been answered. It waits instead, while its button is there.
let waiting;

function tapWhenReady() {
  if (!waiting?.isConnected) waiting = undefined;
  else if (waiting.ariaDisabled === "true") setTimeout(tapWhenReady, 50);
  else waiting.click();
}

function tapped({ target }) {
  const button = target.closest(".component-button, .select-option");
  if (!button) return;
  tappedAt = performance.now();
  waiting = button.ariaDisabled === "true" ? button : undefined;
  if (waiting) tapWhenReady();
}

// A time such as "in 60 seconds" counts down, with no edit.
const deadlines = new WeakMap();
const relative = new Intl.RelativeTimeFormat("en");

function countDown() {
  for (const time of list.querySelectorAll("time")) {
    if (!deadlines.has(time) && time.textContent.startsWith("in ")) {
      const ahead = Date.parse(time.dateTime) - Date.parse(window.simcordPreview.profile.presentationTime);
      deadlines.set(time, performance.now() + ahead);
    }
    const left = Math.max(0, Math.round((deadlines.get(time) - performance.now()) / 1000));
    if (left < 90) time.firstChild.data = relative.format(left, "second");
    else if (left < 3600) time.firstChild.data = relative.format(Math.round(left / 60), "minute");
  }
}

function followAgain() {
  following = true;
  hold();
}

// These capture, so that simcord hears of a scroll only once it has been put right.
document.addEventListener("scroll", scrolled, true);
timeline.addEventListener("wheel", ({ deltaY }) => deltaY < 0 && timeline.scrollTop && letGo(), { passive: true });
list.addEventListener("load", loaded, true);
list.addEventListener("click", tapped, true);
document.addEventListener("submit", followAgain, true);
document.getElementById("viewer-picker").addEventListener("change", followAgain);
document.getElementById("new-messages").addEventListener("click", followAgain);
new MutationObserver(() => {
  keepPictures();
  offerDismissal();
  followAnswer();
  hold();
}).observe(list, { childList: true, subtree: true });
setInterval(countDown, 500);
const sizes = new ResizeObserver(hold);
sizes.observe(list);
sizes.observe(timeline);
