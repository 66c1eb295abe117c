// Adds a menu of places to simcord's toolbar. `places.py` answers it.
const headers = { "X-Simcord-Capability": location.hash.slice(1) };
const viewer = document.getElementById("viewer-picker");
const timeline = document.getElementById("channel-timeline");
const menu = document.createElement("select");
const label = document.createElement("label");
let listed = "";
let followed;

async function open(place) {
  const query = new URLSearchParams({ place, viewer: viewer.value });
  const answer = await fetch(`/api/pages?${query}`, { method: "POST", headers });
  if (!answer.ok) return;
  sessionStorage.following = true;
  location.reload();
}

// As in Discord, the latest message is shown on arriving in a place, and after sending anything.
function follow() {
  const latest = [...timeline.querySelectorAll(".channel-message")].at(-1)?.dataset.messageId;
  if (sessionStorage.following && latest !== followed) timeline.scrollTop = timeline.scrollHeight;
  followed = latest;
}

async function list() {
  const places = await (await fetch("/places", { headers })).text();
  if (places !== listed) {
    listed = places;
    menu.replaceChildren(...JSON.parse(places).map(({ id, name, shown }) => new Option(name, id, shown, shown)));
  }
  setTimeout(list, 1000);
}

menu.setAttribute("aria-label", "Place");
menu.addEventListener("change", () => open(menu.value));
label.className = "viewer-control";
label.append("Place ", menu);
viewer.parentElement.before(label);

function placeOf(target) {
  const link = target.closest('a[href^="https://discord.com/channels/"]');
  if (link) return link.pathname.split("/")[3];
  // A thread has the id of the message that it hangs from.
  if (target.closest(".thread-summary")) return target.closest("[data-message-id]").dataset.messageId;
  // A mention has only its name.
  const name = target.closest(".mention")?.textContent;
  const named = ({ text }) => text.replace(/^Thread \d+: /, "#") === name;
  return [...menu.options].findLast(named)?.value;
}

document.addEventListener("click", (click) => {
  const place = placeOf(click.target);
  if (!place) return;
  click.preventDefault();
  open(place);
});
document.addEventListener("submit", () => (sessionStorage.following = true), true);
for (const gesture of ["wheel", "touchmove", "pointerdown", "keydown"]) {
  timeline.addEventListener(gesture, () => delete sessionStorage.following, { passive: true });
}
setInterval(follow, 300);
list();
