Behaviour.specify(".fd-decision", "fixdetect-decision", 0, (button) => {
  button.addEventListener("click", () => {
    const form = document.importNode(document.getElementById(`${button.id}-form`).content.firstElementChild, true);
    // Jenkins' dialog would swallow Enter without submitting the form.
    form.addEventListener("keydown", (event) => event.key === "Enter" && event.stopPropagation());
    const width = "min(30rem, 92vw)";
    dialog
      .form(form, { title: button.textContent, okText: button.textContent, minWidth: width, maxWidth: width })
      .catch(() => {
        // It was cancelled.
      });
    form.querySelector("input:not([type=hidden]), select").focus();
  });
});
