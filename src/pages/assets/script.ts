/** The pages' only script. It reveals the copy buttons; without it, one click selects the text beside them. */
export const SCRIPT = `for (const button of navigator.clipboard ? document.querySelectorAll('.copyable button') : []) {
  button.hidden = false;
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = 'Copied';
    setTimeout(() => { button.textContent = 'Copy'; }, 2000);
  });
}
`;
