import { BASE_STYLES } from './styles/base.ts';
import { CHECK_STYLES } from './styles/check.ts';
import { CONFIG_FORM_STYLES } from './styles/config-form.ts';
import { CONTENT_STYLES } from './styles/content.ts';
import { FIGURE_STYLES } from './styles/figures.ts';
import { FORM_STYLES } from './styles/forms.ts';

export const STYLESHEET: string =
  BASE_STYLES + CONTENT_STYLES + FIGURE_STYLES + FORM_STYLES + CONFIG_FORM_STYLES + CHECK_STYLES;
