// Follows the experiments that are under way. A result may change the whole page, so that is then loaded again.
window.addEventListener("load", () => {
  const shown = document.getElementById("fd-experiment-progress");
  const underWay = (root) => root.querySelectorAll(".fd-under-way").length;

  async function refresh() {
    const response = await fetch("reruns/progress").catch(() => null);
    if (response && response.ok && !document.querySelector("dialog[open]")) {
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
      if (underWay(fresh) < underWay(shown)) {
        window.location.reload();
        return;
      }
      shown.replaceChildren(...fresh.body.firstElementChild.childNodes);
      Behaviour.applySubtree(shown);
    }
    setTimeout(refresh, 3000);
  }

  if (underWay(shown) > 0) {
    setTimeout(refresh, 3000);
  }
});
