/** A rate and its range. */
export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#3b55c4"/><path d="M7 11v10M25 11v10M7 16h18" stroke="#fff" stroke-width="2.2" stroke-linecap="round"/><circle cx="14" cy="16" r="3.8" fill="#fff"/></svg>`;
