// Searches, sorts and filters the overview, and copies commands. Every page is complete without this script.
"use strict";

document.documentElement.classList.add("scripted");

document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll(".command button").forEach(button => button.addEventListener("click", () => copy(button)));

  // A link to a section must not put its name in the address, which holds the view.
  document.querySelectorAll(".masthead a[href^='#']").forEach(link => link.addEventListener("click", event => {
    event.preventDefault();
    const section = document.querySelector(link.hash);
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  }));

  // Going back keeps the view and the place in it, which a new visit would lose.
  document.getElementById("back")?.addEventListener("click", event => {
    const visits = window.navigation?.entries() ?? [];
    if (visits[window.navigation?.currentEntry?.index - 1]?.url?.split("#")[0] === event.currentTarget.href) {
      event.preventDefault();
      history.back();
    }
  });

  const list = document.getElementById("issues");
  if (list) manage(list);
});

// The command stays selected, so the keyboard can copy it where a page may not.
function copy(button) {
  const command = button.previousElementSibling;
  getSelection().selectAllChildren(command);
  navigator.clipboard?.writeText(command.textContent).then(() => { button.textContent = "Copied"; }, () => {});
}

function manage(list) {
  // Only so many rows are in the page at first, which keeps typing quick among thousands of issues.
  const PAGE_SIZE = 100;

  const [search, owner, sort, matches, nothing, more] =
    ["search", "owner", "sort", "matches", "nothing", "more"].map(id => document.getElementById(id));
  const states = [...document.getElementsByName("state")];
  const issues = [...list.children].map(row => ({
    row,
    link: row.querySelector("a").getAttribute("href"),
    state: row.dataset.state,
    old: "old" in row.dataset,
    text: row.dataset.search.toLowerCase(),
    owners: row.dataset.owners.split("\n"),
    ranks: row.dataset.ranks.split(" ").map(Number),
  }));
  let found = issues;

  const chosenState = () => states.find(state => state.checked).value;

  function showMore() {
    const shown = list.childElementCount;
    const next = found.slice(shown, shown + PAGE_SIZE).map(issue => issue.row);
    list.append(...next);
    more.hidden = list.childElementCount === found.length;
    return next[0];
  }

  function update() {
    const words = search.value.toLowerCase().replaceAll("::", ".").split(/\s+/).filter(word => word);
    const state = chosenState();
    found = issues
      .filter(issue => state ? state === "ALL" || issue.state === state : words.length > 0 || !issue.old)
      .filter(issue => (!owner.value || issue.owners.includes(owner.value)) && words.every(word => issue.text.includes(word)))
      .sort((a, b) => a.ranks[sort.selectedIndex] - b.ranks[sort.selectedIndex]);
    found.forEach(({ row }, index) => {
      if (sort.value === "owner" && row.dataset.group !== found[index - 1]?.row.dataset.group) {
        row.dataset.heading = row.dataset.group || "No owner";
      } else {
        delete row.dataset.heading;
      }
    });
    list.replaceChildren();
    showMore();
    nothing.hidden = found.length > 0;
    matches.textContent = `${found.length.toLocaleString("en")} of ${issues.length.toLocaleString("en")}`;
  }

  // The choices live in the address, so that a view can be shared and the back button returns to it.
  function choose() {
    update();
    const choices = Object.entries({ q: search.value, state: chosenState(), owner: owner.value, sort: sort.value });
    history.replaceState(null, "", "#" + new URLSearchParams(choices.filter(([, value]) => value)));
  }

  function restore() {
    const choices = new URLSearchParams(location.hash.slice(1));
    search.value = choices.get("q") ?? "";
    for (const select of [owner, sort]) {
      select.selectedIndex = Math.max(0, [...select.options].findIndex(option => option.value === choices.get(select.id)));
    }
    (states.find(state => state.value === choices.get("state")) ?? states[0]).checked = true;
    update();
  }

  // The browser cannot find the place again by itself, since the row may not be in the page yet.
  function returnToRow() {
    const row = found.find(issue => issue.link === history.state?.link)?.row;
    if (!row) return;
    while (!row.isConnected) showMore();
    row.querySelector("a").focus({ preventScroll: true });
    row.scrollIntoView({ block: "center" });
  }

  search.addEventListener("input", choose);
  [owner, sort, ...states].forEach(control => control.addEventListener("change", choose));
  more.querySelector("button").addEventListener("click", () => showMore().querySelector("a").focus());
  nothing.querySelector("button").addEventListener("click", () => {
    search.value = owner.value = "";
    (states.find(state => state.value === "ALL") ?? states[0]).checked = true;
    choose();
    search.focus();
  });
  document.addEventListener("click", event => {
    const link = event.target.closest("a[href^='issues/']");
    if (!link) return;
    history.scrollRestoration = list.contains(link) ? "manual" : "auto";
    history.replaceState(list.contains(link) ? { link: link.getAttribute("href") } : null, "");
  });
  window.addEventListener("hashchange", () => {
    if (document.getElementById(location.hash.slice(1))) return;
    restore();
    if (owner.value) document.getElementById("list").scrollIntoView();
  });
  window.addEventListener("pageshow", returnToRow);
  document.addEventListener("keydown", event => {
    if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      search.select();
      search.focus();
    }
  });

  restore();
  list.classList.add("ready");
}
