// Adds a menu of places to simcord's toolbar. `demo_places.py` answers it.
const headers = { "X-Simcord-Capability": location.hash.slice(1) };
const viewer = document.getElementById("viewer-picker");
const timeline = document.getElementById("channel-timeline");
const menu = document.createElement("select");
const label = document.createElement("label");
let listed = "";

async function open(place) {
  const query = new URLSearchParams({ place, viewer: viewer.value });
  const answer = await fetch(`/api/pages?${query}`, { method: "POST", headers });
  if (!answer.ok) return;
  sessionStorage.arriving = true;
  location.reload();
}

// As in Discord, the latest message is shown on arriving in a place, and after sending anything.
function toTheLatest() {
  timeline.scrollTop = timeline.scrollHeight;
}

function arrive() {
  if (!timeline.querySelector("[data-message-id]")) return setTimeout(arrive, 100);
  delete sessionStorage.arriving;
  toTheLatest();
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
document.getElementById("channel-composer").addEventListener("submit", toTheLatest, true);
if (sessionStorage.arriving) arrive();
list();
