import type { App } from '../../routes/env.ts';
import { show } from '../common/respond.tsx';
import { CataloguePage } from './page.tsx';

/** Every error's `type` links to its row here, so the page asks for no token. */
export function cataloguePage(app: App): void {
  app.get('/docs/catalogue', (c) => show(c, <CataloguePage />));
}
