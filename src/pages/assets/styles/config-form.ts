import { TYPE_NAMES } from '../../../engine/outputs/types.ts';

/** An element with `data-for` shows only while one of the answers that it lists is chosen. That takes no script. */
const SHOWN = [
  '.config:has([name="routing.by"][value="field"]:checked) [data-for="field"]',
  '.config:has([name="has_key"][value="yes"]:checked) [data-for="key"]',
  ...TYPE_NAMES.flatMap((type) => {
    const holder = `.typed:has(> .columns [name$=".type"] [value="${type}"]:checked)`;
    return [
      `${holder} > [data-for~="${type}"]`,
      `${holder} > .columns > [data-for~="${type}"]`,
      `${holder} > [data-for] > details > .stack > .columns > [data-for~="${type}"]`,
    ];
  }),
];

export const CONFIG_FORM_STYLES: string = `
.config [data-for] { display: none; }
${SHOWN.join(',\n')} { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; }
.config fieldset.stack { gap: 1rem; }
.config .columns { align-items: start; }
.main-question legend { margin-bottom: 0.8rem; font-size: 1.1rem; font-weight: 620; }
.output, .part { grid-template-columns: minmax(0, 1fr); gap: 0.8rem; }
.output { padding: 0.6rem 1rem 1rem; border: 1px solid var(--line); border-radius: 10px; }
.output > legend { margin: 0; padding: 0 0.4rem; }
.part { display: grid; padding-left: 1rem; border-left: 2px solid var(--line); }
`;
