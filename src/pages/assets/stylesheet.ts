import { BASE } from './styles/base.ts';
import { CHECK } from './styles/check.ts';
import { CONFIG_FORM } from './styles/config-form.ts';
import { CONTENT } from './styles/content.ts';
import { FIGURES } from './styles/figures.ts';
import { FORMS } from './styles/forms.ts';

export const STYLESHEET: string = BASE + CONTENT + FIGURES + FORMS + CONFIG_FORM + CHECK;
