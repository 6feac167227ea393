// Searches, sorts and filters the overview. The page is complete without this script.
"use strict";

document.documentElement.classList.add("scripted");

document.addEventListener("DOMContentLoaded", () => {
  const list = document.getElementById("issues");
  if (!list) return;

  // Only so many rows are in the page at first, which keeps typing quick among thousands of issues.
  const PAGE_SIZE = 100;

  const [search, sort, matches, nothing, more] =
    ["search", "sort", "matches", "nothing", "more"].map(id => document.getElementById(id));
  const states = [...document.getElementsByName("state")];
  const issues = [...list.children].map(row => ({
    row,
    state: row.dataset.state,
    text: row.dataset.search.toLowerCase(),
    title: row.querySelector("a").textContent,
    first: Number(row.dataset.first),
    last: Number(row.dataset.last),
    failures: Number(row.dataset.failures),
    confidence: Number(row.dataset.confidence),
  }));
  const collator = new Intl.Collator("en", { numeric: true });
  let found = issues;

  const chosenState = () => states.find(state => state.checked).value;

  function order(key) {
    return key === "title" ? (a, b) => collator.compare(a.title, b.title) : (a, b) => b[key] - a[key];
  }

  function showMore() {
    const shown = list.childElementCount;
    const next = found.slice(shown, shown + PAGE_SIZE).map(issue => issue.row);
    list.append(...next);
    more.hidden = list.childElementCount === found.length;
    return next[0];
  }

  function update() {
    const words = search.value.toLowerCase().split(/\s+/);
    const state = chosenState();
    found = issues.filter(issue => (!state || issue.state === state) && words.every(word => issue.text.includes(word)));
    if (sort.value) found.sort(order(sort.value));
    list.replaceChildren();
    showMore();
    nothing.hidden = found.length > 0;
    matches.textContent = `${found.length.toLocaleString("en")} of ${issues.length.toLocaleString("en")}`;
  }

  // The choices live in the address, so that a view can be shared and the back button returns to it.
  function choose() {
    update();
    const choices = Object.entries({ q: search.value, state: chosenState(), sort: sort.value });
    history.replaceState(null, "", "#" + new URLSearchParams(choices.filter(([, value]) => value)));
  }

  function restore() {
    const choices = new URLSearchParams(location.hash.slice(1));
    search.value = choices.get("q") ?? "";
    sort.selectedIndex = Math.max(0, [...sort.options].findIndex(option => option.value === choices.get("sort")));
    (states.find(state => state.value === choices.get("state")) ?? states[0]).checked = true;
    update();
  }

  search.addEventListener("input", choose);
  [sort, ...states].forEach(control => control.addEventListener("change", choose));
  more.querySelector("button").addEventListener("click", () => showMore().querySelector("a").focus());
  nothing.querySelector("button").addEventListener("click", () => {
    search.value = "";
    states[0].checked = true;
    choose();
    search.focus();
  });
  window.addEventListener("hashchange", () => {
    if (!document.getElementById(location.hash.slice(1))) restore();
  });
  document.addEventListener("keydown", event => {
    if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      search.select();
      search.focus();
    }
  });

  restore();
  list.classList.add("ready");
});
