/** Every page works without this script, which only saves people some clicks. */
export const SCRIPT = `for (const button of navigator.clipboard ? document.querySelectorAll('.copyable button') : []) {
  button.hidden = false;
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = 'Copied';
    setTimeout(() => { button.textContent = 'Copy'; }, 2000);
  });
}
// The browser's Back button leaves a page without sending its form, so the set-up saves each answer as it is given.
for (const form of document.querySelectorAll('form[data-saves]')) {
  let saving = Promise.resolve();
  form.addEventListener('change', () => {
    const save = () => fetch(form.action, { method: 'POST', body: new URLSearchParams(new FormData(form)), keepalive: true });
    saving = saving.then(save).catch(() => {});
  });
  // A save that arrived after the form itself would undo what the next step had made of the answers.
  let hasWaited = false;
  form.addEventListener('submit', async (event) => {
    if (hasWaited) return;
    event.preventDefault();
    await saving;
    hasWaited = true;
    setTimeout(() => form.requestSubmit(event.submitter));
  });
}
// A checker answers with single keys. A key that is held down is ignored, or it would pass every record unread.
for (const check of document.querySelectorAll('.check')) {
  const fold = check.querySelector('.right-answer');
  const controls = 'input:not([type="hidden"]), select, textarea';
  fold.addEventListener('toggle', () => fold.open && fold.querySelector(controls).focus());
  fold.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') {
      fold.open = false;
      fold.querySelector('summary').focus();
    }
    if (event.key === 'Enter' && (event.target.matches('select') || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      fold.querySelector('form').requestSubmit();
    }
  });
}
document.addEventListener('keydown', (event) => {
  const isTyping = event.target.matches('input, select, textarea');
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const shortcuts = [...document.querySelectorAll('[aria-keyshortcuts]')];
  const control = shortcuts.find((each) => each.getAttribute('aria-keyshortcuts') === event.key.toUpperCase());
  if (!control) return;
  event.preventDefault();
  control.click();
});
// A part that waits for something is fetched again every three seconds, for ten minutes, while the page is in view.
for (const part of document.querySelectorAll('[data-refreshes]')) {
  const timer = setInterval(async () => {
    if (document.hidden) return;
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), 'text/html');
    const fresh = page.getElementById(part.id);
    if (fresh && fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
  }, 3000);
  setTimeout(() => clearInterval(timer), 600000);
}
`;
