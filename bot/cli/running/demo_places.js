// Adds a menu of places to simcord's toolbar. `demo_places.py` answers it.
const headers = { "X-Simcord-Capability": location.hash.slice(1) };
const viewer = document.getElementById("viewer-picker");
const menu = document.createElement("select");
const label = document.createElement("label");
let listed = "";

async function open(place) {
  const query = new URLSearchParams({ place, viewer: viewer.value });
  const answer = await fetch(`/api/pages?${query}`, { method: "POST", headers });
  if (answer.ok) location.reload();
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
// A thread has the id of the message that it hangs from.
document.addEventListener("click", ({ target }) => {
  const card = target.closest(".thread-summary")?.closest("[data-message-id]");
  if (card) open(card.dataset.messageId);
});
list();
