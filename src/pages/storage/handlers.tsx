import { storageOf } from '../../services/storage.ts';
import { show, viewerOf } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { StoragePage } from './page.tsx';

export function storagePages(site: Site): void {
  site.get('/storage', needs('read'), async (c) =>
    show(c, <StoragePage viewer={viewerOf(c)} storage={await storageOf(c.var.db, c.var.access.caller)} />),
  );
}
