// What a tab remembers from page to page: unsent text, its steward's name, and the decisions that it has made.
// sessionStorage belongs to one tab, whereas a cookie is shared with the colleague in the next.

const UNDO_DEPTH = 30;
const recall = (key, otherwise = null) => JSON.parse(sessionStorage.getItem(key)) ?? otherwise;
const remember = (key, value) => sessionStorage.setItem(key, JSON.stringify(value));
const NOT_DRAFTED = "[type=hidden], [type=checkbox], [type=password], [name=author]";

// A form is known by where it goes and what it is about, so that one pair's reason never shows under another pair.
function draftKey(form) {
  const about = [...form.querySelectorAll("[type=hidden]:not([name=version], [name=back], [name=author])")];
  const query = new URLSearchParams(form.matches(".search") ? location.search : "");
  for (const news of ["done", "applied"]) query.delete(news);
  return JSON.stringify([form.getAttribute("action"), `${query}`, ...about.map((field) => field.value)]);
}

function draftedFields(form) {
  return [...form.querySelectorAll("input, select, textarea")].filter((field) => !field.matches(NOT_DRAFTED));
}

function saveDraft(form) {
  remember(draftKey(form), Object.fromEntries(draftedFields(form).map((field) => [field.name, field.value])));
}

function restoreDraft(form) {
  const draft = recall(draftKey(form), {});
  for (const field of draftedFields(form)) {
    if (!(field.name in draft) || field.value === draft[field.name]) continue;
    field.value = draft[field.name];
    field.closest("details")?.setAttribute("open", ""); // nothing is ever sent unseen
  }
}

function signAs(name) {
  remember("author", name);
  for (const field of document.querySelectorAll("input[name=author]")) field.value = name;
}

// Only the page that answers this tab's own form says what the tab has done. Any link may carry a decision's number.
function settle(sent) {
  const news = document.querySelector("[data-decision]")?.dataset;
  let own = recall("decisions", []);
  if (news) {
    sessionStorage.removeItem(sent.draft);
    own = own.filter((each) => each.decision !== news.decision);
    if (!news.ended) own.push({ ...news });
  } else if (sent.isUndo && ["404", "409"].includes(document.body.dataset.status)) {
    own.pop(); // a colleague has ended it already
  }
  remember("decisions", own.slice(-UNDO_DEPTH));
}

function offerUndo() {
  const last = recall("decisions", []).at(-1);
  const form = document.getElementById("undo");
  const button = document.querySelector("button[form=undo]");
  if (!last || !button) return;
  form.action = `/decisions/${last.decision}/undo`;
  form.elements.decided_at.value = last.decidedAt;
  button.title = last.summary;
  button.disabled = false;
}

addEventListener("input", ({ target }) => {
  if (target.name === "author") signAs(target.value);
  else if (target.form) saveDraft(target.form);
});

addEventListener("submit", ({ target: form }) => {
  // A search is kept by the address of its results.
  if (form.matches(".search")) sessionStorage.removeItem(draftKey(form));
  if (form.method === "post") remember("sent", { draft: draftKey(form), isUndo: form.id === "undo" });
});

function resume(isRevisit) {
  const sent = recall("sent");
  sessionStorage.removeItem("sent");
  if (sent && !isRevisit) settle(sent);
  const shownAgain = document.querySelector("form[data-sent-from]");
  if (shownAgain && !isRevisit) {
    saveDraft(shownAgain);
    history.replaceState(null, "", shownAgain.dataset.sentFrom); // so that coming back here posts nothing
  }
  for (const form of document.forms) restoreDraft(form);
  signAs(recall("author") || document.querySelector("input[name=author]")?.value || "");
  offerUndo();
}

resume(performance.getEntriesByType("navigation")[0].type === "back_forward");

// A page that comes back from the browser's cache still shows what was typed in it, even if that has been sent since.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const form of document.forms) form.reset();
  resume(true);
});
