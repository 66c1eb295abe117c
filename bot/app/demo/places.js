// Adds a menu of places to simcord's toolbar. The page's address names its place and viewer, for `places.py`.
const headers = { "X-Simcord-Capability": location.hash.slice(1) };
const viewer = document.getElementById("viewer-picker");
const menu = document.createElement("select");
const label = document.createElement("label");
const here = new URLSearchParams(location.search).get("place") ?? "";
let listed = "";

const plainFetch = window.fetch.bind(window);
window.fetch = (path, options) => plainFetch(path === "/api/pages" ? path + location.search : path, options);

function addressOf(place) {
  return `/?${new URLSearchParams({ place, viewer: viewer.value })}${location.hash}`;
}

function open(place) {
  history.replaceState(null, "", addressOf(place));
  location.reload();
}

async function list() {
  const places = await (await fetch("/places", { headers })).text();
  if (places !== listed) {
    listed = places;
    menu.replaceChildren(...JSON.parse(places).map(({ id, name }) => new Option(name, id, false, id === here)));
  }
  nameChannels();
  setTimeout(list, 1000);
}

menu.setAttribute("aria-label", "Place");
menu.addEventListener("change", () => open(menu.value));
viewer.addEventListener("change", () => history.replaceState(null, "", addressOf(here)));
label.className = "viewer-control";
label.append("Place ", menu);
viewer.parentElement.before(label);

// In a DM, simcord leaves the mention of a server's channel as its id.
function nameChannels() {
  const texts = document.createTreeWalker(document.getElementById("channel-message-list"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const [mention, id] = text.data.match(/<#(\d+)>/) ?? [];
    const place = [...menu.options].find(({ value }) => value === id);
    if (place) text.data = text.data.replace(mention, () => mentionOf(place));
  }
}

function mentionOf({ text }) {
  return text.replace(/^Thread \d+: /, "#");
}

function placeOf(target) {
  const link = target.closest('a[href^="https://discord.com/channels/"]');
  if (link) return link.pathname.split("/")[3];
  // A thread has the id of the message that it hangs from.
  if (target.closest(".thread-summary")) return target.closest("[data-message-id]").dataset.messageId;
  // A mention has only its name.
  const name = target.closest(".mention")?.textContent;
  return [...menu.options].findLast((place) => mentionOf(place) === name)?.value;
}

document.addEventListener("click", (click) => {
  const place = placeOf(click.target);
  if (!place) return;
  click.preventDefault();
  open(place);
});
list();
